"""The built-in bots by name. Each is imported when first asked for, as some need the compiler."""

import math
from collections.abc import Callable
from numbers import Real

from pragt.bots.levels import SEARCHING
from pragt.bots.protocol import Bot
from pragt.locale import Message, PragtError
from pragt.rules.errors import quote
from pragt.rules.shapes import as_int

Factory = Callable[[int | None, int | None, int | None], Bot]  # seed, time_ms, simulations


def _random(seed: int | None, time_ms: int | None, simulations: int | None) -> Bot:
    from pragt.bots.random import RandomBot

    return RandomBot(seed)


def _greedy(seed: int | None, time_ms: int | None, simulations: int | None) -> Bot:
    from pragt.bots.greedy import GreedyBot

    return GreedyBot(seed)


def _novice(seed: int | None, time_ms: int | None, simulations: int | None) -> Bot:
    from pragt.bots.easing import EasingBot
    from pragt.bots.greedy import GreedyBot

    return EasingBot(GreedyBot(seed), comfortable_lead=0, seed=seed)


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
    if seed is not None and as_int(seed) is None:
        raise PragtError(Message("rules.bad_seed", seed=quote(seed)))
    time_ms, simulations = _budget("time_ms", time_ms), _budget("simulations", simulations)
    return _FACTORIES[name](as_int(seed), time_ms, simulations)


def _budget(setting: str, value: object) -> int | None:
    if value is None:
        return None
    if not (isinstance(value, Real) and 1 <= float(value) < math.inf):
        raise PragtError(Message("bot.bad_budget", setting=setting, value=quote(value)))
    return int(float(value))
