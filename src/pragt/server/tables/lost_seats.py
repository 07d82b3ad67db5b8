"""A guest who has lost a seat's token asks for a new one, and the others must vouch for them."""

from pragt.server.errors import Refusal
from pragt.server.tables.permissions import Caller
from pragt.server.tables.table import Table, Vote


def recoverable(table: Table, caller: Caller) -> list[int]:
    """The seats that the caller may ask for now."""
    if table.vote or not table.seating.online or table.seating.taken_by(caller.holder):
        return []
    return [seat for seat in range(len(table.seating.seats)) if not _obstacle(table, caller, seat)]


def ask(table: Table, caller: Caller, seat: int) -> None:
    """The caller has a new token, which only watches until the others have agreed."""
    assert caller.holder is not None
    if obstacle := _obstacle(table, caller, seat):
        raise obstacle
    if table.vote:
        raise Refusal(409, "server.vote_running")
    table.seating = table.seating.with_onlooker(caller.holder)
    waiting = tuple(_others(table, seat))
    table.vote = Vote(table.serial, "recover_seat", seat, (), waiting, seat, asker=caller.holder)


def _obstacle(table: Table, caller: Caller, seat: int) -> Refusal | None:
    seating = table.seating
    if table.terms.binding:
        return Refusal(403, "lost_seat.not_when_it_counts")
    if table.game.over:
        return Refusal(409, "server.game_over")
    holder = seating.seats[seat].holder if 0 <= seat < len(seating.seats) else None
    if holder is None:
        return Refusal(409, "server.seat_not_taken")
    if holder in seating.barred or caller.holder in seating.barred:
        return Refusal(403, "order.removed")
    if any(seating.seats[number].player for number in seating.taken_by(holder)):
        return Refusal(403, "lost_seat.players")
    if holder in caller.connected:
        return Refusal(409, "lost_seat.connected")
    return None if _others(table, seat) else Refusal(409, "lost_seat.nobody_to_ask")


def _others(table: Table, seat: int) -> list[int]:
    """Present or not: whoever gets the seat sees its hidden cards."""
    own = table.seating.taken_by(table.seating.seats[seat].holder)
    return [number for number in table.seating.numbers("human") if number not in own]
