"""What SQLite and PostgreSQL each do in their own way."""

from collections.abc import Callable, Sequence
from typing import Protocol

from sqlalchemy import Connection, Engine

from pragt.server.errors import Refusal

READERS = 4  # threads, each with a connection

# A topic and a key. None for the topic stands for all, and for the key says that news was missed.
Hear = Callable[[str | None, str | None], None]


class Unavailable(Refusal):
    """A fault of the database that may pass, so the work is worth trying again."""


class Damaged(Refusal):
    """A read that met a ruined part of the file, and will do so again."""


class Backend(Protocol):
    writing: Engine
    reading: Engine  # commits by itself, so that one query takes one round trip
    server: str | None  # this server's id, where there may be several

    @property
    def servers(self) -> Sequence[str]:
        """All that run, the oldest first."""

    def uptime(self) -> float: ...

    def begin_reading(self, connection: Connection) -> None:
        """From here on the connection sees one moment."""

    def begin(self, connection: Connection, *, alone: bool) -> None:
        """`alone` waits until no other transaction that asked for it is under way."""

    def finish(self, connection: Connection, news: Sequence[tuple[str, str]]) -> None:
        """The last step before a commit. The other servers hear the news if it succeeds."""

    def note_failure(self, *, failing: bool) -> None:
        """Whether the latest write failed for a fault of the database."""

    def tell(self, hear: Hear | None) -> None:
        """Where news from other servers is to go. It is called in another thread."""

    def refusal(self, error: BaseException | None) -> Refusal:
        """What a player is told of an error from the driver."""

    def close(self) -> None: ...
