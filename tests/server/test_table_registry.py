"""Tables in memory: idle ones leave, and no reader or bot holds up another table."""

import asyncio
import json
import threading

import pytest
from sqlalchemy import event, text

from pragt.bots import live
from pragt.server.config import Limits
from pragt.server.live.rates import Rates
from pragt.server.live.table_registry import TableRegistry
from tests.helpers import PATIENCE
from tests.server.tables import begun, new_table, play_any


class FrozenTime:
    """A registry whose time passes only when it is told to."""

    def __init__(self, database):
        self.now = 0
        database.uptime = lambda: self.now
        self.registry = TableRegistry(database, Limits(), Rates(Limits()))

    async def pass_time(self, seconds):
        self.now += seconds
        await self.registry.check_tables()

    def run(self, scenario):
        asyncio.run(asyncio.wait_for(scenario(self.registry), PATIENCE))


@pytest.fixture
def frozen(database):
    frozen = FrozenTime(database)
    yield frozen
    frozen.registry.bots.close()


class FirstMoveBot:
    def choose(self, view):
        return view.legal_moves[0]


async def until(condition):
    while not condition():
        await asyncio.sleep(0.005)


def move(table, caller):
    play_any(table, caller.now)


def test_idle_tables_leave_memory_and_come_back(frozen):
    async def scenario(registry):
        idle_id = (await registry.add(new_table("Ida", "Bo"))).table.id
        await (await registry.get(idle_id)).change("Ida", move)
        with (await registry.add(new_table("Cy", "Di"))).watch("Cy"):
            await frozen.pass_time(121)
            assert len(registry) == 1
        while len(registry):  # once other servers have been told that Cy has gone
            await asyncio.sleep(0.005)
            await frozen.pass_time(121)
        first, second = await asyncio.gather(registry.get(idle_id), registry.get(idle_id))
        assert first is second
        assert len(first.table.log) == 1
        await frozen.pass_time(121)
        assert await registry.get(idle_id) is first  # let go, but still in somebody's hands

    frozen.run(scenario)


def test_a_clock_runs_out_at_a_table_that_has_left_memory(frozen, monkeypatch):
    async def scenario(registry):
        table_id = (await registry.add(begun("Ida", "Bo", seconds=3600))).table.id
        await frozen.pass_time(3599)
        assert len(registry) == 0
        await frozen.pass_time(1)
        assert len(registry) == 1
        live_table = await registry.get(table_id)
        await until(lambda: len(live_table.table.log) == 3)
        assert live_table.table.seating.seats[0].replaced == "time"

    monkeypatch.setattr(live, "create", lambda name, **_: FirstMoveBot())
    frozen.run(scenario)


def test_a_reader_that_takes_nothing_holds_up_nobody_and_still_gets_the_latest(frozen):
    async def scenario(registry):
        live_table = await registry.add(new_table("Ida", "Bo"))
        with live_table.watch(None) as asleep, live_table.watch("Bo") as awake:
            await awake.next_frame()
            for revision in range(1, 26):
                await live_table.change("Ida", move)
                assert json.loads(await awake.next_frame())["revision"] == revision
                asleep.post_unless_busy("{}")
            kept = [json.loads(await asleep.next_frame()) for _ in range(16)]
        assert [frame["revision"] for frame in kept] == list(range(10, 26))

    frozen.run(scenario)


def test_a_crowd_of_slow_bots_holds_up_no_other_table(frozen, monkeypatch):
    done_thinking = threading.Event()

    class SlowBot(FirstMoveBot):
        def choose(self, view):
            done_thinking.wait()
            return super().choose(view)

    async def scenario(registry):
        crowd = [await registry.add(new_table("random", "Ida")) for _ in range(20)]
        other = await registry.add(new_table("Bo", "greedy"))
        await other.change("Bo", move)
        await until(lambda: len(other.table.log) == 2)
        assert registry.bots.thinking == 20
        done_thinking.set()
        await until(lambda: all(live_table.table.log for live_table in crowd))

    bots = {"random": SlowBot(), "greedy": FirstMoveBot()}
    monkeypatch.setattr(live, "create", lambda name, **_: bots[name])
    try:
        frozen.run(scenario)
    finally:
        done_thinking.set()


def test_a_move_thought_of_before_an_undo_is_not_played(frozen, monkeypatch):
    async def scenario(registry):
        live_table = await registry.add(new_table("Ida", "greedy"))
        await live_table.change("Ida", move)
        await live_table.change("Ida", lambda table, caller: table.go_back(0, caller.now))
        await until(lambda: not live_table.in_use)
        assert live_table.table.log == ()

    monkeypatch.setattr(live, "create", lambda name, **_: FirstMoveBot())
    frozen.run(scenario)


def test_a_bot_that_fails_leaves_no_table_stuck_and_tells_no_secret(frozen, monkeypatch, caplog):
    def broken(name, **_):
        raise KeyError("card 77")

    async def scenario(registry):
        live_table = await registry.add(new_table("greedy", "Ida"))
        await until(lambda: live_table.table.log)

    monkeypatch.setattr(live, "create", broken)
    frozen.run(scenario)
    assert caplog.messages == [
        "The bot greedy failed (KeyError), so its first legal move was played"
    ]


@pytest.mark.sqlite_only
def test_a_bot_waits_with_its_move_while_the_disk_is_full(database, monkeypatch):
    thoughts, tries = [], []

    def fill_disk(connection, cursor, statement, *_):
        if statement.startswith("UPDATE"):
            tries.append(database.uptime())
            cursor.execute("INSERT INTO settings VALUES ('filler', zeroblob(1e6))")

    async def scenario(registry):
        running = asyncio.create_task(registry.run())
        await database.write(lambda one: one.scalar(text("PRAGMA max_page_count = 100")))
        await registry.store.add(table := new_table("greedy", "Ida"))
        event.listen(database._backend.writing, "before_cursor_execute", fill_disk)
        live_table = await registry.get(table.id)
        await until(lambda: len(tries) >= 4)
        assert (live_table.table.log, await database.healthy()) == ((), False)
        assert tries[-1] == tries[-2]  # nobody is charged meanwhile
        event.remove(database._backend.writing, "before_cursor_execute", fill_disk)
        await until(lambda: live_table.table.log)
        assert (len(thoughts), await database.healthy()) == (1, True)
        await until(lambda: database.uptime() > tries[-1])
        running.cancel()

    monkeypatch.setattr(live, "create", lambda name, **_: thoughts.append(name) or FirstMoveBot())
    registry = TableRegistry(database, Limits(), Rates(Limits()))
    asyncio.run(asyncio.wait_for(scenario(registry), PATIENCE))
