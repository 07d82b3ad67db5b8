"""A table as one caller may see it. The cards reach it only through a view and the log."""

import math
from dataclasses import replace
from typing import cast

from pragt.rules import Game, View
from pragt.rules.events import Event, known_reason
from pragt.server.errors import Refusal
from pragt.server.tables import lost_seats, order, permissions, wire
from pragt.server.tables.derived_view import derived_view
from pragt.server.tables.log import log_of
from pragt.server.tables.permissions import Caller
from pragt.server.tables.seating import Seat, Seating
from pragt.server.tables.table import Table, Vote
from pragt.server.tables.terms import Terms
from pragt.server.tables.timing import Timing


def table_payload(
    table: Table, caller: Caller, spectators: int, seat: int | None = None
) -> wire.Table:
    seating = table.seating
    yours = seating.played_by(caller.holder)
    view = _view_for(table, caller.holder, seat)
    return {
        "type": "table",
        "id": table.id,
        "status": table.status,
        "revision": table.revision,
        "serial": table.serial,
        **derived_view(view, private=len(seating.taken_by(caller.holder)) == 1),
        "seats": [
            {
                **listed_seat(one),
                "connected": one.kind == "human" and one.holder in caller.connected,
            }
            for one in seating.seats
        ],
        "yours": yours,
        "replaced_seats": seating.lost_by(caller.holder),
        "host": caller.holder == seating.host,
        "removed": caller.holder in seating.barred,
        "removable": order.removable(table, caller),
        "recoverable": lost_seats.recoverable(table, caller),
        "online": seating.online,
        "snapshot": table.snapshot,
        "rated": table.terms.rated,
        "listed": table.terms.listed,
        "terms": _terms(table, caller.now) if table.terms.binding else None,
        "spectators": spectators,
        "log": table.log,
        "events": [_event(event, table.terms) for event in table.game.events],
        "result": _result(table) if view.ending else None,
        "clock": _clock(table, caller.now),
        "vote": _vote(table.vote, caller.now) if table.vote else None,
        "last_vote": table.last_vote,
        "chat": [cast(wire.ChatLine, vars(line)) for line in table.chat],
        "next": table.next,
        "can": permissions.allowed(table, caller),
    }


def position_payload(game: Game, seat: int | None) -> wire.Table:
    """The same for a game that is at no table, so nothing can be done there."""
    game.view(seat)  # refuses a seat that the game lacks
    seats = tuple(Seat(name, holder=str(number)) for number, name in enumerate(game.names))
    seating = Seating(seats, host="", online=False)
    table = Table("", game, log_of(game), seating, Timing(since=0, patience=1, clock=None))
    caller = Caller(None if seat is None else str(seat), now=0, connected=set())
    payload = table_payload(table, caller, 0, seat)
    can = cast(wire.Can, dict.fromkeys(payload["can"], False))
    can["move"] = seat is not None and seat == game.turn
    return {**payload, "id": None, "can": can}


def listed_seat(seat: Seat) -> wire.ListedSeat:
    return {
        "kind": seat.kind,
        "name": seat.name,
        "bot": seat.bot,
        "replaced": seat.replaced,
        "player": seat.player,
    }


def _view_for(table: Table, holder: str | None, seat: int | None = None) -> View:
    """The holder's view. Of several seats on one screen, only the mover's is shown unasked."""
    seats = table.seating.played_by(holder)
    if seat is None:
        seat = seats[0] if len(seats) == 1 else table.mover if table.mover in seats else None
    elif seat not in seats:
        raise Refusal(403, "server.not_your_seat")
    view = table.game.view(seat)
    return replace(view, legal_moves=()) if table.status == "waiting" else view


def _clock(table: Table, now: float) -> wire.Clock | None:
    charged = table.on_the_clock
    clock = table.timing.stopped(now, charged).clock
    if clock is None:
        return None
    paused = table.timing.paused_at is not None and table.status == "playing"
    seats = zip(table.seating.seats, clock.remaining, strict=True)
    return {
        "seconds": clock.seconds,
        "increment": clock.increment,
        "remaining": [None if seat.bot else round(seconds, 2) for seat, seconds in seats],
        "running": None if paused else charged,
        "started": [table.has_started(seat) for seat in range(len(clock.remaining))],
        "pauses": table.pauses,
        "paused": paused,
    }


def _terms(table: Table, now: float) -> wire.Terms:
    terms, forfeit_at = table.terms, table.forfeit_at
    return {
        "tournament": terms.tournament,
        "round": terms.round,
        "turn_limit": terms.turn_limit,
        "forfeit_in": None if forfeit_at == math.inf else _seconds_until(forfeit_at, now),
        "ends_in": terms.end_by and _seconds_until(terms.end_by, now),
        "stopped_by_time": terms.stopped_by_time,
    }


def _seconds_until(time: float, now: float) -> float:
    return round(max(0.0, time - now), 2)


def _vote(vote: Vote, now: float) -> wire.Vote:
    return {
        "id": vote.id,
        "kind": vote.kind,
        "by": vote.by,
        "agreed": list(vote.agreed),
        "waiting": list(vote.waiting),
        "seat": vote.seat,
        "ply": vote.ply,
        "ends_in": vote.deadline and _seconds_until(vote.deadline, now),
    }


def _event(event: Event, terms: Terms) -> wire.Event:
    by_time = event.kind == "called_off" and terms.stopped_by_time
    reason = "time" if by_time else known_reason(event)
    return {"ply": event.ply, "seat": event.seat, "kind": event.kind, "reason": reason}


def _result(table: Table) -> wire.Result:
    rows, winners = table.game.standings(), table.winners
    by_cards = bool(winners) and rows[0].tie_break
    return {
        "winners": list(winners),
        "standings": [
            {
                "seat": row.seat,
                "rank": row.place,
                "points": row.points,
                "cards": row.cards,
                "forfeited": row.forfeited,
            }
            for row in rows
        ],
        "tie_break": "shared" if len(winners) > 1 else "cards" if by_cards else None,
    }
