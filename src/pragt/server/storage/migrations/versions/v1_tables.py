"""The oldest version. Nothing leads to it, as a new database is made from `schema`."""

revision = "1"
down_revision = None
