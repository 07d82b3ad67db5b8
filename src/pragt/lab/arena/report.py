"""Adds up a match or a tournament, game by game."""

import math
from bisect import insort
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from pragt.lab.arena.referee import PlayedGame
from pragt.lab.arena.settings import Contest, Match
from pragt.lab.arena.tournament import PAIR, Pair, Tournament
from pragt.lab.statistics import (
    Estimate,
    Rating,
    Verdict,
    all_gaps_known,
    elo,
    estimate,
    fit_ratings,
)
from pragt.locale import Message
from pragt.rules.shapes import expect


@dataclass(frozen=True, slots=True)
class Forfeit:
    game: int
    reason: Message


@dataclass(slots=True)
class BotReport:
    name: str
    forfeits: list[Forfeit] = field(default_factory=list)
    moves: int = 0
    seconds: float = 0.0
    scores_by_deal: defaultdict[int, list[float]] = field(default_factory=lambda: defaultdict(list))

    @property
    def deals(self) -> list[list[float]]:
        """The scores by deal, sorted so that sums do not depend on which game ended first."""
        return [sorted(scores) for _, scores in sorted(self.scores_by_deal.items())]

    @property
    def games(self) -> int:
        return sum(map(len, self.scores_by_deal.values()))

    @property
    def estimate(self) -> Estimate:
        return estimate(self.deals)

    @property
    def ms_per_move(self) -> float | None:
        return 1000 * self.seconds / self.moves if self.moves else None


class Tally:
    """What is counted in any contest. `bots` are in the order given."""

    def __init__(self, contest: Contest) -> None:
        self.contest = contest
        self.bots = [BotReport(name) for name in contest.bots]
        self.games = 0
        self.interrupted = False
        self._rounds = 0
        self._games_without_forfeit = 0

    def add(self, game: PlayedGame) -> None:
        entrants = self.contest.entrants(expect(game, PlayedGame, "game").number)
        self.games += 1
        for entrant, outcome in zip(entrants, game.outcomes, strict=True):
            bot = self.bots[entrant]
            bot.scores_by_deal[game.number // len(entrants)].append(outcome.score)
            bot.moves += outcome.moves
            bot.seconds += outcome.seconds
            if outcome.forfeit:
                insort(bot.forfeits, Forfeit(game.number, outcome.forfeit), key=lambda f: f.game)
        if not any(outcome.forfeit for outcome in game.outcomes):
            self._games_without_forfeit += 1
            self._rounds += game.rounds

    @property
    def mean_rounds(self) -> float | None:
        """Of the games that nobody forfeited."""
        return self._rounds / self._games_without_forfeit if self._games_without_forfeit else None

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON data."""
        return {
            "games": self.games,
            "rules": self.contest.rules,
            "options": dict(self.contest.options or {}),
            "positions": len(self.contest.positions),
            "seed": self.contest.seed,
            "mean_rounds": self.mean_rounds,
            "interrupted": self.interrupted,
            "bots": list(map(_bot_to_dict, self.bots, self.contest.labels)),
        }


class Report(Tally):
    """The standing of a match so far."""

    def __init__(self, match: Match) -> None:
        self.match = expect(match, Match, "match")
        super().__init__(match)
        self.verdict: Verdict | None = None  # of the SPRT, once it has one

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON data. An infinite Elo is None."""
        data = super().to_dict()
        for bot in data["bots"]:
            for key, share in (("elo", "score"), ("elo_low", "low"), ("elo_high", "high")):
                lead = elo(bot[share], len(self.bots))
                bot[key] = lead if math.isfinite(lead) else None
        if sprt := self.match.sprt:
            data["sprt"] = {
                "elo0": sprt.elo0,
                "elo1": sprt.elo1,
                "llr": sprt.llr(self.bots[0].deals, len(self.bots)),
                "bound": sprt.bound,
                "verdict": self.verdict,
            }
        return data


class TournamentReport(Tally):
    """The standing of a tournament so far."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = expect(tournament, Tournament, "tournament")
        super().__init__(tournament)

    def results(self) -> dict[Pair, list[list[float]]]:
        """For each pair, the scores of its first bot by deal."""
        results: dict[Pair, list[list[float]]] = {pair: [] for pair in self.tournament.pairs}
        for index, bot in enumerate(self.bots):
            for deal, scores in sorted(bot.scores_by_deal.items()):
                if (pair := self.tournament.entrants(deal * PAIR))[0] == index:
                    results[pair].append(scores)
        return results

    def ratings(self) -> list[Rating]:
        return fit_ratings(len(self.bots), self.results())

    def all_gaps_known(self) -> bool:
        return all_gaps_known(len(self.bots), self.results())

    def cross_table(self) -> list[list[float | None]]:
        """Each bot's score against each other, or None where they have not played."""
        table: list[list[float | None]] = [[None] * len(self.bots) for _ in self.bots]
        for (first, second), deals in self.results().items():
            if deals:
                table[first][second] = score = estimate(deals).score
                table[second][first] = 1 - score
        return table

    def to_dict(self) -> dict[str, Any]:
        data = super().to_dict()
        for bot, rating in zip(data["bots"], self.ratings(), strict=True):
            bot.update(elo=rating.elo, elo_low=rating.low, elo_high=rating.high)
        return data | {
            "gauntlet": self.tournament.gauntlet,
            "all_gaps_known": self.all_gaps_known(),
            "cross_table": self.cross_table(),
        }


def _bot_to_dict(bot: BotReport, label: str) -> dict[str, Any]:
    result = bot.estimate
    return {
        "name": bot.name,
        "label": label,
        "games": bot.games,
        "score": result.score,
        "low": result.low,
        "high": result.high,
        "forfeits": len(bot.forfeits),
        "ms_per_move": bot.ms_per_move,
        "forfeit_reasons": [
            {"game": forfeit.game, "code": forfeit.reason.key, "reason": str(forfeit.reason)}
            for forfeit in bot.forfeits
        ],
    }
