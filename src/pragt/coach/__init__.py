"""Reviews and hints from the grandmaster's search. Importing this does not import Numba."""

from pragt.coach.analysis import hints
from pragt.coach.report import report
from pragt.coach.reviews import review

__all__ = ["hints", "report", "review"]
