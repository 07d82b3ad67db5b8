"""Statements that SQLite and PostgreSQL both have, and that SQLAlchemy spells for each."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from sqlalchemy import Connection, Insert, Table, literal_column

Row = Mapping[str, Any]


def upsert(connection: Connection, table: Table, rows: Sequence[Row]) -> None:
    """Insert rows. Where one has a primary key that is taken, its columns are set there."""
    if rows:
        connection.execute(_upsert(connection.dialect.name, table, tuple(rows[0])), rows)


def insert_new(connection: Connection, table: Table, rows: Sequence[Row]) -> int:
    """Insert those of the rows that clash with none. Returns how many they were."""
    if not rows:
        return 0
    return len(connection.execute(_insert_new(connection.dialect.name, table), rows).all())


@cache
def _upsert(dialect: str, table: Table, columns: tuple[str, ...]) -> Insert:
    insert = _insert(dialect, table)
    changes = {name: insert.excluded[name] for name in columns if not table.c[name].primary_key}
    statement: Insert = (
        insert.on_conflict_do_update(index_elements=table.primary_key, set_=changes)
        if changes
        else insert.on_conflict_do_nothing()
    )
    return statement


@cache
def _insert_new(dialect: str, table: Table) -> Insert:
    insert = _insert(dialect, table).on_conflict_do_nothing()
    statement: Insert = insert.returning(literal_column("1"))
    return statement


def _insert(dialect: str, table: Table) -> Any:
    if dialect == "sqlite":
        from sqlalchemy.dialects import sqlite

        return sqlite.insert(table)
    from sqlalchemy.dialects import postgresql  # only here, as it is slow to load

    return postgresql.insert(table)
