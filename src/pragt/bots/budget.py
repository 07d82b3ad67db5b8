"""How much a searching bot may think about a move."""

import math
from dataclasses import dataclass
from numbers import Real

from pragt.locale import Message, PragtError
from pragt.rules.errors import quote

_MOST_THREADS = 64


@dataclass(frozen=True, slots=True)
class Budget:
    """A time or a number of simulations, or neither where a bot's own is to be used."""

    time_ms: int | None = None
    simulations: int | None = None  # of all the threads together
    threads: int = 1

    @classmethod
    def checked(cls, time_ms: object, simulations: object, threads: object) -> "Budget":
        """From a caller's settings. Given both limits, the simulations count."""
        time, count = _at_least_one("time_ms", time_ms), _at_least_one("simulations", simulations)
        cores = _at_least_one("threads", threads) or 1
        if cores > _MOST_THREADS:
            raise PragtError(Message("bot.too_many_threads", most=_MOST_THREADS, value=cores))
        return cls(None if count else time, count, cores)


def _at_least_one(setting: str, value: object) -> int | None:
    if value is None:
        return None
    if not (isinstance(value, Real) and 1 <= float(value) < math.inf):
        shown = f"“{quote(value)}”" if isinstance(value, str) else quote(value)
        raise PragtError(Message("bot.bad_budget", setting=setting, value=shown))
    return int(float(value))
