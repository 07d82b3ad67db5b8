"""Threads that work only while nothing else wants their core."""

import os
import sys
from contextlib import suppress


def give_way() -> None:
    """Lower the calling thread's priority. Only on Linux does a thread have one of its own."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(10)
