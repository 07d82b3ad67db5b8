"""How much a draw moved the chances: the card that came, against all that could have."""

from dataclasses import replace
from statistics import fmean

from pragt.coach.findings import Chances
from pragt.coach.judge import chances_in
from pragt.rules import CARDS, ReservedCard, View
from pragt.rules.view import unseen_cards

_FOR_EACH_CARD = 150  # simulations


def luck_of(view: View, drawn: int) -> Chances:
    """`view` is the next mover's, and shows the `drawn` card on the table or in a hand.

    Every card gets the same search, so over all cards the luck sums to nothing.
    """
    others = unseen_cards(view, CARDS[drawn].level)
    outcomes = [chances_in(_with_card(view, drawn, c), _FOR_EACH_CARD) for c in (drawn, *others)]
    return tuple(by_card[0] - fmean(by_card) for by_card in zip(*outcomes, strict=True))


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
