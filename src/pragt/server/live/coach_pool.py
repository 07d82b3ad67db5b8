"""Runs the coach's jobs on a cluster, or here in processes of low priority.

A thread would share the interpreter with the tables, and so would the compiler on first use. One
stands in only for the seconds that the processes take to start, and only with the search loaded.
"""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from pragt.bots import live
from pragt.locale import Message, PragtError
from pragt.parallel import Cluster, ClusterFailed, ProcessPool, core_count, give_way
from pragt.server.errors import Refusal

logger = logging.getLogger(__name__)

_MOST_WORKERS = 4
_IDLE_SECONDS = 600  # after which the processes give their memory back
_CLUSTER_SECONDS = 60  # after which a job is done here instead

_Result = TypeVar("_Result")
# A result, a refusal of the player's input, or the name of an error.
_Outcome = tuple[Any, Message | None, str | None]


class CoachPool:
    def __init__(self, cluster: Cluster | None = None) -> None:
        self._cluster = cluster
        self._processes = max(1, min(core_count() - 1, _MOST_WORKERS))
        self._pool: ProcessPool | None = None
        self._idle: asyncio.TimerHandle | None = None
        self._starting: list[Future[None]] = []
        self._stand_in = ThreadPoolExecutor(1, "coach", give_way)
        self._pending = 0

    def places(self) -> int:
        """How many jobs to hand over at once. Half of a cluster is left to the bots."""
        threads = self._cluster.threads if self._cluster else 0
        return (threads + 1) // 2 or self._processes

    @property
    def started(self) -> bool:
        return self._pool is not None or bool(self._cluster and self._cluster.threads)

    async def run(self, job: Callable[..., _Result], *arguments: object) -> _Result:
        result: _Result
        result, refusal, error = await self._run_somewhere(partial(_work, job, *arguments))
        if error:
            logger.error("The coach failed (%s)", error)
            raise Refusal(503, "coach.failed")
        if refusal:
            raise PragtError(refusal)
        return result

    def close(self) -> None:
        """Ends the processes at once. The next job starts new ones."""
        if self._pool:
            self._pool.close()
        self._pool = None

    async def _run_somewhere(self, work: Callable[[], _Outcome]) -> _Outcome:
        if self._cluster:
            with suppress(ClusterFailed):
                return await self._cluster.run(work, _CLUSTER_SECONDS, urgent=False)
        if self._idle:
            self._idle.cancel()
        loop = asyncio.get_running_loop()
        pool = self._executor()
        self._pending += 1
        try:
            return await loop.run_in_executor(pool, work)
        except Exception as error:
            if isinstance(error, BrokenProcessPool) and pool is self._pool:
                self.close()
            return None, None, type(error).__name__
        finally:
            self._pending -= 1
            if not self._pending:
                self._idle = loop.call_later(_IDLE_SECONDS, self.close)

    def _executor(self) -> Executor:
        if self._pool is None:
            self._pool = ProcessPool(self._processes, low_priority=True)
            to_load = self._processes if live.is_loaded() else 0
            self._starting = [self._pool.submit(live.wait_until_ready) for _ in range(to_load)]
        return self._pool if all(start.done() for start in self._starting) else self._stand_in


def _work(job: Callable[..., Any], *arguments: object) -> _Outcome:
    try:
        return job(*arguments), None, None
    except PragtError as error:
        return None, error.message, None
    except Exception as error:  # only its kind is told: its text may name a hidden card
        return None, None, type(error).__name__
