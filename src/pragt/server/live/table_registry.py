"""The tables in memory: loads one when it is wanted or due, and lets go of it when it is idle."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from weakref import WeakValueDictionary

from pragt.server.config import Limits
from pragt.server.errors import Refusal
from pragt.server.live.bot_pool import BotPool
from pragt.server.live.live_table import Change, LiveTable, TableDependencies
from pragt.server.live.rates import Rates
from pragt.server.storage import Database, TableStore, Work
from pragt.server.tables import Table, upkeep

_CHECK_SECONDS = 0.25
_DISK_CHECK_SECONDS = 1  # for tables that nobody has open
# How often the uptime is stored when nothing else is written. A crash forgets the time since,
# which favours the mover.
_HEARTBEAT_SECONDS = 2
_IDLE_HEARTBEAT_SECONDS = 60


class TableRegistry:
    def __init__(
        self, database: Database, limits: Limits, rates: Rates, bots: BotPool | None = None
    ) -> None:
        self.store = TableStore(database)
        self.bots = bots or BotPool()
        self._database = database
        self._idle_seconds = limits.idle_seconds
        self._shared = TableDependencies(
            database, self.store, self.bots, rates.bot_moves, database.uptime
        )
        self._kept: dict[str, LiveTable] = {}
        # Also those that were let go while a request still has them, so none is loaded twice.
        self._alive: WeakValueDictionary[str, LiveTable] = WeakValueDictionary()
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._last_heartbeat = self._next_look_on_disk = database.uptime()
        self.store.listen(self._hear_of_change)

    def __len__(self) -> int:
        """How many tables are in memory."""
        return len(self._alive)

    async def add(self, table: Table, also: Work | None = None) -> LiveTable:
        (live_table,) = await self.add_all([table], also)
        return live_table

    async def add_all(self, tables: Sequence[Table], also: Work | None = None) -> list[LiveTable]:
        """Store all the new tables and do the work, in one transaction."""
        await self.store.add(*tables, also=also)
        # A snapshot may have been there before, and have been changed.
        return await asyncio.gather(*(self.get(t.id, None if t.snapshot else t) for t in tables))

    async def change(self, table_id: str, change: Change) -> None:
        """For a change that no holder asks for."""
        await (await self.get(table_id)).change(None, change)

    async def delete(self, table_id: str, also: Work | None = None) -> None:
        """Its sockets are closed on every server."""
        await self.store.delete(table_id, also)
        if live_table := self._alive.get(table_id):
            live_table.end(Refusal(404, "server.no_table"))

    async def get(self, table_id: str, just_stored: Table | None = None) -> LiveTable:
        """With every change that any server has acknowledged."""
        live_table = self._alive.get(table_id)
        if live_table is None or live_table.gone:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id, just_stored))
            live_table = await asyncio.shield(self._loading[table_id])
        if self._database.server:
            await live_table.catch_up()
        self._kept[table_id] = live_table
        live_table.last_used = self._database.uptime()
        live_table.run_due(live_table.last_used)
        return live_table

    async def run(self) -> None:
        """Check the tables until cancelled."""
        listening = asyncio.create_task(self._database.run())
        try:
            while True:
                with suppress(Refusal):  # the disk may be better next time
                    await self.check_tables()
                await asyncio.sleep(_CHECK_SECONDS)
        finally:
            listening.cancel()
            for live_table in self._kept.values():
                live_table.close()
            self.bots.close()

    async def check_tables(self) -> None:
        now = self._database.uptime()
        for table_id, live_table in list(self._kept.items()):
            live_table.run_due(now)
            if now - live_table.last_used > self._idle_seconds and not live_table.in_use:
                del self._kept[table_id]
        if now >= self._next_look_on_disk:
            self._next_look_on_disk = now + _DISK_CHECK_SECONDS
            await self._check_stored(now)

    def _hear_of_change(self, table_id: str | None) -> None:
        if table_id is None:
            for one in list(self._alive.values()):
                one.hear_of_change(presence_lost=True)
        elif live_table := self._alive.get(table_id):
            live_table.hear_of_change()

    async def _check_stored(self, now: float) -> None:
        for table_id in await self.store.due(now):
            if table_id not in self._kept or self._kept[table_id].behind:
                with suppress(Refusal):
                    await self._wake(table_id, now)
        await self._beat(now)

    async def _wake(self, table_id: str, now: float) -> None:
        live_table = await self.get(table_id)
        wake_at = upkeep.wake_at(live_table.table)
        # Woken by an upgrade, and not just changed since it was found due: store its true time.
        if (wake_at is None or wake_at > now) and await self.store.due(now, only=table_id):
            await live_table.change(None, upkeep.catch_up)

    async def _beat(self, now: float) -> None:
        quiet = now - self._last_heartbeat
        if quiet < _HEARTBEAT_SECONDS or self._database.server:  # PostgreSQL keeps its own count
            return
        if quiet > _IDLE_HEARTBEAT_SECONDS or await self.store.any_waiting():
            self._last_heartbeat = now
            await self._database.store_uptime()

    async def _load(self, table_id: str, table: Table | None) -> LiveTable:
        try:
            live_table = LiveTable(table or await self.store.load(table_id), self._shared)
            self._alive[table_id] = live_table
            return live_table
        finally:
            del self._loading[table_id]
