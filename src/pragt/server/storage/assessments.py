"""What reviews have found of each player's games, and the games that wait for one."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, func, select, text, update
from typing_extensions import TypedDict

from pragt.server.storage.database import Work
from pragt.server.storage.schema import assessments, players, seats
from pragt.server.storage.statements import insert_new
from pragt.server.tables import Table


class ThemeInGame(TypedDict):
    id: str
    count: int
    loss: float
    worst: list[tuple[int, float]]  # plies, and what each lost


class Assessment(NamedTuple):
    error_rate: float
    themes: list[ThemeInGame]


class Waiting(NamedTuple):
    table_id: str
    ended: float


def queue_finished_games(before: Table | None, after: Table) -> Work | None:
    """A hook for every change. An ending or an attached seat queues a game; an undo forgets it."""
    was_over = before is not None and before.game.over
    if not (was_over or after.game.over):
        return None
    seated = {seat.player for seat in after.seating.seats if seat.player}
    if before and was_over and after.game.over:
        seated -= {seat.player for seat in before.seating.seats}
    if not seated:
        return None
    if not after.game.over:
        forget = assessments.delete().where(assessments.c.table_id == after.id)
        return lambda connection: connection.execute(forget)
    query = (
        select(*seats.c["player", "table_id", "seat", "ended"])
        .join(players, players.c.id == seats.c.player)
        .where(
            seats.c.table_id == after.id, seats.c.place.is_not(None), players.c.name.is_not(None)
        )
    )

    def queue(connection: Connection) -> None:
        rows = [{**row, "pending": True} for row in connection.execute(query).mappings()]
        insert_new(connection, assessments, rows)

    return queue


def next_waiting(connection: Connection, ended_before: float) -> Waiting | None:
    """The latest first, as that is the game which its player wonders about."""
    query = select(*assessments.c["table_id", "ended"]).where(
        text("pending = true"),  # as the index spells it
        assessments.c.ended < ended_before,
    )
    row = connection.execute(query.order_by(assessments.c.ended.desc()).limit(1)).first()
    return Waiting(*row) if row else None


def store(connection: Connection, game: Waiting, by_seat: Mapping[int, Assessment]) -> None:
    """A seat with no assessment leaves the queue. Nothing is stored if the ending was undone."""
    this = assessments.c.table_id == game.table_id, assessments.c.ended == game.ended
    for seat, found in by_seat.items():
        values = found._asdict() | {"pending": False}
        connection.execute(
            update(assessments).where(*this, assessments.c.seat == seat).values(values)
        )
    connection.execute(assessments.delete().where(*this, assessments.c.pending))


def count_waiting(connection: Connection, player: str) -> int:
    query = select(func.count()).where(assessments.c.player == player, assessments.c.pending)
    return connection.scalars(query).one()


def latest(connection: Connection, player: str, count: int, *columns: str) -> Sequence[Any]:
    """The latest first."""
    query = select(*assessments.c[columns]).where(
        assessments.c.player == player, ~assessments.c.pending
    )
    return connection.execute(query.order_by(assessments.c.ended.desc()).limit(count)).all()
