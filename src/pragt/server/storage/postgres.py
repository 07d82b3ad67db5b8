"""PostgreSQL: one database for any number of servers."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import psycopg
from psycopg.abc import Buffer
from psycopg.types.string import StrDumperUnknown
from sqlalchemy import URL, Connection, Engine, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError

from pragt.server.errors import Refusal, SetupError
from pragt.server.storage import migrations
from pragt.server.storage.backend import READERS, Hear, Unavailable
from pragt.server.storage.peers import Peers
from pragt.server.storage.writer import cause_of

_TAKE_TURN = select(func.pg_advisory_xact_lock(0x50524754))  # "PRGT"

# So that a database that has gone silent is given up in seconds. The address may say otherwise.
_CONNECTION_DEFAULTS = {
    "application_name": "pragt",
    "client_encoding": "utf8",
    "connect_timeout": "3",
    "keepalives_idle": "2",
    "keepalives_interval": "1",
    "tcp_user_timeout": "5000",
}


class Postgres:
    def __init__(self, address: str) -> None:
        """Open the database, making or upgrading its tables, and join the servers that use it."""
        with opened(address) as engine:
            url = engine.url
        self.writing = _engine(url, pool_size=1, isolation_level="READ COMMITTED")
        event.listen(self.writing, "connect", _never_hold_locks)
        self.reading = _engine(url, pool_size=READERS, isolation_level="AUTOCOMMIT")
        try:
            self._peers = Peers(_engine(url, pool_size=1, isolation_level="AUTOCOMMIT"))
        except DBAPIError as error:
            raise _unusable(url, error) from None
        self.server: str | None = self._peers.server
        self.uptime = self._peers.uptime

    @property
    def servers(self) -> Sequence[str]:
        return self._peers.running

    def begin_reading(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")

    def begin(self, connection: Connection, *, alone: bool) -> None:
        if alone:
            take_turn(connection)

    def finish(self, connection: Connection, news: Sequence[tuple[str, str]]) -> None:
        self._peers.send(connection, news)

    def note_failure(self, *, failing: bool) -> None:
        """The shared uptime stops by itself, as it is counted by writing."""

    def tell(self, hear: Hear | None) -> None:
        self._peers.hear = hear

    def refusal(self, error: BaseException | None) -> Refusal:
        if isinstance(error, psycopg.errors.DiskFull):
            return Unavailable(507, "server.disk_full")
        return Unavailable(503, "server.database_away")

    def close(self) -> None:
        self._peers.leave()
        self.reading.dispose()
        self.writing.dispose()


@contextmanager
def opened(address: str, *, upgrade: bool = True) -> Iterator[Engine]:
    """A database whose tables are those of today. Without `upgrade` any other is refused."""
    url = _parsed(address)
    engine = _engine(url, pool_size=1, isolation_level="READ COMMITTED")
    try:
        try:
            with engine.begin() as connection:
                take_turn(connection)  # servers may start at the same moment
                version = migrations.stored_version(connection, name_of(url))
                if version != migrations.VERSION and not upgrade:
                    raise SetupError("backup.not_current", address=name_of(url))
                migrations.upgrade(connection, version)
        except DBAPIError as error:
            raise _unusable(url, error) from None
        yield engine
    finally:
        engine.dispose()


def take_turn(connection: Connection) -> None:
    connection.execute(_TAKE_TURN)


def name_of(url: URL) -> str:
    """The address with nothing that could be a password."""
    bare = URL.create("postgresql", url.username, None, url.host, url.port, url.database)
    return bare.render_as_string()


def _unusable(url: URL, error: DBAPIError) -> SetupError:
    return SetupError("serve.postgres_unusable", address=name_of(url), cause=cause_of(error))


def _parsed(address: str) -> URL:
    try:
        url = make_url(address.strip())
    except (ArgumentError, ValueError):
        raise SetupError("serve.bad_database_url") from None
    # With a bare @ in the password, the rest of it would be taken for the host, and be printed.
    if url.get_backend_name() not in ("postgresql", "postgres") or "@" in (url.host or ""):
        raise SetupError("serve.bad_database_url")
    return url.set(drivername="postgresql+psycopg", query={**_CONNECTION_DEFAULTS, **url.query})


def _engine(url: URL, **options: Any) -> Engine:
    engine = create_engine(url, hide_parameters=True, pool_use_lifo=True, **options)
    event.listen(engine, "connect", _drop_nuls)
    return engine


def _drop_nuls(connection: psycopg.Connection[Any], _: object) -> None:
    connection.adapters.register_dumper(str, _WithoutNul)


def _never_hold_locks(connection: psycopg.Connection[Any], _: object) -> None:
    """A server that freezes in mid-transaction must not keep the others waiting."""
    connection.execute("SET idle_in_transaction_session_timeout = '10s'")
    connection.commit()


class _WithoutNul(StrDumperUnknown):
    """PostgreSQL has no NUL in text, and an id with one should be unknown, not an error."""

    def dump(self, obj: str) -> Buffer | None:
        return obj.replace("\0", "\ufffd").encode()
