"""Scores with their uncertainty, and Elo.

Games on one deal share its luck, so the deal is the unit of evidence: every function takes a
player's scores grouped by deal. Independent games are groups of one.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

Z_95 = 1.959964  # 95% of a normal distribution lies within this many standard deviations

Deals = Sequence[Sequence[float]]


@dataclass(frozen=True, slots=True)
class Estimate:
    """A mean score from 0 to 1, and its 95% interval."""

    score: float
    low: float
    high: float


def estimate(deals: Deals) -> Estimate:
    """The mean of all the games. With none, the score is 0 and the interval is 0 to 1."""
    games = sum(map(len, deals))
    if not games:
        return Estimate(0.0, 0.0, 1.0)
    score = sum(map(sum, deals)) / games
    centre, variance = _moments(deals)
    margin = Z_95 * math.sqrt(variance)
    low, high = min(score, centre - margin), max(score, centre + margin)
    return Estimate(score, max(0.0, low), min(1.0, high))


def elo(score: float, players: int = 2) -> float:
    """The lead over equal opponents that gives this score: 0 for 1/players, infinite for 0 or 1."""
    if not 0 < score < 1:
        return math.copysign(math.inf, score - 0.5)
    return 400 * math.log10(score * (players - 1) / (1 - score))


def expected_score(lead: float, players: int = 2) -> float:
    """The reverse of `elo`."""
    return 1 / (1 + (players - 1) * math.pow(10, -lead / 400))


def _moments(deals: Deals) -> tuple[float, float]:
    """The mean score, and the variance of that mean as it shows between deals.

    About two won and two lost games are added, as Agresti and Coull do, so that a short or
    one-sided match does not claim certainty.
    """
    added = Z_95**2 / 2
    games = sum(map(len, deals)) + 2 * added
    mean = (sum(map(sum, deals)) + added) / games
    squares = sum((sum(deal) - len(deal) * mean) ** 2 for deal in deals)
    return mean, (squares + added * (mean**2 + (1 - mean) ** 2)) / games**2
