"""The database's layout today. docs/storage.md says how to change it."""

from pragt.server.storage.schema.base import metadata
from pragt.server.storage.schema.competing import (
    entrants,
    pairings,
    rating_changes,
    ratings,
    tournaments,
)
from pragt.server.storage.schema.games import chats, moves, records, reviews, seats, tables
from pragt.server.storage.schema.players import assessments, hidden_games, players, practice, traces
from pragt.server.storage.schema.push import push_recipients, push_reminders, push_subscriptions
from pragt.server.storage.schema.servers import presence, servers, settings, uptime

__all__ = [
    "assessments",
    "chats",
    "entrants",
    "hidden_games",
    "metadata",
    "moves",
    "pairings",
    "players",
    "practice",
    "presence",
    "push_recipients",
    "push_reminders",
    "push_subscriptions",
    "rating_changes",
    "ratings",
    "records",
    "reviews",
    "seats",
    "servers",
    "settings",
    "tables",
    "tournaments",
    "traces",
    "uptime",
]
