"""Bots against each other."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, SupportsIndex

from ._basics import Error
from ._native import _ACTION_COUNT, _PLANE_COUNT, _play_match
from ._view import View
from .answers import MatchReport

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray
    from typing_extensions import Unpack

    from . import _keywords


class Batched:
    """A bot for `match` that decides in up to so many games at once, as a network likes to.

    The policy gets the observations and the masks, as `VectorEnv` gives them, and returns an action for each.
    """

    __module__ = "tenpai"

    def __init__(
        self,
        policy: Callable[[NDArray[np.uint8], NDArray[np.bool_]], ArrayLike],
        games: SupportsIndex = 256,
        name: str | None = None,
    ) -> None:
        self.policy, self.games = policy, games
        self.name = name or getattr(policy, "__name__", type(policy).__name__)

    def _decide(self, asked: tuple[bytearray, bytearray]) -> Iterable[int]:
        import numpy as np

        observation = np.frombuffer(asked[0], np.uint8).reshape(-1, _PLANE_COUNT, 34)
        actions = np.asarray(
            self.policy(observation, np.frombuffer(asked[1], np.bool_).reshape(-1, _ACTION_COUNT))
        )
        if actions.shape != (len(observation),) or actions.dtype.kind not in "iu":
            given = f"{actions.dtype} of shape {actions.shape}"
            raise Error(f"{self.name} must give {len(observation)} whole numbers, not {given}", "bad_request")
        return map(int, actions)


def match(
    bots: Sequence[str | Batched | Callable[[View], SupportsIndex | str | Mapping[str, Any]]],
    games: SupportsIndex = 100,
    *,
    progress: Callable[[int], bool | None] | None = None,
    **fields: Unpack[_keywords.Match],
) -> MatchReport:
    """Plays as `tenpai match` does, and returns its JSON answer.

    A bot is a built-in name, an mjai command, a function from a view to an action, or a `Batched` policy.
    The last fills the table. `progress` gets the number of finished games, and may return False to stop.

    A bot that plays illegally, dies or stalls ends the match early, with a warning and the report's `fault`.
    An exception that ends a match, such as a bot's own, has the results so far as its `match_report`.
    """
    if isinstance(bots, str | Batched) or callable(bots):
        raise Error('give the bots as a list, such as ["simple", "random"]', "bad_request")
    report = _play_match(tuple(bots), {"games": games, **fields}, progress)
    if fault := report["fault"]:
        message = f"the match ended after {report['games']} games, as bots[{fault['bot']}] {fault['cause']}"
        warnings.warn(message, RuntimeWarning, stacklevel=2)
    return report
