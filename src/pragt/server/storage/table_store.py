"""Tables in the database. Every query goes by an index, so none slows as games pile up."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, select, true

from pragt.server.errors import Refusal
from pragt.server.storage import latest, listings, rows, saves
from pragt.server.storage.backend import Damaged, Unavailable
from pragt.server.storage.database import Database, Found, Work
from pragt.server.storage.listings import Listing
from pragt.server.storage.schema import chats, moves, records, tables
from pragt.server.storage.writer import announce
from pragt.server.tables import Table

logger = logging.getLogger(__name__)

_LOAD = (
    select(*tables.c["id", "serial", "state"], *records.c["record", "clocked_turns"], chats.c.lines)
    .select_from(tables.outerjoin(records).outerjoin(chats))
    .where(tables.c.id == bindparam("id"))
)
_MOVES = (
    select(*moves.c["ply", "move", "clock"])
    .where(moves.c.table_id == bindparam("id"))
    .order_by(moves.c.ply)
)


class Current(NamedTuple):
    table: Table
    server: str | None  # the one that stored the latest change
    elsewhere: latest.Sockets  # on the other servers


class TableStore:
    """Its hooks are given the table before a change, which is None for a new one, and after."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._damaged: set[str] = set()
        self._latest = latest.Latest(database)
        # One thread: more would be no faster, and would crowd the event loop off the interpreter.
        self._replaying = ThreadPoolExecutor(1, "table-loader")
        self._hooks: list[Callable[[Table | None, Table], Work | None]] = []
        self._followers: list[Callable[[Table | None, Table], object]] = []

    def on_change(self, hook: Callable[[Table | None, Table], Work | None]) -> None:
        """The hook is asked at every change for work to do in the transaction that stores it."""
        self._hooks.append(hook)

    def on_end(self, work: Callable[[Connection, Table], object]) -> None:
        """Do this in the transaction that ends a game, and so exactly once for each ending."""

        def if_ended(before: Table | None, after: Table) -> Work | None:
            ended = before is not None and after.game.over and not before.game.over
            return (lambda connection: work(connection, after)) if ended else None

        self.on_change(if_ended)

    def after_change(self, callback: Callable[[Table | None, Table], object]) -> None:
        """Call back once this server has stored a change."""
        self._followers.append(callback)

    async def add(self, *new: Table, also: Work | None = None) -> None:
        """All of them and the work, or nothing."""
        changes = [(None, table) for table in new]
        store = partial(saves.store_new, tables=new, server=self._database.server)
        await self._write(store, *self._hooked(changes), also)
        self._stored(changes)

    async def save(
        self, before: Table, after: Table, created: Table | None = None, also: Work | None = None
    ) -> None:
        """Store a change on top of the table that it was drafted from, or raise `Outdated`."""
        server = self._database.server
        changes = [(before, after), (None, created)] if created else [(before, after)]
        works = self._hooked(changes)
        if created:
            works.insert(0, partial(saves.store_new, tables=[created], server=server))
        step = saves.step_between(before, after, server)
        if step is None:
            store = partial(saves.store_whole, before=before, after=after, server=server)
            await self._write(store, *works, also)
        elif works or also:
            await self._write(partial(saves.store_steps, steps=[step]), *works, also)
        else:
            await self._database.write_together(saves.store_steps, step)
        self._stored(changes)

    async def delete(self, table_id: str, also: Work | None = None) -> None:
        """With all the rows that refer to it. The work is done first, while they are there."""

        def delete(connection: Connection) -> None:
            connection.execute(tables.delete().where(tables.c.id == table_id))
            announce(connection, saves.TABLE_NEWS, table_id, here=False)

        await self._write(also, delete)
        self._damaged.discard(table_id)

    async def load(self, table_id: str) -> Table:
        def read(connection: Connection) -> tuple[Found | None, Sequence[Any]]:
            row = connection.execute(_LOAD, {"id": table_id}).first()
            return row, connection.execute(_MOVES, {"id": table_id}).all() if row else []

        if table_id in self._damaged:
            raise Refusal(410, "server.table_damaged")
        try:
            row, appended = await self._database.reading(read)
            if row:
                loop = asyncio.get_running_loop()
                return await loop.run_in_executor(self._replaying, rows.decode, row, appended)
        except Exception as error:  # damage can take any form
            if isinstance(error, Unavailable):
                raise
            # Only the kind of error is logged: its text may name a hidden card.
            logger.error("Table %r is damaged (%s)", f"{table_id[:6]}…", type(error).__name__)
            self._damaged.add(table_id)
            raise Refusal(410, "server.table_damaged") from None
        raise Refusal(404, "server.no_table")

    async def current(self, known: Table) -> Current:
        """The table as it is stored now, which is `known` itself if nothing has changed."""
        if self._database.server is None:
            return Current(await self.load(known.id), None, {})
        row = await self._latest.of(known)
        if row is None:
            raise Refusal(404, "server.no_table")
        if row.serial == known.serial:
            table = known
        elif row.recorded <= known.serial < row.serial:
            table = rows.decode_on_top(known, row, sorted(row.moves or ()))
        else:
            table = await self.load(known.id)
        return Current(table, row.server, latest.sockets_in(row))

    async def share_presence(self, table_id: str, sockets: latest.Sockets) -> None:
        """Tell the other servers who has the table open on this one."""
        if server := self._database.server:
            change: tuple[str, str, latest.Sockets] = (table_id, server, dict(sockets))
            await self._database.write_together(latest.store_presence, change)

    def listen(self, callback: Callable[[str | None], object]) -> None:
        """Call back with the id of a table that another server has touched, or None for any."""
        self._database.listen(saves.TABLE_NEWS, callback)

    async def due(self, now: float, only: str | None = None) -> list[str]:
        """The tables that this server is to wake, where a bot is to move or a deadline has come."""
        query = select(tables.c.id).where(tables.c.wake_at <= now, self._in_our_care())
        query = query if only is None else query.where(tables.c.id == only)
        return [row.id for row in await self._database.read(query)]

    async def any_waiting(self) -> bool:
        """Whether a deadline is coming or a bot is to move anywhere."""
        query = select(tables.c.wake_at).where(tables.c.wake_at.is_not(None)).limit(1)
        return bool(await self._database.read(query))

    async def owned(self, count: int) -> list[Listing]:
        """The owner's latest tables."""
        query = select(tables.c.id).where(listings.OWNED).order_by(tables.c.updated.desc())
        return await self.listings(
            [row.id for row in await self._database.read(query.limit(count))]
        )

    async def listings(self, table_ids: Sequence[str]) -> list[Listing]:
        """Those of the tables that exist and can be read, in the same order."""
        with suppress(Damaged):
            return await self._database.reading(partial(listings.read, table_ids=table_ids))
        if len(table_ids) == 1:
            return []
        return [listing for one in table_ids for listing in await self.listings([one])]

    def _in_our_care(self) -> ColumnElement[bool]:
        """Those that we changed last, and for the leader those whose server has gone."""
        database = self._database
        if database.server is None:
            return true()
        if not database.leads:
            return tables.c.server == database.server
        others = [server for server in database.servers if server != database.server]
        return tables.c.server.is_(None) | tables.c.server.not_in(others)

    def _hooked(self, changes: Sequence[tuple[Table | None, Table]]) -> list[Work]:
        return [work for change in changes for hook in self._hooks if (work := hook(*change))]

    async def _write(self, *works: Work | None) -> None:
        await self._database.write(lambda connection: [work(connection) for work in works if work])

    def _stored(self, changes: Sequence[tuple[Table | None, Table]]) -> None:
        # Later, so that the table is shown first, and whatever a callback raises cannot stop that.
        for change in changes:
            for callback in self._followers:
                asyncio.get_running_loop().call_soon(callback, *change)
