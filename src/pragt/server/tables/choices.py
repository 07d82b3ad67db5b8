"""The accounts of a view's legal moves. Most come up at every table, so they are shared."""

from collections.abc import Hashable
from functools import cache
from typing import cast

from pragt.rules import GOLD, Buy, Move, Reserve, Take, View, account_of
from pragt.rules.accounts import accounts_with_names
from pragt.rules.card_names import CardName, card_names
from pragt.rules.prices import least_gold_payment
from pragt.server.tables import wire


def choices(view: View, *, private: bool) -> list[wire.Choice]:
    """Never change one. `private` says that nobody else looks at the viewer's screen."""
    if not view.legal_moves:
        return []
    names, mover = card_names(view, reveal=private), view.mover
    # What a trading post adds to a move depends on more, so that is worked out each time.
    known = {} if mover.posts else _known(view.turn, sum(mover.tokens), view.bank[GOLD] > 0)
    slots = {card: slot for row in view.table for slot, card in enumerate(row)}
    found = []
    for move in view.legal_moves:
        key: Hashable = move
        paid = None
        if type(move) is Take:
            key = move.colours
        elif type(move) is Reserve:
            key = "reserve", move.card, slots[move.card], names[move.card].cost
        elif type(move) is Buy and move.card in slots:
            paid = wire.counts(least_gold_payment(mover, move.card) or ())
            key = "buy", move.card, slots[move.card], names[move.card].cost, bool(paid)
        elif type(move) is Buy:  # from the hand, where its name depends on who looks
            found.append(_choice(view, move, names))
            continue
        choice = known.get(key) or known.setdefault(key, _choice(view, move, names))
        found.append(choice | {"paid": paid} if paid else choice)
    return found


@cache  # about a hundred situations, with at most two thousand moves each
def _known(seat: int, tokens_held: int, gold_left: bool) -> dict[Hashable, wire.Choice]:
    return {}


def _choice(view: View, move: Move, names: dict[int, CardName]) -> wire.Choice:
    """On a shared screen, a blind card affects the account of no move but its own purchase."""
    (account,) = accounts_with_names(view, [move], names)
    told = account if account.move else account_of(view, move, reveal=True)
    return cast(wire.Choice, wire.account(told))
