"""Decides who is told what, and when.

A turn is followed up only by the server that stored its beginning, and a reminder is deleted from
the database by the one that sends it. So with several servers, nothing is sent twice.
"""

import asyncio
from collections.abc import Coroutine, Iterable, Sequence
from contextlib import suppress
from typing import Any

from pragt.server.config import ServerConfig
from pragt.server.errors import Refusal
from pragt.server.live import LiveTable, TableRegistry
from pragt.server.push import keys, notices
from pragt.server.push.notices import Notice
from pragt.server.push.services import PushServices
from pragt.server.storage import Database, PushStore, Subscription
from pragt.server.tables import Table
from pragt.server.tables.tournament import Pairing

_FIRST_LOOK_SECONDS = 2  # time for a page to reload, or to move on to a rematch
# For one who seemed to be looking, but has left or had lost the connection unnoticed.
_SECOND_LOOK_SECONDS = 60
_TIME_TO_SUBSCRIBE = 3600  # a turn this long gets a reminder even if nobody has subscribed yet
_REMINDER_SECONDS = 2
_TIDYING_SECONDS = 3600

_Turn = tuple[int, float]  # the seat, and when it began


class Notifier:
    def __init__(self, config: ServerConfig, database: Database, registry: TableRegistry) -> None:
        self.store = PushStore(database, config.limits)
        self.services = PushServices(config)
        self._is_on = config.push
        self._database = database
        self._registry = registry
        self._looks: dict[str, asyncio.TimerHandle] = {}  # the next at each table
        self._tasks: set[asyncio.Task[None]] = set()
        if config.push:
            registry.store.after_change(self._follow)

    async def public_key(self) -> str:
        return await asyncio.to_thread(keys.public_key, await self._private_key())

    def new_round(self, tournament: str, name: str, pairings: Iterable[Pairing]) -> None:
        """For the server that has stored the round."""
        for pairing in pairings if self._is_on else ():
            notice = notices.new_round(tournament, name, pairing)
            for player in pairing.players:
                self._start(self._tell_of_round(player, pairing.table_id, notice))

    async def run(self) -> None:
        try:
            await asyncio.gather(
                self._database.every(_REMINDER_SECONDS, self.remind),
                self._database.every(_TIDYING_SECONDS, self.store.forget_unused),
            )
        finally:
            for look in self._looks.values():
                look.cancel()
            for task in self._tasks:
                task.cancel()
            self.services.close()

    async def remind(self) -> None:
        for table_id, due in await self.store.take_reminders(self._database.uptime()):
            self._start(self._warn(table_id, due))

    def _follow(self, before: Table | None, after: Table) -> None:
        turn = _turn_at(after)
        if before and turn == _turn_at(before):
            return
        if look := self._looks.pop(after.id, None):
            look.cancel()
        if turn:
            told = before is None and after.terms.tournament is not None  # of the new round
            self._look_later(_FIRST_LOOK_SECONDS, after.id, turn, first=True, told=told)

    def _look_later(self, seconds: float, table_id: str, turn: _Turn, **how: bool) -> None:
        def look() -> None:
            self._looks.pop(table_id, None)
            self._start(self._look(table_id, turn, **how))

        self._looks[table_id] = asyncio.get_running_loop().call_later(seconds, look)

    async def _look(self, table_id: str, turn: _Turn, *, first: bool, told: bool = False) -> None:
        live_table = await self._registry.get(table_id)
        table, (seat, _), now = live_table.table, turn, self._database.uptime()
        if _turn_at(table) != turn:
            return
        looking = _is_looking(live_table, seat)
        if looking and first:
            self._look_later(_SECOND_LOOK_SECONDS, table_id, turn, first=False)
        low_at = notices.low_at(table) if first else None
        if looking and low_at is None:
            return
        subscriptions = await self._subscriptions(table, seat)
        if low_at is not None and (subscriptions or low_at - now > _TIME_TO_SUBSCRIBE):
            await self.store.set_reminder(table_id, low_at)
        if subscriptions and not (looking or told):
            await self._send(subscriptions, notices.your_turn(table, seat, now))

    async def _warn(self, table_id: str, due: float) -> None:
        live_table = await self._registry.get(table_id)
        table, seat = live_table.table, live_table.table.person_to_move
        if seat is not None and notices.low_at(table) == due and not _is_looking(live_table, seat):
            notice = notices.low_clock(table, seat, self._database.uptime())
            await self._send(await self._subscriptions(table, seat), notice)

    async def _tell_of_round(self, player: str, table_id: str | None, notice: Notice) -> None:
        await asyncio.sleep(_FIRST_LOOK_SECONDS)  # an open page goes to its table by itself
        subscriptions = await self.store.subscriptions([player])
        if subscriptions and table_id:
            live_table = await self._registry.get(table_id)
            if live_table.audience.is_looking(live_table.table.seating.holder_for(player)):
                return
        await self._send(subscriptions, notice)

    async def _subscriptions(self, table: Table, number: int) -> list[Subscription]:
        seat = table.seating.seats[number]
        return await self.store.subscriptions([who for who in (seat.holder, seat.player) if who])

    async def _send(self, subscriptions: Sequence[Subscription], notice: Notice) -> None:
        async def send(to: Subscription) -> None:
            content, key = notice.content(to.language), await self._private_key()
            if not await self.services.post(to, content, key, notice.headers):
                await self.store.unsubscribe(to.endpoint)

        await asyncio.gather(*map(send, subscriptions))

    async def _private_key(self) -> str:
        return await self._database.setting("push_key", keys.new_private_key)

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        async def unless_refused() -> None:
            with suppress(Refusal):  # the table is deleted, or the database is away
                await work

        task = asyncio.create_task(unless_refused())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


def _turn_at(table: Table) -> _Turn | None:
    """Nobody needs telling of a turn that comes at once after their own."""
    seat = table.person_to_move
    return None if seat is None or not table.seating.between_devices else (seat, table.timing.since)


def _is_looking(live_table: LiveTable, seat: int) -> bool:
    return live_table.audience.is_looking(live_table.table.seating.seats[seat].holder)
