"""Seats, results and times become columns, moves are appended, and the club gets its tables.

Only SQLite has had the earlier versions.
"""

import logging
from pathlib import Path

import sqlalchemy as sa
from alembic import op

from pragt.server.storage.migrations.version_3_rows import split

revision = "4"
down_revision = "3"

logger = logging.getLogger(__name__)

_AT_ONCE = 1_000


def upgrade() -> None:
    for index in ("tables_to_wake", "tables_owned"):
        op.drop_index(index)
    for name in ("tables", "reviews", "uptime"):
        op.rename_table(name, f"old_{name}")
    for statement in Path(__file__).with_name("v4_tables.sql").read_text("utf-8").split(";")[:-1]:
        op.execute(statement)
    _move_tables(op.get_bind())
    op.execute("INSERT INTO uptime (seconds) SELECT seconds FROM old_uptime")
    op.execute(
        "INSERT INTO reviews SELECT table_id, deal, review FROM old_reviews"
        " WHERE table_id IN (SELECT id FROM tables)"
    )
    for name in ("tables", "reviews", "uptime"):
        op.drop_table(f"old_{name}")


def _move_tables(connection: sa.Connection) -> None:
    count = connection.scalar(sa.text("SELECT count(*) FROM old_tables"))
    if count > _AT_ONCE:
        logger.warning("Upgrading the database, which holds %d games", count)
    old = sa.text("SELECT id, owned, updated, wake_at, state, record FROM old_tables")
    for some in connection.execute(old).partitions(_AT_ONCE):
        parts = [split(*row) for row in some]
        for name in ("tables", "seats", "records", "chats"):
            if rows := [row for part in parts for row in part[name]]:
                connection.execute(sa.table(name, *map(sa.column, rows[0])).insert(), rows)
