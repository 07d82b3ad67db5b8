"""A second prover, on the plain rules, that shares no code and no shortcuts with the compiled one.

To be quick enough it leaves a drawn card face down for as long as it can. The rival may buy such
a card as any unseen one. The hero first tries to do without it, and is otherwise shown each card
that it could be. Like the rules, this knows of no deck order: `Table.decks` only counts.
"""

from dataclasses import dataclass, fields, replace

from pragt.rules import (
    CARDS,
    Buy,
    Reserve,
    ReservedCard,
    ReserveDeck,
    payments,
    shortfall,
)
from pragt.rules.board import Board
from pragt.rules.legal import legal_moves
from pragt.rules.position import Position
from pragt.rules.turns import after


@dataclass(frozen=True)
class Table:
    position: Position  # with an empty place for each card that lies face down
    face_down: tuple[int, ...] = ()  # their levels
    own_blind: int | None = None  # the level of a card that the hero has drawn but not looked at


def holds(view, goal, move):
    """Whether the goal is certain after the viewer's move."""
    board = {field.name: getattr(view, field.name) for field in fields(Board)}
    position = Position(**board, draw_order=((None,) * 40,) * 3)
    return _holds(_play(Table(position), move, goal), goal)


def _holds(table, goal):
    position = table.position
    if position.turn is None:
        return (
            position.winners == (goal.seat,) if goal.aim == "win" else goal.seat in position.winners
        )
    if position.round > goal.last_round:
        return goal.aim == "stop"
    if position.turn != goal.seat:
        return all(_holds(then, goal) for then in _rival_options(table, goal))
    if any(_holds(_play(table, move, goal), goal) for move in _moves(position, goal)):
        return True
    unknown = table.own_blind or table.face_down
    return bool(unknown) and all(_holds(shown, goal) for shown in _reveal_one(table))


def _moves(position, goal):
    moves = sorted(legal_moves(position), key=lambda move: -_points(move))
    for move in moves:
        if isinstance(move, Buy):
            yield from (Buy(move.card, paid) for paid in payments(position.mover, move.card))
    others = [move for move in moves if not isinstance(move, Buy)]
    ends_it = position.round == goal.last_round and position.turn == len(position.players) - 1
    yield from others[:1] if ends_it else others


def _points(move):
    return CARDS[move.card].points if isinstance(move, Buy | Reserve) else 0


def _rival_options(table, goal):
    position, rival = table.position, table.position.mover
    for place, held in enumerate(rival.reserved if position.phase == "action" else ()):
        for card in _unseen(position, held.level) if held.card is None else ():
            hand = _put(rival.reserved, place, replace(held, card=card))
            yield from _purchases(replace(table, position=_with_hand(position, hand)), card, goal)
    for level in set(table.face_down if position.phase == "action" else ()):
        cards = _unseen(position, level)
        for card in cards:
            if not shortfall(rival, card):
                yield from _purchases(_turn_up(table, level, card), card, goal)
        if len(rival.reserved) < 3:  # held as if blind, which tells the hero no more than the truth
            taken = _play(_turn_up(table, level, cards[0]), Reserve(cards[0]), goal)
            hand = (*rival.reserved, ReservedCard(None, level, True))
            yield replace(taken, position=_with_hand(taken.position, hand, position.turn))
    for move in _moves(position, goal):
        yield _play(table, move, goal)


def _purchases(table, card, goal):
    for paid in payments(table.position.mover, card):
        yield _play(table, Buy(card, paid), goal)


def _play(table, move, goal):
    before = table.position
    if isinstance(move, ReserveDeck):
        stand_in = _unseen(before, move.level)[0]
        drawn = after(replace(before, draw_order=((stand_in,) * 40,) * 3), move)
        hand = (*before.mover.reserved, ReservedCard(None, move.level, True))
        position = replace(_with_hand(drawn, hand, before.turn), draw_order=before.draw_order)
        own_blind = move.level if before.turn == goal.seat else table.own_blind
        return replace(table, position=position, own_blind=own_blind)
    position = after(before, move)
    drawn = [level for level in (1, 2, 3) if position.decks[level - 1] < before.decks[level - 1]]
    return replace(table, position=position, face_down=(*table.face_down, *drawn))


def _reveal_one(table):
    position = table.position
    if table.own_blind:
        hand = position.mover.reserved
        place = max(place for place, held in enumerate(hand) if held.card is None)
        for card in _unseen(position, table.own_blind):
            shown = _with_hand(position, _put(hand, place, replace(hand[place], card=card)))
            yield replace(table, position=shown, own_blind=None)
    else:
        level = table.face_down[0]
        yield from (_turn_up(table, level, card) for card in _unseen(position, level))


def _turn_up(table, level, card):
    rows, rest = table.position.table, list(table.face_down)
    rest.remove(level)
    row = _put(rows[level - 1], rows[level - 1].index(None), card)
    position = replace(table.position, table=_put(rows, level - 1, row))
    return replace(table, position=position, face_down=tuple(rest))


def _unseen(position, level):
    seen = {*position.face_up, *(c for p in position.players for c in (*p.cards, *p.hand))}
    return [card.id for card in CARDS.values() if card.level == level and card.id not in seen]


def _with_hand(position, hand, seat=None):
    seat = position.turn if seat is None else seat
    player = replace(position.players[seat], reserved=hand)
    return replace(position, players=_put(position.players, seat, player))


def _put(items, index, item):
    return (*items[:index], item, *items[index + 1 :])
