"""Tells what happened, from public facts only, so that anyone may read it."""

from collections.abc import Sequence

from pragt.locale import Message
from pragt.rules.board import Board
from pragt.rules.moves import Buy, ChooseNoble, Move, Pass, Reserve, ReserveDeck, Return, Take
from pragt.rules.player import Player
from pragt.rules.scoring import standings
from pragt.rules.tokens import GOLD, minus, pile_of
from pragt.rules.words import name_card, name_tokens


def describe_move(before: Board, move: Move, after: Board, name: str) -> Message:
    """A played move as a sentence, with the gold or the noble that it brought."""
    assert before.turn is not None  # no move is played in a finished game
    was, now = before.players[before.turn], after.players[before.turn]
    deed = _deed(move, was, now)
    if isinstance(move, Reserve | ReserveDeck) and now.tokens[GOLD] > was.tokens[GOLD]:
        deed = Message("story.with_gold", deed=deed)
    if len(now.nobles) > len(was.nobles) and not isinstance(move, ChooseNoble):
        deed = Message("story.with_noble", deed=deed)
    return Message("story.move", name=name, deed=deed)


def describe_result(board: Board, names: Sequence[str]) -> list[Message]:
    """Why the game ended, who won and any tie-break, a sentence each. Empty while it is on."""
    if board.ending is None:
        return []
    first, second, *_ = rows = standings(board)
    if board.ending == "resigned":
        return [Message("story.end.resigned", loser=names[second.seat], name=names[first.seat])]
    winners = [names[seat] for seat in board.winners]
    story = [] if board.ending == "points" else [Message(f"story.end.{board.ending}")]
    if len(winners) == 1:
        story.append(Message("story.winner", name=winners[0], count=first.points))
    else:
        story.append(Message("story.shared", names=winners, count=first.points))
    if first.tie_break:
        beaten = next(row for row in rows if row.place > 1)
        story.append(
            Message("story.tie_break", name=names[beaten.seat], few=first.cards, many=beaten.cards)
        )
    return story


def _deed(move: Move, was: Player, now: Player) -> Message:
    match move:
        case Take(colours):
            return Message("story.take", gems=name_tokens(pile_of(colours)))
        case Reserve(card):
            return Message("story.reserve", card=name_card(card))
        case ReserveDeck(level):
            return Message("story.reserve_blind", level=level)
        case Buy(card):
            paid = name_tokens(minus(was.tokens, now.tokens)) or Message("story.nothing")
            key = "story.buy" if len(now.reserved) == len(was.reserved) else "story.buy_reserved"
            return Message(key, card=name_card(card), paid=paid)
        case Return(colour):
            return Message("story.return", token=name_tokens(pile_of([colour])))
        case ChooseNoble():
            return Message("story.noble")
        case Pass():
            return Message("story.pass")
