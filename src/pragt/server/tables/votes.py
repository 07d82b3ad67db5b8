"""Proposals, which are carried out once everyone asked has agreed.

Each function changes a draft, and returns the rematch's table if that was the outcome.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from pragt.server.errors import Refusal
from pragt.server.tables import permissions
from pragt.server.tables.permissions import Caller
from pragt.server.tables.table import Table, Vote
from pragt.server.tables.wire import Proposal


def propose_takeback(table: Table, caller: Caller) -> Table | None:
    ply = permissions.takeback(table, caller)
    vote = _proposal(table, caller, "takeback", _other_people(table, caller))
    return _count(table, replace(vote, ply=ply), caller)


def propose_replacement(table: Table, caller: Caller) -> Table | None:
    """One who is connected is warned, and gets some time to move."""
    absent = permissions.replace(table, caller)
    holder = table.seating.seats[absent].holder
    # Only those present are asked, or two absent players would block each other's replacement.
    asked = table.seating.present(_other_people(table, caller), caller.connected - {holder})
    warned = holder in caller.connected
    deadline = caller.now + table.timing.notice if warned else None
    vote = _proposal(table, caller, "replace", asked)
    return _count(table, replace(vote, seat=absent, deadline=deadline, warned=warned), caller)


def propose_return(table: Table, caller: Caller) -> Table | None:
    """Never behind everybody's back: with none of the others present, it waits for them."""
    seat = permissions.take_seat_back(table, caller)
    others = _other_people(table, caller)
    asked = table.seating.present(others, caller.connected) or others
    vote = _proposal(table, caller, "take_seat_back", asked)
    return _count(table, replace(vote, seat=seat), caller)


def propose_calling_off(table: Table, caller: Caller) -> Table | None:
    """A game that everyone has begun is never called off behind everybody's back."""
    permissions.call_off(table, caller)
    if table.vote and table.vote.kind == "call_off":  # wanting it too is agreeing
        return _count(table, table.vote, caller)
    unstarted = [seat for seat in table.seating.numbers("human") if not table.has_started(seat)]
    others = _other_people(table, caller)
    if table.mover in unstarted and table.timing.out_of_patience(caller.now):
        others = [seat for seat in others if seat != table.mover]
    asked = table.seating.present(others, caller.connected) or ([] if unstarted else others)
    return _count(table, _proposal(table, caller, "call_off", asked), caller)


def propose_rematch(table: Table, caller: Caller) -> Table | None:
    seats = permissions.rematch(table, caller)
    if table.vote:  # wanting one too is agreeing
        return _count(table, table.vote, caller)
    if not seats:
        return table.rematch((), caller.now)
    people = {*table.seating.numbers("human"), *_everyone_present(table, caller)}
    asked = _not_removed(table, sorted(people))
    return _count(table, _proposal(table, caller, "rematch", asked), caller)


def answer(table: Table, caller: Caller, vote_id: int, *, agreeing: bool) -> Table | None:
    vote = permissions.agree(table, caller) if agreeing else permissions.decline(table, caller)
    if vote.id != vote_id:
        raise Refusal(409, "server.no_vote")
    if agreeing:
        return _count(table, vote, caller)
    seats = [vote.by] if caller.holder == vote.asker else table.seating.taken_by(caller.holder)
    table.close_vote("withdrawn" if vote.by in seats else "declined", seats[0])
    return None


def follow_presence(table: Table, caller: Caller) -> None:
    vote, present = table.vote, _everyone_present(table, caller)
    if vote and vote.kind == "replace":
        _follow_the_absent(table, vote, caller, is_back=vote.seat in present)
    elif vote and vote.kind == "rematch":
        _follow_the_awaited(table, vote, caller, _not_removed(table, present))
    elif vote and vote.kind == "recover_seat" and vote.seat in present:
        table.close_vote("returned")


def stops_waiting_at(table: Table) -> float:
    """When a rematch takes those who are present, but silent, to have gone."""
    vote = table.vote
    return vote.since + table.timing.time_to_answer if vote and vote.kind == "rematch" else math.inf


def follow_time(table: Table, now: float) -> Table | None:
    vote = table.vote
    if vote is None or vote.deadline is None or now < vote.deadline:
        return None
    waiting = () if vote.kind == "rematch" else vote.waiting
    return _settle(table, replace(vote, waiting=waiting, deadline=None), now)


def _follow_the_absent(table: Table, vote: Vote, caller: Caller, *, is_back: bool) -> None:
    """Coming back ends a vote to replace, once a turn. After that it only earns a warning."""
    if vote.warned and vote.since <= caller.watching_since:
        return  # a restart cut everyone off, so reconnecting is no coming back
    if not is_back:
        table.vote = replace(vote, away=True)
    elif vote.away and table.timing.excused and vote.seat != table.on_the_clock:
        deadline = vote.deadline or caller.now + table.timing.notice
        table.vote = replace(vote, away=False, deadline=deadline)
    elif vote.away:
        table.timing = replace(table.timing, excused=True)
        table.close_vote("returned")


def _follow_the_awaited(table: Table, vote: Vote, caller: Caller, present: list[int]) -> None:
    """A rematch waits only a while for those who have gone, or do not answer."""
    waiting = tuple(sorted({*vote.waiting, *present} - {*vote.agreed}))
    # One who has forfeited may well have walked away from an open page.
    awaited = {*waiting} & {*present} & {*table.seating.numbers("human")}
    waits = awaited and caller.now < stops_waiting_at(table)
    deadline = None
    if not waits and not set(present).isdisjoint(vote.agreed):
        deadline = vote.deadline or caller.now + table.timing.notice
    table.vote = replace(vote, waiting=waiting, deadline=deadline)


def _not_removed(table: Table, seats: list[int]) -> list[int]:
    seating = table.seating
    return [seat for seat in seats if seating.seats[seat].holder not in seating.barred]


def _other_people(table: Table, caller: Caller) -> list[int]:
    own = table.seating.taken_by(caller.holder)
    return [seat for seat in table.seating.numbers("human") if seat not in own]


def _everyone_present(table: Table, caller: Caller) -> list[int]:
    """With those who have been replaced."""
    return table.seating.present(range(len(table.seating.seats)), caller.connected)


def _proposal(table: Table, caller: Caller, kind: Proposal, asked: Sequence[int]) -> Vote:
    table.close_vote("lapsed")
    by = table.seating.taken_by(caller.holder)[0]
    return Vote(table.serial, kind, by, agreed=(), waiting=tuple(asked), since=caller.now)


def _count(table: Table, vote: Vote, caller: Caller) -> Table | None:
    """Add the caller's yes."""
    agreed = tuple(sorted({*vote.agreed, *table.seating.taken_by(caller.holder)}))
    waiting = [seat for seat in vote.waiting if seat not in agreed]
    seconded = bool(vote.agreed) and agreed != vote.agreed
    needs_all = vote.kind in ("takeback", "recover_seat")
    if seconded and caller.holder in caller.connected and not needs_all:
        waiting = table.seating.present(waiting, caller.connected)  # those present decide
    return _settle(table, replace(vote, agreed=agreed, waiting=tuple(waiting)), caller.now)


def _settle(table: Table, vote: Vote, now: float) -> Table | None:
    """Carry the proposal out, unless it still waits for an answer or for a warning to run out."""
    table.vote = vote
    if vote.waiting or (vote.kind == "replace" and vote.deadline):
        return None
    table.close_vote("agreed")
    match vote.kind:
        case "takeback":
            assert vote.ply is not None
            table.go_back(vote.ply, now)
        case "replace":
            assert vote.seat is not None
            table.hand_to_bot(vote.seat, "absent", now)
        case "take_seat_back":
            for seat in table.seating.lost_by(table.seating.seats[vote.by].holder):
                table.hand_back(seat, now)
        case "recover_seat":
            holder = table.seating.seats[vote.by].holder
            assert vote.asker and holder
            table.seating = table.seating.with_spare(vote.asker, holder)
        case "call_off":
            table.call_off(vote.by, now)
        case "rematch":
            return table.rematch(vote.agreed, now)
        case _:
            assert_never(vote.kind)
    return None
