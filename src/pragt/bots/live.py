"""Bots for games with people, who should never be kept waiting."""

from collections.abc import Callable
from functools import partial

from pragt.bots import registry
from pragt.bots.hosted import HostedOpponent
from pragt.bots.levels import SEARCHING
from pragt.bots.protocol import Bot
from pragt.bots.warmup import Warmup
from pragt.rules import Move, View

LEVELS = ("novice", "apprentice", "journeyman", "merchant", "master", "grandmaster")  # rising
OFFERED = (*LEVELS, "mcts", "greedy", "random")
DEFAULT = "novice"

_STAND_IN = "greedy"
_warmup = Warmup()


def prepare() -> None:
    """Start compiling or loading the search, and return at once."""
    _warmup.start()


def wait_until_ready() -> None:
    _warmup.wait()


def is_loaded() -> bool:
    """Whether this process can search at once."""
    return _warmup.loaded


def thinks_long(name: str) -> bool:
    """Whether the bot thinks for a time. The others take a few milliseconds."""
    return name in SEARCHING and SEARCHING[name].budget.time_ms is not None


def create(
    name: str,
    seed: int | None = None,
    *,
    most_ms: int | None = None,
    hosted: HostedOpponent | None = None,
) -> Bot:
    """A built-in bot that answers within about a second, or `most_ms` if that is less.

    With `hosted`, that opponent thinks in its place.
    """
    if name not in SEARCHING:
        return registry.create(name, seed=seed)
    usual_ms = SEARCHING[name].budget.time_ms
    time_ms = usual_ms and most_ms and min(usual_ms, most_ms)
    make = hosted.create if hosted else partial(registry.create, name)
    return _WhenReady(partial(make, seed, time_ms), seed)


class _WhenReady:
    """While the search is being compiled, a simple bot makes the moves for a searching one."""

    def __init__(self, make: Callable[[], Bot], seed: int | None) -> None:
        self._make = make
        self._seed = seed

    def choose(self, view: View) -> Move:
        bot = self._make() if _warmup.is_ready() else registry.create(_STAND_IN, self._seed)
        return bot.choose(view)
