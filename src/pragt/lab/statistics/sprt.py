"""A sequential test between two Elo leads, which holds its error rate however wide they are.

Each hypothesis is tested by betting against it, deal by deal. A bet that is fair if the hypothesis
is true cannot be expected to gain, so by Ville's inequality the chance that it ever multiplies
the stake by 20 is at most 1 in 20. That needs no more than scores between 0 and 1. The variance
only sizes the bets: a poor estimate of it costs games, and never causes errors.
"""

import math
from dataclasses import dataclass
from numbers import Real
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from pragt.lab.statistics.scores import Deals, expected_score
from pragt.locale import Message, PragtError

_WIDEST_ELO = 2000
_ASSUMED_DEALS = 4  # the weight of the first guess at the variance
_LARGEST_LOSS = 0.9  # the share of the winnings that one deal may cost

Verdict = Literal["H0", "H1"]


@dataclass(frozen=True, slots=True)
class Sprt:
    """A sequential probability ratio test of H0, a lead of `elo0`, against H1, a lead of `elo1`."""

    elo0: float
    elo1: float
    error: float = 0.05  # the highest chance of accepting either one when the other is true

    def __post_init__(self) -> None:
        if not (
            all(isinstance(value, Real) for value in (self.elo0, self.elo1, self.error))
            and -_WIDEST_ELO <= self.elo0 < self.elo1 <= _WIDEST_ELO
            and 0 < self.error < 0.5
        ):
            raise PragtError(Message("arena.bad_sprt", limit=_WIDEST_ELO))

    @property
    def bound(self) -> float:
        return math.log((1 - self.error) / self.error)

    def llr(self, deals: Deals, players: int = 2) -> float:
        """The evidence for H1 against H0, as a log-likelihood ratio. `deals` are in order."""
        scores = [sum(deal) / len(deal) for deal in deals if len(deal)]
        return float(self.llr_by_deal(np.array(scores), players)[-1]) if scores else 0.0

    def verdict(self, deals: Deals, players: int = 2) -> Verdict | None:
        """The hypothesis to accept, or None while more games are needed."""
        llr = self.llr(deals, players)
        if abs(llr) < self.bound:
            return None
        return "H1" if llr > 0 else "H0"

    def llr_by_deal(self, scores: NDArray[np.float64], players: int = 2) -> NDArray[np.float64]:
        """The ratio after each deal, from the deals' mean scores."""
        low, high = expected_score(self.elo0, players), expected_score(self.elo1, players)
        middle, gap = (low + high) / 2, high - low
        variance = _variance_before_each(scores, guess=middle * (1 - middle) / players)
        bets = gap / (variance + gap**2)  # Kelly's: they gain fastest if the other one is true
        against_h0 = _log_winnings(scores - low, bets, worst=low)
        against_h1 = _log_winnings(high - scores, bets, worst=1 - high)
        # The stake is 1 - error, so that Wald's bound is met when it has grown 1 / error times.
        evidence = np.maximum(against_h0, against_h1) + math.log(1 - self.error)
        return np.copysign(np.maximum(evidence, 0), against_h0 - against_h1)


def _variance_before_each(scores: NDArray[np.float64], guess: float) -> NDArray[np.float64]:
    """Of the earlier deals only, since a bet must be placed before its deal is seen."""
    seen = np.arange(len(scores))
    sums, squares = np.cumsum(scores) - scores, np.cumsum(scores**2) - scores**2
    spread: NDArray[np.float64] = squares - sums**2 / np.maximum(seen, 1)
    return (spread + _ASSUMED_DEALS * guess) / (seen + _ASSUMED_DEALS)


def _log_winnings(
    gains: NDArray[np.float64], bets: NDArray[np.float64], worst: float
) -> NDArray[np.float64]:
    """`worst` is the most that a gain can be below 0."""
    return np.cumsum(np.log1p(np.minimum(bets, _LARGEST_LOSS / worst) * gains))
