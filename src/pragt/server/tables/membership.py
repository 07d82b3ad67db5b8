"""Players at a table: making a guest's seat a player's, and taking a player out again."""

from collections.abc import Collection
from dataclasses import replace

from pragt.server.config import Limits
from pragt.server.tables.names import distinct
from pragt.server.tables.seating import Seating
from pragt.server.tables.table import Table, names_of
from pragt.server.tables.terms import Terms

Speaker = tuple[int, str | None]  # a seat, and the name that was used in it


def seat_to_attach(
    seating: Seating, holder: str | None, player: str, asked: int | None
) -> int | None:
    """Which of the holder's seats may become the player's. Of several, it must be asked for."""
    free = [seat for seat in seating.taken_by(holder) if not seating.seats[seat].player]
    if seating.seat_of(player) is not None:
        return None
    if asked is None:
        return free[0] if len(free) == 1 else None
    return asked if asked in free else None


def attached(seating: Seating, number: int, player: str) -> Seating:
    seat = seating.seats[number]
    if seat.holder == seating.host:
        seating = replace(seating, host_player=seating.host_player or player)
    return seating.with_seat(number, replace(seat, player=player))


def is_alone(seating: Seating, terms: Terms, holder: str | None, player: str | None) -> bool:
    """Whether the game matters to nobody but this holder, who shows that player's key or none."""
    return (
        holder == seating.host
        and not terms.binding
        and all(seat.holder in (None, holder) for seat in seating.seats)
        and all(seat.player in (None, player) for seat in seating.seats)
    )


def lock_out_tokens(table: Table, player: str, new_holder: str) -> None:
    """From now on only keys open the player's screen: its tokens and open sockets just watch."""
    seating = table.seating
    table.seating = _moved(seating, seating.taken_by(seating.holder_for(player)), new_holder)


def expel(table: Table, player: str, new_holder: str, now: float) -> None:
    """The player leaves the game, and the seat's tokens no longer work."""
    number = table.seating.seat_of(player)
    if number is None:
        return
    table.seating = _moved(table.seating, [number], new_holder)
    if table.vote and number in table.vote.agreed:
        table.close_vote("withdrawn", number)
    if table.game.over or table.seating.seats[number].replaced:
        return
    waiting = table.status == "waiting"
    alone = table.seating.numbers("human") == [number] and table.seating.host == new_holder
    if alone and (waiting or not table.terms.binding):
        table.call_off(number, now)
    elif waiting:
        table.reseat(table.seating.opened([number]), now)
    else:
        table.hand_to_bot(number, "left", now)


def silence(table: Table, speakers: Collection[Speaker]) -> None:
    table.chat = tuple(line for line in table.chat if (line.seat, line.name) not in speakers)


def rename(table: Table, number: int, name: str) -> None:
    """In the record too, also after the game."""
    seats = table.seating.seats
    taken = [seat.name for other, seat in enumerate(seats) if seat.name and other != number]
    renamed = replace(seats[number], name=distinct(name, taken, Limits.name_characters))
    table.seating = table.seating.with_seat(number, renamed)
    table.game.rename(names_of(table.seating.seats))
    table.revision += 1


def _moved(seating: Seating, numbers: Collection[int], holder: str) -> Seating:
    """With these seats of one screen under a new holder, who is the host too if none is left."""
    old = next((seating.seats[number].holder for number in numbers), holder)
    if old is None or old == holder:
        return seating
    for number in numbers:
        seating = seating.with_seat(number, replace(seating.seats[number], holder=holder))
    if seating.taken_by(old):
        return seating
    return replace(
        seating.with_onlooker(old),
        host=holder if seating.host == old else seating.host,
        owners=tuple(holder if owner == old else owner for owner in seating.owners),
    )
