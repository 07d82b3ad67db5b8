"""All that a server stores, in SQLite or PostgreSQL. docs/storage.md tells how."""

from pragt.server.storage import (
    assessments,
    history,
    lobby_store,
    practice,
    rating_store,
    schema,
    tournament_store,
)
from pragt.server.storage.backend import Unavailable
from pragt.server.storage.backup import back_up, copy_to_postgres
from pragt.server.storage.database import OWNER_KEY, Database, Found, Work
from pragt.server.storage.listings import Listing
from pragt.server.storage.player_store import (
    PLAYER_NEWS,
    Leaver,
    Player,
    PlayerStore,
    Trace,
    add_player,
    keep_traces,
)
from pragt.server.storage.push_store import PushStore, Subscription, forgetting_notices
from pragt.server.storage.review_store import ReviewStore
from pragt.server.storage.saves import Outdated
from pragt.server.storage.searching import Place
from pragt.server.storage.statements import insert_new, upsert
from pragt.server.storage.table_store import TableStore
from pragt.server.storage.writer import announce

__all__ = [
    "OWNER_KEY",
    "PLAYER_NEWS",
    "Database",
    "Found",
    "Leaver",
    "Listing",
    "Outdated",
    "Place",
    "Player",
    "PlayerStore",
    "PushStore",
    "ReviewStore",
    "Subscription",
    "TableStore",
    "Trace",
    "Unavailable",
    "Work",
    "add_player",
    "announce",
    "assessments",
    "back_up",
    "copy_to_postgres",
    "forgetting_notices",
    "history",
    "insert_new",
    "keep_traces",
    "lobby_store",
    "practice",
    "rating_store",
    "schema",
    "tournament_store",
    "upsert",
]
