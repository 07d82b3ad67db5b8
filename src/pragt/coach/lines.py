"""Carries a weighed move on: to the end of its turn, and then for a few rounds of expected play.

The search's own line is followed as far as it goes, and small searches add the rest. They play
in a sampled position, but may use only the cards that the mover can see.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import itemgetter

from pragt.coach.engine import Engine
from pragt.coach.judge import favourite_in
from pragt.coach.sampling import cards_in_sight, position_after
from pragt.coach.weighed import Weighed
from pragt.kernel.goals import Goal
from pragt.kernel.proof import Prover
from pragt.rules import Buy, Move, Pass, Reserve, View
from pragt.rules.position import Position
from pragt.rules.turns import after

_ROUNDS = 4  # after the move's own turn
_FOR_REST_OF_TURN = 1_000  # simulations
_FOR_EACH_REPLY = 64


def with_whole_turn(
    view: View, weighed: Weighed, others: Sequence[Weighed], engine: Engine
) -> Weighed:
    """With its extra gem, returns and choice of tile, and not one of the `others` reordered."""
    position = position_after(view, weighed.turn)
    while position.turn is not None and position.phase != "action":
        now = position.view(position.turn)
        sound = _that_keep_the_win(view, weighed, now)
        fresh = [
            move
            for move in sound
            if all(Counter([*weighed.turn, move]) != Counter(other.turn) for other in others)
        ]
        if weighed.replies and weighed.replies[0] in fresh:
            move, replies = weighed.replies[0], weighed.replies[1:]
        else:
            found = _favourite_among(now, fresh or sound, engine, _FOR_REST_OF_TURN)
            move, replies = found.move, ()
            if len(fresh) < len(sound) and not weighed.wins_in:
                # It may have had to settle for second best.
                lower = min(weighed.chances, found.chances, key=itemgetter(position.turn))
                weighed = replace(weighed, chances=lower)
        weighed = replace(weighed, rest_of_turn=(*weighed.rest_of_turn, move), replies=replies)
        position = after(position, move)
    return weighed


def with_expected_play(view: View, weighed: Weighed, engine: Engine) -> Weighed:
    position = position_after(view, weighed.turn)
    return replace(weighed, replies=tuple(_play_on(view, position, weighed.replies, engine)))


def _play_on(
    view: View, position: Position, expected: Sequence[Move], engine: Engine
) -> Iterator[Move]:
    in_sight = cards_in_sight(view)
    while position.turn is not None and not _is_far_enough(view, position):
        now = position.view(position.turn)
        # Whether a pass is legal depends on the cards to come.
        moves = [
            move
            for move in now.legal_moves
            if (move.card in in_sight if isinstance(move, Buy | Reserve) else move != Pass())
        ]
        if not moves:
            return
        if expected and expected[0] in moves:
            move, expected = expected[0], expected[1:]
        else:
            move, expected = _favourite_among(now, moves, engine, _FOR_EACH_REPLY).move, ()
        yield move
        position = after(position, move)


def _is_far_enough(view: View, position: Position) -> bool:
    return (position.round, position.turn or 0) > (view.round + _ROUNDS, view.turn or 0)


def _that_keep_the_win(view: View, weighed: Weighed, now: View) -> Sequence[Move]:
    if not weighed.wins_in:
        return now.legal_moves
    return Prover(now, Goal.within(weighed.wins_in, "win", view)).solutions() or now.legal_moves


def _favourite_among(
    view: View, moves: Sequence[Move], engine: Engine, simulations: int
) -> Weighed:
    return favourite_in(replace(view, legal_moves=tuple(moves)), engine, simulations)
