"""Subscriptions to Web Push, and the reminders of low clocks."""

import time
from collections.abc import Collection
from dataclasses import asdict, dataclass

from sqlalchemy import Connection, Executable, exists, func, select

from pragt.server.config import Limits
from pragt.server.errors import Refusal
from pragt.server.storage.database import Database
from pragt.server.storage.schema import tables
from pragt.server.storage.schema.push import push_recipients as recipients
from pragt.server.storage.schema.push import push_reminders as reminders
from pragt.server.storage.schema.push import push_subscriptions as subscriptions
from pragt.server.storage.statements import insert_new, upsert
from pragt.server.tokens import digest

_DAY = 24 * 3600


@dataclass(frozen=True)
class Subscription:
    endpoint: str
    p256dh: str
    auth: str
    language: str


class PushStore:
    def __init__(self, database: Database, limits: Limits) -> None:
        self._database = database
        self._limits = limits

    async def subscribe(self, subscription: Subscription, following: Collection[str]) -> None:
        """In place of what the device followed before. A person's oldest device makes room."""
        own = digest(subscription.endpoint)
        row = asdict(subscription) | {"id": own, "renewed": time.time()}
        followed = [{"recipient": recipient, "subscription": own} for recipient in following]

        def store(connection: Connection) -> None:
            is_new = not connection.execute(_deleting(own)).rowcount
            if not followed:
                return
            count = select(func.count()).select_from(subscriptions)
            if is_new and connection.execute(count).scalar_one() >= self._limits.subscriptions:
                raise Refusal(429, "push.full")
            insert_new(connection, subscriptions, [row])
            insert_new(connection, recipients, followed)
            self._make_room(connection, following)

        await self._database.write(store)

    async def unsubscribe(self, endpoint: str) -> None:
        await self._database.write(_deleting(digest(endpoint)))

    async def subscriptions(self, of: Collection[str]) -> list[Subscription]:
        """Each device once, whichever of these it follows."""
        devices = select(recipients.c.subscription).where(recipients.c.recipient.in_(of))
        query = select(*subscriptions.c["endpoint", "p256dh", "auth", "language"])
        found = await self._database.read(query.where(subscriptions.c.id.in_(devices)))
        return [Subscription(*row) for row in found]

    async def forget_unused(self) -> None:
        oldest = time.time() - self._limits.subscription_days * _DAY
        await self._database.write(subscriptions.delete().where(subscriptions.c.renewed < oldest))

    async def set_reminder(self, table_id: str, due: float) -> None:
        def store(connection: Connection) -> None:
            if connection.scalar(select(tables.c.id).where(tables.c.id == table_id)):
                upsert(connection, reminders, [{"table_id": table_id, "due": due}])

        await self._database.write(store)

    async def take_reminders(self, now: float) -> list[tuple[str, float]]:
        """Those that are due. No other server will get them."""
        due = select(reminders).where(reminders.c.due <= now)

        def take(connection: Connection) -> list[tuple[str, float]]:
            taken = [(row.table_id, row.due) for row in connection.execute(due)]
            connection.execute(reminders.delete().where(reminders.c.due <= now))
            return taken

        return await self._database.write(take) if await self._database.read(due.limit(1)) else []

    def _make_room(self, connection: Connection, following: Collection[str]) -> None:
        newest_first = func.row_number().over(
            partition_by=recipients.c.recipient, order_by=subscriptions.c.renewed.desc()
        )
        ranked = (
            select(recipients, newest_first.label("place"))
            .join(subscriptions)
            .where(recipients.c.recipient.in_(following))
            .subquery()
        )
        too_many = select(ranked).where(ranked.c.place > self._limits.subscriptions_per_person)
        for recipient, device, _ in connection.execute(too_many).all():
            for statement in forgetting_notices(recipient, device):
                connection.execute(statement)


def forgetting_notices(recipient: str, device: str | None = None) -> list[Executable]:
    """Ends a person's notices, on one device or on all. A device that follows nobody else goes."""
    theirs = [recipients.c.recipient == recipient]
    if device:
        theirs.append(recipients.c.subscription == device)
    others = recipients.alias()
    is_shared = exists().where(
        others.c.subscription == subscriptions.c.id, others.c.recipient != recipient
    )
    devices = select(recipients.c.subscription).where(*theirs)
    return [
        subscriptions.delete().where(subscriptions.c.id.in_(devices), ~is_shared),
        recipients.delete().where(*theirs),
    ]


def _deleting(device: str) -> Executable:
    return subscriptions.delete().where(subscriptions.c.id == device)
