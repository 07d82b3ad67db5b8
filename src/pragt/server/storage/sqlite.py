"""SQLite: one file, used by one server."""

import os
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from urllib.parse import quote

from sqlalchemy import Connection, Engine, QueuePool, bindparam, create_engine, select, update
from sqlalchemy.exc import DBAPIError, OperationalError

from pragt.server.errors import Refusal, SetupError
from pragt.server.storage import migrations, schema
from pragt.server.storage.backend import READERS, Damaged, Hear, Unavailable
from pragt.server.storage.uptime import Uptime

APPLICATION_ID = 0x50524754  # "PRGT"

_UPTIME_STEP_SECONDS = 0.25  # storing it with every commit would be a page more each time
_STORE_UPTIME = update(schema.uptime).values(seconds=bindparam("now"))


def connect(path: Path, *, read_only: bool = False) -> sqlite3.Connection:
    """A connection with explicit transactions, for one thread at a time."""
    # Not `as_uri`, which makes a host of the server in \\server\share, and SQLite refuses hosts.
    address = f"file:{quote(os.fsencode(path), safe='')}" + ("?mode=ro" if read_only else "")
    connection = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
    # One row that is no longer UTF-8 would otherwise fail a whole query.
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")
    return connection


class Sqlite:
    server: str | None = None
    servers: Sequence[str] = ()

    def __init__(self, path: Path) -> None:
        """Open the file, making or upgrading it. One that we don't understand is left untouched."""
        self.reading = _engine(partial(connect, path, read_only=True), READERS)
        self.writing = _engine(partial(_connect_to_write, path), 1)
        try:
            self._open(path)
        except BaseException:
            self._disconnect()
            raise

    def read_uptime(self, connection: Connection) -> None:
        self._stored_uptime: float = connection.scalars(select(schema.uptime.c.seconds)).one()
        self.uptime = Uptime(self._stored_uptime)

    def begin_reading(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    def begin(self, connection: Connection, *, alone: bool) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def finish(self, connection: Connection, news: Sequence[tuple[str, str]]) -> None:
        now = self.uptime()
        # While time stands still, storing it shows whether the disk takes writes again.
        if self.uptime.stands_still or now - self._stored_uptime > _UPTIME_STEP_SECONDS:
            connection.execute(_STORE_UPTIME, {"now": now})
            self._stored_uptime = now

    def note_failure(self, *, failing: bool) -> None:
        self.uptime.stand_still(failing)

    def tell(self, hear: Hear | None) -> None:
        """There are no other servers."""

    def refusal(self, error: BaseException | None) -> Refusal:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
            return Unavailable(507, "server.disk_full")
        kind = Damaged if type(error) is sqlite3.DatabaseError else Unavailable
        return kind(503, "server.storage_failed")

    def close(self) -> None:
        with suppress(DBAPIError), self.writing.begin() as connection:
            connection.execute(_STORE_UPTIME, {"now": self.uptime()})
        self._disconnect()

    def _disconnect(self) -> None:
        self.reading.dispose()
        self.writing.dispose()  # last, so that it can fold the log into the file

    def _open(self, path: Path) -> None:
        try:
            if not path.exists():
                path.touch(mode=0o600)  # it holds the decks
            version = self._stored_version(path)
            with self.writing.begin() as connection:
                if version != migrations.VERSION:
                    self.begin(connection, alone=True)
                    migrations.upgrade(connection, version)
                    connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
                    # By this the releases before Alembic see that the file is too new for them.
                    connection.exec_driver_sql(f"PRAGMA user_version = {migrations.VERSION}")
                self.read_uptime(connection)
        except OSError as error:
            raise SetupError("serve.database_unusable", path=path, cause=error) from None
        except OperationalError as error:
            raise SetupError("serve.database_unusable", path=path, cause=error.orig) from None
        except DBAPIError as error:
            raise SetupError("serve.bad_database", path=path, cause=error.orig) from None

    def _stored_version(self, path: Path) -> int:
        # Read-only, because closing a writable connection would fold the log into the file.
        with self.reading.connect() as connection:
            unstamped = connection.exec_driver_sql("PRAGMA user_version").scalar_one()
            application = connection.exec_driver_sql("PRAGMA application_id").scalar_one()
            version = migrations.stored_version(connection, path, unstamped)
        self.reading.dispose()  # it was opened before the file had its log
        if version and application != APPLICATION_ID:
            raise SetupError("serve.foreign_database", path=path)
        return version


def _connect_to_write(path: Path) -> sqlite3.Connection:
    connection = connect(path)
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")  # a commit outlasts a power cut
    connection.execute("PRAGMA fullfsync = ON")  # on macOS too
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA cache_size = -16000")  # KiB: the rows of some thousand live tables
    connection.execute("PRAGMA journal_size_limit = 16000000")  # an upgrade's log is given back
    return connection


def _engine(creator: partial[sqlite3.Connection], connections: int) -> Engine:
    return create_engine(
        "sqlite://",
        creator=creator,
        poolclass=QueuePool,
        pool_size=connections,
        pool_use_lifo=True,  # the one with the warmest cache
        hide_parameters=True,
    )
