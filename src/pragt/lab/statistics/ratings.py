"""Elo ratings fitted to all the games of a tournament at once (the Bradley–Terry model)."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from pragt.lab.statistics.scores import Z_95, Deals

_ELO_PER_LOGIT = 400 / math.log(10)
_ADDED_DRAWS = 1.0  # for each bot, shared among its pairs, so that a clean sweep has a rating
_ASSUMED_VARIANCE = 1.0  # that of four even games: a pair's own spread counts once it has more
_MOST_STEPS = 200

Results = Mapping[tuple[int, int], Deals]  # for each pair that meets, the scores of its first bot


@dataclass(frozen=True, slots=True)
class Rating:
    """A lead in Elo over the mean of all the bots, and its 95% interval."""

    elo: float
    low: float
    high: float


def fit_ratings(bots: int, results: Results) -> list[Rating]:
    """The pairs must link all the bots, but need not have played yet."""
    first, second = np.array(list(results)).T
    played = np.array([sum(map(len, deals)) for deals in results.values()])
    added = _ADDED_DRAWS * bots / (2 * len(results))
    games = played + added
    won = np.array([sum(map(sum, deals)) for deals in results.values()]) + added / 2

    def by_bot(weights: NDArray[np.float64]) -> NDArray[np.float64]:
        """The pairs' weights as a matrix over the bots: the Laplacian of who meets whom."""
        matrix = np.zeros((bots, bots))
        matrix[first, second] = matrix[second, first] = -weights
        np.fill_diagonal(matrix, -matrix.sum(axis=1))
        return matrix

    strengths = np.zeros(bots)
    for _ in range(_MOST_STEPS):  # Newton's method
        chances = 1 / (1 + np.exp(strengths[second] - strengths[first]))
        information = games * chances * (1 - chances)
        # Ratings are known only up to a constant. This inverse keeps their mean at 0.
        inverse = np.linalg.inv(by_bot(information) + 1 / bots) - 1 / bots
        surprise = won - games * chances
        step = inverse @ (np.bincount(first, surprise, bots) - np.bincount(second, surprise, bots))
        strengths += step / max(1, longest := np.abs(step).max())
        if longest < 1e-9:
            break

    # The games of a deal are not independent, so each pair's variance is scaled to what it shows.
    shown = np.array(
        [
            sum((sum(deal) - len(deal) * chance) ** 2 for deal in deals)
            for deals, chance in zip(results.values(), chances.tolist(), strict=True)
        ]
    )
    scale = (shown + _ASSUMED_VARIANCE) / (played * chances * (1 - chances) + _ASSUMED_VARIANCE)
    margins = Z_95 * np.sqrt(np.diag(inverse @ by_bot(scale * information) @ inverse))
    figures = _ELO_PER_LOGIT * np.array([strengths, strengths - margins, strengths + margins])
    return [Rating(*row) for row in figures.T.tolist()]


def all_gaps_known(bots: int, results: Results) -> bool:
    """False if some bots took no point from the rest, so that only a least gap is known."""
    reaches = np.identity(bots)
    for (first, second), deals in results.items():
        scores = [score for deal in deals for score in deal]
        reaches[first, second] = any(score > 0 for score in scores)
        reaches[second, first] = any(score < 1 for score in scores)
    for _ in range(bots.bit_length()):
        reaches = np.sign(reaches @ reaches)
    return bool(reaches.all())
