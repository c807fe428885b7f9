"""Recorded games, as events, as arrays to learn from, and as tables to play on."""

from __future__ import annotations

import io
import json
import warnings
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, SupportsIndex

from ._native import Rules, Table, _Games, _review, _stats
from ._rows import joined, rows_of
from ._sources import Source, logs_in, opened

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack

    from . import _keywords
    from ._rows import Rows
    from .answers import Review, Stats


class Decisions(NamedTuple):
    """A row for each decision, as `VectorEnv` would have asked it."""

    observation: NDArray[np.uint8]
    mask: NDArray[np.bool_]
    action: NDArray[np.int64]


class Log:
    """What `read_log` gives: the games of one file."""

    __module__ = "tenpai"

    def __init__(self, source: Source, rules: Rules | str | None) -> None:
        text = io.BytesIO()
        with opened(source) as read:

            def read_and_keep(size: int) -> bytes | None:
                piece = read(size)
                text.write(piece or b"")
                return piece

            self._games = _Games(read_and_keep, {"rules": rules})
        self._source = text.getvalue(), rules

    def __reduce__(self) -> tuple[type[Log], tuple[bytes, Rules | str | None]]:
        return Log, self._source

    @cached_property
    def events(self) -> list[dict[str, Any]]:
        """As mjai, whichever format the log has."""
        return [json.loads(line) for line in self._games.mjai().split("\n") if line]

    @property
    def decisions(self) -> Decisions:
        """Of every seat whose hand the log shows. An illegal move cuts its round short, with a warning."""
        if self.faults:
            count, first = len(self.faults), self.faults[0]
            warnings.warn(
                f"illegal play cuts {count} of the log's rounds short; the first is {first}", stacklevel=2
            )
        return Decisions._make(self._read[0][name] for name in Decisions._fields)

    @property
    def seats(self) -> NDArray[np.int8]:
        """Who made each decision."""
        return self._read[0]["seat"]

    @property
    def faults(self) -> list[str]:
        """The illegal moves, each with its game and round."""
        return self._read[1]

    def table(self, decision: SupportsIndex, *, seed: SupportsIndex | None = None) -> Table:
        """The position before a decision. The seed deals what the log has not shown by then."""
        rows = self._read[0]
        index = range(len(rows["seat"]))[decision]
        game, round, events = moment = rows["moment"][index]
        table = self._games.table({"game": game, "round": round, "events": events, "seed": seed})
        # Several seats may have a claim on one tile, and those before this one have answered.
        answers = {
            int(rows["seat"][row]): int(rows["action"][row])
            for row in range(max(index - 2, 0), index)
            if (rows["moment"][row] == moment).all()
        }
        for seat in table.seats:
            if seat < rows["seat"][index]:
                table.apply(answers.get(seat, "pass"), seat)
        return table

    def costs(self, bot: Literal["fast", "strong"] = "strong") -> NDArray[np.float32]:
        """(decisions, 87): the points that the bot thinks each action loses, and infinity if illegal."""
        import numpy as np

        return np.concatenate(
            [rows_of(self._games, game, bot)[0]["costs"] for game in range(len(self._games))]
        )

    @cached_property
    def _read(self) -> tuple[Rows, list[str]]:
        import numpy as np

        parts, faults = [], []
        for game in range(len(self._games)):
            rows, illegal = rows_of(self._games, game)
            moment = np.column_stack([np.full(len(rows["round"]), game), rows["round"], rows["events"]])
            parts.append(rows | {"moment": moment})
            faults += [f"game {game + 1}: {fault}" for fault in illegal]
        return joined(parts), faults


def read_log(source: Source, *, rules: Rules | str | None = None) -> Log:
    """Reads a path, or a log's own text or bytes, in any format. `rules` replace those that it states."""
    return Log(source, rules)


def review(
    source: Source,
    player: str | SupportsIndex | None = None,
    *,
    progress: Callable[[int], object] | None = None,
    **fields: Unpack[_keywords.Review],
) -> Review:
    """Judges a player's every decision, as `tenpai review` does, or without one verifies the log.

    Each suspected mistake is played out. `progress` gets the rounds played so far, and cancels with False.
    A damaged game raises nothing: its report has an `error`, and the rounds before it count.
    """
    with opened(source) as read:
        return _review(read, progress, {"player": player, **fields})


def stats(
    sources: Source | Iterable[Source],
    player: str | SupportsIndex,
    *,
    progress: Callable[[int], object] | None = None,
    **fields: Unpack[_keywords.Stats],
) -> Stats:
    """A player's rates over files, folders and zips, as `tenpai stats` gives them, in flat memory.

    With `judge`, `progress` is as for `review`. A damaged game raises nothing, and is counted in `left_out`.
    """
    with closing(read for _, read in logs_in(sources)) as logs:
        return _stats(lambda default: next(logs, default), progress, {"player": player, **fields})


def table_from_log(
    source: Source,
    game: SupportsIndex = -1,
    round: SupportsIndex = -1,
    events: SupportsIndex | None = None,
    **fields: Unpack[_keywords.Resume],
) -> Table:
    """Goes on from a log, by default from its end. The seed deals what it has not shown."""
    with opened(source) as read:
        games = _Games(read, {"rules": fields.get("rules"), "rule": fields.get("rule")})
    return games.table({"game": game, "round": round, "events": events, **fields})
