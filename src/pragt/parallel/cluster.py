"""Dask workers for a program that must go on without them. They may come and go at any time."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from pragt.locale import Message, PragtError
from pragt.rules.errors import quote

logger = logging.getLogger(__name__)

_LOOK_SECONDS = 1
_ANSWER_SECONDS = 5

_Result = TypeVar("_Result")


class ClusterFailed(Exception):
    """The job has no result from the cluster, and can be done elsewhere."""


class Cluster:
    """`get_ready` runs on each worker before any job. One that gives no `expected` is left out."""

    def __init__(self, address: str, get_ready: Callable[[], str], expected: str) -> None:
        self._address = address
        self._get_ready, self._expected = get_ready, expected
        self._client: Any = None
        self._readiness: dict[str, Any] = {}  # Dask's futures of `get_ready`, by worker
        self._fit: dict[str, bool] = {}  # of those that have answered
        self._threads: dict[str, int] = {}  # of those that take jobs
        self._results: set[asyncio.Future[Any]] = set()
        self._told: int | None = None

    @property
    def threads(self) -> int:
        """How many jobs can run at once: 0 while there is no scheduler or no worker is ready."""
        return sum(self._threads.values())

    async def run(self, job: Callable[[], _Result], seconds: float, *, urgent: bool) -> _Result:
        """The job's result within `seconds`. If its worker dies, another runs it again."""
        if not self._threads:
            raise ClusterFailed
        try:
            future = self._client.submit(
                job, pure=False, workers=list(self._threads), priority=int(urgent)
            )
        except Exception as error:  # the scheduler has only just gone
            raise ClusterFailed from error
        result = asyncio.ensure_future(future)
        self._results.add(result)
        try:
            await asyncio.wait([result], timeout=seconds)
            if not result.done():
                self._forget_workers()  # they may be hanging, so each has to answer anew
            if not result.done() or result.cancelled() or result.exception():
                raise ClusterFailed
            outcome: _Result = result.result()
            return outcome
        finally:
            self._results.remove(result)
            result.cancel()
            future.release()

    async def keep_connected(self) -> None:
        """Follow the scheduler and its workers until cancelled."""
        from distributed import Client

        # Dask tells of a lost scheduler in tracebacks, again and again.
        for name in ("distributed", "distributed.client"):
            logging.getLogger(name).setLevel(logging.CRITICAL + 1)
        while True:
            client: Any = Client(  # type: ignore[no-untyped-call]
                self._address, asynchronous=True, timeout=_ANSWER_SECONDS, set_as_default=False
            )
            try:
                with suppress(Exception):  # a lost scheduler shows in many forms
                    self._client = await client
                    while client.status == "running":
                        async with asyncio.timeout(_ANSWER_SECONDS):
                            await self._look_at_workers()
                        await asyncio.sleep(_LOOK_SECONDS)
                self._forget_workers()
                self._tell()
            finally:
                with suppress(Exception):
                    await asyncio.wait_for(client.close(), _LOOK_SECONDS)
            await asyncio.sleep(_LOOK_SECONDS)

    async def _look_at_workers(self) -> None:
        present: dict[str, int] = await self._client.nthreads()
        self._readiness = {
            worker: self._readiness.get(worker)
            or self._client.submit(self._get_ready, pure=False, workers=[worker])
            for worker in present
        }
        for worker, readiness in self._readiness.items():
            if readiness.done() and worker not in self._fit:
                fit = readiness.status == "finished" and await readiness == self._expected
                self._fit[worker] = fit
                if not fit:
                    logger.warning("The worker %s is left out: it lacks %s", worker, self._expected)
        self._threads = {worker: n for worker, n in present.items() if self._fit.get(worker)}
        if not self._threads:
            self._give_up_jobs()
        self._tell()

    def _forget_workers(self) -> None:
        self._readiness, self._fit, self._threads = {}, {}, {}
        self._give_up_jobs()

    def _give_up_jobs(self) -> None:
        for result in self._results:
            result.cancel()

    def _tell(self) -> None:
        if self.threads == self._told:
            return
        had, self._told = self._told, self.threads
        if self.threads:
            logger.info("Threads on the cluster at %s: %d", self._address, self.threads)
        else:
            state = "left" if had else "ready yet"
            logger.warning("No worker is %s at %s, so this machine thinks", state, self._address)


def checked_address(address: str) -> str:
    """Refuse what can never be connected to. A scheduler that is down may yet come."""
    try:
        from distributed.comm.addressing import get_address_host_port
    except ImportError as error:
        raise PragtError(Message("workers.no_dask")) from error
    try:
        get_address_host_port(address)
    except ValueError as error:
        raise PragtError(Message("workers.unreachable", address=quote(address))) from error
    return address
