"""Pragt: an unofficial table, bot, coach and simulator for the board game Splendor."""

from pragt.locale import PragtError
from pragt.rules import BadRecord, Game, IllegalMove, Move, UnreadableMove, View, load, parse_move

__all__ = [
    "BadRecord",
    "Game",
    "IllegalMove",
    "Move",
    "PragtError",
    "UnreadableMove",
    "View",
    "load",
    "parse_move",
]
