"""The one thread that writes. Writes that arrive during a commit share the next one."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError, OperationalError

from pragt.server.storage.backend import Backend, Hear

logger = logging.getLogger(__name__)

# A commit costs as much as adding dozens of moves to one, so a busy server lets them gather: for
# about as long as it took to serve the latest ones, which holds up no one on a quiet server.
_GATHERING_SECONDS_EACH = 0.00075
_MOST_GATHERED = 20
_NEWS, _NEWS_FOR_OTHERS = "news", "news for others"


def announce(connection: Connection, topic: str, key: str, *, here: bool = True) -> None:
    """From within a write: once it is stored, every server hears the key under the topic.

    Both are short texts, such as a name and an id. Without `here`, this server is left out.
    """
    connection.info[_NEWS if here else _NEWS_FOR_OTHERS].append((topic, key))


@dataclass(slots=True)
class _Write:
    # With an item, the function is called once for all the items of a batch that share it.
    function: Callable[..., Any]
    item: object
    done: asyncio.Future[Any]
    result: object = None
    error: Exception | None = None


class Writer:
    def __init__(self, backend: Backend, hear: Hear) -> None:
        self.failing = False
        self._backend = backend
        self._hear = hear
        self._thread = ThreadPoolExecutor(1, "database-writer")
        self._waiting: list[_Write] = []
        # A loop and not a flag, as a server's start uses one that may end before it has flushed.
        self._committing_for: asyncio.AbstractEventLoop | None = None

    def submit(self, function: Callable[..., Any], item: object = None) -> asyncio.Future[Any]:
        loop = asyncio.get_running_loop()
        self._waiting.append(write := _Write(function, item, loop.create_future()))
        if self._committing_for is not loop:
            self._flush()
        return write.done

    def close(self) -> None:
        self._thread.shutdown()

    def _flush(self) -> None:
        def commit() -> None:
            loop.call_soon_threadsafe(self._answer, batch, self._commit(batch))

        batch, self._waiting, loop = self._waiting, [], asyncio.get_running_loop()
        self._committing_for = loop if batch else None
        if batch:
            self._thread.submit(commit)

    def _answer(self, batch: Sequence[_Write], news: Sequence[tuple[str, str]]) -> None:
        self._note_faults([write.error for write in batch])
        for write in batch:
            if write.done.cancelled():
                continue
            if isinstance(write.error, DBAPIError):
                write.done.set_exception(self._backend.refusal(write.error.orig))
            elif write.error:
                write.done.set_exception(write.error)
            else:
                write.done.set_result(write.result)
        if (recent := min(len(batch) + len(self._waiting), _MOST_GATHERED)) > 2:
            asyncio.get_running_loop().call_later(recent * _GATHERING_SECONDS_EACH, self._flush)
        else:
            self._flush()
        for topic, key in news:
            self._hear(topic, key)

    def _commit(self, writes: Sequence[_Write], *, again: bool = False) -> list[tuple[str, str]]:
        """Returns the news for this server. Each write is left with its result or its error."""
        connected = committing = False
        try:
            with self._backend.writing.connect() as connection:
                connected = True
                news = self._run(connection, writes)
                committing = True
                connection.commit()
                return news
        except Exception as raised:  # handed to whoever waits, who would otherwise wait for ever
            error = raised
        if isinstance(error, DBAPIError) and error.connection_invalidated:
            # The connection may be from before a restart. But a commit whose answer was lost may
            # have been carried out, so that is never repeated.
            if not committing and not again:
                return self._commit(writes, again=True)
        elif connected and (half := len(writes) // 2):  # one bad write must not sink the others
            return self._commit(writes[:half]) + self._commit(writes[half:])
        for write in writes:
            write.error = error
        return []

    def _run(self, connection: Connection, writes: Sequence[_Write]) -> list[tuple[str, str]]:
        works = [write for write in writes if write.item is None]
        items = defaultdict(list)
        for write in writes:
            if write.item is not None:
                items[write.function].append(write.item)
        self._backend.begin(connection, alone=bool(works))
        news: list[tuple[str, str]] = []
        for_others: list[tuple[str, str]] = []
        connection.info.update({_NEWS: news, _NEWS_FOR_OTHERS: for_others})
        for function, together in items.items():
            function(connection, together)
        for write in works:
            write.result = write.function(connection)
        self._backend.finish(connection, news + for_others)
        return news

    def _note_faults(self, errors: Sequence[Exception | None]) -> None:
        faults = [error for error in errors if isinstance(error, DBAPIError)]
        if faults and not self.failing:
            logger.error("The database did not take a change: %s", cause_of(faults[0]))
        if faults or None in errors:
            self.failing = any(isinstance(fault, OperationalError) for fault in faults)
            self._backend.note_failure(failing=self.failing)


def cause_of(error: DBAPIError) -> str:
    """For the log. The lines after the first may quote a row."""
    return str(error.orig).partition("\n")[0].rstrip(".")
