"""One game's decisions as arrays."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._native import _ACTION_COUNT, _PLANE_COUNT, _Games

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Rows = dict[str, NDArray[Any]]

# As `Facts` in src/env/decisions.hpp, with the type that each is given.
_FACTS = {
    "action": "int64",
    "seat": "int8",
    "round": "int32",
    "events": "int32",
    "round_points": "int32",
    "won": "bool",
    "dealt_in": "bool",
    "rank": "int8",
    "final_score": "int32",
}


def rows_of(
    games: _Games, game: int, costs: str | None = None, whole: bool = False
) -> tuple[Rows, list[str]]:
    """Also returns the faults. With `whole`, a round that has one is left out."""
    import numpy as np

    observations, masks, facts, all_costs, names, faults = games.decisions(game, costs, whole)
    columns = np.frombuffer(facts, np.int32).reshape(-1, len(_FACTS)).T
    rows = {name: column.astype(kind) for (name, kind), column in zip(_FACTS.items(), columns, strict=True)}
    rows["observation"] = np.frombuffer(observations, np.uint8).reshape(-1, _PLANE_COUNT, 34)
    rows["mask"] = np.frombuffer(masks, np.bool_).reshape(-1, _ACTION_COUNT)
    rows["player"] = np.array(names, object)[rows["seat"]]
    if costs is not None:
        rows["costs"] = np.frombuffer(all_costs, np.float32).reshape(-1, _ACTION_COUNT)
    return rows, faults


def joined(parts: list[Rows]) -> Rows:
    import numpy as np

    return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
