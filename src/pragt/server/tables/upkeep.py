"""What happens at a table unasked, as time passes and people come and go."""

import math
from copy import copy

from pragt.server.tables import votes
from pragt.server.tables.permissions import Caller
from pragt.server.tables.table import Table


def follow_presence(table: Table, caller: Caller) -> None:
    """Bring a draft's clock and vote into line with who is connected."""
    if table.pauses and table.status == "playing":
        is_open = any(seat.holder in caller.connected for seat in table.seating.seats)
        table.timing = (table.timing.resumed if is_open else table.timing.paused)(caller.now)
    if table.vote:
        votes.follow_presence(table, caller)


def catch_up(table: Table, caller: Caller) -> Table | None:
    """Do all that is due to a draft. Returns a rematch that has stopped waiting."""
    follow_presence(table, caller)
    if (seat := table.on_the_clock) is not None and table.out_of_time(caller.now):
        table.hand_to_bot(seat, "time", caller.now)
    if caller.now >= table.stops_at:
        table.stop_by_time(caller.now)
    if caller.now >= table.forfeit_at:
        table.hand_to_bots(_overdue(table, caller), "absent", caller.now)
    return votes.follow_time(table, caller.now)


def due_at(table: Table, caller: Caller) -> float:
    """When `catch_up` has something to do, if nobody comes or goes."""
    if table.vote or table.pauses:
        trial = copy(table)
        follow_presence(trial, caller)
        if (trial.timing, trial.vote) != (table.timing, table.vote):
            return 0.0
    stops_waiting = votes.stops_waiting_at(table)
    return min(_next_deadline(table), stops_waiting if stops_waiting > caller.now else math.inf)


def wake_at(table: Table) -> float | None:
    """When a table that is not in memory must be loaded, whether or not anyone is looking."""
    # A clock that should pause is running only if the server stopped while the table was open.
    if table.bot_to_move or (table.pauses and table.deadline is not None):
        return 0.0
    deadline = _next_deadline(table)
    return None if deadline == math.inf else deadline


def _next_deadline(table: Table) -> float:
    vote = table.vote.deadline if table.vote else None
    deadlines = (table.deadline, vote, table.forfeit_at, table.stops_at)
    return min(deadline for deadline in deadlines if deadline is not None)


def _overdue(table: Table, caller: Caller) -> list[int]:
    """The mover, and the other no-shows, so that none of them wins by coming later in the order."""
    people, begin_by = table.seating.numbers("human"), table.terms.begin_by
    late = begin_by is not None and caller.now >= begin_by
    present = table.seating.present(people, caller.connected)
    no_shows = [
        seat for seat in people if late and seat not in present and not table.has_started(seat)
    ]
    return [seat for seat in people if seat == table.mover or seat in no_shows]
