"""The part of the kernel that an author's own `@njit` code may call: see docs/search.md.

A position is a record of one field, whose name holds the kernel's fingerprint. That keeps its
layout private. It also keeps authors' caches fresh, as Numba caches a function by the types of its
arguments: when Pragt changes, so does the type. So every compiled function here takes a position.

Everything is checked, since a slip in compiled code would otherwise corrupt memory in silence.
"""

import math
from typing import Any

import numpy as np
from numba import from_dtype

from pragt.kernel import cache
from pragt.kernel.game import observation, prices, tracked
from pragt.kernel.game import position as positions
from pragt.kernel.game.actions import MOST_LEGAL
from pragt.kernel.game.lanes import GEM_COLOURS, count
from pragt.kernel.game.position import CITIES_IN_PLAY, OVER, PLACES, SEATS
from pragt.kernel.game.state import State
from pragt.kernel.game.tables import CARD_COUNT
from pragt.kernel.game.tracked import TRACKED, Tracked
from pragt.kernel.jit import Array, compiled, inlined, intrinsic, record_type, wide
from pragt.kernel.jit import copy as copy_record
from pragt.kernel.net import net_source
from pragt.kernel.search import evaluation
from pragt.kernel.search.tree import LOGIT_STEPS, SearchSettings, Tree, new_tree
from pragt.locale import Message, PragtError
from pragt.rules import GOLD, HAND_LIMIT, IllegalMove
from pragt.rules.files import FilePath
from pragt.rules.rule_sets import check_player_count
from pragt.rules.shapes import Field, expect, wrong_kind

__all__ = [
    "MOST_LEGAL",
    "bank",
    "bonuses",
    "city",
    "copy",
    "evaluate",
    "hand_card",
    "key",
    "list_actions",
    "load_net",
    "new_positions",
    "noble",
    "observe",
    "play",
    "players",
    "points",
    "resample",
    "shortfall",
    "table_card",
    "to_state",
    "tokens",
    "turn",
    "win_shares",
]

_Position = Any  # a record of the type `_SEALED`
_Net = tuple[Any, ...]

_SEALED = record_type((f"private_{cache.fingerprint()}", np.int64, TRACKED.itemsize // 8))
_MOST_POSITIONS = 10_000_000
_EVALUATIONS_REMEMBERED = 10_000


def new_positions(state: State, count: int) -> Array:
    """An array of that many copies of the state, for compiled code to work in."""
    sealed = expect(state, State, "state")._memory.view(_SEALED)
    return sealed.repeat(Field(count, "count").number(1, _MOST_POSITIONS))


def to_state(position: _Position) -> State:
    if not (isinstance(position, np.void) and position.dtype == _SEALED):
        raise wrong_kind(position, "position", "position")
    return State(np.frombuffer(position.tobytes(), np.uint8).copy())


def load_net(players: int, path: FilePath | None = None) -> _Net:
    """The net in that file, or Pragt's strongest, with the memory for one thread to use it."""
    check_player_count(players)
    # A plain tuple: Numba could not read an author's cache that named a class which has moved.
    return tuple(new_tree(_EVALUATIONS_REMEMBERED, net_source(path)(players), SearchSettings()))


class _Refusal(PragtError):
    """Compiled code can raise a class, but cannot make a `Message` for it."""

    key: str

    def __init__(self, *_: object) -> None:
        super().__init__(Message(self.key))


class _IllegalActionError(_Refusal, IllegalMove):
    key = "kernel.toolkit.illegal"


class _OutOfRangeError(_Refusal):
    key = "kernel.toolkit.out_of_range"


class _WrongArrayError(_Refusal):
    key = "kernel.toolkit.wrong_array"


@intrinsic
def _unseal(_: Any, sealed: Any) -> Any:
    """The same memory as a `Tracked`. Anything but a position is a typing error."""
    if sealed != from_dtype(_SEALED):
        return None

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.bitcast(values[0], context.get_value_type(signature.return_type))

    return from_dtype(TRACKED)(sealed), generate


@inlined
def _below(number: int, limit: int) -> int:
    if not 0 <= number < limit:
        raise _OutOfRangeError
    return number


@inlined
def _seat(game: Tracked, seat: int) -> int:
    return _below(seat, wide(game.position.players))


@inlined
def _require(fits: bool) -> None:
    if not fits:
        raise _WrongArrayError


# Playing


@compiled
def copy(target: _Position, source: _Position) -> None:
    copy_record(_unseal(target), _unseal(source))


@compiled
def list_actions(position: _Position, actions: Array) -> int:
    """Writes the legal actions in rising order, and returns how many there are."""
    game = _unseal(position)
    _require(len(actions) >= MOST_LEGAL)
    for index in range(game.legal_size):
        actions[index] = game.legal[index]
    return wide(game.legal_size)


@compiled
def play(position: _Position, action: int) -> None:
    if not tracked.play_if_legal(_unseal(position), wide(action)):
        raise _IllegalActionError


@compiled
def resample(position: _Position, seat: int, seed: int) -> None:
    """Deals anew all that the seat cannot see: the decks, and the others' blind cards."""
    game = _unseal(position)
    game.rng[0] = seed
    positions.resample(game.position, _seat(game, wide(seat)), game.rng[:])
    tracked.catch_up(game)


# Reading


@compiled
def players(position: _Position) -> int:
    return wide(_unseal(position).position.players)


@compiled
def turn(position: _Position) -> int:
    """The seat to move, or -1 when the game is over."""
    now = _unseal(position).position
    return -1 if now.phase == OVER else wide(now.turn)


@compiled
def points(position: _Position, seat: int) -> int:
    game = _unseal(position)
    return wide(game.position.points[_seat(game, wide(seat))])


@compiled
def tokens(position: _Position, seat: int, colour: int) -> int:
    game = _unseal(position)
    pile = game.position.tokens[_seat(game, wide(seat))]
    return count(pile, _below(wide(colour), wide(GOLD + 1)))


@compiled
def bonuses(position: _Position, seat: int, colour: int) -> int:
    game = _unseal(position)
    pile = game.position.bonuses[_seat(game, wide(seat))]
    return count(pile, _below(wide(colour), wide(GEM_COLOURS)))


@compiled
def bank(position: _Position, colour: int) -> int:
    return count(_unseal(position).position.bank, _below(wide(colour), wide(GOLD + 1)))


@compiled
def table_card(position: _Position, place: int) -> int:
    """Like the next three, an id, or 0 for an empty place."""
    return wide(_unseal(position).position.table[_below(wide(place), wide(PLACES))])


@compiled
def hand_card(position: _Position, seat: int, place: int) -> int:
    game = _unseal(position)
    hands = game.position.hands
    return wide(hands[_seat(game, wide(seat)), _below(wide(place), wide(HAND_LIMIT))])


@compiled
def noble(position: _Position, place: int) -> int:
    return wide(_unseal(position).position.nobles[_below(wide(place), wide(SEATS + 1))])


@compiled
def city(position: _Position, place: int) -> int:
    return wide(_unseal(position).position.cities[_below(wide(place), wide(CITIES_IN_PLAY))])


@compiled
def shortfall(position: _Position, seat: int, card: int) -> int:
    """The tokens that the seat lacks for a card, with its gold counted: 0 if it can pay."""
    game = _unseal(position)
    now, buyer = game.position, _seat(game, wide(seat))
    means, doubled = now.tokens[buyer] + now.bonuses[buyer], prices.gold_is_doubled(now, buyer)
    return prices.tokens_lacking(_below(wide(card) - 1, wide(CARD_COUNT)) + 1, means, doubled)


@compiled
def win_shares(position: _Position, shares: Array) -> None:
    """By seat: 1 divided between the winners, and 0 for all while the game is on."""
    game = _unseal(position)
    _require(len(shares) >= game.position.players)
    tracked.write_shares(game, shares)


@compiled
def key(position: _Position) -> int:
    """A hash of the position as its mover sees it, without the round."""
    return positions.key_of(_unseal(position).position)


@compiled
def observe(position: _Position, seat: int, out: Array) -> None:
    game = _unseal(position)
    _require(out.itemsize == 1 and len(out) == game.observation_size)
    observation.observe(game.position, _seat(game, wide(seat)), out)


# Judging


@compiled
def evaluate(position: _Position, net: _Net, chances: Array, policy: Array) -> None:
    """Each seat's chance of winning, and a share for each legal action, as the mover sees it."""
    game, tree = _unseal(position), Tree(*net)
    _require(len(chances) >= game.position.players and len(policy) >= MOST_LEGAL)
    if game.legal_size == 0:
        tracked.write_shares(game, chances)
        return
    evaluation.make_room(tree, wide(1))
    copy_record(tree.work.position, game.position)
    first = tree.evaluations[evaluation.evaluate(tree, game.rng[:])].first_choice
    for seat in range(game.position.players):
        chances[seat] = tree.work.prospects[seat]
    summed = 0.0
    for index in range(game.legal_size):
        policy[index] = math.exp(tree.choices[first + index].logit / LOGIT_STEPS)  # below e ** 64
        summed += policy[index]
    for index in range(game.legal_size):
        policy[index] /= summed
