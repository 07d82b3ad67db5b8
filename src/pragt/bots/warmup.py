"""Gets the compiled search ready in the background, so that no game waits for the compiler."""

import atexit
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from pragt.bots import registry
from pragt.kernel import cache
from pragt.locale import Message
from pragt.locale.system import user_language
from pragt.rules import Game

_LOADING_SECONDS = 5.0


class Warmup:
    def __init__(self) -> None:
        self._starting = threading.Lock()
        self._loading = threading.Lock()
        self._thread: threading.Thread | None = None
        self._compiling = False
        self._loaded = False

    def start(self) -> None:
        with self._starting:
            if self._thread:
                return
            self._compiling = not _is_cached()
            if self._compiling:
                print(
                    Message("kernel.compiling").text(user_language()), file=sys.stderr, flush=True
                )
            # Leaving while LLVM is at work in another thread can crash the interpreter.
            atexit.register(self._loading.acquire)
            self._thread = threading.Thread(target=self._run, name="pragt-warmup", daemon=True)
            self._thread.start()

    def is_ready(self) -> bool:
        """Waits a moment for code that is being read from the cache, but never for the compiler."""
        self.start()
        if self._thread and not self._compiling:
            self._thread.join(_LOADING_SECONDS)
        return self._loaded

    def _run(self) -> None:
        if self._compiling and cache.folder():
            # In a process of its own, as the compiler holds the GIL. If that fails, the search
            # below compiles here instead. -P keeps the working folder off the import path.
            nowhere = subprocess.DEVNULL
            with suppress(OSError):
                command = [sys.executable, "-P", "-m", __name__]
                subprocess.run(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, check=False)
        with self._loading:
            _search_once()
        self._loaded = True


def _marker() -> Path | None:
    folder = cache.folder()
    return folder and folder / "search.ready"


def _is_cached() -> bool:
    marker = _marker()
    return marker is not None and marker.exists()


def _search_once() -> None:
    registry.create("grandmaster", seed=0, simulations=2).choose(Game(seed=0).view(0))


def _fill_cache(marker: Path) -> None:
    with FileLock(marker.with_suffix(".lock")):
        if not marker.exists():
            _search_once()
            marker.touch()


if __name__ == "__main__" and (marker := _marker()):
    _fill_cache(marker)
