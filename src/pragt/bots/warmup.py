"""Gets the compiled search ready in the background, so that no game waits for the compiler."""

import atexit
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

from filelock import FileLock

from pragt.bots import registry
from pragt.kernel import cache
from pragt.kernel.goals import Goal
from pragt.locale import Message
from pragt.locale.system import user_language
from pragt.parallel import run_aside
from pragt.rules import Game

_LOADING_SECONDS = 5.0


class Warmup:
    """Tries the cache, and compiles whatever is missing from it, damaged or another machine's."""

    def __init__(self) -> None:
        self._starting = threading.Lock()
        self._loading = threading.Lock()
        self._cache_tried = threading.Event()
        self._thread = threading.Thread(target=self._run, name="pragt-warmup", daemon=True)
        self._started = self._loaded = self._leaving = False

    def start(self) -> None:
        with self._starting:
            if self._started:
                return
            self._started = True
            if cache.is_empty():  # said at once, so that it does not land in a terminal's prompt
                _announce_compiling()
                self._cache_tried.set()
            atexit.register(self._leave)
            self._thread.start()

    def is_ready(self) -> bool:
        """Waits a moment for code that is being read from the cache, but never for the compiler."""
        self.start()
        self._cache_tried.wait(_LOADING_SECONDS)
        return self._loaded

    @property
    def loaded(self) -> bool:
        return self._loaded

    def wait(self) -> None:
        """Also for the compiler."""
        self.start()
        self._thread.join()

    def _run(self) -> None:
        if not self._cache_tried.is_set():
            try:
                self._load(may_compile=lambda: False)
            finally:
                self._cache_tried.set()
            if self._loaded:
                return
            _announce_compiling()
        # In a process of its own, as the compiler holds the GIL. What that leaves undone is
        # compiled here.
        if cache.folder():
            with suppress(OSError):
                run_aside(fill_cache)
        self._load(may_compile=lambda: not self._leaving)

    def _load(self, may_compile: Callable[[], bool]) -> None:
        with self._loading:
            from pragt.kernel.jit import compiling_only_while

            with compiling_only_while(may_compile):
                _use_every_part()
                self._loaded = True

    def _leave(self) -> None:
        """Leaving while LLVM is at work in another thread can crash the interpreter."""
        self._leaving = True
        self._loading.acquire()


def _announce_compiling() -> None:
    print(Message("kernel.compiling").text(user_language()), file=sys.stderr, flush=True)


def _use_every_part() -> None:
    from pragt.kernel.proof import Prover
    from pragt.kernel.search import Searcher

    bot, view = registry.create("grandmaster", seed=0, time_ms=1), Game(seed=0).view(0)
    bot.choose(view)
    bot.choose(view)  # now with a kept tree
    Prover(view, Goal.within(1, "win", view)).holds()
    searcher = Searcher(view, None, 0, 1)  # for what only the coach asks of a search
    searcher.line(searcher.best_move())


def fill_cache() -> None:
    """One process at a time, as several that start together would each compile it all."""
    if folder := cache.folder():
        with FileLock(folder / "compiling.lock"):
            _use_every_part()
