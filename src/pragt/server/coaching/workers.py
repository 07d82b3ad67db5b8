"""Runs the coach's jobs in processes of low priority, so that no live table waits for them.

A thread would share the interpreter with the tables, and so would the compiler on first use.
"""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

import psutil

from pragt.locale import Message, PragtError
from pragt.server.errors import Refusal

logger = logging.getLogger(__name__)

_MOST_WORKERS = 4
_NICENESS = 5
_IDLE_SECONDS = 600  # after which the processes give their memory back

_Result = TypeVar("_Result")


class Workers:
    def __init__(self) -> None:
        self.count = max(1, min((os.cpu_count() or 1) - 1, _MOST_WORKERS))
        self._pool: ProcessPoolExecutor | None = None
        self._lifeline: tuple[Connection, ...] = ()
        self._idle: asyncio.TimerHandle | None = None
        # No more of a review is handed over than can run at once, so a hint never queues behind it.
        self._patient = asyncio.Semaphore(self.count)
        self.pending = 0

    @property
    def started(self) -> bool:
        return self._pool is not None

    async def run(self, job: Callable[..., _Result], *arguments: object) -> _Result:
        """For a job that a player is waiting for."""
        if self._idle:
            self._idle.cancel()
        loop, pool = asyncio.get_running_loop(), self._pool or self._start()
        self.pending += 1
        try:
            result, refusal = await loop.run_in_executor(pool, _work, job, *arguments)
        except Exception as error:
            # Only the kind of error is logged: its text may name a hidden card.
            logger.error("The coach failed (%s)", type(error).__name__)
            if isinstance(error, BrokenProcessPool) and pool is self._pool:
                self.close()
            raise Refusal(503, "coach.failed") from None
        finally:
            self.pending -= 1
            if not self.pending:
                self._idle = loop.call_later(_IDLE_SECONDS, self.close)
        if refusal:
            raise PragtError(refusal)
        outcome: _Result = result
        return outcome

    async def run_patiently(self, job: Callable[..., _Result], *arguments: object) -> _Result:
        async with self._patient:
            return await self.run(job, *arguments)

    def close(self) -> None:
        """Ends the processes at once. The next job starts new ones."""
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        for end in self._lifeline:
            end.close()
        self._pool, self._lifeline = None, ()

    def _start(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")  # forking is unsafe beside threads
        self._lifeline = far_end, _ = context.Pipe(duplex=False)
        self._pool = ProcessPoolExecutor(self.count, context, _begin, (far_end,))
        return self._pool


def _work(job: Callable[..., Any], *arguments: object) -> tuple[Any, Message | None]:
    """A refusal of the player's input is an answer, not a failure."""
    try:
        return job(*arguments), None
    except PragtError as error:
        return None, error.message


def _begin(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
    with suppress(psutil.Error, OSError):
        if sys.platform == "win32":
            psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
        else:
            os.nice(_NICENESS)

    def end_with_server() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv_bytes()  # nothing is sent: this returns when the server lets go or dies
        os._exit(0)

    threading.Thread(target=end_with_server, daemon=True).start()
