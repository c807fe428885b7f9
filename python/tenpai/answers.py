# `./dev types` writes this file from the schemas in src/api.

"""The types of the dicts that tables, reviews and matches give, for annotations."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, TypedDict

if TYPE_CHECKING:
    from typing_extensions import NotRequired


class Position(TypedDict):
    hand: str
    rules: NotRequired[str]
    rule: NotRequired[list[str]]
    seat: NotRequired[Literal["east", "south", "west", "north"]]
    round: NotRequired[Literal["east", "south", "west", "north"]]
    dora: NotRequired[str]
    discards: NotRequired[str]
    kita: NotRequired[int]
    honba: NotRequired[int]
    sticks: NotRequired[int]
    discarder: NotRequired[Literal["east", "south", "west", "north"]]
    opponent: NotRequired[list[str]]
    scores: NotRequired[str]
    deal: NotRequired[int]
    tiles_left: NotRequired[int]
    seen: NotRequired[str]
    passed: NotRequired[str]
    places: NotRequired[str]
    per_thousand: NotRequired[int]


class CheckPosition(TypedDict):
    hand: str
    rules: NotRequired[str]
    rule: NotRequired[list[str]]
    seat: NotRequired[Literal["east", "south", "west", "north"]]
    round: NotRequired[Literal["east", "south", "west", "north"]]
    dora: NotRequired[str]
    discards: NotRequired[str]
    kita: NotRequired[int]
    seen: NotRequired[str]
    riichi: NotRequired[bool]
    double_riichi: NotRequired[bool]
    honba: NotRequired[int]
    sticks: NotRequired[int]
    win: NotRequired[str]
    passed: NotRequired[str]
    ura: NotRequired[str]


class ScorePosition(TypedDict):
    hand: str
    rules: NotRequired[str]
    rule: NotRequired[list[str]]
    seat: NotRequired[Literal["east", "south", "west", "north"]]
    round: NotRequired[Literal["east", "south", "west", "north"]]
    dora: NotRequired[str]
    discards: NotRequired[str]
    kita: NotRequired[int]
    seen: NotRequired[str]
    riichi: NotRequired[bool]
    double_riichi: NotRequired[bool]
    honba: NotRequired[int]
    sticks: NotRequired[int]
    win: NotRequired[str]
    tsumo: NotRequired[bool]
    ippatsu: NotRequired[bool]
    rinshan: NotRequired[bool]
    chankan: NotRequired[bool]
    rob_ankan: NotRequired[bool]
    last_tile: NotRequired[bool]
    first_turn: NotRequired[bool]
    ura: NotRequired[str]
    discarder: NotRequired[Literal["east", "south", "west", "north"]]
    liable: NotRequired[Literal["east", "south", "west", "north"]]
    compare_rules: NotRequired[bool]


class Fault(TypedDict):
    code: Literal[
        "bad_request",
        "bad_notation",
        "bad_meld",
        "wrong_tile_count",
        "impossible_tiles",
        "impossible_situation",
        "not_complete",
        "no_yaku",
        "bad_log",
        "too_large",
        "cancelled",
        "illegal_action",
    ]
    message: str
    field: NotRequired[str]
    seat: NotRequired[Literal["east", "south", "west", "north"]]
    position: NotRequired[int]


class Yaku(TypedDict):
    id: str
    han: int


class Payment(TypedDict):
    payer: Literal["discarder", "dealer", "non_dealer", "liable"]
    seat: Literal["east", "south", "west", "north"] | None
    points: int


class FuItem(TypedDict):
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
    tile: str | None
    fu: int


class OwnHand(TypedDict):
    tiles: list[str]
    drawn: str | None
    shanten: int
    waits: list[str]
    furiten: Literal["none", "discard", "temporary", "riichi"]


LaidMeld = TypedDict(
    "LaidMeld",
    {"type": Literal["chi", "pon", "kan", "ankan"], "tiles": list[str], "from": int, "added": bool},
)


class Discard(TypedDict):
    tile: str
    order: int
    tsumogiri: bool
    riichi: bool
    called: bool


class SeatState(TypedDict):
    wind: Literal["east", "south", "west", "north"]
    score: int
    hand: OwnHand | None
    melds: list[LaidMeld]
    discards: list[Discard]
    passed: list[str]
    riichi: bool
    double_riichi: bool
    ippatsu: bool
    kita: int


class RoundState(TypedDict):
    round: int
    wind: Literal["east", "south", "west", "north"]
    dealer: int
    honba: int
    sticks: int
    tiles_left: int
    indicators: list[str]
    turn: int
    declaring: bool
    offered: str | None
    players: list[SeatState]


class TableState(TypedDict):
    seat: int | None
    round: int
    wind: Literal["east", "south", "west", "north"]
    dealer: int
    honba: int
    sticks: int
    tiles_left: int
    indicators: list[str]
    turn: int
    declaring: bool
    offered: str | None
    players: list[SeatState]


class View(TypedDict):
    seat: int
    round: int
    wind: Literal["east", "south", "west", "north"]
    dealer: int
    honba: int
    sticks: int
    tiles_left: int
    indicators: list[str]
    turn: int
    declaring: bool
    offered: str | None
    players: list[SeatState]
    unseen: list[int]
    legal: list[str]


class Score(TypedDict):
    han: int
    fu: int
    yakuman: int
    limit: Literal["none", "mangan", "haneman", "baiman", "sanbaiman", "yakuman"]
    yaku: list[Yaku]
    points: int
    total: int
    payments: list[Payment]


Winner = TypedDict(
    "Winner",
    {
        "seat": int,
        "from": int,
        "tile": str,
        "liable": int | None,
        "score": Score,
        "points": int,
        "counters": int,
        "sticks": int,
        "changes": list[int],
    },
)


class RoundResult(TypedDict):
    ending: Literal[
        "win",
        "exhaustive",
        "nine_terminals",
        "four_winds",
        "four_riichi",
        "four_kans",
        "triple_ron",
        "chombo",
    ]
    winners: list[Winner]
    offender: int | None
    penalty: int
    ura: list[str]
    ready: list[bool]
    nagashi: list[bool]
    changes: list[int]
    scores: list[int]
    sticks: int
    dealer_repeats: bool


class Standings(TypedDict):
    scores: list[int]
    ranks: list[int]
    points: list[int]


class TableStatus(TypedDict):
    table: int
    seed: str
    seats: list[int]
    over: bool


class ActionParts(TypedDict):
    number: int
    name: str
    type: Literal[
        "discard", "riichi", "chi", "pon", "open_kan", "kita", "tsumo", "ron", "nine_terminals", "pass", "kan"
    ]
    tile: str | None


class Race(TypedDict):
    place: int
    rival: int
    gap: int


class Reason(TypedDict):
    code: Literal[
        "forced",
        "as_good",
        "judgement",
        "wins",
        "place",
        "riichi_next",
        "aborts",
        "danger",
        "as_safe",
        "yakuman",
        "safe_tiles",
        "no_yaku",
        "furiten",
        "dead_wait",
        "shanten",
        "ready_at_draw",
        "tiles",
        "upgrades",
        "dora",
        "value_tiles",
        "outside_yaku",
        "points",
        "riichi",
        "riichi_in_furiten",
        "dama",
        "win_place",
        "ends_game",
        "closed",
        "extra_draw",
        "new_dora",
    ]
    in_favour: bool
    against: int | None
    figure: float
    other: float
    wind: Literal["east", "south", "west", "north"] | None
    in_riichi: bool
    is_open: bool
    yaku: str | None
    stance: Literal["push", "fold"] | None
    race: Race | None
    text: str


class Option(TypedDict):
    move: str
    action: str
    tiles: list[str]
    discard: str | None
    no_yaku: bool
    margin: float
    error: float
    worlds: NotRequired[int]
    grade: Literal["best", "sound", "slip", "mistake", "blunder"]
    suspected: bool
    cost: float
    win_chance: float
    deal_in_chance: float
    places: list[float]
    reason: Reason


class Opponent(TypedDict):
    wind: Literal["east", "south", "west", "north"]
    ready_chance: float
    points: int


class Ranking(TypedDict):
    tiles_left: int
    opponents: list[Opponent]
    options: list[Option]
    choice: NotRequired[int]


class Ladder(TypedDict):
    places: list[int]
    per_thousand: int


class Placing(TypedDict):
    rank: int
    score: int
    sticks: int
    balance: int
    bonus: int
    penalty: int
    points: int


class Decision(TypedDict):
    round: str
    round_index: int
    events: int
    turn: int
    topic: Literal["discard", "defence", "riichi", "call", "kan", "win"]
    chosen: str
    best: str
    cost: float
    error: float
    grade: Literal["best", "sound", "slip", "mistake", "blunder"]
    suspected: bool
    reason: Reason
    habit: NotRequired[
        Literal[
            "slow",
            "cheap",
            "pushes_too_far",
            "folds_too_soon",
            "folds_unsafely",
            "needless_riichi",
            "missed_riichi",
            "needless_call",
            "missed_call",
            "needless_kan",
            "missed_kan",
            "ending",
        ]
    ]
    options: NotRequired[list[Option]]
    choice: NotRequired[int]
    opponents: NotRequired[list[Opponent]]
    position: NotRequired[Position]


class DealIn(TypedDict):
    round: str
    round_index: int
    events: int
    turn: int
    tile: str
    winners: list[Literal["east", "south", "west", "north"]]
    points: int | None
    chance: float
    verdict: Literal["forced", "unlucky", "right", "wrong", "misplayed"]
    suspected: bool
    safe: list[str]


class WaitNote(TypedDict):
    round: str
    round_index: int
    events: int
    turn: int
    code: Literal["furiten", "no_yaku", "passed_no_yaku", "false_riichi", "chombo"]
    foul: bool
    tiles: list[str]
    text: str
    check: CheckPosition


class Count(TypedDict):
    decisions: int
    agreed: int
    findings: int
    cost: float
    error: float
    spread: float


class HabitCount(TypedDict):
    habit: Literal[
        "slow",
        "cheap",
        "pushes_too_far",
        "folds_too_soon",
        "folds_unsafely",
        "needless_riichi",
        "missed_riichi",
        "needless_call",
        "missed_call",
        "needless_kan",
        "missed_kan",
        "ending",
    ]
    findings: int
    cost: float
    error: float
    spread: float


class Trend(TypedDict):
    earlier: float
    later: float
    error: float
    clear: bool


class Stroke(TypedDict):
    round: str
    round_index: int
    events: int
    turn: int
    cause: Literal[
        "deal",
        "draw",
        "passed",
        "dealt_in",
        "winning_tile",
        "their_riichi",
        "their_win",
        "no_win",
        "their_turns",
        "ura",
    ]
    tile: str | None
    points: float


class Luck(TypedDict):
    rounds: int
    result: int
    parts: dict[Literal["deal", "draws", "danger", "others", "ura", "decisions", "rest"], int]
    total: int
    one_in: int
    luckiest: Stroke | None
    unluckiest: Stroke | None


class MeanLuck(TypedDict):
    games: int
    mean: float
    error: float | None


class Summary(TypedDict):
    games: int
    rounds: int
    decisions: int
    agreed: int
    findings: int
    cost: float
    error: float
    spread: float
    suspected: int
    topics: dict[Literal["discard", "defence", "riichi", "call", "kan", "win"], Count]
    habits: list[HabitCount]
    luck: NotRequired[
        dict[Literal["deal", "draws", "danger", "others", "ura", "decisions", "rest"], MeanLuck]
    ]
    all_luck: NotRequired[MeanLuck]
    trend: NotRequired[Trend]


class Damage(TypedDict):
    code: Literal[
        "bad_request",
        "bad_notation",
        "bad_meld",
        "wrong_tile_count",
        "impossible_tiles",
        "impossible_situation",
        "not_complete",
        "no_yaku",
        "bad_log",
        "too_large",
        "cancelled",
        "illegal_action",
    ]
    round: str
    message: str


class Disagreement(TypedDict):
    round: str
    message: str
    turn: NotRequired[int]
    seat: NotRequired[int]
    rule: NotRequired[
        Literal[
            "none",
            "out_of_turn",
            "nothing_to_claim",
            "not_held",
            "needs_a_draw",
            "kuikae",
            "only_kuikae_left",
            "hand_is_fixed",
            "must_discard",
            "already_in_riichi",
            "riichi_needs_closed_hand",
            "riichi_needs_points",
            "riichi_needs_tiles",
            "not_ready",
            "no_chi",
            "chi_from_the_left",
            "not_a_meld",
            "only_ron",
            "fifth_meld",
            "fifth_kan",
            "no_replacement",
            "kan_changes_hand",
            "no_kita",
            "not_complete",
            "no_yaku",
            "too_few_han",
            "discard_furiten",
            "temporary_furiten",
            "riichi_furiten",
            "ankan_is_safe",
            "no_nine_terminals",
            "not_first_turn",
            "too_few_orphans",
            "round_is_over",
            "tile_not_shown",
            "no_such_tile",
            "not_on_offer",
            "not_the_draw",
            "no_indicator_due",
            "indicator_missing",
            "no_stick_due",
            "no_such_ending",
            "too_many_winners",
        ]
    ]


class Report(TypedDict):
    names: list[str]
    players: int
    winds: int
    rounds: int
    error: NotRequired[Damage]
    unfollowed: list[str]
    disagreements: list[Disagreement]
    wins: NotRequired[int]
    draws: NotRequired[int]
    seat: NotRequired[int | None]
    decisions: NotRequired[list[Decision]]
    deal_ins: NotRequired[list[DealIn]]
    notes: NotRequired[list[WaitNote]]
    summary: NotRequired[Summary]
    luck: NotRequired[Luck]
    tally: NotRequired[str]


class Review(TypedDict):
    games: list[Report]
    summary: NotRequired[Summary]
    html: NotRequired[str]


class ListedGame(TypedDict):
    fingerprint: str
    started: int | None
    report: Report
    ranks: list[int]
    tallies: list[str]
    log: NotRequired[str]


class GameList(TypedDict):
    games: list[ListedGame]


class Replay(TypedDict):
    states: list[RoundState]
    end: RoundState
    result: RoundResult | None
    scores: list[int] | None
    final_scores: NotRequired[list[int]]


class SafetyClue(TypedDict):
    wind: Literal["east", "south", "west", "north"]
    in_riichi: bool
    is_open: bool
    code: Literal["genbutsu", "honour", "suji", "wall", "one_chance", "early", "half_suji", "none"]
    in_sight: int
    text: str


class Choice(TypedDict):
    name: str
    right: bool
    safety: Literal["genbutsu", "suji", "neither"] | None
    clues: list[SafetyClue]
    move: str
    action: str
    tiles: list[str]
    discard: str | None
    no_yaku: bool
    margin: float
    error: float
    worlds: NotRequired[int]
    grade: Literal["best", "sound", "slip", "mistake", "blunder"]
    suspected: bool
    cost: float
    win_chance: float
    deal_in_chance: float
    places: list[float]
    reason: Reason


class BotQuestion(TypedDict):
    drill: Literal["push", "safe", "call", "mistake"]
    position: Position
    seat: int
    state: RoundState
    choices: list[Choice]


class OwnWait(TypedDict):
    tile: str
    left: int
    no_yaku: bool


class CoachedMove(TypedDict):
    move: str
    action: str
    tiles: list[str]
    discard: str | None
    no_yaku: bool
    margin: float
    error: float
    worlds: NotRequired[int]
    grade: Literal["best", "sound", "slip", "mistake", "blunder"]
    suspected: bool
    cost: float
    win_chance: float
    deal_in_chance: float
    places: list[float]
    reason: Reason
    waits: NotRequired[list[OwnWait]]
    furiten: NotRequired[Literal["none", "discard", "temporary", "riichi"]]


class LastChoice(TypedDict):
    options: list[Option]
    choice: int
    position: Position
    state: RoundState


class MissedWin(TypedDict):
    turn: int
    tile: str
    tsumo: bool
    points: int


class Refusal(TypedDict):
    code: Literal[
        "none",
        "out_of_turn",
        "nothing_to_claim",
        "not_held",
        "needs_a_draw",
        "kuikae",
        "only_kuikae_left",
        "hand_is_fixed",
        "must_discard",
        "already_in_riichi",
        "riichi_needs_closed_hand",
        "riichi_needs_points",
        "riichi_needs_tiles",
        "not_ready",
        "no_chi",
        "chi_from_the_left",
        "not_a_meld",
        "only_ron",
        "fifth_meld",
        "fifth_kan",
        "no_replacement",
        "kan_changes_hand",
        "no_kita",
        "not_complete",
        "no_yaku",
        "too_few_han",
        "discard_furiten",
        "temporary_furiten",
        "riichi_furiten",
        "ankan_is_safe",
        "no_nine_terminals",
        "not_first_turn",
        "too_few_orphans",
        "round_is_over",
        "tile_not_shown",
        "no_such_tile",
        "not_on_offer",
        "not_the_draw",
        "no_indicator_due",
        "indicator_missing",
        "no_stick_due",
        "no_such_ending",
        "too_many_winners",
    ]
    text: str


class MarkedCount(TypedDict):
    score: Score
    fu_items: list[FuItem]
    correct: bool
    han_right: bool
    fu_needed: bool
    fu_right: bool
    points_right: bool


class Sitting(TypedDict):
    saved: str
    seat: int
    winds: int
    waiting: Literal["bots", "turn", "claim", "next_round", "nobody"]
    state: RoundState
    declarations: list[
        Literal[
            "discard",
            "riichi",
            "chi",
            "pon",
            "open_kan",
            "kita",
            "tsumo",
            "ron",
            "nine_terminals",
            "pass",
            "kan",
        ]
    ]
    moves: list[CoachedMove]
    position: NotRequired[Position]
    opponents: NotRequired[list[Opponent]]
    waits: NotRequired[list[OwnWait]]
    furiten: NotRequired[Literal["none", "discard", "temporary", "riichi"]]
    last: NotRequired[LastChoice]
    refused: NotRequired[Refusal]
    count: NotRequired[MarkedCount]
    log: NotRequired[str]
    result: NotRequired[RoundResult]
    missed_wins: NotRequired[list[MissedWin]]
    false_riichi: NotRequired[bool]
    foul: NotRequired[Refusal]
    standings: NotRequired[Standings]
    end: NotRequired[Literal["last_round", "below_zero", "dealer_leads"]]
    placings: NotRequired[list[Placing]]
    target_missed: NotRequired[int]


class Figure(TypedDict):
    name: Literal[
        "rank",
        "first",
        "second",
        "third",
        "fourth",
        "win",
        "deal_in",
        "call",
        "riichi",
        "ready",
        "win_points",
        "deal_in_points",
    ]
    count: int
    value: float
    error: float | None
    reference: float
    reference_error: float
    clear: bool


class LeftOut(TypedDict):
    without_player: int
    shared_name: int
    other_players: int
    without_results: int
    unfinished: int
    damaged: int
    illegal_rounds: int


class Stats(TypedDict):
    players: int
    games: int
    rounds: int
    rank: float | None
    rank_error: float | None
    places: list[int]
    win: float
    deal_in: float
    call: float
    riichi: float
    figures: list[Figure]
    summary: NotRequired[Summary]
    left_out: LeftOut


class EnoughWin(TypedDict):
    han: int
    fu: int | None
    yakuman: int
    points: int
    payments: list[Payment]
    ends_game: bool


class Need(TypedDict):
    rank: int
    from_seat: Literal["east", "south", "west", "north"]
    least: EnoughWin | None
    usual: EnoughWin | None
    any_win: bool


class Needs(TypedDict):
    seat: Literal["east", "south", "west", "north"]
    rank: int
    last_round: bool
    target: int | None
    ways: list[Need]


class BotRecord(TypedDict):
    name: str
    rank: float
    rank_error: float | None
    places: list[int]
    score: int
    points: int
    pay: NotRequired[float]
    pay_error: NotRequired[float]
    win: float
    deal_in: float
    call: float
    riichi: float


class MatchFault(TypedDict):
    bot: int
    game: int
    seed: int
    seat: int
    cause: str
    sent: str
    position: list[str]
    legal: list[str]


class GameRow(TypedDict):
    game: int
    seed: int
    seats: list[int]
    ranks: list[int]
    scores: list[int]


class MatchReport(TypedDict):
    games: int
    rounds: int
    stopped: bool
    clear: bool
    bots: list[BotRecord]
    rows: NotRequired[list[GameRow]]
    fault: MatchFault | None
    error: NotRequired[Fault]
