"""All the rooms: loads a table when it is wanted or due, and lets go of it when it is idle."""

import asyncio
import sqlite3
from contextlib import suppress
from weakref import WeakValueDictionary

from pragt.server.bot_pool import BotPool
from pragt.server.database import Database
from pragt.server.errors import Refusal
from pragt.server.rates import Rates
from pragt.server.room import Room, Staff
from pragt.server.settings import Limits
from pragt.server.store import TableStore
from pragt.server.tables.table import Table

_ROUND_SECONDS = 0.25
# How often the uptime is stored when nothing else is written. A crash forgets the time since,
# which favours the mover.
_HEARTBEAT_SECONDS = 2
_IDLE_HEARTBEAT_SECONDS = 60


class Hall:
    def __init__(self, database: Database, limits: Limits, rates: Rates) -> None:
        self.store = TableStore(database)
        self.bots = BotPool()
        self._database = database
        self._idle_seconds = limits.idle_seconds
        self._staff = Staff(self.store, self.bots, rates.bot_moves, database.uptime)
        self._kept: dict[str, Room] = {}
        # Also those that were let go while a request still has them: a table never has two rooms.
        self._alive: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._last_heartbeat = database.uptime()

    def __len__(self) -> int:
        """How many tables are in memory."""
        return len(self._alive)

    async def add(self, table: Table) -> Room:
        await self.store.save(table)
        return await self.room(table.id, table)

    async def room(self, table_id: str, just_stored: Table | None = None) -> Room:
        room = self._alive.get(table_id)
        if room is None:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id, just_stored))
            room = await asyncio.shield(self._loading[table_id])
        self._kept[table_id] = room
        room.last_used = self._database.uptime()
        room.tend(room.last_used)
        return room

    async def keep(self) -> None:
        """Make the rounds until cancelled."""
        try:
            while True:
                with suppress(Refusal, sqlite3.Error):  # the disk may be better next time
                    await self.make_round()
                await asyncio.sleep(_ROUND_SECONDS)
        finally:
            for room in self._kept.values():
                room.close()
            self.bots.close()

    async def make_round(self) -> None:
        now = self._database.uptime()
        for table_id, room in list(self._kept.items()):
            room.tend(now)
            if now - room.last_used > self._idle_seconds and not room.in_use:
                del self._kept[table_id]
        for table_id in await self.store.due(now):
            if table_id not in self._kept:
                with suppress(Refusal):
                    await self.room(table_id)
        await self._beat(now)

    async def _beat(self, now: float) -> None:
        quiet = now - self._last_heartbeat
        if quiet < _HEARTBEAT_SECONDS:
            return
        if quiet > _IDLE_HEARTBEAT_SECONDS or await self.store.any_waiting():
            self._last_heartbeat = now
            await self._database.write()

    async def _load(self, table_id: str, table: Table | None) -> Room:
        try:
            room = Room(table or await self.store.load(table_id), self._staff)
            self._alive[table_id] = room
            return room
        finally:
            del self._loading[table_id]
