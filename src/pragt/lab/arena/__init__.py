"""Matches and tournaments between bots, with every deal played from every seat."""

from pragt.lab.arena.positions import load_positions
from pragt.lab.arena.referee import PlayedGame
from pragt.lab.arena.report import Report, TournamentReport
from pragt.lab.arena.run import run_match, run_tournament
from pragt.lab.arena.settings import Match
from pragt.lab.arena.tournament import Tournament
from pragt.lab.statistics import Sprt

__all__ = [
    "Match",
    "PlayedGame",
    "Report",
    "Sprt",
    "Tournament",
    "TournamentReport",
    "load_positions",
    "run_match",
    "run_tournament",
]
