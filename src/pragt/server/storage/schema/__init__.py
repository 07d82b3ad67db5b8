"""The database's layout today. docs/storage.md says how to change it."""

from pragt.server.storage.schema.base import metadata
from pragt.server.storage.schema.games import chats, moves, records, reviews, seats, tables
from pragt.server.storage.schema.players import assessments, hidden_games, players, practice, traces
from pragt.server.storage.schema.servers import presence, servers, settings, uptime

__all__ = [
    "assessments",
    "chats",
    "hidden_games",
    "metadata",
    "moves",
    "players",
    "practice",
    "presence",
    "records",
    "reviews",
    "seats",
    "servers",
    "settings",
    "tables",
    "traces",
    "uptime",
]
