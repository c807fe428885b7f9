"""One game as a PettingZoo environment. It needs the `pettingzoo` extra."""

from __future__ import annotations

import random
from typing import Any, Literal

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from ._action import Action
from ._basics import Error
from ._env import VectorEnv
from ._native import Rules, Table

__all__ = ["env", "raw_env"]

_Observation = dict[str, NDArray[Any]]


class raw_env(AECEnv):  # type: ignore[misc]
    """An episode is a game, and an agent is a seat. `table` is the game in play."""

    metadata = {"name": "tenpai_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self,
        *,
        rules: Rules | str = "tenhou",
        length: Literal["east", "half"] | None = None,
        reward: Literal["round", "placement"] = "round",
        render_mode: Literal["ansi", "human"] | None = None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, "ansi", "human"):
            raise Error(f"the render mode is ansi or human, not {render_mode!r}", "bad_request")
        self.render_mode = render_mode
        self.table = Table(rules, length=length)
        self._reward = reward
        self.table._reward(0, reward)  # refuses an unknown one now
        self._seeds = random.Random()
        self.possible_agents = [f"player_{seat}" for seat in range(self.table.rules.players)]
        self.action_spaces = {agent: spaces.Discrete(Action.COUNT) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 255, VectorEnv.observation_shape, np.uint8),
                action_mask=spaces.Box(0, 1, (Action.COUNT,), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed gives the walls of `Table(seed=seed)`, and settles those of the games after."""
        self.table = Table(self.table.rules, seed=self._seeds.getrandbits(64) if seed is None else seed)
        self._seeds.seed(self.table.seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.table.seats[0]]

    def observe(self, agent: str) -> _Observation:
        view = self.table.view(self.possible_agents.index(agent))
        mask = view.mask & (agent == self.agent_selection)
        return {"observation": view.observation, "action_mask": mask.astype(np.int8)}

    def step(self, action: int | None) -> None:
        if self.table.over:
            self._was_dead_step(action)
            return
        if action is None:
            raise Error(f"{self.agent_selection} must act", "illegal_action")
        self.table.apply(action)
        self._cumulative_rewards[self.agent_selection] = 0.0
        self.rewards = {
            agent: self.table._reward(seat, self._reward) for seat, agent in enumerate(self.agents)
        }
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()
        if self.table.over:
            self.terminations = dict.fromkeys(self.agents, True)
            return
        if not self.table.seats:
            self.table.next_round()
        self.agent_selection = self.agents[self.table.seats[0]]

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.table)
            return None
        return str(self.table)

    def close(self) -> None:
        pass


def env(**options: Any) -> AECEnv:
    """`raw_env`, in the wrapper that refuses a step before a reset."""
    return OrderEnforcingWrapper(raw_env(**options))
