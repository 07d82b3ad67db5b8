"""One way to get somewhere to run jobs: processes on this machine, or a Dask cluster."""

import atexit
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any, ParamSpec, TypeVar

from pragt.lab.processes import descendants, kill
from pragt.locale import Message, PragtError
from pragt.rules.errors import quote

_CONNECT_SECONDS = 10
_WIND_DOWN_SECONDS = 5.0  # for workers to finish and tidy up before they are stopped
_ABORT_SECONDS = 0.1

# Held while a worker kills its descendants. If it ended halfway, the orphans would be lost.
_ending = threading.RLock()

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


@dataclass(frozen=True, slots=True)
class Workers:
    executor: Executor
    count: int  # jobs that can run at once, as of the start


def core_count() -> int:
    """The cores that this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 61)  # the most that a pool can have on Windows


@contextmanager
def open_workers(
    count: int | None = None, cluster: str | None = None, tidy: Callable[[], None] | None = None
) -> Iterator[Workers]:
    """`count` new processes (one a core by default), or the Dask scheduler at `cluster`.

    Jobs must be importable functions. Collect their results inside the block: leaving it drops
    the jobs that are left, and runs `tidy` on every worker. Local workers ignore Ctrl-C, and never
    outlive this process. A job whose Dask worker dies is run again, and gives one result.
    """
    with (
        _local(count or core_count(), tidy) if cluster is None else _dask(cluster, tidy) as workers
    ):
        yield workers


class _Pool(ProcessPoolExecutor):
    def submit(
        self,
        fn: Callable[_Arguments, _Result],
        /,
        *args: _Arguments.args,
        **kwargs: _Arguments.kwargs,
    ) -> Future[_Result]:
        if sys.platform == "win32":
            return super().submit(fn, *args, **kwargs)
        # A worker born here inherits the mask, so Ctrl-C cannot hit it while it is still importing.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            return super().submit(fn, *args, **kwargs)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def _local(count: int, tidy: Callable[[], None] | None) -> Iterator[Workers]:
    context = multiprocessing.get_context("spawn")  # forking is unsafe beside threads
    far_end, lifeline = context.Pipe(duplex=False)
    pool = _Pool(count, context, initializer=_start_worker, initargs=(far_end, tidy))
    patience = _ABORT_SECONDS
    try:
        yield Workers(pool, count)
        patience = _WIND_DOWN_SECONDS
    except BrokenProcessPool as error:
        raise PragtError(Message("workers.died")) from error
    finally:
        cut = threading.Timer(patience, lifeline.close)
        cut.start()
        try:
            pool.shutdown(cancel_futures=True)
        finally:  # Ctrl-C ends the wait, and then the workers too
            cut.cancel()
            cut.join()
            lifeline.close()
            far_end.close()


def _start_worker(lifeline: Connection, tidy: Callable[[], None] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # When one worker ends abruptly, the pool terminates all the others.
    signal.signal(signal.SIGTERM, lambda *_: _end_with_descendants())
    threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()
    atexit.register(_ending.acquire)  # first in, so it runs last
    if tidy:
        atexit.register(tidy)


def _end_with(lifeline: Connection) -> None:
    """Nothing is ever sent: the wait ends when the other end is closed, or its process dies."""
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    _end_with_descendants()


def _end_with_descendants() -> None:
    with _ending:
        kill(descendants())
        os._exit(1)


@contextmanager
def _dask(address: str, tidy: Callable[[], None] | None) -> Iterator[Workers]:
    client = _connect(address)
    from distributed import KilledWorker

    executor = client.get_executor(pure=False)
    try:
        while not (threads := sum(client.nthreads().values())):
            client.wait_for_workers(1)
        yield Workers(executor, threads)
    except (KilledWorker, CancelledError) as error:
        raise PragtError(Message("workers.cluster_lost", address=address)) from error
    finally:
        with suppress(OSError, CancelledError, RuntimeError):  # the scheduler may be gone
            executor.shutdown(wait=False)
            if tidy and client.status == "running":
                client.run(tidy, on_error="ignore")
        _close_quietly(client)


def _close_quietly(client: Any) -> None:
    """A client that has lost its scheduler logs a traceback on closing, which explains nothing."""
    log = logging.getLogger("distributed.client")
    was_disabled, log.disabled = log.disabled, True
    try:
        client.close()
    finally:
        log.disabled = was_disabled


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError as error:
        raise PragtError(Message("workers.no_dask")) from error
    try:
        if not address.strip():  # Dask would start a cluster of its own
            raise ValueError(address)
        return Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise PragtError(Message("workers.unreachable", address=quote(address))) from error
