"""A queue whose order, and whose number of places, may change while jobs wait."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Generic, TypeVar

_Job = TypeVar("_Job")


class JobQueue(Generic[_Job]):
    """Lets `places()` jobs run at once. The lowest `rank` goes next, and of equals the earliest."""

    def __init__(
        self, places: Callable[[], int], rank: Callable[[_Job], tuple[float, ...]]
    ) -> None:
        self.places = places
        self._rank = rank
        self._waiting: dict[asyncio.Future[None], _Job] = {}
        self._running = 0

    def __len__(self) -> int:
        """The jobs that run or wait."""
        return self._running + len(self._waiting)

    def waiting(self) -> list[_Job]:
        """In the order in which they would go now."""
        return sorted(self._waiting.values(), key=self._rank)

    @asynccontextmanager
    async def turn(self, job: _Job) -> AsyncIterator[None]:
        called = asyncio.get_running_loop().create_future()
        self._waiting[called] = job
        self._call_next()
        try:
            await asyncio.shield(called)  # so that `called` is done only if it holds a place
            yield
        finally:
            if called.done():
                self._running -= 1
                self._call_next()
            else:
                del self._waiting[called]

    def _call_next(self) -> None:
        while self._waiting and self._running < self.places():
            called = min(self._waiting, key=lambda one: self._rank(self._waiting[one]))
            del self._waiting[called]
            self._running += 1
            called.set_result(None)
