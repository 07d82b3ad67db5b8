"""Keeps Python's cycle collector from stopping every table at once.

A full collection walks through all objects, which takes tenths of a second with thousands of
sockets, and under load Python starts one every few seconds. Tables hold no cycles and are freed
without it, so here it runs only when the server is quiet or its memory has doubled.
"""

import asyncio
import gc
import sys
import time

_NEVER = 2**30
_LOOK_SECONDS = 10
_QUIET_SHARE = 0.05  # of one processor


async def collect_when_harmless() -> None:
    """Take over the full collections until cancelled."""
    usual = gc.get_threshold()
    gc.set_threshold(usual[0], usual[1], _NEVER)
    try:
        settled = sys.getallocatedblocks()
        while True:
            work_before = time.process_time()
            await asyncio.sleep(_LOOK_SECONDS)
            quiet = time.process_time() - work_before < _QUIET_SHARE * _LOOK_SECONDS
            growth = sys.getallocatedblocks() / settled
            if growth > 2 or (quiet and not 0.9 < growth < 1.1):
                gc.collect()
                settled = sys.getallocatedblocks()
    finally:
        gc.set_threshold(*usual)
