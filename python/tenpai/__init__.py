"""A riichi mahjong hand engine: waits, shanten, scoring, legal wins and the best discard."""

import copyreg

from . import results
from ._action import Action
from ._basics import Acceptance, Acceptances, Error, MeldDistance, PossibleColour, Tile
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
    score,
    shanten,
    waits,
)

__version__ = "0.1.0"
__all__ = [
    "Acceptance",
    "Acceptances",
    "Action",
    "Error",
    "Hand",
    "MeldDistance",
    "PossibleColour",
    "Rules",
    "Table",
    "Tile",
    "acceptance",
    "advise",
    "analyze",
    "check",
    "compare_rules",
    "discards",
    "draw_down",
    "meld_distance",
    "results",
    "score",
    "shanten",
    "waits",
]

# Native functions do not pickle by themselves, and `pool.map(tenpai.analyze, hands)` needs them to.
copyreg.pickle(type(analyze), lambda function: str(function.__qualname__))
