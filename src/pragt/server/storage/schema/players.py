"""Players, and what is kept for each besides their seats. Times are Unix times."""

from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text

from pragt.server.storage.schema.base import metadata
from pragt.server.storage.schema.games import partial_index


def _player() -> Column[str]:
    return Column("player", Text, ForeignKey("players.id"), primary_key=True)


def _table_id() -> Column[str]:
    refers = ForeignKey("tables.id", ondelete="CASCADE")
    return Column("table_id", Text, refers, primary_key=True, index=True)


# An erased player keeps a row with no name and no key, for the others' results to refer to.
players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text),
    Column("key_hash", Text, unique=True),
    Column("created", Double, nullable=False, index=True),
    Column("banned", Boolean, nullable=False, default=False),
    # Set until a ban or an erasure has reached every table: the language that it was asked in.
    Column("leaving", Text),
    partial_index("players_leaving", "leaving", where="leaving IS NOT NULL"),
)

hidden_games = Table("hidden_games", metadata, _player(), _table_id())

# Where a player's name stands with no seat of theirs to find it by: in the chat of a table that
# they left before its start, or in the snapshot of an ending that was undone.
traces = Table(
    "traces",
    metadata,
    _player(),
    _table_id(),
    Column("seat", Integer, primary_key=True),
    Column("name", Text, primary_key=True),
)

# What the review of a finished game says of one player.
assessments = Table(
    "assessments",
    metadata,
    _player(),
    _table_id(),
    Column("seat", Integer, nullable=False),
    Column("ended", Double, nullable=False),
    Column("pending", Boolean, nullable=False),  # until the game has been reviewed
    Column("error_rate", Double),
    Column("themes", JSON),
    Index("assessments_by_player_ended", "player", "pending", "ended"),
    partial_index("assessments_pending", "ended", where="pending = true"),
)

practice = Table("practice", metadata, _player(), Column("puzzles", JSON), Column("drills", JSON))
