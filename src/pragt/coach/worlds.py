"""What a view leaves open, and games that it could belong to."""

import random
from dataclasses import fields, replace

from pragt.rules import LEVELS, Player, View
from pragt.rules.board import Board
from pragt.rules.components import DECKS
from pragt.rules.position import Position


def unseen_cards(view: View, level: int) -> list[int]:
    """The cards of a level that may be in its deck or held blind by another."""
    seen = {*view.face_up, *(card for p in view.players for card in (*p.cards, *p.hand))}
    return [card for card in DECKS[level - 1] if card not in seen]


def imagine(view: View, seed: int = 0) -> Position:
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
