"""Tells what happened, from public facts only, so that anyone may read it."""

from collections.abc import Collection, Sequence
from typing import assert_never

from pragt.locale import Message, PragtError
from pragt.rules.accounts import Account, account_of_played
from pragt.rules.board import Board
from pragt.rules.events import Event, known_reason
from pragt.rules.moves import Move
from pragt.rules.scoring import Standing, standings
from pragt.rules.words import name_city, name_post, name_tokens


def describe_move(before: Board, move: Move, after: Board, name: str) -> Message:
    """A played move as a sentence, with all that it brought."""
    return describe_account(account_of_played(before, move, after), name)


def describe_account(account: Account, name: str) -> Message:
    """The account of a played move as a sentence about the player called `name`."""
    deed = _deed(account)
    if account.kind == "reserve" and any(account.gained):
        deed = Message("story.with_gold", deed=deed)
    if account.noble and account.kind != "noble":
        deed = Message("story.with_noble", deed=deed)
    if account.city and account.kind != "city":
        deed = Message("story.with_city", deed=deed, name=name, city=name_city(account.city))
    if account.posts:
        posts = [name_post(post) for post in account.posts]
        deed = Message("story.with_posts", deed=deed, name=name, posts=posts)
    return Message("story.move", name=name, deed=deed)


def describe_event(event: Event, names: Sequence[str]) -> Message:
    """An event as a sentence, with the reason for a replacement or a forfeit if Pragt knows it."""
    _check_names(names, event.seat + 1)
    if event.fault and str(event.fault):
        return Message("story.event.fault", name=names[event.seat], fault=event.fault)
    reason = known_reason(event)
    key = f"story.event.{event.kind}" + (f".{reason}" if reason else "")
    return Message(key, name=names[event.seat])


def describe_result(
    board: Board, names: Sequence[str], forfeited: Collection[int] = (), *, by_fault: bool = False
) -> list[Message]:
    """Why the game ended, who won and any tie-break, a sentence each. Empty while it is on.

    The seats in `forfeited` cannot win. `by_fault` says that a resignation was a bot's forfeit.
    """
    if board.ending is None:
        return []
    _check_names(names, len(board.players))
    if board.ending == "called_off":
        return [Message("story.end.called_off")]
    if board.ending == "claimed":
        return [Message("story.end.claimed", name=names[board.winners[0]])]
    story = []
    if board.ending == "resigned":
        winner = board.winners[0]
        if winner not in forfeited:
            key = "story.end.fault" if by_fault else "story.end.resigned"
            return [Message(key, loser=names[1 - winner], name=names[winner])]
        story.append(Message("story.event.resigned", name=names[1 - winner]))
    elif board.ending in ("passes", "last_round"):
        story.append(Message(f"story.end.{board.ending}"))
    if holders := [names[seat] for seat, player in enumerate(board.players) if player.city]:
        story.append(Message("story.end.city", names=holders, count=len(holders)))
    rows = standings(board, forfeited)
    if rows[0].forfeited:
        return [*story, Message("story.all_forfeited")]
    if gone := [names[row.seat] for row in rows if row.forfeited]:
        story.append(Message("story.forfeited", names=gone, count=len(gone)))
    return story + _winning(rows, names)


def _check_names(names: Sequence[str], needed: int) -> None:
    if len(names) < needed:
        raise PragtError(Message("rules.too_few_names", count=needed, found=len(names)))


def _winning(rows: Sequence[Standing], names: Sequence[str]) -> list[Message]:
    first, winners = rows[0], [names[row.seat] for row in rows if row.place == 1]
    if len(winners) == 1:
        story = [Message("story.winner", name=winners[0], count=first.points)]
    else:
        story = [Message("story.shared", names=winners, count=first.points)]
    if first.tie_break:
        beaten = next(row for row in rows if row.place > 1)
        story.append(
            Message("story.tie_break", name=names[beaten.seat], few=first.cards, many=beaten.cards)
        )
    return story


def _deed(account: Account) -> Message:
    card = account.name and account.name.message(definite=False)
    match account.kind:
        case "take" | "gem":
            return Message(f"story.{account.kind}", gems=name_tokens(account.gained))
        case "reserve" if account.source == "deck":
            return Message("story.reserve_blind", level=account.level)
        case "reserve":
            return Message("story.reserve", card=card)
        case "buy":
            key = "story.buy_reserved" if account.source == "hand" else "story.buy"
            paid = name_tokens(account.paid) or Message("story.nothing")
            return Message(key, card=card, paid=paid)
        case "return":
            return Message("story.return", token=name_tokens(account.paid))
        case "noble":
            return Message("story.noble")
        case "city":
            return Message("story.city", city=account.city and name_city(account.city))
        case "pass":
            return Message("story.pass")
        case _:
            assert_never(account.kind)
