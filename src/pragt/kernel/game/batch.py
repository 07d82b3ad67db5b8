"""Many games stepped at once, for the vector environment."""

from typing import NamedTuple, Protocol

import numpy as np

from pragt.kernel.game.actions import PASS
from pragt.kernel.game.legal import is_listed, list_actions
from pragt.kernel.game.moves import play
from pragt.kernel.game.observation import observe
from pragt.kernel.game.position import BY_LAST_ROUND, OVER, POSITION, Position, deal, resample
from pragt.kernel.game.scoring import share_win
from pragt.kernel.jit import Array, Rng, below, compiled, copy, index_of, inlined, record_type, wide

ANY_SEAT = -1
_NOT_LISTED_YET = 1


class Origin(Protocol):
    """How one of the games begins, each time. All zeros is a deal by the shared generator."""

    has_rng: int
    rng: Rng
    has_start: int
    start: Position
    viewer: int  # what this seat cannot see of `start` is dealt anew
    wanted_seat: int  # the agent's against opponents, or `ANY_SEAT`
    seat: int  # the agent's in the game that is on


ORIGIN = record_type(
    ("start", POSITION),
    ("rng", np.uint64, (1,)),
    *((name, np.int8) for name in ("has_rng", "has_start", "viewer", "wanted_seat", "seat")),
)


class Batch(NamedTuple):
    """What lasts from step to step, with a row for each game."""

    positions: Array
    legal: Array
    legal_sizes: Array  # 0 for a game that has ended, and starts anew at the next step
    origins: Array
    box: Position  # what each is dealt from


class Step(NamedTuple):
    """What a step gives back. All but the observations start as zeros."""

    observations: Array
    masks: Array
    rewards: Array  # of the seat that acted
    seat_rewards: Array
    seats: Array
    terminated: Array
    truncated: Array
    illegal: Array


@compiled
def write_rewards(position: Position, rewards: Array) -> None:
    """By seat: 1 for a win, 0 for a shared win and -1 for a loss."""
    share_win(position, rewards)
    for seat in range(position.players):
        rewards[seat] = (rewards[seat] == 1) - (rewards[seat] == 0)


@compiled
def _begin(position: Position, origin: Origin, box: Position, shared: Rng) -> None:
    rng = origin.rng[:] if origin.has_rng else shared
    if origin.has_start:
        copy(position, origin.start)
        resample(position, wide(origin.viewer), rng)
        origin.seat = position.turn
    else:
        deal(position, box, rng)
        drawn = origin.wanted_seat == ANY_SEAT
        origin.seat = below(rng, wide(position.players)) if drawn else origin.wanted_seat


@inlined
def _act(batch: Batch, game: int, action: int, out: Step, rng: Rng) -> None:
    position = batch.positions[game]
    if batch.legal_sizes[game] == 0:
        _begin(position, batch.origins[game], batch.box, rng)
        batch.legal_sizes[game] = _NOT_LISTED_YET
    elif is_listed(batch.legal[game], batch.legal_sizes[game], action):
        play(position, action)
    else:
        out.illegal[game] = out.terminated[game] = True
        out.seat_rewards[game, position.turn] = -1
        batch.legal_sizes[game] = 0


@inlined
def _report(batch: Batch, game: int, actor: int, viewer: int, out: Step) -> None:
    position, legal = batch.positions[game], batch.legal[game]
    if batch.legal_sizes[game]:
        batch.legal_sizes[game] = list_actions(position, legal)
        out.truncated[game] = position.ending == BY_LAST_ROUND
        if position.phase == OVER and not out.truncated[game]:
            out.terminated[game] = True
            write_rewards(position, out.seat_rewards[game])
    out.rewards[game] = out.seat_rewards[game, actor]
    out.seats[game] = viewer
    observe(position, viewer, out.observations[game])
    for index in range(batch.legal_sizes[game]):
        out.masks[game, index_of(legal[index])] = 1
    # Samplers fail on an empty mask, so an ended game offers the pass. Any action restarts it.
    out.masks[game, PASS] |= batch.legal_sizes[game] == 0


@compiled
def step_games(batch: Batch, actions: Array, out: Step, rng: Rng) -> None:
    """`act_in_games` and `report_games` in one pass, for when no opponents move in between."""
    for game in range(len(batch.positions)):
        actor = wide(batch.positions[game].turn)
        _act(batch, game, actions[game], out, rng)
        _report(batch, game, actor, wide(batch.positions[game].turn), out)


@compiled
def act_in_games(batch: Batch, actions: Array, out: Step, rng: Rng) -> None:
    for game in range(len(batch.positions)):
        _act(batch, game, actions[game], out, rng)


@compiled
def restart_games(batch: Batch, chosen: Array, rng: Rng) -> None:
    for game in range(len(batch.positions)):
        if chosen[game]:
            _begin(batch.positions[game], batch.origins[game], batch.box, rng)
            batch.legal_sizes[game] = _NOT_LISTED_YET


@compiled
def report_games(batch: Batch, has_opponents: bool, out: Step) -> None:
    """As the agent's seat sees each, or without opponents the seat to move."""
    for game in range(len(batch.positions)):
        seat = wide(batch.origins[game].seat if has_opponents else batch.positions[game].turn)
        _report(batch, game, seat, seat, out)


@inlined
def opponent_is_due(batch: Batch, game: int) -> bool:
    position = batch.positions[game]
    is_on: bool = batch.legal_sizes[game] != 0 and position.phase != OVER
    return is_on and position.turn != batch.origins[game].seat


@compiled
def sample_actions(batch: Batch, actions: Array, rng: Rng) -> None:
    for game in range(len(actions)):
        size = batch.legal_sizes[game]
        actions[game] = batch.legal[game, below(rng, size)] if size else PASS
