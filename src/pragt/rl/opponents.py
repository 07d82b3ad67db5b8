"""The opponents that `VectorEnv` can seat: those that play in the kernel."""

from collections.abc import Callable
from functools import partial

import numpy as np

from pragt.bots.budget import Budget
from pragt.bots.levels import SEARCHING
from pragt.kernel import search
from pragt.kernel.game import MOST_LEGAL, Batch
from pragt.kernel.jit import Rng
from pragt.kernel.net import net_source
from pragt.locale import Message, PragtError
from pragt.rules.errors import quote
from pragt.rules.files import FilePath

Opponents = Callable[[Batch, Rng], None]

_SIMPLE: dict[str, Callable[[], Opponents]] = {
    "random": lambda: search.answer_at_random,
    "heuristic": lambda: partial(search.answer_sensibly, np.zeros(MOST_LEGAL, np.float32)),
}
# The gentler levels ease off in Python.
_LEVELS = {name: level for name, level in SEARCHING.items() if level.comfortable_lead is None}


def is_compiled(name: object) -> bool:
    """Whether it needs no more than its name. The others that search go by the clock."""
    return name in [*_SIMPLE, *(name for name, level in _LEVELS.items() if not level.adjustable)]


def compiled_opponents(
    name: str, players: int, simulations: int | None, net: FilePath | None
) -> Opponents:
    known = [*_SIMPLE, *_LEVELS]
    if name not in known:
        raise PragtError(Message("rl.opponent", name=quote(name), known=known))
    asked = Budget.checked(None, simulations, None).simulations
    if net is not None and (name in _SIMPLE or _LEVELS[name].net is None):
        raise PragtError(Message("bot.uses_no_net", name=name))
    if name in _SIMPLE:
        return _SIMPLE[name]()
    level = _LEVELS[name]
    count = asked if level.adjustable else level.budget.simulations
    if count is None:
        raise PragtError(Message("rl.needs_simulations", name=name))
    count = min(count, search.MOST_SIMULATIONS)
    weights = net_source(net, steady=level.net == "steady")(players) if level.net else None
    tree = search.new_tree(count, weights, search.SearchSettings(**level.settings))
    return partial(search.answer_by_search, tree, count)
