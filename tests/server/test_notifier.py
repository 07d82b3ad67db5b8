"""When notices are sent, and to which devices, with the time set by the test."""

import asyncio
from dataclasses import replace

import pytest

from pragt.server.config import Limits, ServerConfig
from pragt.server.errors import Refusal
from pragt.server.live import BotPool, Rates, TableRegistry
from pragt.server.push import Notifier, notices, notifier
from pragt.server.storage import PushStore, Subscription, forgetting_notices, schema
from pragt.server.tables import Terms
from pragt.server.tables.tournament import Pairing
from tests.server.push_service import PushService
from tests.server.tables import begun, new_table, play_any


class Club:
    """Two notifiers on one database, of which the first hears of the changes."""

    def __init__(self, database, service, folder):
        self.now, self.service = 0, service
        database.uptime = lambda: self.now
        config = ServerConfig(folder, push_services=(service.url,))
        self.registry, other = (
            TableRegistry(database, config.limits, Rates(config.limits), BotPool()) for _ in "ab"
        )
        self.notifier = Notifier(config, database, self.registry)
        self.other = Notifier(config, database, other)

    async def device(self, *following, status=201):
        device = self.service.device(status)
        subscription = Subscription(device.endpoint, **device.keys, language="en")
        await self.notifier.store.subscribe(subscription, following)
        return device

    async def settle(self):
        await asyncio.sleep(0.001)
        while tasks := self.notifier._tasks | self.other._tasks:
            await asyncio.gather(*tasks)
            await asyncio.sleep(0.001)

    async def remind_at(self, now):
        self.now = now
        await asyncio.gather(self.notifier.remind(), self.other.remind())
        await self.settle()

    async def move(self, live_table):
        await live_table.change(None, lambda table, caller: play_any(table, caller.now))
        await self.settle()


@pytest.fixture
def club(database, tmp_path, monkeypatch):
    monkeypatch.setattr(notifier, "_FIRST_LOOK_SECONDS", 0)
    with PushService() as service:
        yield Club(database, service, tmp_path)


def said(device):
    return [f"{notice['title']}: {notice['body']}" for notice in device.notices]


def test_a_low_clock_is_told_once_and_only_while_that_turn_lasts(club):
    async def play():
        ida, bo = await club.device("Ida"), await club.device("Bo")
        live_table = await club.registry.add(begun("Ida", "Bo", seconds=1000))
        await club.settle()
        for now in (799, 800, 801):
            await club.remind_at(now)
        await club.move(live_table)
        club.now = 802
        await club.move(live_table)  # Ida's turn begins low, and Bo's reminder is stale
        await club.remind_at(900)
        return said(ida), said(bo)

    assert asyncio.run(play()) == (
        [
            "Your turn, Ida: Round 2 against Bo. You have 16 minutes left.",
            "Your time is running out, Ida: Round 2 against Bo. You have 3 minutes left.",
            "Your turn, Ida: Round 3 against Bo. You have 3 minutes left.",
        ],
        ["Your turn, Bo: Round 2 against Ida. You have 16 minutes left."],
    )


def test_one_who_leaves_without_moving_is_told_and_a_game_with_a_bot_is_quiet(club, monkeypatch):
    async def play():
        ida = await club.device("Ida")
        await club.registry.add(new_table("Ida", "greedy"))
        live_table = await club.registry.add(new_table("Bo", "Ida"))
        with live_table.watch("Ida"):
            await club.move(live_table)
            assert said(ida) == []
        club.notifier._looks[live_table.table.id]._run()
        await club.settle()
        return said(ida)

    assert asyncio.run(play()) == ["Your turn, Ida: Round 1 against Bo."]


def test_a_new_round_is_the_only_notice_of_its_first_turn(club):
    async def seat():
        table = new_table("Ida", "Bo")
        table.terms = Terms(tournament="cup")
        seats = tuple(replace(seat, player=seat.name.lower()) for seat in table.seating.seats)
        table.seating = replace(table.seating, seats=seats)
        devices = [await club.device(player) for player in ("ida", "bo", "cy", "di")]
        with (await club.registry.add(table)).watch("Bo"):
            online, real = Pairing(2, 1, ("ida", "bo"), table.id), Pairing(2, 2, ("cy", "ea"))
            club.notifier.new_round("cup", "Friday", [online, real, Pairing(2, 3, ("di",))])
            await club.settle()
        return [said(device) for device in devices]

    assert asyncio.run(seat()) == [
        ["Friday: round 2: Your table is ready."],
        [],
        ["Friday: round 2: Go to table 2."],
        ["Friday: round 2: You sit this round out."],
    ]


def test_a_turns_limit_is_a_clock_too():
    table = begun("Ida", "Bo")
    assert notices.low_at(table) is None
    table.terms = Terms(rated=True, turn_limit=1000)
    assert notices.low_at(table) == 800


def test_a_device_is_forgotten_once_its_service_calls_it_unknown_or_is_no_longer_named(club):
    async def play():
        devices = [await club.device("Ida", status=status) for status in (201, 410, 500)]
        with PushService() as unnamed:
            club.service = unnamed
            await club.device("Ida")
            await club.registry.add(new_table("Ida", "Bo"))
            await club.settle()
        kept = await club.notifier.store.subscriptions(["Ida"])
        assert {one.endpoint for one in kept} == {devices[0].endpoint, devices[2].endpoint}
        assert unnamed.connections == 0

    asyncio.run(play())


def test_the_limits_on_subscriptions(database):
    async def subscribe():
        store = PushStore(database, Limits(subscriptions=3, subscriptions_per_person=2))

        async def add(name, *following):
            await store.subscribe(Subscription(name, "", "", "en"), following)

        async def of(who):
            return sorted(one.endpoint for one in await store.subscriptions([who]))

        await add("tablet", "ida", "bo")
        await add("phone", "ida")
        await add("laptop", "ida")
        assert (await of("ida"), await of("bo")) == (["laptop", "phone"], ["tablet"])
        with pytest.raises(Refusal, match="no room"):
            await add("watch", "cy")
        await add("phone", "cy")  # a renewal needs no room
        for statement in forgetting_notices("ida"):
            await database.write(statement)
        await add("watch", "cy")
        await database.write(schema.push_subscriptions.update().values(renewed=0))
        await add("phone", "cy")
        await store.forget_unused()
        assert (await of("cy"), await of("bo")) == (["phone"], [])

    asyncio.run(subscribe())
