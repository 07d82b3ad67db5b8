"""Web Push: the devices that have asked for notices, whose they want, and the reminders to come."""

from sqlalchemy import Column, Double, ForeignKey, Table, Text

from pragt.server.storage.schema.base import metadata

push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("id", Text, primary_key=True),  # the hash of the endpoint
    Column("endpoint", Text, nullable=False),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("renewed", Double, nullable=False, index=True),
)

push_recipients = Table(
    "push_recipients",
    metadata,
    Column("recipient", Text, primary_key=True),  # a seat's holder, or a player's id
    Column(
        "subscription",
        ForeignKey("push_subscriptions.id", ondelete="CASCADE"),
        primary_key=True,
        index=True,
    ),
)

push_reminders = Table(
    "push_reminders",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("due", Double, nullable=False, index=True),  # the uptime when the clock gets low
)
