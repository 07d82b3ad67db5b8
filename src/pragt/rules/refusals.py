"""Says why a move is not legal, in the player's terms and from what the mover can see."""

from typing import assert_never

from pragt.locale import Message
from pragt.rules.board import Board, Phase
from pragt.rules.cities import lacking_for_city
from pragt.rules.components import CARDS, LEVELS
from pragt.rules.legal import FULL_TAKE, colours_left, legal_moves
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
from pragt.rules.player import Player
from pragt.rules.prices import gold_for, lacking, lacking_for_noble
from pragt.rules.rule_sets import HAND_LIMIT, PAIR_NEEDS, TOKEN_LIMIT
from pragt.rules.tokens import GOLD, Gems, Tokens, beyond, minus
from pragt.rules.view import View
from pragt.rules.words import name_cards, name_city_demands, name_gem_kind, name_tokens

_DUE_FIRST = {
    "gem": "refusal.must_choose_gem",
    "return": "refusal.must_return",
    "noble": "refusal.must_choose_noble",
    "city": "refusal.must_choose_city",
}
_NOT_DUE = {
    "gem": "refusal.no_extra_gem",
    "return": "refusal.nothing_to_return",
    "noble": "refusal.no_noble_choice",
    "city": "refusal.no_city_choice",
}


def refusal(board: Board, move: Move) -> Message | None:
    """Why `move` cannot be played in this view, or None if it can."""
    if board.turn is None:
        return Message("refusal.over")
    if isinstance(board, View) and board.seat != board.turn:
        return Message("refusal.not_your_turn")
    return _out_of_phase(board, move) or _against_its_rule(board, move)


def _out_of_phase(board: Board, move: Move) -> Message | None:
    if (phase := _phase_of(move)) == board.phase:
        return None
    if board.phase == "action":
        return Message(_NOT_DUE[phase])
    held = sum(board.mover.tokens)
    return Message(_DUE_FIRST[board.phase], held=held, count=held - TOKEN_LIMIT)


def _phase_of(move: Move) -> Phase:
    match move:
        case Take() | Buy() | Reserve() | ReserveDeck() | Pass():
            return "action"
        case TakeGem():
            return "gem"
        case Return():
            return "return"
        case ChooseNoble():
            return "noble"
        case ChooseCity():
            return "city"
        case _:
            assert_never(move)


def _against_its_rule(board: Board, move: Move) -> Message | None:
    match move:
        case Take():
            return _take(board.bank, move)
        case Reserve(card):
            return _full_hand(board.mover) or _not_face_up(board, card)
        case ReserveDeck(level):
            return _full_hand(board.mover) or _no_top_card(board, level)
        case Buy(card, payment):
            return _buy(board, card, payment)
        case TakeGem(colour):
            return _extra_gem(board, colour)
        case Return(colour):
            holds_one = board.mover.tokens[colour]
            return None if holds_one else Message("refusal.not_held", gems=name_gem_kind(colour))
        case ChooseNoble(noble):
            return _noble(board, noble)
        case ChooseCity(city):
            return _city(board, city)
        case Pass():
            return None if move in legal_moves(board) else Message("refusal.pass")
        case _:
            assert_never(move)


def _take(bank: Tokens, take: Take) -> Message | None:
    colours, different, is_pair = take.colours, set(take.colours), take.is_pair
    if GOLD in different:
        return Message("refusal.take_gold")
    if not is_pair and not 0 < len(colours) == len(different) <= FULL_TAKE:
        return Message("refusal.take_shape")
    if gone := [name_gem_kind(colour) for colour in sorted(different) if not bank[colour]]:
        return Message("refusal.bank_empty", gems=gone)
    if is_pair:
        left = bank[colours[0]]
        if left >= PAIR_NEEDS:
            return None
        return Message("refusal.pair", count=left, number=Message(f"number.{left}"))
    if len(colours) < FULL_TAKE <= len(colours_left(bank)):
        return Message("refusal.short_take")
    return None


def _full_hand(player: Player) -> Message | None:
    return Message("refusal.hand_full") if len(player.reserved) >= HAND_LIMIT else None


def _not_face_up(board: Board, card: int) -> Message | None:
    if card not in CARDS:
        return Message("refusal.unknown_card", card=card)
    return None if card in board.face_up else Message("refusal.not_on_table", card=card)


def _no_top_card(board: Board, level: int) -> Message | None:
    if level not in LEVELS:
        return Message("refusal.unknown_deck", level=level)
    return None if board.decks[level - 1] else Message("refusal.deck_empty", level=level)


def _buy(board: Board, card: int, payment: Tokens | None) -> Message | None:
    player = board.mover
    if card not in CARDS:
        return Message("refusal.unknown_card", card=card)
    # One answer for a card in a deck and a card in another's hand: a refusal must not tell which.
    if card not in board.face_up + player.hand:
        holds_unseen = len(player.hand) < len(player.reserved)
        return Message("refusal.unnamed" if holds_unseen else "refusal.not_for_sale", card=card)
    variant = board.variant
    if short := variant.shortfall(player, card):
        missing = lacking(player, card)
        gems, covered = name_tokens(missing), sum(missing) - short
        if covered:
            return Message("refusal.short_despite_gold", gems=gems, count=covered)
        return Message("refusal.short", gems=gems)
    return None if payment is None else _wrong_payment(player, variant.price(player, card), payment)


def _wrong_payment(player: Player, due: Gems, payment: Tokens) -> Message | None:
    if not any(due):
        return Message("refusal.free_card") if any(payment) else None
    gems = payment[:GOLD]
    if any(beyond(gems, due)) or payment[GOLD] != gold_for(player, minus(due, gems)):
        key = "refusal.inexact_payment" if player.gold_worth == 1 else "refusal.inexact_double_gold"
        return Message(key, price=name_tokens(due))
    if any(missing := tuple(max(gap, 0) for gap in minus(payment, player.tokens))):
        return Message("refusal.payment_not_held", tokens=name_tokens(missing))
    return None


def _noble(board: Board, noble: int) -> Message | None:
    if noble not in board.nobles:
        return Message("refusal.noble_absent", noble=noble)
    if any(missing := lacking_for_noble(board.mover, noble)):
        return Message("refusal.noble_unmet", cards=name_cards(missing))
    return None


def _extra_gem(board: Board, colour: int) -> Message | None:
    if colour == GOLD:
        return Message("refusal.gem_gold")
    if colour == board.barred_gem:
        return Message("refusal.gem_barred", gems=name_gem_kind(colour))
    return None if board.bank[colour] else Message("refusal.bank_empty", gems=name_gem_kind(colour))


def _city(board: Board, city: int) -> Message | None:
    if city not in board.cities:
        return Message("refusal.city_absent", city=city)
    if not (lack := lacking_for_city(board.mover, city)).met:
        return Message("refusal.city_unmet", demands=name_city_demands(*lack))
    return None
