"""What the servers on one database have in common, and know of each other."""

from sqlalchemy import Column, Double, Table, Text

from pragt.server.storage.schema.base import metadata

# One row: the time that clocks count in.
uptime = Table(
    "uptime",
    metadata,
    Column("seconds", Double, nullable=False),
    Column("counted_at", Double),  # by PostgreSQL's own clock
)

settings = Table(
    "settings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

# The next two are about running processes, so a copy of the database leaves them out.
servers = Table(
    "servers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("joined", Double, nullable=False),  # uptimes
    Column("seen", Double, nullable=False),
    info={"passing": True},
)

presence = Table(
    "presence",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("server", Text, primary_key=True),
    Column("sockets", Text, nullable=False),  # JSON: pairs of a holder and a count
    info={"passing": True},
)
