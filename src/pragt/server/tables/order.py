"""Keeping order: the host removes a person, or deletes what was said."""

from pragt.server.errors import Refusal
from pragt.server.tables import membership, permissions
from pragt.server.tables.permissions import Caller
from pragt.server.tables.table import Table


def removable(table: Table, caller: Caller) -> list[int]:
    """The seats of those whom the caller may remove."""
    seating = table.seating
    if caller.holder != seating.host or _would_win_by_it(table):
        return []
    spared = (None, seating.host, *seating.barred)
    return [number for number, seat in enumerate(seating.seats) if seat.holder not in spared]


def remove(table: Table, caller: Caller, number: int) -> None:
    """With all who share that screen. They may still watch, as anyone with the link may."""
    permissions.host(table, caller)
    if _would_win_by_it(table):
        raise Refusal(403, "order.not_when_rated")
    if number not in removable(table, caller):
        raise Refusal(409, "order.nobody_to_remove")
    holder = table.seating.seats[number].holder
    seats = table.seating.taken_by(holder)
    membership.silence(table, [(seat, table.seating.seats[seat].name) for seat in seats])
    table.seating = table.seating.barring(seats)
    playing = table.seating.played_by(holder)
    if not table.seats_fixed:
        table.reseat(table.seating.opened(seats), caller.now)
    elif playing and not table.game.over:
        table.hand_to_bots(playing, "removed", caller.now)
    else:
        table.close_vote("lapsed")


def delete_chat(table: Table, caller: Caller, line_id: int) -> None:
    permissions.host(table, caller)
    table.chat = tuple(line for line in table.chat if line.id != line_id)


def _would_win_by_it(table: Table) -> bool:
    """A tournament's host is its organiser, who may decide its results anyway."""
    terms = table.terms
    return terms.rated and not terms.tournament and table.seats_fixed and not table.game.over
