"""Ratings and tournaments. They hold players' ids and never their names, which can be erased."""

from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text

from pragt.server.storage.schema.base import metadata

ratings = Table(
    "ratings",
    metadata,
    Column("player", Text, primary_key=True),
    Column("mean", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("games", Integer, nullable=False),
    Column("provisional", Boolean, nullable=False),
)

# With no foreign key to the game: deleting that does not undo its result.
rating_changes = Table(
    "rating_changes",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    Column("time", Double, nullable=False),
    Column("mean_before", Double, nullable=False),
    Column("mean", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Index("rating_changes_by_player", "player", "time"),
)

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("settings", JSON, nullable=False),
    Column("organiser", Text, nullable=False),  # the hash of the token
    Column("creator", Text),  # a player whose key does as that token
    Column("created", Double, nullable=False),
    Column("serial", Integer, nullable=False, default=0),
    Column("stage", Text, nullable=False, default="waiting"),
    Column("round", Integer, nullable=False, default=0),
    Column("last_round", Boolean, nullable=False, default=False),
    Column("round_ends", Double),  # an uptime
    Index("tournaments_by_creator", "creator"),
)

entrants = Table(
    "entrants",
    metadata,
    Column("tournament", Text, ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True),
    Column("player", Text, primary_key=True),
    Column("number", Integer, nullable=False),  # rises in the order of entry
    Column("attendance", Text, nullable=False),
    Column("walk_in", Boolean, nullable=False),
    Column("table_id", Text),  # of the player's latest game
    Index("entrants_by_player", "player"),
)

pairings = Table(
    "pairings",
    metadata,
    Column("tournament", Text, ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True),
    Column("round", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("players", JSON, nullable=False),
    Column("table_id", Text),
    Column("result", JSON(none_as_null=True)),
    Column("entered", Boolean, nullable=False),
    Index("pairings_by_table", "table_id", unique=True),
)
