"""What results say: scores and Elo with their intervals, fitted ratings, and a sequential test."""

from pragt.lab.statistics.ratings import Rating, all_gaps_known, fit_ratings
from pragt.lab.statistics.scores import Estimate, elo, estimate, expected_score
from pragt.lab.statistics.sprt import Sprt, Verdict

__all__ = [
    "Estimate",
    "Rating",
    "Sprt",
    "Verdict",
    "all_gaps_known",
    "elo",
    "estimate",
    "expected_score",
    "fit_ratings",
]
