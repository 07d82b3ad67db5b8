"""The database for an event loop: threads read and write, and nobody waits on the disk."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NoReturn, TypeVar, overload

from sqlalchemy import Connection, Executable, Row, select
from sqlalchemy.exc import DBAPIError, OperationalError

from pragt.server.errors import Refusal, SetupError
from pragt.server.storage import schema
from pragt.server.storage.backend import READERS, Backend, Damaged
from pragt.server.storage.sqlite import Sqlite
from pragt.server.storage.statements import insert_new
from pragt.server.storage.writer import Writer, cause_of

logger = logging.getLogger(__name__)

Result = TypeVar("Result")
Item = TypeVar("Item")

Found = Row[*tuple[Any, ...]]  # a row that a query gave
# Runs in a transaction, in another thread. It may be rolled back and run again.
Work = Callable[[Connection], object]

OWNER_KEY = "owner_key"  # the name of a setting

_PROBE_SECONDS = 0.5
_HEALTH_SECONDS = 2


class Database:
    """A failure to read or write is a `Refusal`, with status 503, or 507 for a full disk."""

    def __init__(self, place: Path | str) -> None:
        """`place` is a SQLite file, or the address of a PostgreSQL database."""
        self._backend = Sqlite(place) if isinstance(place, Path) else _postgres(place)
        self.uptime: Callable[[], float] = self._backend.uptime
        self.server = self._backend.server  # its id, where several servers may share the database
        self._listeners: dict[str, list[Callable[[str | None], object]]] = defaultdict(list)
        self._writer = Writer(self._backend, self._hear)
        self._readers = ThreadPoolExecutor(READERS, "database-reader")

    @property
    def servers(self) -> Sequence[str]:
        """The ids of those that share the database now."""
        return self._backend.servers

    @property
    def leads(self) -> bool:
        """Whether this server is the one that does what only one should."""
        return self.server is None or self.server in self.servers[:1]

    async def read(
        self, query: Executable, values: Mapping[str, object] | None = None
    ) -> Sequence[Found]:
        return await self._read(lambda connection: connection.execute(query, values).all())

    async def reading(self, look: Callable[[Connection], Result]) -> Result:
        """Several queries, which see the database as it was at one moment."""

        def in_snapshot(connection: Connection) -> Result:
            self._backend.begin_reading(connection)
            return look(connection)

        return await self._read(in_snapshot)

    @overload
    async def write(self, work: Callable[[Connection], Result]) -> Result: ...

    @overload
    async def write(self, work: Executable) -> int: ...

    async def write(self, work: Work | Executable) -> object:
        """Returns when all of the work is on disk, or raises. A statement gives its count of rows.

        Works run one at a time, also across servers, so one can act on what it has read. An error
        that it raises rolls it back. If PostgreSQL is lost in mid-commit, a work that is refused
        may have been stored.
        """
        if isinstance(work, Executable):
            return await self._writer.submit(lambda connection: connection.execute(work).rowcount)
        return await self._writer.submit(work)

    def write_together(
        self, store: Callable[[Connection, list[Item]], object], item: Item
    ) -> Awaitable[None]:
        """For what is frequent: `store` gets all its items of a commit, and waits for no work."""
        return self._writer.submit(store, item)

    async def setting(self, name: str, make: Callable[[], str]) -> str:
        """A text that all servers share. The first to ask makes it."""
        stored = select(schema.settings.c.value).where(schema.settings.c.name == name)

        def settle(connection: Connection) -> str:
            insert_new(connection, schema.settings, [{"name": name, "value": make()}])
            return str(connection.scalar(stored))

        found = await self.read(stored)
        return str(found[0].value) if found else await self.write(settle)

    def listen(self, topic: str, callback: Callable[[str | None], object]) -> None:
        """Call back with each key that is announced, or with None if some may have been missed."""
        self._listeners[topic].append(callback)

    async def every(self, seconds: float, job: Callable[[], Awaitable[object]]) -> NoReturn:
        """Run a job again and again, on one server only. Two may overlap when the lead passes."""
        while True:
            await asyncio.sleep(seconds)
            try:
                if self.leads:
                    await job()
            except Refusal:
                continue  # the database may be better next time
            except Exception:
                logger.exception("A periodic job failed, and will be run again")

    async def healthy(self) -> bool:
        """Whether it answers, and took the latest change."""
        try:
            await asyncio.wait_for(self.read(select(schema.uptime)), _HEALTH_SECONDS)
        except (Refusal, TimeoutError):
            return False
        return not self._writer.failing and (self.server is None or self.server in self.servers)

    async def store_uptime(self) -> None:
        await self.write(lambda _: None)

    async def run(self) -> NoReturn:
        """Hear the other servers, and notice when a fault has passed, until cancelled."""
        loop = asyncio.get_running_loop()

        def hear(topic: str | None, key: str | None) -> None:
            loop.call_soon_threadsafe(self._hear, topic, key)

        self._backend.tell(hear)
        try:
            if self.server:
                self._hear(None, None)
            while True:
                await asyncio.sleep(_PROBE_SECONDS)
                if self._writer.failing:
                    with suppress(Refusal):
                        await self.store_uptime()
        finally:
            self._backend.tell(None)

    def close(self) -> None:
        self._readers.shutdown()
        self._writer.close()
        self._backend.close()

    def _hear(self, topic: str | None, key: str | None) -> None:
        for heard in list(self._listeners) if topic is None else [topic]:
            for callback in self._listeners[heard]:
                callback(key)

    async def _read(self, look: Callable[[Connection], Result]) -> Result:
        def run(*, again: bool = False) -> Result:
            try:
                with self._backend.reading.connect() as connection:
                    return look(connection)
            except DBAPIError as error:
                if error.connection_invalidated and not again:  # it may be from before a restart
                    return run(again=True)
                refusal = self._backend.refusal(error.orig)
                if not isinstance(error, OperationalError) and not isinstance(refusal, Damaged):
                    logger.error("The database did not answer a query: %s", cause_of(error))
                raise refusal from None

        return await asyncio.get_running_loop().run_in_executor(self._readers, run)


def require_postgres() -> None:
    if not find_spec("psycopg"):
        raise SetupError("serve.postgres_missing")


def _postgres(address: str) -> Backend:
    require_postgres()
    from pragt.server.storage.postgres import Postgres

    return Postgres(address)
