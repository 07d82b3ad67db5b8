"""What a list of games shows of each, which is read without replaying any."""

import json
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, select, text

from pragt.rules.board import Ending
from pragt.server.storage import rows
from pragt.server.storage.schema import seats, tables
from pragt.server.tables import Seating, Terms, Timing, wire

OWNED = text("owned = true")  # as the index spells it

_TABLES = select(tables).where(tables.c.id.in_(bindparam("ids")))
_SEATS = (
    select(*seats.c["table_id", "seat", "points", "won"])
    .where(seats.c.table_id.in_(bindparam("ids")))
    .order_by(seats.c.table_id, seats.c.seat)
)


@dataclass(frozen=True)
class Listing:
    id: str
    created: float
    updated: float
    ended: float | None
    seating: Seating
    terms: Terms
    timing: Timing
    next: str | None  # the rematch
    finished: str | None  # the snapshot of an ending that was undone
    rules: str
    options: wire.Options
    status: wire.Status
    turn: int | None
    round: int
    points: tuple[int, ...]
    winners: tuple[int, ...]
    ending: Ending | None


def read(connection: Connection, table_ids: Sequence[str]) -> list[Listing]:
    seats_at = defaultdict(list)
    for seat in connection.execute(_SEATS, {"ids": table_ids}):
        seats_at[seat.table_id].append(seat)
    found = {}
    for row in connection.execute(_TABLES, {"ids": table_ids}):
        with suppress(ValueError):  # a damaged one
            state = rows.decode_state(row.state)
            found[row.id] = Listing(
                *(row.id, row.created, row.updated, row.ended),
                *(
                    state["seating"],
                    state["terms"],
                    state["timing"],
                    state["next"],
                    state["finished"],
                ),
                *(row.rules, json.loads(row.options or "{}"), row.status, row.turn, row.round),
                points=tuple(seat.points for seat in seats_at[row.id]),
                winners=tuple(seat.seat for seat in seats_at[row.id] if seat.won),
                ending=row.ending,
            )
    return [found[table_id] for table_id in table_ids if table_id in found]
