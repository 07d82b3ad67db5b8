"""Matches between bots, with every deal played from every seat."""

from pragt.lab.arena.referee import PlayedGame
from pragt.lab.arena.report import Report
from pragt.lab.arena.run import run_match
from pragt.lab.arena.settings import Match
from pragt.lab.statistics import Sprt

__all__ = ["Match", "PlayedGame", "Report", "Sprt", "run_match"]
