"""How deeply each searching bot thinks. Importing this does not import Numba."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING, Literal

from pragt.bots.budget import Budget
from pragt.bots.easing import EasingBot
from pragt.bots.protocol import Bot
from pragt.rules.files import FilePath

if TYPE_CHECKING:
    from pragt.kernel.net import Net


@dataclass(frozen=True, slots=True)
class Level:
    net: Literal["strongest", "steady"] | None
    budget: Budget
    settings: Mapping[str, float] = field(default_factory=dict)  # where not `SearchSettings`' own
    adjustable: bool = False  # whether a caller's budget replaces this one
    proves_endings: bool = False
    comfortable_lead: float | None = None  # from which it eases off

    def __call__(self, seed: int | None, asked: Budget, net: FilePath | None) -> Bot:
        from pragt.kernel.net import net_source

        net_for = net_source(net, steady=self.net == "steady") if self.net else None
        return self.with_nets(seed, asked, net_for)

    def with_nets(
        self, seed: int | None, asked: Budget, net_for: "Callable[[int], Net] | None"
    ) -> Bot:
        from pragt.bots.searching import SearchingBot
        from pragt.kernel.search import SearchSettings

        budget = self.budget
        if self.adjustable:
            has_limit = asked.time_ms or asked.simulations
            budget = asked if has_limit else replace(budget, threads=asked.threads)
        settings = SearchSettings(**self.settings)
        bot = SearchingBot(net_for, seed, budget, settings, self.proves_endings)
        return bot if self.comfortable_lead is None else EasingBot(bot, self.comfortable_lead, seed)


# The lower levels keep their strength: they have nets and settings that tuning never touches.
_STEADY_SETTINGS = {
    "exploration": 0.5,
    "first_play_penalty": 0.05,
    "prior_sharpness": 0.8,
    "widening": 0.25,
}
_steady = partial(Level, "steady", settings=_STEADY_SETTINGS)

_TUNED_SETTINGS = {"widening": 0.8}  # a long search gains by meeting more of the cards to come

SEARCHING = {
    "mcts": Level(
        None, Budget(time_ms=500), _STEADY_SETTINGS | {"exploration": 1.0}, adjustable=True
    ),
    "apprentice": _steady(Budget(simulations=1), comfortable_lead=-1),
    "journeyman": _steady(Budget(simulations=1), comfortable_lead=1),
    "merchant": _steady(Budget(simulations=1), comfortable_lead=3.5),
    "master": _steady(Budget(simulations=64)),
    "grandmaster": Level(
        "strongest", Budget(time_ms=800), _TUNED_SETTINGS, adjustable=True, proves_endings=True
    ),
}
