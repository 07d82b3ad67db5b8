"""The Gymnasium environment, in which one agent plays against bots."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import gymnasium
import numpy as np

from pragt import bots
from pragt.kernel.jit import Array
from pragt.rl.episode import Episode
from pragt.rl.render import RENDER_MODES, check_render_mode, show
from pragt.rl.spaces import action_space, observation_space
from pragt.rl.starts import read_seat, read_start
from pragt.rules import DEFAULT_RULES, Game, variant


class SingleAgentEnv(gymnasium.Env[Array, np.int64]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        opponent: str | Callable[..., bots.Bot] = "random",
        players: int = 2,
        rules: str = DEFAULT_RULES,
        seat: int | None = None,
        render_mode: str | None = None,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        """`opponent` is a built-in bot's name, or is called as `opponent(seed=…)` for each game.

        With no `seat`, the agent's is drawn anew for each game.
        """
        self._variant = variant(rules, players, options)
        self._create_opponent = opponent if callable(opponent) else partial(bots.create, opponent)
        self._create_opponent(seed=0)
        self._fixed_seat = read_seat(seat, players)
        self._current: Episode | None = None
        self.render_mode = check_render_mode(render_mode)
        self.observation_space = observation_space(self._variant)
        self.action_space = action_space(self._variant)

    @property
    def game(self) -> Game:
        """The game being played, hidden cards and all: for saving its record, not for agents."""
        return self._episode.game

    @property
    def _episode(self) -> Episode:
        if self._current is None:
            raise gymnasium.error.ResetNeeded("Call reset() first.")
        return self._current

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        start = read_start((options or {}).get("position"), self._variant, self._fixed_seat)
        super().reset(seed=seed)
        deal, *seeds = self.np_random.integers(2**63, size=self._variant.players + 1).tolist()
        drawn = int(self.np_random.integers(self._variant.players))
        wanted = start.turn if start else self._fixed_seat
        self._seat = drawn if wanted is None else wanted
        self._opponents = {
            seat: self._create_opponent(seed=seed)
            for seat, seed in enumerate(seeds)
            if seat != self._seat
        }
        self._current = Episode(self._variant, deal, start)
        return self._wait_for_turn()

    def step(self, action: np.int64) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        """After the end, and until the next reset, a step changes nothing and earns nothing."""
        episode = self._episode
        ended_before = episode.terminated or episode.truncated
        if not ended_before:
            episode.act(self._seat, action)
        observation, info = self._wait_for_turn()
        reward = 0.0 if ended_before else episode.rewards()[self._seat]
        return observation, reward, episode.terminated, episode.truncated, info

    def action_masks(self) -> Array:
        """The legal actions as booleans, where sb3-contrib looks for them."""
        return self._episode.mask(self._seat).astype(bool)

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        return show(self._episode.observation(self._seat), self._variant, self.render_mode)

    def _wait_for_turn(self) -> tuple[Array, dict[str, Any]]:
        episode = self._episode
        while (turn := episode.game.turn) is not None and turn != self._seat:
            episode.play(self._opponents[turn].choose(episode.game.view(turn)))
        if self.render_mode == "human":
            self.render()
        return episode.observation(self._seat), {
            "action_mask": episode.mask(self._seat),
            "seat": self._seat,
            "illegal": episode.offender is not None,
        }
