"""Who may do what. Each function raises a `Refusal`, or returns what the change needs to know.

The same functions guard the routes and fill in `can`, so the page is never offered a refusal.
"""

import math
from collections.abc import Callable, Set
from dataclasses import dataclass
from functools import cache
from typing import cast

from pragt.server.errors import Refusal
from pragt.server.tables import wire
from pragt.server.tables.seating import Seating
from pragt.server.tables.table import Table, Vote
from pragt.server.tables.terms import Terms

_MOST_EVENTS = 100  # or leaving and returning could make a record of any size


@dataclass(frozen=True)
class Caller:
    holder: str | None  # None for a spectator
    now: float
    connected: Set[str]  # the holders with an open socket at this table
    watching_since: float = -math.inf  # this server has seen all who came and went since then


def seated(table: Table, caller: Caller) -> list[int]:
    """The seats that the caller plays, at least one."""
    seats = table.seating.played_by(_holder(caller))
    if not seats:
        replaced = table.seating.taken_by(caller.holder)
        raise Refusal(403, "server.replaced" if replaced else "server.not_seated")
    return seats


def playing(table: Table, caller: Caller) -> list[int]:
    """The caller's seats in a running game."""
    seats = seated(table, caller)
    if table.status != "playing":
        raise Refusal(409, "server.game_over" if table.game.over else "server.not_started")
    return seats


def up_to_date(table: Table, caller: Caller, revision: int) -> None:
    """Comes before the turn is checked, so that a repeated move hears that it is stale."""
    seated(table, caller)
    unchanged(table, revision)


def unchanged(table: Table, revision: int) -> None:
    if revision != table.revision:
        raise Refusal(409, "server.stale")


def move(table: Table, caller: Caller) -> None:
    if table.mover not in playing(table, caller):
        raise Refusal(403, "server.not_your_turn", name=table.game.names[table.mover or 0])
    if table.out_of_time(caller.now):
        raise Refusal(409, "server.out_of_time")


def join(table: Table, caller: Caller) -> int:
    welcome(table, caller.holder)
    if table.status != "waiting":
        raise Refusal(409, "server.table_full")
    return table.seating.numbers("open")[0]


def welcome(table: Table, who: str | None) -> None:
    """For a holder or a player."""
    if who in table.seating.barred:
        raise Refusal(403, "order.removed")


def host(table: Table, caller: Caller) -> None:
    if _holder(caller) != table.seating.host:
        raise Refusal(403, "server.host_only")


def record(table: Table, caller: Caller) -> None:
    """The decks and all blind cards, or anything worked out from them, such as a review."""
    if table.game.over or table.snapshot:
        return
    if not may_see_decks(table.seating, table.terms, caller.holder):
        raise Refusal(403, "server.record_secret")


def may_see_decks(seating: Seating, terms: Terms, holder: str | None) -> bool:
    """Of a game that is not over."""
    return holder == seating.host and not seating.online and not terms.binding


def review(table: Table, caller: Caller) -> None:
    record(table, caller)


def hints(table: Table, caller: Caller) -> None:
    playing(table, caller)
    _friendly(table)
    if table.seating.between_devices:
        raise Refusal(403, "server.no_hints")


def undo(table: Table, caller: Caller) -> int:
    """The ply to go back to."""
    # Whoever has seen the end of an online game may have fetched its record.
    seats = playing(table, caller) if table.seating.online else seated(table, caller)
    _friendly(table)
    if table.seating.between_devices:
        raise Refusal(403, "server.undo_needs_agreement")
    return _start_of_latest_turn(table, seats)


def takeback(table: Table, caller: Caller) -> int:
    """The ply to go back to."""
    seats = playing(table, caller)
    _friendly(table)
    if not table.seating.between_devices:
        raise Refusal(409, "server.nobody_to_ask")
    _no_vote_in_the_way(table, caller)
    return _start_of_latest_turn(table, seats)


def resign(table: Table, caller: Caller) -> int:
    """The seat that gives up."""
    seats = playing(table, caller)
    if len(table.seating.seats) != 2:
        raise Refusal(409, "server.resign_needs_two")
    return next((seat for seat in seats if seat == table.mover), seats[0])


def leave(table: Table, caller: Caller) -> list[int]:
    return seated(table, caller) if table.status == "waiting" else playing(table, caller)


def claim(table: Table, caller: Caller) -> int:
    """The seat of the one person who has stayed."""
    seat = playing(table, caller)[0]
    _friendly(table)  # where the result counts, the last to stay wins unasked
    seating = table.seating
    if seating.numbers("human") != [seat] or not any(one.replaced for one in seating.seats):
        raise Refusal(409, "server.nothing_to_claim")
    if table.out_of_time(caller.now):
        raise Refusal(409, "server.out_of_time")
    return seat


def call_off(table: Table, caller: Caller) -> None:
    if table.status == "waiting":
        seated(table, caller)
        _in_charge(table, caller)
    else:
        playing(table, caller)
        begun = all(table.has_started(seat) for seat in table.seating.numbers("human"))
        if begun or table.game.events or table.terms.tournament:
            _friendly(table)
    if table.vote and table.vote.kind == "call_off":
        _not_yet_agreed(table, caller, table.vote)
    else:
        _no_vote_in_the_way(table, caller)


def take_seat_back(table: Table, caller: Caller) -> int:
    seats = table.seating.lost_by(_holder(caller))
    if not seats:
        raise Refusal(409, "server.not_replaced")
    welcome(table, caller.holder)
    if table.game.over:
        raise Refusal(409, "server.game_over")
    if table.terms.rated:
        _friendly(table)
    if len(table.game.events) >= _MOST_EVENTS:
        raise Refusal(409, "server.too_many_returns")
    _no_vote_in_the_way(table, caller)
    return seats[0]


def replace(table: Table, caller: Caller) -> int:
    """The seat to replace. Another kind of vote is no obstacle, or a staller could use one."""
    seats = playing(table, caller)
    seat = table.person_to_move
    if seat is None or seat in seats or not table.timing.out_of_patience(caller.now):
        raise Refusal(409, "server.nobody_absent")
    if seat == table.on_the_clock and table.seating.present([seat], caller.connected):
        raise Refusal(409, "server.nobody_absent")
    if table.vote and table.vote.kind == "replace" and not _abandoned(table, caller, table.vote):
        raise Refusal(409, "server.vote_running")
    return seat


def rematch(table: Table, caller: Caller) -> list[int]:
    """The caller's seats. The host of a game among bots has none, and may still ask."""
    seats = table.seating.taken_by(_holder(caller))
    if not seats and (caller.holder != table.seating.host or table.seating.online):
        raise Refusal(403, "server.not_seated")
    if table.terms.tournament:
        _friendly(table)
    welcome(table, caller.holder)
    if not table.game.over:
        raise Refusal(409, "server.not_over")
    if table.next:
        raise Refusal(409, "server.rematch_made")
    return seats


def agree(table: Table, caller: Caller) -> Vote:
    """A rematch is open to all who had a seat, asked or not."""
    vote = table.vote
    if vote is None or vote.kind != "rematch" or not table.seating.taken_by(caller.holder):
        vote = decline(table, caller)
    welcome(table, caller.holder)
    if caller.holder == vote.asker:
        raise Refusal(403, "server.not_your_vote")
    _not_yet_agreed(table, caller, vote)
    return vote


def decline(table: Table, caller: Caller) -> Vote:
    _holder(caller)
    if table.vote is None:
        raise Refusal(409, "server.no_vote")
    if not _takes_part(table, caller, table.vote):
        raise Refusal(403, "server.not_your_vote")
    return table.vote


def seat_bot(table: Table, caller: Caller) -> None:
    _in_charge(table, caller)
    join(table, caller)


def free_seat(table: Table, caller: Caller) -> None:
    """Also once the table is full, as a seat that is taken twice may be the one that fills it."""
    host(table, caller)
    if table.seats_fixed:
        raise Refusal(409, "server.seats_fixed")


def chat(table: Table, caller: Caller) -> int:
    """The seat that speaks."""
    seats = table.seating.taken_by(_holder(caller))
    if not seats:
        raise Refusal(403, "server.not_seated")
    welcome(table, caller.holder)
    return seats[0]


_CHECKS: dict[str, Callable[[Table, Caller], object]] = {
    "move": move,
    "join": join,
    "record": record,
    "review": review,
    "hints": hints,
    "undo": undo,
    "takeback": takeback,
    "resign": resign,
    "leave": leave,
    "replace": replace,
    "rematch": rematch,
    "agree": agree,
    "decline": decline,
    "seat_bot": seat_bot,
    "free_seat": free_seat,
    "claim": claim,
    "call_off": call_off,
    "take_seat_back": take_seat_back,
    "chat": chat,
}


def allowed(table: Table, caller: Caller) -> wire.Can:
    """Shared, so never change it. Running every check costs more than playing a move."""
    situation = _routine_situation(table, caller)
    if situation is None:
        return check_all(table, caller)
    known: dict[object, wire.Can] = table.seating.verdicts
    if situation not in known:
        known[situation] = _shared(*check_all(table, caller).values())
    return known[situation]


def _routine_situation(table: Table, caller: Caller) -> object:
    """All that the checks depend on besides the seats, in the middle of a game with no vote."""
    log, events, mover = table.log, table.game.events, table.mover
    since = events[-1].ply if events else 0
    if mover is None or table.vote or since >= len(log):
        return None
    if log[-1]["round"] < log[since]["round"] + 2:  # until all have had a turn to take back
        return None
    waited = table.timing.out_of_patience(caller.now), table.out_of_time(caller.now)
    return caller.holder, frozenset(caller.connected), mover, len(events), table.terms, waited


@cache
def _shared(*verdicts: object) -> wire.Can:
    return cast(wire.Can, dict(zip(_CHECKS, verdicts, strict=True)))


def check_all(table: Table, caller: Caller) -> wire.Can:
    verdicts = dict.fromkeys(_CHECKS, True)
    for name, check in _CHECKS.items():
        try:
            check(table, caller)
        except Refusal:
            verdicts[name] = False
    return cast(wire.Can, verdicts)


def _holder(caller: Caller) -> str:
    if caller.holder is None:
        raise Refusal(401, "server.token_needed")
    return caller.holder


def _friendly(table: Table) -> None:
    if table.terms.binding:
        raise Refusal(403, "tournament.not_here" if table.terms.tournament else "rated.not_here")


def _in_charge(table: Table, caller: Caller) -> None:
    """Of a table that waits: its host, or anyone seated once patience has run out."""
    if _holder(caller) != table.seating.host:
        seated(table, caller)
        if not table.timing.out_of_patience(caller.now):
            raise Refusal(403, "server.host_only")


def _no_vote_in_the_way(table: Table, caller: Caller) -> None:
    """One that the caller cannot answer or withdraw gives way when it is abandoned.

    So does a request for a lost seat, always, as any spectator can make one.
    """
    vote = table.vote
    if vote is None or vote.asker:
        return
    if _takes_part(table, caller, vote) or not _abandoned(table, caller, vote):
        raise Refusal(409, "server.vote_running")


def _takes_part(table: Table, caller: Caller, vote: Vote) -> bool:
    own = set(table.seating.taken_by(caller.holder))
    return (vote.asker is not None and caller.holder == vote.asker) or not own.isdisjoint(
        (*vote.agreed, *vote.waiting)
    )


def _not_yet_agreed(table: Table, caller: Caller, vote: Vote) -> None:
    if table.seating.taken_by(caller.holder)[0] in vote.agreed:
        raise Refusal(409, "server.already_agreed")


def _abandoned(table: Table, caller: Caller, vote: Vote) -> bool:
    """Whether it waits only for people who have gone."""
    return vote.deadline is None and not table.seating.present(vote.waiting, caller.connected)


def _start_of_latest_turn(table: Table, seats: list[int]) -> int:
    """An event, such as a resignation, is final, so nothing before one can be taken back."""
    earliest = max((event.ply for event in table.game.events), default=0)
    for ply in reversed(range(earliest, len(table.log))):
        if table.log[ply]["seat"] in seats and table.log[ply]["starts_turn"]:
            return ply
    raise Refusal(409, "server.nothing_to_undo")
