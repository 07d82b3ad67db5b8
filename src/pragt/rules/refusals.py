"""Says why a move is not legal, in the player's terms and from what the mover can see."""

from pragt.locale import Message
from pragt.rules.board import Board
from pragt.rules.components import CARDS, LEVELS
from pragt.rules.legal import FULL_TAKE, colours_left, legal_moves
from pragt.rules.moves import Buy, ChooseNoble, Move, Pass, Reserve, ReserveDeck, Return, Take
from pragt.rules.player import Player
from pragt.rules.prices import lacking, lacking_for_noble, price, shortfall
from pragt.rules.rule_sets import HAND_LIMIT, PAIR_NEEDS, TOKEN_LIMIT
from pragt.rules.tokens import COLOURS, GOLD, Tokens, beyond
from pragt.rules.view import View
from pragt.rules.words import name_cards, name_tokens


def refusal(board: Board, move: Move) -> Message | None:
    """Why `move` cannot be played in this view, or None if it can."""
    if board.turn is None:
        return Message("refusal.over")
    if isinstance(board, View) and board.seat != board.turn:
        return Message("refusal.not_your_turn")
    return _out_of_phase(board, move) or _against_its_rule(board, move)


def _out_of_phase(board: Board, move: Move) -> Message | None:
    held = sum(board.mover.tokens)
    if board.phase == "return" and not isinstance(move, Return):
        return Message("refusal.must_return", held=held, count=held - TOKEN_LIMIT)
    if board.phase == "noble" and not isinstance(move, ChooseNoble):
        return Message("refusal.must_choose_noble")
    if board.phase == "action" and isinstance(move, Return):
        return Message("refusal.nothing_to_return")
    if board.phase == "action" and isinstance(move, ChooseNoble):
        return Message("refusal.no_noble_choice")
    return None


def _against_its_rule(board: Board, move: Move) -> Message | None:
    match move:
        case Take(colours):
            return _take(board.bank, colours)
        case Reserve(card):
            return _full_hand(board.mover) or _not_face_up(board, card)
        case ReserveDeck(level):
            return _full_hand(board.mover) or _no_top_card(board, level)
        case Buy(card, payment):
            return _buy(board, card, payment)
        case Return(colour):
            holds_one = board.mover.tokens[colour]
            return None if holds_one else Message("refusal.not_held", gems=_kind(colour))
        case ChooseNoble(noble):
            return _noble(board, noble)
        case Pass():
            return None if move in legal_moves(board) else Message("refusal.pass")


def _take(bank: Tokens, colours: tuple[int, ...]) -> Message | None:
    different = set(colours)
    is_pair = len(colours) == 2 and len(different) == 1
    if GOLD in different:
        return Message("refusal.take_gold")
    if not is_pair and not 0 < len(colours) == len(different) <= FULL_TAKE:
        return Message("refusal.take_shape")
    if gone := [_kind(colour) for colour in sorted(different) if not bank[colour]]:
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
        return Message("refusal.not_for_sale", card=card)
    if shortfall(player, card):
        gems, gold = name_tokens(lacking(player, card)), player.tokens[GOLD]
        if gold:
            return Message("refusal.short_despite_gold", gems=gems, count=gold)
        return Message("refusal.short", gems=gems)
    return None if payment is None else _wrong_payment(player, card, payment)


def _wrong_payment(player: Player, card: int, payment: Tokens) -> Message | None:
    due = price(player, card)
    if not any(due):
        return Message("refusal.free_card") if any(payment) else None
    if any(beyond(payment[:GOLD], due)) or sum(payment) != sum(due):
        return Message("refusal.inexact_payment", price=name_tokens(due))
    if any(missing := beyond(payment, player.tokens)):
        return Message("refusal.payment_not_held", tokens=name_tokens(missing))
    return None


def _noble(board: Board, noble: int) -> Message | None:
    if noble not in board.nobles:
        return Message("refusal.noble_absent", noble=noble)
    if any(missing := lacking_for_noble(board.mover, noble)):
        return Message("refusal.noble_unmet", cards=name_cards(missing))
    return None


def _kind(colour: int) -> Message:
    return Message(f"gem_kind.{COLOURS[colour]}")
