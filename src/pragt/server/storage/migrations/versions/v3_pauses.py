"""Clocks start and pause by new rules, so each table with a deadline must be looked at."""

from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.execute("UPDATE tables SET wake_at = 0 WHERE wake_at IS NOT NULL")
