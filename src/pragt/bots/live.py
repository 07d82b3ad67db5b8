"""Bots for games with people, who should never be kept waiting."""

from pragt.bots import registry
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


def create(name: str, seed: int | None = None, *, most_ms: int | None = None) -> Bot:
    """A built-in bot that answers within about a second, or `most_ms` if that is less."""
    return (
        _WhenReady(name, seed, most_ms) if name in SEARCHING else registry.create(name, seed=seed)
    )


class _WhenReady:
    """While the search is being compiled, a simple bot makes the moves for a searching one."""

    def __init__(self, name: str, seed: int | None, most_ms: int | None) -> None:
        self._name = name
        self._seed = seed
        usual_ms = SEARCHING[name].budget.time_ms
        self._time_ms = usual_ms and most_ms and min(usual_ms, most_ms)

    def choose(self, view: View) -> Move:
        name = self._name if _warmup.is_ready() else _STAND_IN
        return registry.create(name, self._seed, self._time_ms).choose(view)
