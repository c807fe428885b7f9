# `./dev types` writes this file from the schemas in src/api.

from typing import Any, Literal

from ._basics import Error, Tile
from ._native import Hand

class Forms:
    regular: int
    seven_pairs: int | None
    thirteen_orphans: int | None

class Upgrade:
    draw: Tile
    copies: int
    discard: Tile
    left: int

class Completion:
    form: Literal["regular", "seven_pairs", "thirteen_orphans"]
    groups: list[str]
    finishes: str
    shape: Literal["two_sided", "closed", "edge", "pair", "dual_pair", "orphan"]

class Recommendation:
    tile: Tile
    reason: Literal["widest", "lone_honour", "regular_form", "figures"]
    far_form: Literal["regular", "seven_pairs", "thirteen_orphans"] | None

class DiscardOutlook:
    tile: Tile
    shanten: int
    ready: bool
    furiten: bool
    accepts: dict[Tile, int]
    left: int
    upgrades_left: int
    gains: list[Tile]
    loses: list[Tile]

class Analysis:
    hand: Hand
    drawn: Tile | None
    shanten: int
    forms: Forms
    ready: bool
    furiten: bool
    accepts: dict[Tile, int]
    left: int
    upgrades_left: int
    upgrades: list[Upgrade]
    completions: dict[Tile, list[Completion]]
    discards: list[DiscardOutlook]
    recommended: Recommendation | None
    def to_dict(self) -> dict[str, Any]: ...

class Yaku:
    id: str
    han: int
    japanese: str
    english: str

class Payment:
    payer: Literal["discarder", "dealer", "non_dealer", "liable"]
    seat: Literal["east", "south", "west", "north"] | None
    points: int

class FuItem:
    reason: Literal[
        "base",
        "seven_pairs",
        "closed_ron",
        "tsumo",
        "open_triplet",
        "concealed_triplet",
        "open_kan",
        "concealed_kan",
        "value_pair",
        "wait",
        "open_minimum",
        "rounding",
    ]
    tile: Tile | None
    fu: int

class ScoreSheet:
    hand: Hand
    win: Tile
    han: int
    fu: int
    yakuman: int
    limit: Literal["none", "mangan", "haneman", "baiman", "sanbaiman", "yakuman"]
    yaku: list[Yaku]
    points: int
    total: int
    payments: list[Payment]
    fu_items: list[FuItem]
    completion: Completion
    def to_dict(self) -> dict[str, Any]: ...

class PresetScore:
    rules: str
    han: int
    fu: int
    yakuman: int
    limit: Literal["none", "mangan", "haneman", "baiman", "sanbaiman", "yakuman"]
    yaku: list[Yaku]
    points: int
    total: int
    payments: list[Payment]
    error: Error | None
    because: list[str]

class RuleComparison:
    hand: Hand
    win: Tile
    presets: list[PresetScore]
    def to_dict(self) -> dict[str, Any]: ...

class Verdict:
    verdict: Literal["win", "furiten", "no_yaku", "none_left"]
    han: int
    fu: int
    yakuman: int
    limit: Literal["none", "mangan", "haneman", "baiman", "sanbaiman", "yakuman"]
    yaku: list[Yaku]
    points: int
    total: int
    payments: list[Payment]

class WaitCheck:
    tile: Tile
    left: int
    ron: Verdict
    tsumo: Verdict

class RiichiOption:
    discard: Tile
    waits: list[Tile]
    left: int
    furiten: bool

class Note:
    code: Literal[
        "not_ready",
        "fifth_copy",
        "wait_used_up",
        "discard_furiten",
        "temporary_furiten",
        "riichi_furiten",
        "no_yaku",
        "other_wait_has_yaku",
        "dora_are_not_yaku",
        "open_tanyao_is_off",
        "tsumo_is_a_yaku",
        "riichi_is_a_yaku",
        "open_hand_needs_yaku",
        "riichi_needs_closed_hand",
        "already_in_riichi",
        "furiten_riichi",
        "kan_needs_the_draw",
        "kan_changes_waits",
        "not_a_run",
        "pairs_must_differ",
    ]
    tiles: list[Tile]
    text: str

class Assumption:
    code: Literal[
        "seat",
        "round",
        "open_tanyao",
        "used_up_wait",
        "last_tile",
        "no_riichi",
        "no_wait_discarded",
        "no_wait_passed",
        "ordinary_win",
        "riichi_affordable",
        "kan_possible",
    ]
    tiles: list[Tile]
    text: str

class Check:
    hand: Hand
    drawn: Tile | None
    shanten: int
    ready: bool
    furiten: Literal["none", "discard", "temporary", "riichi"]
    waits: list[WaitCheck]
    tsumo: Verdict | None
    ron: Verdict | None
    riichi: list[Tile]
    riichi_options: list[RiichiOption]
    kans: list[Tile]
    added_kans: list[Tile]
    notes: list[Note]
    assumptions: list[Assumption]
    cannot_be_in_riichi: Literal["open", "not_ready"] | None
    def to_dict(self) -> dict[str, Any]: ...

class Figures:
    ready_chance: float
    win_chance: float
    expected_points: float

class Simulation:
    walls: int
    ready_chance: float
    win_chance: float
    expected_points: float
    standard_error: Figures

class DiscardAdvice:
    tile: Tile | None
    shanten: int
    left: int
    furiten: bool
    ready_chance: float | None
    win_chance: float | None
    expected_points: float | None
    simulated: Simulation | None
    by_draw: list[Figures]

class Advice:
    hand: Hand
    drawn: Tile | None
    goal: Literal["points", "win", "ready"]
    draws: int
    detours: int
    over_budget: bool
    searched: bool
    positions: int
    advantage: Literal["none", "speed", "wait", "value"]
    ready_chance: float | None
    win_chance: float | None
    expected_points: float | None
    discards: list[DiscardAdvice]
    recommended: Recommendation | None
    def to_dict(self) -> dict[str, Any]: ...
