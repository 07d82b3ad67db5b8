"""A player's solved puzzles and drills, each as one JSON value."""

from collections.abc import Callable
from typing import Any, Literal, TypeVar

from sqlalchemy import Connection, select

from pragt.server.storage.database import Database
from pragt.server.storage.schema import practice
from pragt.server.storage.statements import upsert

Value = TypeVar("Value")


async def merge(
    database: Database,
    player: str,
    column: Literal["puzzles", "drills"],
    merged: Callable[[Any], Value],
) -> Value:
    """Store what `merged` makes of the stored value, which is None at first, if that is news."""
    query = select(practice.c[column]).where(practice.c.player == player)

    def store(connection: Connection) -> Value:
        value = merged(connection.scalar(query))
        upsert(connection, practice, [{"player": player, column: value}])
        return value

    stored = await database.reading(lambda connection: connection.scalar(query))
    value = merged(stored)
    return value if value == stored else await database.write(store)
