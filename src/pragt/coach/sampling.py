"""Positions that a view could belong to."""

import random
from collections.abc import Sequence
from dataclasses import fields, replace
from functools import lru_cache
from itertools import accumulate

from pragt.rules import LEVELS, Move, Player, View
from pragt.rules.board import Board
from pragt.rules.position import Position
from pragt.rules.turns import after
from pragt.rules.view import unseen_cards

Steps = tuple[tuple[Position, Move, Position], ...]


def sample_position(view: View, seed: int = 0) -> Position:
    """A position that agrees with the view, with all that it doesn't show dealt at random."""
    chance = random.Random(seed)
    unseen = {level: unseen_cards(view, level) for level in LEVELS}
    for cards in unseen.values():
        chance.shuffle(cards)

    def with_whole_hand(player: Player) -> Player:
        hand = (
            replace(held, card=held.card or unseen[held.level].pop()) for held in player.reserved
        )
        return replace(player, reserved=tuple(hand))

    board = {field.name: getattr(view, field.name) for field in fields(Board)}
    board["players"] = tuple(map(with_whole_hand, view.players))
    return Position(**board, draw_order=tuple(tuple(unseen[level]) for level in LEVELS))


def steps_of(view: View, line: Sequence[Move]) -> Steps:
    """Each move of a line, between the positions before and after it, with made-up draws."""
    return _steps_of(view, tuple(line))


def position_after(view: View, line: Sequence[Move]) -> Position:
    return steps_of(view, line)[-1][2]


@lru_cache(maxsize=32)  # explaining a move reads the same two lines many times
def _steps_of(view: View, line: tuple[Move, ...]) -> Steps:
    positions = list(accumulate(line, after, initial=sample_position(view)))
    return tuple(zip(positions, line, positions[1:], strict=False))


def cards_in_sight(view: View) -> set[int]:
    """Those that can be bought as far as the viewer knows. Any other in a sample is made up."""
    return {*view.face_up, *(card for player in view.players for card in player.hand)}
