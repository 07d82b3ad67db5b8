"""How the servers on one PostgreSQL keep in touch: their time, who runs, and their news.

One thread does it all on one connection, so a server that is counted as running also listens.
"""

import json
import logging
import secrets
import threading
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, cast

import psycopg
from sqlalchemy import Connection, Double, Engine, bindparam, case, extract, func, select, update
from sqlalchemy.exc import DBAPIError

from pragt.server.storage.backend import Hear
from pragt.server.storage.schema import presence, servers, uptime
from pragt.server.storage.uptime import SharedUptime

logger = logging.getLogger(__name__)

_CHANNEL = "pragt"
_BEAT_SECONDS = 0.25
SILENCE_SECONDS = 3  # of uptime, after which a server counts as dead
_NEWS_AT_ONCE = 50  # a notification holds 8,000 bytes

_NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("news")))
_NOW = extract("epoch", func.clock_timestamp()).cast(Double)
_GAP = _NOW - uptime.c.counted_at
_COUNT_TIME = (
    update(uptime)
    .values(
        seconds=uptime.c.seconds + case((_GAP.between(0, bindparam("longest")), _GAP), else_=0),
        counted_at=_NOW,
    )
    .returning(uptime.c.seconds)
)
_BE_SEEN = update(servers).where(servers.c.id == bindparam("me")).values(seen=bindparam("now"))
_SERVERS = select(servers.c.id, servers.c.seen).order_by(servers.c.joined, servers.c.id)


class Peers:
    def __init__(self, engine: Engine) -> None:
        self.server = secrets.token_hex(6)
        self.uptime = SharedUptime()
        self.running: Sequence[str] = ()  # the oldest first; none while the database is away
        self.hear: Hear | None = None
        self._engine = engine
        self._leaving = threading.Event()
        with engine.connect() as connection:
            self._join(connection)
        self._thread = threading.Thread(target=self._keep_in_touch, name="peers", daemon=True)
        self._thread.start()

    def send(self, connection: Connection, news: Sequence[tuple[str, str]]) -> None:
        """To be heard by the others when the connection's transaction commits."""
        for first in range(0, len(news), _NEWS_AT_ONCE):
            some = [self.server, news[first : first + _NEWS_AT_ONCE]]
            connection.execute(_NOTIFY, {"news": json.dumps(some)})

    def leave(self) -> None:
        self._leaving.set()
        self._thread.join(SILENCE_SECONDS)
        with suppress(DBAPIError), self._engine.connect() as connection:
            _forget(connection, [self.server])
        self._engine.dispose()

    def _keep_in_touch(self) -> None:
        while not self._leaving.is_set():
            try:
                self._listen()
            except (DBAPIError, psycopg.Error):
                if self.running:
                    logger.warning("The database is away. Clocks stand still until it is back")
                self.running = ()
                self.uptime.stop()
                self._engine.dispose()
                self._leaving.wait(_BEAT_SECONDS)

    def _listen(self) -> None:
        with self._engine.connect() as connection:
            if not self.running:
                self._join(connection)
                logger.warning("The database is back")
            listener = cast(psycopg.Connection[Any], connection.connection.driver_connection)
            try:
                while not self._leaving.is_set():
                    for notification in listener.notifies(timeout=_BEAT_SECONDS):
                        self._pass_on(notification.payload)
                    self._beat(connection, SharedUptime.LONGEST_GAP_SECONDS)
            except psycopg.Error:
                connection.invalidate()
                raise

    def _join(self, connection: Connection) -> None:
        connection.exec_driver_sql("SET synchronous_commit = off")  # a lost beat harms nobody
        connection.exec_driver_sql(f"LISTEN {_CHANNEL}")
        self._beat(connection, longest_gap=0)  # however short an outage was, it is not counted

    def _beat(self, connection: Connection, longest_gap: float) -> None:
        now = connection.execute(_COUNT_TIME, {"longest": longest_gap}).scalar_one()
        self.uptime.set(now)
        known = connection.execute(_BE_SEEN, {"me": self.server, "now": now}).rowcount
        if not known:
            connection.execute(servers.insert().values(id=self.server, joined=now, seen=now))
        seen = connection.execute(_SERVERS).all()
        if dead := [server for server, at in seen if at < now - SILENCE_SECONDS]:
            _forget(connection, dead)
        before, self.running = self.running, [server for server, _ in seen if server not in dead]
        # Back after an outage or after being taken for dead, or another's players have gone.
        if (not known or not before or set(before) - set(self.running)) and (hear := self.hear):
            hear(None, None)

    def _pass_on(self, payload: str) -> None:
        with suppress(ValueError, TypeError):  # any user of the database can notify
            sender, news = json.loads(payload)
            if sender != self.server and (hear := self.hear):
                for topic, key in news:
                    hear(topic, key)


def _forget(connection: Connection, gone: Sequence[str]) -> None:
    # In this order, or a server that was only slow could rejoin and then lose its presence.
    unknown = presence.c.server.not_in(select(servers.c.id))
    connection.execute(presence.delete().where(presence.c.server.in_(gone) | unknown))
    connection.execute(servers.delete().where(servers.c.id.in_(gone)))
