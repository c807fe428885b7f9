"""Many tables stepped together. NumPy is imported on first use, as the rest of the package does without."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, SupportsIndex

from ._basics import Error
from ._native import _ACTION_COUNT, _DEFAULT_BOT, _PLANE_COUNT, Rules, Table, _Env

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

_PICKLE_VERSION = 1


class Step(NamedTuple):
    """New arrays, with a row for each table."""

    observation: NDArray[np.uint8]
    """(tables, planes, 34): what the seat that must act can see."""
    mask: NDArray[np.bool_]
    """(tables, 87): its legal actions."""
    seat: NDArray[np.int8]
    reward: NDArray[np.float32]
    """(tables, players): what each seat has earned since the step before."""
    done: NDArray[np.bool_]
    """Whether a game has just ended. The observation is then the next game's."""


class VectorEnv:
    """Many games, each waiting for one decision. `opponents` puts built-in bots in seats: {1: "simple"}."""

    __module__ = "tenpai"

    observation_shape = (_PLANE_COUNT, 34)

    def __init__(
        self,
        tables: SupportsIndex,
        *,
        rules: Rules | str = "tenhou",
        length: Literal["east", "half"] | None = None,
        seed: SupportsIndex | None = None,
        threads: SupportsIndex = 1,
        reward: Literal["round", "placement"] = "round",
        opponents: Mapping[int, str] | None = None,
        keep_logs: bool = False,
    ) -> None:
        import numpy as np

        if not isinstance(opponents, Mapping | None):
            raise Error('opponents maps seats to bots, as in {1: "simple"}', "bad_request")
        opponents, keep_logs = dict(opponents or {}), bool(keep_logs)
        self._env = _Env(tables, rules, length, seed, threads, reward, opponents, keep_logs)
        self._options = {"threads": threads, "reward": reward, "opponents": opponents, "keep_logs": keep_logs}
        self._tables = int(tables)
        self._players = int(self.rules.players)
        self.round_done: NDArray[np.bool_] = np.zeros(tables, np.bool_)
        """Whether a round ended in the last step."""
        # The reward, done and round_done of a step that was interrupted, which the next one hands over.
        self._owed: tuple[NDArray[Any], ...] = ()

    def __getstate__(self) -> dict[str, Any]:
        options = {"tables": self._tables, "rules": self.rules, "seed": self.seed, **self._options}
        return {
            "version": _PICKLE_VERSION,
            "options": options,
            "tables": self._env.save(),
            "round_done": self.round_done,
            "owed": self._owed,
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        if state["version"] > _PICKLE_VERSION:
            raise Error("this environment was saved by a newer tenpai", "bad_request")
        VectorEnv.__init__(self, **state["options"])
        self._env.restore(state["tables"])
        self.round_done = state["round_done"]
        self._owed = tuple(array.copy() for array in state["owed"])

    def __len__(self) -> int:
        return self._tables

    @property
    def rules(self) -> Rules:
        return self._env.rules

    @property
    def seed(self) -> int:
        return self._env.seed

    def reset(self, seed: SupportsIndex | None = None) -> Step:
        """Starts a new game at each table. With a seed, as if the environment were new."""
        return self._step_by(lambda arrays: self._env.reset(seed, arrays))

    def step(self, actions: ArrayLike) -> Step:
        """Takes an action number for each table. If one is illegal, it raises and no table moves."""
        import numpy as np

        numbers = np.asarray(actions)
        if numbers.ndim != 1 or numbers.dtype.kind not in "iu":
            given = f"{numbers.dtype} of shape {numbers.shape}"
            raise Error(f"give one whole number for each table, not {given}", "bad_request")
        return self._step_by(lambda arrays: self._env.step(np.ascontiguousarray(numbers, np.int64), arrays))

    def observe(self) -> Step:
        """The decisions that the tables wait for, to go on from a pickle or from an interrupted step."""
        return self._step_by(self._env.observe)

    def choose(self, bot: str = _DEFAULT_BOT) -> NDArray[np.int64]:
        """What a built-in bot would do at each table."""
        import numpy as np

        actions = np.empty(self._tables, np.int64)
        self._env.choose(bot, actions)
        return actions

    def costs(self, bot: Literal["fast", "strong"] = "strong") -> NDArray[np.float32]:
        """(tables, 87): what the bot thinks each action loses, in points. An illegal one costs infinity."""
        import numpy as np

        costs = np.empty((self._tables, _ACTION_COUNT), np.float32)
        self._env.costs(bot, costs)
        return costs

    def hands(self) -> NDArray[np.uint8]:
        """(tables, 4, 34): every concealed hand, from the seat that must act on. For a critic."""
        import numpy as np

        counts = np.empty((self._tables, 4, 34), np.uint8)
        self._env.hands(counts)
        return counts

    def table(self, index: SupportsIndex) -> Table:
        """A copy of the game now at one table, to print, log or search."""
        return self._env.table(index)

    def finished(self, index: SupportsIndex) -> Table | None:
        """The last game that ended at one table, to log. It needs `keep_logs`."""
        return self._env.finished(index)

    def _step_by(self, write: Callable[[tuple[NDArray[Any], ...]], None]) -> Step:
        import numpy as np

        tables = self._tables
        observation = np.empty((tables, *self.observation_shape), np.uint8)
        mask, seat = np.empty((tables, _ACTION_COUNT), np.bool_), np.empty(tables, np.int8)
        owed, self._owed = self._owed, ()
        reward, done, round_done = owed or (
            np.zeros((tables, self._players), np.float32),
            np.zeros(tables, np.bool_),
            np.zeros(tables, np.bool_),
        )
        try:
            write((observation, mask, seat, reward, done, round_done))
        except BaseException:
            self._owed = reward, done, round_done
            raise
        self.round_done = round_done
        return Step(observation, mask, seat, reward, done)
