"""Ratings, how each game changed them, and the ladder. Each function runs on a connection."""

import time
from collections.abc import Collection, Mapping, Sequence

from sqlalchemy import Connection, and_, func, insert, select

from pragt.server.storage.database import Found
from pragt.server.storage.schema.competing import rating_changes, ratings
from pragt.server.storage.schema.players import players
from pragt.server.storage.statements import upsert
from pragt.server.tables.ratings import Rating

_ON_THE_LADDER = ratings.join(
    players, and_(players.c.id == ratings.c.player, players.c.name.is_not(None), ~players.c.banned)
)


def of(connection: Connection, player_ids: Collection[str]) -> dict[str, Rating]:
    """Without those who have had no rated game."""
    rows = connection.execute(select(ratings).where(ratings.c.player.in_(player_ids)))
    return {row.player: _rating(row) for row in rows}


def save(
    connection: Connection, table_id: str, changes: Mapping[str, tuple[Rating, Rating]]
) -> None:
    """Each player's rating before and after a game. The key refuses a game that has counted."""
    for player, (before, after) in changes.items():
        new = {"player": player, "mean": after.mean, "deviation": after.deviation}
        change = {"table_id": table_id, "time": time.time(), "mean_before": before.mean}
        connection.execute(insert(rating_changes).values(new | change))
        upsert(
            connection, ratings, [new | {"games": after.games, "provisional": after.provisional}]
        )


def history(connection: Connection, player_id: str, limit: int) -> Sequence[Found]:
    """The latest changes, oldest first."""
    query = select(rating_changes).where(rating_changes.c.player == player_id)
    return connection.execute(query.order_by(rating_changes.c.time.desc()).limit(limit)).all()[::-1]


def changes_at(connection: Connection, table_id: str) -> dict[str, Found]:
    query = select(rating_changes).where(rating_changes.c.table_id == table_id)
    return {row.player: row for row in connection.execute(query)}


def ladder(connection: Connection, offset: int, limit: int) -> list[tuple[str, str, Rating]]:
    """Ids, names and ratings from the top, with the provisional ones after all the others."""
    query = select(ratings, players.c.name).select_from(_ON_THE_LADDER)
    query = query.order_by(ratings.c.provisional, ratings.c.mean.desc(), ratings.c.player)
    rows = connection.execute(query.offset(offset).limit(limit))
    return [(row.player, row.name, _rating(row)) for row in rows]


def count_above(connection: Connection, mean: float) -> int:
    """Of those on the ladder whose rating is not provisional."""
    query = select(func.count()).select_from(_ON_THE_LADDER)
    return connection.scalar(query.where(~ratings.c.provisional, ratings.c.mean > mean)) or 0


def _rating(row: Found) -> Rating:
    return Rating(row.mean, row.deviation, row.games)
