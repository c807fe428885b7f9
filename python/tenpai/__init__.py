"""A riichi mahjong engine: waits, shanten, scoring, legal wins, whole games and a bot that says why."""

import copyreg

from . import answers, results
from ._action import Action
from ._basics import Acceptance, Acceptances, Error, MeldDistance, PossibleColour, Tile
from ._env import Step, VectorEnv
from ._log import Decisions, Log, read_log, review, stats
from ._match import Batched, match
from ._native import (
    Hand,
    Rules,
    Table,
    acceptance,
    advise,
    analyze,
    check,
    compare_rules,
    discards,
    draw_down,
    meld_distance,
    needs,
    rank,
    score,
    shanten,
    waits,
)
from ._stream import Batch, DecisionStream, read_decisions
from ._view import View

__version__ = "0.1.0"
__all__ = [
    "Acceptance",
    "Acceptances",
    "Action",
    "Batch",
    "Batched",
    "DecisionStream",
    "Decisions",
    "Error",
    "Hand",
    "Log",
    "MeldDistance",
    "PossibleColour",
    "Rules",
    "Step",
    "Table",
    "Tile",
    "VectorEnv",
    "View",
    "acceptance",
    "advise",
    "analyze",
    "answers",
    "check",
    "compare_rules",
    "discards",
    "draw_down",
    "match",
    "meld_distance",
    "needs",
    "rank",
    "read_decisions",
    "read_log",
    "results",
    "review",
    "score",
    "shanten",
    "stats",
    "waits",
]

# Native functions do not pickle by themselves, and `pool.map(tenpai.shanten, hands)` needs them to.
copyreg.pickle(type(shanten), lambda function: str(function.__qualname__))
