"""The built-in bots by name. Each is imported when first asked for, as some need the compiler."""

from collections.abc import Callable

from pragt.bots.levels import SEARCHING
from pragt.bots.protocol import Bot
from pragt.locale import Message, PragtError
from pragt.rules.errors import quote

Factory = Callable[[int | None, int | None, int | None], Bot]  # seed, time_ms, simulations


def _random(seed: int | None, time_ms: int | None, simulations: int | None) -> Bot:
    from pragt.bots.random import RandomBot

    return RandomBot(seed)


def _greedy(seed: int | None, time_ms: int | None, simulations: int | None) -> Bot:
    from pragt.bots.greedy import GreedyBot

    return GreedyBot(seed)


def _novice(seed: int | None, time_ms: int | None, simulations: int | None) -> Bot:
    from pragt.bots.novice import NoviceBot

    return NoviceBot(seed)


_FACTORIES: dict[str, Factory] = {
    "random": _random,
    "greedy": _greedy,
    "novice": _novice,
    **SEARCHING,
}


def names() -> tuple[str, ...]:
    """The names that `create` knows."""
    return tuple(_FACTORIES)


def create(
    name: str, seed: int | None = None, time_ms: int | None = None, simulations: int | None = None
) -> Bot:
    """A built-in bot. One that searches thinks for `time_ms` a move, or runs `simulations`.

    With a seed, and no limit by the clock, it plays the same way every time.
    """
    if name not in names():
        raise PragtError(Message("bot.unknown", name=quote(name), known=names()))
    for setting, value in (("time_ms", time_ms), ("simulations", simulations)):
        if value is not None and not (isinstance(value, int | float) and value >= 1):
            raise PragtError(Message("bot.bad_budget", setting=setting, value=quote(value)))
    return _FACTORIES[name](seed, time_ms, simulations)
