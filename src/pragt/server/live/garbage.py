"""Keeps Python's cycle collector from stopping every table at once.

A full collection walks through all objects, which takes tenths of a second with thousands of
sockets, and under load Python starts one every few seconds. Tables hold no cycles and are freed
without it, so here it waits for a quiet moment, though not for ever.
"""

import asyncio
import gc
import sys
import time

_NEVER = 2**30
_YOUNG_OBJECTS = 5000  # between two looks at the newest. A second look would find the same alive
_LOOK_SECONDS = 10
_QUIET_SHARE = 0.05  # of one processor
_LONGEST_WAIT_SECONDS = 600
_MOST_NEW_BLOCKS = 4_000_000  # some hundreds of megabytes


async def collect_when_harmless() -> None:
    """Take over the full collections until cancelled."""
    usual = gc.get_threshold()
    gc.set_threshold(_YOUNG_OBJECTS, _NEVER, _NEVER)
    try:
        while True:
            await _time_to_collect()
            gc.collect()
    finally:
        gc.set_threshold(*usual)


async def _time_to_collect() -> None:
    settled, overdue_at = sys.getallocatedblocks(), time.monotonic() + _LONGEST_WAIT_SECONDS
    while True:
        work_before = time.process_time()
        await asyncio.sleep(_LOOK_SECONDS)
        quiet = time.process_time() - work_before < _QUIET_SHARE * _LOOK_SECONDS
        growth = sys.getallocatedblocks() - settled
        worthwhile = abs(growth) > settled / 10
        if growth > _MOST_NEW_BLOCKS or (worthwhile and (quiet or time.monotonic() > overdue_at)):
            return
