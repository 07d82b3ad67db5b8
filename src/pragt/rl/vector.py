"""Thousands of games stepped at once in the kernel. The agent plays every seat, or one."""

from collections.abc import Mapping
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector.utils import batch_space

from pragt.kernel import game as kernel
from pragt.kernel.jit import Array, new_rng
from pragt.locale import Message, PragtError
from pragt.rl import starts
from pragt.rl.opponents import compiled_opponents
from pragt.rl.render import RENDER_MODES, check_render_mode, show
from pragt.rl.spaces import action_space, observation_bytes, observation_space
from pragt.rules import DEFAULT_RULES, variant
from pragt.rules.errors import quote
from pragt.rules.files import FilePath

_MOST_GAMES = 1_000_000


class VectorEnv(gymnasium.vector.VectorEnv[Array, Array, Array]):
    """A game that has ended starts anew at the next step, whose action it ignores."""

    metadata = {  # noqa: RUF012
        "autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP,
        "render_modes": RENDER_MODES,
    }

    def __init__(
        self,
        num_envs: int,
        players: int = 2,
        rules: str = DEFAULT_RULES,
        render_mode: str | None = None,
        options: Mapping[str, Any] | None = None,
        *,
        opponent: str | None = None,
        seat: int | None = None,
        simulations: int | None = None,
        net: FilePath | None = None,
    ) -> None:
        """With an `opponent` the agent plays one seat: `seat`, or else one drawn for each game."""
        if not (isinstance(num_envs, int | np.integer) and 1 <= num_envs <= _MOST_GAMES):
            raise PragtError(Message("rl.num_envs", given=quote(num_envs), most=_MOST_GAMES))
        self._variant = variant(rules, players, options)
        self.num_envs = int(num_envs)
        self.render_mode = check_render_mode(render_mode)
        self.single_observation_space = observation_space(self._variant)
        self.single_action_space = action_space(self._variant)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        if opponent is None and (seat, simulations, net) != (None, None, None):
            raise PragtError(Message("rl.needs_opponent"))
        self._opponents = (
            None if opponent is None else compiled_opponents(opponent, players, simulations, net)
        )
        self._seat = starts.read_seat(seat, players)
        self._batch = kernel.Batch(
            positions=np.zeros(num_envs, kernel.POSITION),
            legal=np.zeros((num_envs, kernel.MOST_LEGAL), np.int8),
            legal_sizes=np.zeros(num_envs, np.int64),
            origins=np.zeros(num_envs, kernel.ORIGIN),
            box=kernel.new_box(self._variant),
        )
        if self._opponents:
            self._batch.origins["wanted_seat"] = kernel.ANY_SEAT if seat is None else seat
        self._all_games = np.ones(num_envs, bool)
        self._started = False

    def reset(
        self, *, seed: starts.Seeds = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """`options` may have a `reset_mask`, and a `position` for all games or for each."""
        options = options or {}
        chosen = starts.read_mask(options, self.num_envs)
        if not chosen.all():
            self._check_started()
        seeds = starts.read_seeds(seed, self.num_envs)
        self._set_positions(options.get("position"), chosen)
        self._set_seeds(seeds, chosen, is_number=seed is not None and not starts.is_list(seed))
        out = self._new_step()
        kernel.restart_games(self._batch, chosen, self._dealer)
        self._answer_and_report(out)
        self._started = True
        return out.observations, self._info(out)

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        """The reward is that of the seat that acted. `info["rewards"]` has every seat's."""
        self._check_started()
        games, actions = self.num_envs, np.asarray(actions)
        if actions.shape != (games,) or actions.dtype.kind not in "iu":
            raise PragtError(
                Message("rl.actions", games=games, shape=str(actions.shape), kind=actions.dtype)
            )
        out = self._new_step()
        if self._opponents:
            kernel.act_in_games(self._batch, actions.astype(np.int64), out, self._dealer)
            self._answer_and_report(out)
        else:
            kernel.step_games(self._batch, actions.astype(np.int64), out, self._dealer)
        return out.observations, out.rewards, out.terminated, out.truncated, self._info(out)

    def sample_actions(self) -> Array:
        """A uniformly random legal action for each game."""
        self._check_started()
        actions = np.empty(self.num_envs, np.int64)
        kernel.sample_actions(self._batch, actions, self._sampler)
        return actions

    def action_masks(self) -> Array:
        """The legal actions as booleans, with a row for each game."""
        return self._as_it_stands().masks.astype(bool)

    def call(self, name: str) -> tuple[Any, ...]:
        """`action_masks` or `render`, by game, as Gymnasium's own vector environments give them."""
        if name not in ("action_masks", "render"):
            raise PragtError(Message("rl.no_single_envs", name=quote(name)))
        answers = getattr(self, name)()
        return (None,) * self.num_envs if answers is None else tuple(answers)

    get_attr = call  # as in Gymnasium's, where it also calls a method

    def render(self) -> Any:
        self._check_started()
        if self.render_mode is None:
            return None
        observations = self._as_it_stands().observations
        frames = tuple(show(seen, self._variant, self.render_mode) for seen in observations)
        return frames if self.render_mode == "ansi" else None

    def _set_positions(self, given: object, chosen: Array) -> None:
        """Checks them all before it changes anything."""
        listed, origins = starts.is_list(given), self._batch.origins
        each = starts.one_for_each(given, "position", self.num_envs) if listed else [given]
        views = [starts.read_start(one, self._variant, self._seat) for one in each]
        for game, view in enumerate(views):
            games = [game] * int(chosen[game]) if listed else chosen
            origins["has_start"][games] = view is not None
            if view is not None:
                origins["start"][games] = kernel.load_view(view)
                origins["viewer"][games] = kernel.viewer_of(view)

    def _set_seeds(self, seeds: list[int | None], chosen: Array, is_number: bool) -> None:
        """A game with a seed of its own gets a generator of its own. The others share one."""
        origins, whole = self._batch.origins, chosen.all()
        if whole:
            super().reset(seed=next((seed for seed in seeds if seed is not None), None))
            shared = self.np_random.integers(2**63, size=2).tolist()
            self._dealer, self._sampler = map(new_rng, shared)
        if whole and is_number and not self._opponents:
            origins["has_rng"] = False
            return
        own = {game: s % 2**64 for game, s in enumerate(seeds) if s is not None and chosen[game]}
        origins["rng"][list(own), 0] = np.array(list(own.values()), np.uint64)
        origins["has_rng"][list(own)] = True

    def _answer_and_report(self, out: kernel.Step) -> None:
        if self._opponents:
            self._opponents(self._batch, self._dealer)
        kernel.report_games(self._batch, self._opponents is not None, out)

    def _as_it_stands(self) -> kernel.Step:
        self._check_started()
        out = self._new_step()
        kernel.report_games(self._batch, self._opponents is not None, out)
        return out

    def _new_step(self) -> kernel.Step:
        """New arrays each time, as callers keep them in their buffers."""
        games, played = self.num_envs, self._variant
        return kernel.Step(
            observations=np.empty((games, observation_bytes(played)), np.uint8),
            masks=np.zeros((games, kernel.action_count(played.options.expansion)), np.int8),
            rewards=np.zeros(games, np.float32),
            seat_rewards=np.zeros((games, played.players), np.float32),
            seats=np.zeros(games, np.int64),
            terminated=np.zeros(games, bool),
            truncated=np.zeros(games, bool),
            illegal=np.zeros(games, bool),
        )

    def _info(self, out: kernel.Step) -> dict[str, Any]:
        info = {
            "action_mask": out.masks,
            "seat": out.seats,
            "rewards": out.seat_rewards,
            "illegal": out.illegal,
        }
        # Gymnasium's wrappers expect each key's twin, which says what games have it.
        return info | {f"_{key}": self._all_games.copy() for key in info}

    def _check_started(self) -> None:
        if not self._started:
            raise gymnasium.error.ResetNeeded("Call reset() first.")
