"""Reviews are stored."""

from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.execute(
        "CREATE TABLE reviews (table_id TEXT PRIMARY KEY, deal TEXT NOT NULL, review TEXT NOT NULL)"
    )
