"""What other servers have done at the tables that this one has in memory. Only on PostgreSQL."""

import asyncio
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache

from sqlalchemy import ARRAY, Connection, Executable, Integer, Text, bindparam, func, select

from pragt.server.storage.database import Database, Found
from pragt.server.storage.saves import TABLE_NEWS
from pragt.server.storage.schema import chats, moves, presence, tables
from pragt.server.storage.statements import upsert
from pragt.server.storage.writer import announce
from pragt.server.tables import Table

# Sockets by holder. None stands for all who brought no token.
Sockets = Mapping[str | None, int]

_Question = tuple[Table, asyncio.Future[Found | None]]

_LEAVE = presence.delete().where(
    presence.c.table_id == bindparam("table_id"), presence.c.server == bindparam("server")
)


class Latest:
    """Every request asks, so the questions that arrive during one query share the next."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[_Question] = []
        self._asking: asyncio.Task[None] | None = None

    def of(self, known: Table) -> asyncio.Future[Found | None]:
        """Its row with the `moves` since and the `sockets` elsewhere, or None if it has gone."""
        self._waiting.append((known, answer := asyncio.get_running_loop().create_future()))
        if self._asking is None or self._asking.done():
            self._asking = asyncio.create_task(self._ask_all())
        return answer

    async def _ask_all(self) -> None:
        while self._waiting:
            questions, self._waiting = self._waiting, []
            values = {
                "ids": [table.id for table, _ in questions],
                "plies": [len(table.log) for table, _ in questions],
                "me": self._database.server,
            }
            try:
                found = {row.number: row for row in await self._database.read(_query(), values)}
            except Exception as error:  # handed to whoever waits
                for _, answer in _awaited(questions):
                    answer.set_exception(error)
            else:
                for number, answer in _awaited(questions):
                    answer.set_result(found.get(number))


def sockets_in(row: Found) -> Sockets:
    return sum((Counter(dict(json.loads(one))) for one in row.sockets or ()), Counter[str | None]())


def store_presence(connection: Connection, changes: list[tuple[str, str, Sockets]]) -> None:
    """Each change has a table's id, a server's, and that server's sockets there."""
    rows = [
        {"table_id": table_id, "server": server, "sockets": json.dumps(list(sockets.items()))}
        for table_id, server, sockets in changes
    ]
    upsert(connection, presence, [row for row in rows if row["sockets"] != "[]"])
    if left := [row for row in rows if row["sockets"] == "[]"]:
        connection.execute(_LEAVE, left)
    for row in rows:
        announce(connection, TABLE_NEWS, row["table_id"], here=False)


def _awaited(questions: Sequence[_Question]) -> list[tuple[int, asyncio.Future[Found | None]]]:
    return [(n, answer) for n, (_, answer) in enumerate(questions, 1) if not answer.cancelled()]


@cache
def _query() -> Executable:
    """One statement, so that it sees one moment and takes one round trip."""
    known = (
        func.unnest(bindparam("ids", type_=ARRAY(Text)), bindparam("plies", type_=ARRAY(Integer)))
        .table_valued("id", "ply", with_ordinality="number")
        .render_derived()
    )
    since = select(func.json_agg(func.json_build_array(*moves.c["ply", "move", "clock"]))).where(
        moves.c.table_id == known.c.id, moves.c.ply >= known.c.ply
    )
    elsewhere = select(func.json_agg(presence.c.sockets)).where(
        presence.c.table_id == known.c.id, presence.c.server != bindparam("me")
    )
    return select(
        known.c.number,
        *tables.c["id", "serial", "recorded", "server", "state"],
        chats.c.lines,
        since.scalar_subquery().label("moves"),
        elsewhere.scalar_subquery().label("sockets"),
    ).select_from(known.join(tables, tables.c.id == known.c.id).outerjoin(chats))
