from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, TypeAlias, TypedDict, overload

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Unpack

from ._action import Action
from ._basics import Acceptance, Acceptances, Error, MeldDistance, PossibleColour, Tile
from ._log import Source
from ._view import View

_Wind: TypeAlias = Literal["east", "south", "west", "north"]
_Goal: TypeAlias = Literal["points", "win", "ready"]
_Tiles: TypeAlias = str | Sequence[str] | Sequence[int]
_Hand: TypeAlias = Hand | _Tiles
_Rules: TypeAlias = Rules | str | None
_Array: TypeAlias = NDArray[np.integer[Any]]

class _Table(TypedDict, total=False):
    rules: _Rules
    rule: Mapping[str, bool | int] | list[str]
    seat: _Wind
    round: _Wind
    dora: _Tiles
    discards: _Tiles
    seen: _Tiles | _Array
    kita: int

class _Stakes(_Table, total=False):
    riichi: bool
    double_riichi: bool
    honba: int
    sticks: int

class _Check(_Stakes, total=False):
    passed: _Tiles
    win: str | int

class _Score(_Stakes, total=False):
    win: str | int
    tsumo: bool
    ippatsu: bool
    rinshan: bool
    chankan: bool
    rob_ankan: bool
    last_tile: bool
    first_turn: bool
    ura: _Tiles
    discarder: _Wind
    liable: _Wind

class _Rank(TypedDict, total=False):
    rules: _Rules
    rule: Mapping[str, bool | int] | list[str]
    seat: _Wind
    round: _Wind
    dora: _Tiles
    discards: _Tiles
    kita: int
    honba: int
    sticks: int
    discarder: _Wind
    opponent: Mapping[str, _Tiles] | list[str]
    scores: Sequence[int]
    deal: int
    tiles_left: int

class _Advise(_Table, total=False):
    draws: int
    goal: _Goal
    detours: int
    dama: bool
    budget: int
    threads: int
    simulate: int
    seed: int

def _spell_tile(tile: str | int) -> str: ...
@overload
def shanten(hand: _Array, *, rules: _Rules = None) -> NDArray[np.int8]: ...
@overload
def shanten(hand: _Hand, *, rules: _Rules = None) -> int: ...
@overload
def acceptance(hand: _Array, *, rules: _Rules = None) -> Acceptances: ...
@overload
def acceptance(hand: _Hand, *, rules: _Rules = None) -> Acceptance: ...
@overload
def discards(hand: _Array, *, rules: _Rules = None) -> Acceptances: ...
@overload
def discards(hand: _Hand, *, rules: _Rules = None) -> dict[Tile, Acceptance]: ...
def waits(hand: _Hand, *, rules: _Rules = None) -> list[Tile]: ...
def analyze(hand: _Hand, **fields: Unpack[_Table]) -> Analysis: ...
def score(hand: _Hand, **fields: Unpack[_Score]) -> ScoreSheet: ...
def compare_rules(hand: _Hand, **fields: Unpack[_Score]) -> RuleComparison: ...
def check(hand: _Hand, **fields: Unpack[_Check]) -> Check: ...
def advise(
    hand: _Hand, *, progress: Callable[[int], object] | None = None, **fields: Unpack[_Advise]
) -> Advice: ...
def rank(hand: _Hand, **fields: Unpack[_Rank]) -> list[dict[str, Any]]: ...
def meld_distance(
    tiles: _Hand, melds: int = 1, pair: bool = False, *, rules: _Rules = None
) -> MeldDistance: ...
def draw_down(deal: str | Iterable[int | None], colours: int = 3) -> list[PossibleColour]: ...

class Hand:
    def __init__(
        self, tiles: _Hand, *, melds: Iterable[str | tuple[str, _Tiles]] = (), players: int | None = None
    ) -> None: ...
    @property
    def tiles(self) -> list[Tile]: ...
    @property
    def melds(self) -> list[str]: ...
    @property
    def drawn(self) -> Tile | None: ...
    @property
    def counts(self) -> list[int]: ...
    @property
    def closed(self) -> bool: ...
    @property
    def players(self) -> int: ...
    def draw(self, tile: str | int) -> Hand: ...
    def discard(self, tile: str | int) -> Hand: ...
    def chi(self, tile: str | int, using: _Tiles) -> Hand: ...
    def pon(self, tile: str | int, using: _Tiles = "") -> Hand: ...
    def kan(self, tile: str | int) -> Hand: ...
    def __len__(self) -> int: ...

class Rules:
    def __init__(self, preset: str = "tenhou", **overrides: bool | int) -> None: ...
    def to_dict(self) -> dict[str, bool | int]: ...
    def __getattr__(self, name: str) -> bool | int: ...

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

class Recommendation:
    tile: Tile
    reason: Literal["widest", "lone_honour", "regular_form", "figures"]
    far_form: Literal["seven_pairs", "thirteen_orphans"] | None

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
    seat: _Wind | None
    points: int

class FuItem:
    reason: str
    tile: Tile | None
    fu: int

class _Scored:
    han: int
    fu: int
    yakuman: int
    limit: Literal["none", "mangan", "haneman", "baiman", "sanbaiman", "yakuman"]
    yaku: list[Yaku]
    points: int
    total: int
    payments: list[Payment]

class ScoreSheet(_Scored):
    hand: Hand
    win: Tile
    fu_items: list[FuItem]
    completion: Completion
    def to_dict(self) -> dict[str, Any]: ...

class PresetScore(_Scored):
    rules: str
    error: Error | None
    because: list[str]

class RuleComparison:
    hand: Hand
    win: Tile
    presets: list[PresetScore]
    def to_dict(self) -> dict[str, Any]: ...

class Verdict(_Scored):
    verdict: Literal["win", "furiten", "no_yaku", "none_left"]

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
    code: str
    tiles: list[Tile]
    text: str

class Assumption:
    code: str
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
    by_draw: list[Figures]
    simulated: Simulation | None

class Advice:
    hand: Hand
    drawn: Tile | None
    goal: _Goal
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

_ACTION_COUNT: int

def _describe_action(action: int | str) -> dict[str, Any]: ...

class Table:
    def __init__(
        self,
        rules: Rules | str = "tenhou",
        *,
        length: Literal["east", "half"] | None = None,
        seed: int | None = None,
        wall: _Tiles | None = None,
        round: int = 0,
        honba: int = 0,
        sticks: int = 0,
        scores: Sequence[int] = (),
    ) -> None: ...
    @staticmethod
    def from_log(
        source: Source,
        *,
        game: int = -1,
        round: int = -1,
        events: int | None = None,
        rules: Rules | str | None = None,
        seed: int | None = None,
    ) -> Table: ...
    @property
    def rules(self) -> Rules: ...
    @property
    def seed(self) -> int: ...
    @property
    def wall(self) -> list[Tile]: ...
    @property
    def seat(self) -> int | None: ...
    @property
    def seats(self) -> list[int]: ...
    @property
    def result(self) -> dict[str, Any] | None: ...
    @property
    def over(self) -> bool: ...
    @property
    def standings(self) -> dict[str, list[int]]: ...
    def legal(self, seat: int | None = None) -> list[Action]: ...
    def apply(
        self, action: int | str | Mapping[str, Any], seat: int | None = None, *, from_hand: bool = False
    ) -> None: ...
    def choose(self, bot: str = ..., seat: int | None = None) -> Action: ...
    def rank(self, seat: int | None = None) -> list[dict[str, Any]]: ...
    def next_round(self, wall: _Tiles | None = None) -> None: ...
    def view(self, seat: int | None = None) -> View: ...
    def to_dict(self) -> dict[str, Any]: ...
    def copy(self) -> Table: ...
    def log(self, seat: int | None = None) -> str: ...
    def to_mjai(self, action: int | str, seat: int | None = None) -> dict[str, Any]: ...
    def _reward(self, seat: int, by: str) -> float: ...

_PLANE_COUNT: int
_DEFAULT_BOT: str

class _Env:
    def __init__(self, *options: object) -> None: ...
    @property
    def rules(self) -> Rules: ...
    @property
    def seed(self) -> int: ...
    def reset(self, seed: int | None, arrays: tuple[NDArray[Any], ...], /) -> None: ...
    def step(self, actions: NDArray[np.int64], arrays: tuple[NDArray[Any], ...], /) -> None: ...
    def choose(self, bot: str, actions: NDArray[np.int64], /) -> None: ...
    def hands(self, counts: NDArray[np.uint8], /) -> None: ...
    def table(self, index: int, /) -> Table: ...

_MAX_LOG_BYTES: int

def _review(
    text: bytes, player: str | int | None, rules: Rules | str | None, all: bool, /
) -> dict[str, Any]: ...

class _Games:
    def __init__(self, text: bytes, rules: Rules | str | None, /) -> None: ...
    def __len__(self) -> int: ...
    def mjai(self) -> str: ...
    def decisions(self, game: int, /) -> tuple[bytes, ...]: ...
    def table(self, game: int, round: int, events: int | None, seed: int | None, /) -> Table: ...

def _play_match(*options: object) -> dict[str, Any]: ...
