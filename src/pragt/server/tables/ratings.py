"""How a result moves the ratings at a table: OpenSkill's Plackett–Luce model, on Elo's scale."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from openskill.models import PlackettLuce

from pragt.bots import anchors, live
from pragt.rules import PLAYER_COUNTS

PROVISIONAL_ABOVE = 100.0  # a deviation

# With this `beta`, a settled player 400 above a bot is expected to win ten games to one, as the
# anchors assume. It is shared among the seats, or a lead would count for less at a larger table.
# OpenSkill's own `gamma` would keep a rating provisional for much longer.
_MODELS = {
    seats: PlackettLuce(beta=164 / math.sqrt(seats), tau=10.0, gamma=lambda *_: 1.0)
    for seats in PLAYER_COUNTS
}


@dataclass(frozen=True)
class Rating:
    """The defaults are a newcomer's."""

    mean: float = 1100.0
    deviation: float = 300.0
    games: int = 0

    @property
    def provisional(self) -> bool:
        return self.deviation > PROVISIONAL_ABOVE


def anchor(bot: str) -> Rating:
    return Rating(anchors.ratings()[bot], deviation=0.0)


def after_game(before: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    """The ratings by seat. Equal places are a tie."""
    model = _MODELS[len(before)]
    teams = [[model.rating(rating.mean, rating.deviation)] for rating in before]
    after = model.rate(teams, ranks=[float(place) for place in places])
    return [
        Rating(new.mu, new.sigma, old.games + 1) for (new,), old in zip(after, before, strict=True)
    ]


def suggested_bot(rating: float | None) -> str:
    """The level that gives the most even game."""
    mean = Rating().mean if rating is None else rating
    return min(live.LEVELS, key=lambda level: abs(anchors.ratings()[level] - mean))
