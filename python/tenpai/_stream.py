"""The decisions of any number of logs, a batch at a time."""

from __future__ import annotations

import operator
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from queue import Queue
from threading import Event, Thread
from typing import TYPE_CHECKING, Literal, NamedTuple, SupportsIndex

from ._basics import Error
from ._native import Rules, _each_game, _Games
from ._rows import joined, rows_of
from ._sources import Read, Source, logs_in

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from ._rows import Rows

# A log that is shorter goes to a worker whole. A longer one is handed out a game at a time.
_SHORT_LOG = 1 << 18
_MOST_FAULTS_KEPT = 100


class Batch(NamedTuple):
    """A row for each decision. The outcomes are those of the seat that decided."""

    observation: NDArray[np.uint8]
    mask: NDArray[np.bool_]
    action: NDArray[np.int64]
    costs: NDArray[np.float32] | None
    """(rows, 87), if they were asked for: what the bot thinks each action loses, in points."""
    source: NDArray[np.object_]
    """The name of the log's file."""
    game: NDArray[np.int64]
    """Counted from 0, over all the logs."""
    round: NDArray[np.int32]
    """Its place in the game, from 0."""
    seat: NDArray[np.int8]
    player: NDArray[np.object_]
    round_points: NDArray[np.int32]
    """The change of score over the round."""
    won: NDArray[np.bool_]
    dealt_in: NDArray[np.bool_]
    rank: NDArray[np.int8]
    """The final place, from 1. It is 0, as is `final_score`, if the log does not reach the game's end."""
    final_score: NDArray[np.int32]


class _Game(NamedTuple):
    source: str
    rows: Rows
    faults: list[str]
    damage: str | None


class _Closed(Exception):
    """Ends the reading of a stream that nobody wants any more."""


class DecisionStream:
    """What `read_decisions` gives. Each loop over it reads the logs again, and counts afresh."""

    __module__ = "tenpai"

    def __init__(
        self,
        sources: Source | Iterable[Source],
        batch: int,
        threads: int,
        costs: str | None,
        rules: Rules | str | None,
    ) -> None:
        if batch < 1 or not 1 <= threads <= 256:
            raise Error("a batch has at least one row, and threads must be 1 to 256", "bad_request")
        self._sources, self._batch, self._threads = sources, batch, threads
        self._costs, self._rules = costs, {"rules": rules}
        self.games = 0
        """Those read so far that gave a decision."""
        self.skipped_rounds = 0
        """Those with illegal play or no result."""
        self.damaged = 0
        """The games that break off, and the files that are no log. The rounds before the damage count."""
        self.faults: list[str] = []
        """The first hundred causes, each with its file."""

    def __iter__(self) -> Generator[Batch]:
        import numpy as np

        self.games = self.skipped_rounds = self.damaged = 0
        self.faults = []
        parts: list[Rows] = []
        held = 0
        with closing(self._read()) as games:
            for game in games:
                self._count_faults(game)
                rows, size = game.rows, len(game.rows["action"])
                rows.update(game=np.full(size, self.games), source=np.full(size, game.source, object))
                self.games += size > 0
                start = 0
                while start < size:
                    end = min(size, start + self._batch - held)
                    parts.append({name: column[start:end] for name, column in rows.items()})
                    held, start = held + end - start, end
                    if held == self._batch:
                        yield _batch_of(parts)
                        parts, held = [], 0
        if parts:
            yield _batch_of(parts)

    def _count_faults(self, game: _Game) -> None:
        self.skipped_rounds += len(game.faults)
        self.damaged += game.damage is not None
        is_new = game.damage is not None and not any(fault.endswith(game.damage) for fault in game.faults)
        self.faults += [f"{game.source}: {cause}" for cause in game.faults + [game.damage] * is_new]
        del self.faults[_MOST_FAULTS_KEPT:]

    def _read(self) -> Generator[_Game]:
        """One thread opens the logs and hands out the work. The results come in that order."""
        results: Queue[Future[list[_Game]] | BaseException | None] = Queue(2 * self._threads)
        is_closed = Event()
        pool = ThreadPoolExecutor(self._threads)

        def hand_out(work: Callable[[], list[_Game]]) -> None:
            if is_closed.is_set():
                raise _Closed
            results.put(pool.submit(work))

        def open_all() -> None:
            try:
                for name, read in logs_in(self._sources):
                    self._split(name, read, hand_out)
                results.put(None)
            except BaseException as error:
                results.put(error)

        Thread(target=open_all, daemon=True).start()
        try:
            while result := results.get():
                if isinstance(result, BaseException):
                    raise result
                yield from result.result()
        finally:
            is_closed.set()
            pool.shutdown(wait=False, cancel_futures=True)
            # That leaves room for all that the other thread can still put.
            while not results.empty():
                results.get()

    def _split(self, name: str, read: Read, hand_out: Callable[[Callable[[], list[_Game]]], None]) -> None:
        start: list[bytes | None] = [read(_SHORT_LOG)]
        while start[-1] and sum(len(piece or b"") for piece in start) < _SHORT_LOG:
            start.append(read(_SHORT_LOG))
        is_whole = not start[-1]

        def read_again(size: int) -> bytes | None:
            return start.pop(0) if start else b"" if is_whole else read(size)

        def decide(games: _Games) -> _Game:
            return _Game(name, *rows_of(games, 0, self._costs, whole=True), games.damage())

        def decide_all() -> list[_Game]:
            found: list[_Game] = []
            _each_game(read_again, lambda games: found.append(decide(games)), self._rules)
            return found

        if is_whole:
            hand_out(decide_all)
        else:
            _each_game(read_again, lambda games: hand_out(lambda: [decide(games)]), self._rules)


def _batch_of(parts: list[Rows]) -> Batch:
    rows = joined(parts)
    return Batch._make(rows.get(name) for name in Batch._fields)


def read_decisions(
    sources: Source | Iterable[Source],
    *,
    batch: SupportsIndex = 4096,
    threads: SupportsIndex = 1,
    costs: Literal["fast", "strong"] | None = None,
    rules: Rules | str | None = None,
) -> DecisionStream:
    """Reads files, folders and zips as batches of so many decisions, in flat memory. The last is shorter.

    A bad round is left out and counted. The batches do not depend on `threads`. `costs` names the bot whose
    costs each batch gets.
    """
    return DecisionStream(sources, operator.index(batch), operator.index(threads), costs, rules)
