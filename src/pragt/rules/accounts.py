"""One structured account of a move, from which every wording of it is built."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import Any, Literal, NamedTuple, assert_never

from pragt.locale import Message, PragtError
from pragt.rules.board import Board
from pragt.rules.card_names import CardName, card_name, card_names
from pragt.rules.components import CARDS
from pragt.rules.errors import IllegalMove
from pragt.rules.moves import (
    Buy,
    ChooseCity,
    ChooseNoble,
    Move,
    Pass,
    Reserve,
    ReserveDeck,
    Return,
    Take,
    TakeGem,
)
from pragt.rules.refusals import refusal
from pragt.rules.rule_sets import TOKEN_LIMIT
from pragt.rules.tokens import GOLD, NO_TOKENS, ONE_GOLD, Tokens, by_colour, pile_of
from pragt.rules.view import View

MoveKind = Literal["take", "reserve", "buy", "gem", "return", "noble", "city", "pass"]
Source = Literal["table", "hand", "deck"]
_Naming = Callable[[int], CardName]
_pile_of = lru_cache(maxsize=64)(pile_of)


class Account(NamedTuple):
    """What a move does. Only a played one has `drawn`, `posts`, `points`, or a lone reward."""

    kind: MoveKind
    seat: int
    move: Move | None  # None where it would give a blind card away
    gained: Tokens = NO_TOKENS
    paid: Tokens = NO_TOKENS  # for a card, or returned
    card: int | None = None  # None for a blind card
    name: CardName | None = None  # of the card bought, or reserved from the table
    level: int | None = None  # of the card, or of the place that `drawn` filled
    source: Source | None = None
    slot: int | None = None  # the place in the table's row, from 0
    brings_gem: bool = False  # a trading post's extra gem is to be chosen next
    to_return: int = 0  # tokens that must go back before the turn ends
    noble: int | None = None  # chosen, or come by itself
    city: int | None = None  # chosen, or taken as the only one
    drawn: int | None = None  # the card that was turned up
    posts: tuple[int, ...] = ()  # the trading posts gained
    points: int = 0  # gained in all

    def to_dict(self) -> dict[str, Any]:
        """The account as JSON data, without the keys that do not apply."""
        parts = {
            "seat": self.seat,
            "move": self.move and str(self.move),
            "kind": self.kind,
            "gained": by_colour(self.gained) if any(self.gained) else None,
            "paid": by_colour(self.paid) if any(self.paid) else None,
            "card": self.card,
            "name": self.name and self.name.to_dict(),
            "level": self.level,
            "source": self.source,
            "slot": self.slot,
            "brings_gem": self.brings_gem or None,
            "to_return": self.to_return or None,
            "noble": self.noble,
            "city": self.city,
            "drawn": self.drawn,
            "posts": list(self.posts) or None,
            "points": self.points or None,
        }
        return {key: value for key, value in parts.items() if value is not None}


def account_of(board: Board, move: Move, *, reveal: bool = False) -> Account:
    """A legal move that is not played yet.

    Buying a blind card is told without the card and the payment, unless the account is for its
    owner's eyes only: `reveal`.
    """
    listed = isinstance(board, View) and move in board.legal_moves
    if not listed and (reason := refusal(board, move)):
        raise IllegalMove(reason)
    return _discreet(_accounts(board, [move], partial(card_name, board, reveal=reveal))[0])


def legal_accounts(view: View, *, reveal: bool = False) -> list[Account]:
    """The `account_of` each of the view's legal moves, at a fraction of the cost."""
    if not view.legal_moves:
        return []
    return accounts_with_names(view, view.legal_moves, card_names(view, reveal=reveal))


def accounts_with_names(
    board: Board, moves: Iterable[Move], names: dict[int, CardName]
) -> list[Account]:
    """For one who has the `card_names` already, and knows that the moves are legal."""
    return list(map(_discreet, _accounts(board, moves, names.__getitem__)))


def account_of_played(before: Board, move: Move, after: Board) -> Account:
    """A played move with all that it brought, from public facts only: anyone may read it."""
    if before.turn is None or len(before.players) != len(after.players):
        raise PragtError(Message("rules.not_around_a_move"))
    if isinstance(move, Buy | Reserve) and move.card not in CARDS:
        raise IllegalMove(Message("refusal.unknown_card", card=move.card))
    (account,) = _accounts(before, [move], partial(card_name, before))
    was, now = before.players[account.seat], after.players[account.seat]
    brought: dict[str, Any] = {"points": now.points - was.points}
    if account.source == "hand" and account.card is not None:
        brought["name"] = card_name(after, account.card)  # a blind card is shown when it is bought
    if now.nobles != was.nobles:
        brought["noble"] = now.nobles[-1]
    if now.city != was.city:
        brought["city"] = now.city
    brought["posts"] = tuple(post for post in now.posts if post not in was.posts)
    for level, (old_row, new_row) in enumerate(zip(before.table, after.table, strict=True), 1):
        if new_row != old_row:
            slot = max(slot for slot, old in enumerate(old_row) if new_row[slot] != old)
            brought |= {"level": level, "slot": slot, "drawn": new_row[slot]}
    return account._replace(**brought)


def _discreet(account: Account) -> Account:
    if account.name and account.name.bonus is None:
        return account._replace(move=None, card=None, paid=NO_TOKENS)
    return account


def _accounts(board: Board, moves: Iterable[Move], name_of: _Naming) -> list[Account]:
    seat, variant, accounts = board.turn, board.variant, []
    assert seat is not None  # no move is legal in a finished game
    room = TOKEN_LIMIT - sum(board.mover.tokens)
    for move in moves:
        kind, gained, paid, parts = _parts(board, move, name_of)
        brings_gem = variant.brings_gem(board, move)
        to_return = max(sum(gained) + brings_gem - sum(paid) - room, 0)
        accounts.append(
            Account(
                kind, seat, move, gained, paid, brings_gem=brings_gem, to_return=to_return, **parts
            )
        )
    return accounts


def _parts(
    board: Board, move: Move, name_of: _Naming
) -> tuple[MoveKind, Tokens, Tokens, dict[str, Any]]:
    """The kind, the tokens gained and paid, and the account's other fields."""
    gold, none = ONE_GOLD if board.bank[GOLD] else NO_TOKENS, NO_TOKENS
    match move:
        case Reserve():
            return "reserve", gold, none, _card_parts(board, move.card, name_of)
        case Take():
            return "take", _pile_of(move.colours), none, {}
        case ReserveDeck():
            return "reserve", gold, none, {"level": move.level, "source": "deck"}
        case Buy(card, payment):
            paid = payment or board.variant.least_gold_payment(board.mover, card) or none
            return "buy", none, paid, _card_parts(board, card, name_of)
        case TakeGem(colour):
            return "gem", _pile_of((colour,)), none, {}
        case Return(colour):
            return "return", none, _pile_of((colour,)), {}
        case ChooseNoble(noble):
            return "noble", none, none, {"noble": noble}
        case ChooseCity(city):
            return "city", none, none, {"city": city}
        case Pass():
            return "pass", none, none, {}
        case _:
            assert_never(move)


def _card_parts(board: Board, card: int, name_of: _Naming) -> dict[str, Any]:
    level = CARDS[card].level
    row = board.table[level - 1]
    source, slot = ("table", row.index(card)) if card in row else ("hand", None)
    return {"card": card, "name": name_of(card), "level": level, "source": source, "slot": slot}
