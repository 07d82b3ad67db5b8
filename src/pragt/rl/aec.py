"""The PettingZoo environment, in which every seat is an agent."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from pragt.kernel.jit import Array
from pragt.rl.episode import Episode
from pragt.rl.render import RENDER_MODES, check_render_mode, show
from pragt.rl.spaces import action_space, observation_space
from pragt.rl.starts import read_start
from pragt.rules import DEFAULT_RULES, Game, Variant, variant


def env(
    players: int = 2,
    rules: str = DEFAULT_RULES,
    render_mode: str | None = None,
    options: Mapping[str, Any] | None = None,
) -> Any:
    """A PettingZoo AEC environment. An agent acts again when it must return or choose."""
    return OrderEnforcingWrapper(_TurnBasedEnv(variant(rules, players, options), render_mode))


class _TurnBasedEnv(AECEnv):  # type: ignore[misc]
    metadata = {"name": "pragt_v1", "render_modes": RENDER_MODES, "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, played: Variant, render_mode: str | None) -> None:
        super().__init__()
        self.render_mode = check_render_mode(render_mode)
        self.possible_agents = [f"player_{seat}" for seat in range(played.players)]
        self.action_spaces = {agent: action_space(played) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=observation_space(played),
                action_mask=spaces.Box(0, 1, (int(action_space(played).n),), np.int8),
            )
            for agent in self.possible_agents
        }
        self._variant = played
        self._random = np.random.default_rng()

    @property
    def game(self) -> Game:
        """The game being played, hidden cards and all: for saving its record, not for agents."""
        return self._episode.game

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        start = read_start((options or {}).get("position"), self._variant)
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self.agents = list(self.possible_agents)
        self._episode = Episode(self._variant, int(self._random.integers(2**63)), start)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._skip_agent_selection = None
        self._report()

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self._episode.act(self.possible_agents.index(agent), action)
        self._report()
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Array]:
        seat = self.possible_agents.index(agent)
        return {
            "observation": self._episode.observation(seat),
            "action_mask": self._episode.mask(seat),
        }

    def render(self) -> str | None:
        if self.render_mode is None:
            return None
        observation = self.observe(self.agent_selection)["observation"]
        return show(observation, self._variant, self.render_mode)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this beside `render`."""

    def _report(self) -> None:
        episode = self._episode
        self.rewards = dict(zip(self.agents, episode.rewards(), strict=True))
        self.terminations = dict.fromkeys(self.agents, episode.terminated)
        self.truncations = dict.fromkeys(self.agents, episode.truncated)
        self.infos = {
            agent: {"illegal": seat == episode.offender} for seat, agent in enumerate(self.agents)
        }
        self.agent_selection: str = self.agents[episode.game.turn or 0]
