"""A table and all that may happen at it, with no input or output: the time is passed in."""

from pragt.server.tables import (
    deals,
    lost_seats,
    membership,
    order,
    permissions,
    tournament,
    upkeep,
    votes,
    wire,
)
from pragt.server.tables.log import log_of
from pragt.server.tables.names import all_distinct, distinct, one_line
from pragt.server.tables.payload import listed_seat, position_payload, table_payload
from pragt.server.tables.permissions import Caller
from pragt.server.tables.seating import Seat, Seating
from pragt.server.tables.snapshots import snapshot_of
from pragt.server.tables.table import ChatLine, Table, Vote, names_of
from pragt.server.tables.terms import Terms
from pragt.server.tables.timing import Timing, full_clock, usual_patience

__all__ = [
    "Caller",
    "ChatLine",
    "Seat",
    "Seating",
    "Table",
    "Terms",
    "Timing",
    "Vote",
    "all_distinct",
    "deals",
    "distinct",
    "full_clock",
    "listed_seat",
    "log_of",
    "lost_seats",
    "membership",
    "names_of",
    "one_line",
    "order",
    "permissions",
    "position_payload",
    "snapshot_of",
    "table_payload",
    "tournament",
    "upkeep",
    "usual_patience",
    "votes",
    "wire",
]
