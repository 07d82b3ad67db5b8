"""What a tournament is: games for two, between every pair of bots or the first and each other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import combinations
from typing import Any

from pragt.lab.arena.settings import Contest, Match
from pragt.locale import Message, PragtError
from pragt.rules import View
from pragt.rules.options import HEAD_STARTS, read_options
from pragt.rules.shapes import Field, expect

MOST_BOTS = 200
PAIR = 2

Pair = tuple[int, int]


@dataclass(frozen=True, kw_only=True)
class Tournament(Contest):
    """Each pair plays `games` games: a deal of its own in every round, from both seats."""

    gauntlet: bool = False  # only the pairs with the first bot

    def __post_init__(self) -> None:
        super().__post_init__()
        if not PAIR <= len(self.bots) <= MOST_BOTS:
            counts = {"count": len(self.bots), "most": MOST_BOTS}
            raise PragtError(Message("tournament.bot_count", **counts))
        expect(self.gauntlet, bool, "gauntlet")
        for name in ("seed", "time_ms", "simulations"):  # as plain numbers, which a file can hold
            if name == "seed" or getattr(self, name) is not None:
                object.__setattr__(self, name, Field(getattr(self, name), name).whole())
        object.__setattr__(self, "options", self._checked_options())
        for pair in self.pairs if "head_start" in (self.options or {}) else self.pairs[:1]:
            self._match(pair, self.positions)

    def _checked_options(self) -> dict[str, Any]:
        """As in a game, but with a head start for each of any number of bots."""
        given = Field({} if self.options is None else self.options, "options")
        options = dict(read_options({**given.mapping(), "head_start": None}, PAIR))
        listed = given.get_or("head_start", []).items()
        if listed and len(listed) != len(self.bots):
            counts = {"count": len(self.bots), "found": len(listed)}
            raise PragtError(Message("tournament.head_starts", **counts))
        starts = [start.number(HEAD_STARTS[0], HEAD_STARTS[-1]) for start in listed]
        return options | {"head_start": starts} if any(starts) else options

    @cached_property
    def pairs(self) -> list[Pair]:
        every = combinations(range(len(self.bots)), 2)
        return [pair for pair in every if not self.gauntlet or pair[0] == 0]

    @property
    def total_games(self) -> int:
        return self.games * len(self.pairs)

    def game_numbers(self) -> Iterator[int]:
        """Round by round, so that all pairs have played about as much whenever it is stopped."""
        rounds = -(-self.games // PAIR)
        return filter(self.has_game, range(rounds * len(self.pairs) * PAIR))

    def has_game(self, game: int) -> bool:
        """With an odd number of games, the last round lacks its second ones."""
        return self._round(game) * PAIR + game % PAIR < self.games

    def entrants(self, game: int) -> Pair:
        return self.pairs[game // PAIR % len(self.pairs)]

    def match_for(self, game: int) -> Match:
        """In one round, all pairs start from the same position."""
        starts = self.positions and [self.positions[self._round(game) % len(self.positions)]]
        return self._match(self.entrants(game), starts)

    def _round(self, game: int) -> int:
        return game // PAIR // len(self.pairs)

    def _match(self, pair: Pair, positions: Sequence[View]) -> Match:
        options = dict(self.options or {})
        if starts := options.get("head_start"):
            options["head_start"] = [starts[bot] for bot in pair]
        shared = {field.name: getattr(self, field.name) for field in fields(Contest)}
        shared.update(bots=[self.bots[bot] for bot in pair], options=options, positions=positions)
        return Match(**shared)
