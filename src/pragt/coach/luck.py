"""How much a draw moved the chances: the card that came, against all that could have."""

import math
from dataclasses import replace

import numpy as np

from pragt.coach.engine import Engine
from pragt.coach.findings import Chances
from pragt.coach.judge import chances_in
from pragt.rules import CARDS, ReservedCard, View
from pragt.rules.view import unseen_cards

_QUICK_LOOK = 64  # simulations, for every card
_GROUP = 3  # cards that get a full search
_NO_MATTER = 0.004  # a spread of the chances over the cards, too small for a closer look


def luck_of(view: View, drawn: int, engine: Engine) -> Chances:
    """The chances with the card that came, less their mean over the cards that could have.

    `view` is the next mover's, and shows the `drawn` card on the table or in a hand.

    A full search of every card would take too long. So each gets a quick look, and they are dealt
    into groups that each run from poor cards to good ones. The drawn card's group gets full
    searches, and how far those differ from its quick looks corrects the mean. Nothing is taken
    from the search of the move, and the groups do not depend on which card came, so over all the
    cards the luck sums to exactly nothing.
    """
    assert view.turn is not None
    cards = sorted((drawn, *unseen_cards(view, CARDS[drawn].level)))
    views = [_with_card(view, drawn, card) for card in cards]
    quick = np.array([chances_in(one, engine, _QUICK_LOOK) for one in views])
    index = cards.index(drawn)
    luck = quick[index] - quick.mean(axis=0)
    if quick.std(axis=0).max() > _NO_MATTER:
        ranked = np.argsort(quick[:, view.turn], kind="stable").tolist()
        groups = math.ceil(len(cards) / _GROUP)
        group = ranked[ranked.index(index) % groups :: groups]
        missed = np.array([chances_in(views[one], engine) for one in group]) - quick[group]
        luck += missed[group.index(index)] - missed.mean(axis=0)
    return tuple(luck.tolist())


def _with_card(view: View, drawn: int, card: int) -> View:
    def swapped(held: ReservedCard) -> ReservedCard:
        return replace(held, card=card) if held.card == drawn else held

    return replace(
        view,
        table=tuple(tuple(card if old == drawn else old for old in row) for row in view.table),
        players=tuple(
            replace(player, reserved=tuple(map(swapped, player.reserved)))
            if drawn in player.hand
            else player
            for player in view.players
        ),
        legal_moves=(),  # the search then finds them for itself
    )
