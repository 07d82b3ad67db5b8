"""Plays a move: one action, then returns down to ten tokens, then at most one noble."""

from dataclasses import replace
from typing import TypeVar

from pragt.rules.board import Ending, is_last_round
from pragt.rules.components import CARDS
from pragt.rules.errors import IllegalMove
from pragt.rules.legal import willing_nobles
from pragt.rules.moves import Buy, ChooseNoble, Move, Pass, Reserve, ReserveDeck, Return, Take
from pragt.rules.player import Player, ReservedCard
from pragt.rules.position import Position
from pragt.rules.prices import least_gold_payment
from pragt.rules.refusals import refusal
from pragt.rules.rule_sets import TOKEN_LIMIT, WINNING_POINTS
from pragt.rules.scoring import leaders
from pragt.rules.tokens import GOLD, NO_TOKENS, Tokens, minus, pile_of, plus

_Item = TypeVar("_Item")


def after(position: Position, move: Move) -> Position:
    """The position that `move` leads to. Raises `IllegalMove`."""
    if reason := refusal(position, move):
        raise IllegalMove(reason)
    passes = position.passes
    if position.phase == "action":
        passes = passes + 1 if isinstance(move, Pass) else 0
    position = replace(position, ply=position.ply + 1, passes=passes)
    match move:
        case Take(colours):
            position = _gain(position, pile_of(colours))
        case Reserve(card):
            position = _reserve(_lift(position, card), card, blind=False)
        case ReserveDeck(level):
            position = _reserve(*_draw(position, level), blind=True)
        case Buy(card, payment):
            position = _buy(position, card, payment)
        case Return(colour):
            position = _spend(position, pile_of([colour]))
        case ChooseNoble(noble):
            return _end_turn(_receive(position, noble))
    return _after_action(position)


def after_resigning(position: Position, seat: int) -> Position:
    """A two-player game, won by the other seat."""
    return replace(position, turn=None, phase="over", ending="resigned", winners=(1 - seat,))


def _after_action(position: Position) -> Position:
    if sum(position.mover.tokens) > TOKEN_LIMIT:
        return replace(position, phase="return")
    willing = willing_nobles(position)
    if len(willing) > 1:
        return replace(position, phase="noble")
    return _end_turn(_receive(position, willing[0]) if willing else position)


def _end_turn(position: Position) -> Position:
    following = (_seat(position) + 1) % len(position.players)
    if ending := _ending(position, round_complete=following == 0):
        winners = leaders(position.players)
        return replace(position, turn=None, phase="over", ending=ending, winners=winners)
    next_round = position.round + (following == 0)
    return replace(position, turn=following, phase="action", round=next_round)


def _ending(position: Position, round_complete: bool) -> Ending | None:
    if position.passes == len(position.players):
        return "passes"
    if not (round_complete and is_last_round(position)):
        return None
    best = max(player.points for player in position.players)
    return "points" if best >= WINNING_POINTS else "last_round"


def _reserve(position: Position, card: int, *, blind: bool) -> Position:
    hand = (*position.mover.reserved, ReservedCard(card, CARDS[card].level, blind))
    position = _with_mover(position, replace(position.mover, reserved=hand))
    return _gain(position, pile_of([GOLD])) if position.bank[GOLD] else position


def _buy(position: Position, card: int, payment: Tokens | None) -> Position:
    position = _spend(position, payment or least_gold_payment(position.mover, card) or NO_TOKENS)
    if card in position.face_up:
        position = _lift(position, card)
    player = position.mover
    hand = tuple(held for held in player.reserved if held.card != card)
    return _with_mover(position, replace(player, cards=(*player.cards, card), reserved=hand))


def _receive(position: Position, noble: int) -> Position:
    host = replace(position.mover, nobles=(*position.mover.nobles, noble))
    waiting = tuple(other for other in position.nobles if other != noble)
    return replace(_with_mover(position, host), nobles=waiting)


def _lift(position: Position, card: int) -> Position:
    """Take a card off the table, and fill its place from the deck while that lasts."""
    level = CARDS[card].level
    position, new = _draw(position, level) if position.decks[level - 1] else (position, None)
    row = position.table[level - 1]
    return replace(position, table=_put(position.table, level - 1, _put(row, row.index(card), new)))


def _draw(position: Position, level: int) -> tuple[Position, int]:
    left = position.decks[level - 1]
    card = position.draw_order[level - 1][-left]
    return replace(position, decks=_put(position.decks, level - 1, left - 1)), card


def _gain(position: Position, tokens: Tokens) -> Position:
    player = replace(position.mover, tokens=plus(position.mover.tokens, tokens))
    return replace(_with_mover(position, player), bank=minus(position.bank, tokens))


def _spend(position: Position, tokens: Tokens) -> Position:
    return _gain(position, minus(NO_TOKENS, tokens))


def _with_mover(position: Position, player: Player) -> Position:
    return replace(position, players=_put(position.players, _seat(position), player))


def _seat(position: Position) -> int:
    assert position.turn is not None  # `after` refuses every move in a finished game
    return position.turn


def _put(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    return (*items[:index], item, *items[index + 1 :])
