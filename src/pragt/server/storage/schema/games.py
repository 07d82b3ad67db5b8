"""Tables and their games. Times are Unix times, except `wake_at`."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text, text

from pragt.server.storage.schema.base import metadata


def _table_id() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


def partial_index(name: str, *columns: str, where: str) -> Index:
    """An index of only some rows. SQLite uses it if the query repeats the condition."""
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


# Every change rewrites this row, so nothing in it grows with the game.
tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("serial", Integer, nullable=False),  # counts the changes
    Column("recorded", Integer, nullable=False),  # the serial at which `records` was written
    Column("server", Text),  # of several, the one that stored the latest change
    Column("rules", Text, nullable=False),
    Column("options", Text),  # JSON, or null without options
    Column("status", Text, nullable=False),
    Column("round", Integer, nullable=False),
    Column("turn", Integer),  # the seat to move
    Column("ending", Text),
    Column("online", Boolean, nullable=False),
    Column("snapshot", Boolean, nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("tournament", Text),
    Column("owned", Boolean, nullable=False),  # whether the owner key lists it
    Column("created", Double, nullable=False),
    Column("updated", Double, nullable=False),
    Column("ended", Double),
    Column("wake_at", Double),  # the uptime at which a bot is to move or a deadline comes
    Column("state", Text, nullable=False),  # JSON: hashed tokens, the clock, the vote
    partial_index("tables_to_wake", "wake_at", where="wake_at IS NOT NULL"),
    partial_index("tables_owned", "updated", where="owned = true"),
    partial_index("tables_in_lobby", "created", where="listed = true AND status = 'waiting'"),
    partial_index("tables_ended", "ended", where="ended IS NOT NULL"),
)

seats = Table(
    "seats",
    metadata,
    _table_id(),
    Column("seat", Integer, primary_key=True),
    Column("player", Text),
    Column("holder", Text),
    Column("name", Text),
    Column("bot", Text),
    Column("replaced", Text),  # why the bot has taken a person's seat
    Column("forfeited", Boolean, nullable=False),
    Column("points", Integer, nullable=False),
    Column("place", Integer),  # from 1, once the game is over, unless it was called off
    Column("won", Boolean),
    Column("ended", Double),  # the table's, so that one index pages a player's games
    partial_index(
        "seats_by_player", "player", "ended", "table_id", "won", "place", where="player IS NOT NULL"
    ),
    sqlite_with_rowid=False,
)

# A game as it was at its start, its end, or its latest change other than a move.
records = Table(
    "records",
    metadata,
    _table_id(),
    Column("record", Text, nullable=False),  # JSON, as in a record file
    Column("clocked_turns", Text, nullable=False),  # JSON: what a takeback restores
)

# The moves made since.
moves = Table(
    "moves",
    metadata,
    _table_id(),
    Column("ply", Integer, primary_key=True),
    Column("move", Text, nullable=False),
    Column("clock", Double),  # if it ended a turn on the clock, the seconds at that turn's start
    sqlite_with_rowid=False,
)

chats = Table("chats", metadata, _table_id(), Column("lines", Text, nullable=False))  # JSON

reviews = Table(
    "reviews",
    metadata,
    _table_id(),
    Column("deal", Text, nullable=False),  # a digest of the rules and cards that were reviewed
    Column("review", Text, nullable=False),  # JSON: the findings, in no language
)
