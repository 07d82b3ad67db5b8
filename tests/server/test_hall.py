"""Rooms in memory: idle ones leave, and no reader or bot holds up another table."""

import asyncio
import json
import threading
from contextlib import closing

import pytest

from pragt.bots import live
from pragt.server.database import Database
from pragt.server.hall import Hall
from pragt.server.rates import Rates
from pragt.server.settings import Limits
from tests.helpers import PATIENCE
from tests.server.tables import new_table, play_any


class Premises:
    """A hall whose time passes only when it is told to."""

    def __init__(self, database):
        self.now = 0
        database.uptime = lambda: self.now
        self.hall = Hall(database, Limits(), Rates(Limits()))

    async def pass_time(self, seconds):
        self.now += seconds
        await self.hall.make_round()

    def run(self, scenario):
        asyncio.run(asyncio.wait_for(scenario(self.hall), PATIENCE))


@pytest.fixture
def premises(tmp_path):
    with closing(Database(tmp_path / "games.sqlite3")) as database:
        premises = Premises(database)
        yield premises
        premises.hall.bots.close()


class FirstMoveBot:
    def choose(self, view):
        return view.legal_moves[0]


async def until(condition):
    while not condition():
        await asyncio.sleep(0.005)


def move(table, caller):
    play_any(table, caller.now)


def test_idle_tables_leave_memory_and_come_back(premises):
    async def scenario(hall):
        idle_id = (await hall.add(new_table("Ida", "Bo"))).table.id
        await (await hall.room(idle_id)).change("Ida", move)
        with (await hall.add(new_table("Cy", "Di"))).watch("Cy"):
            await premises.pass_time(121)
            assert len(hall) == 1
        await premises.pass_time(121)
        assert len(hall) == 0
        first, second = await asyncio.gather(hall.room(idle_id), hall.room(idle_id))
        assert first is second
        assert len(first.table.log) == 1
        await premises.pass_time(121)
        assert await hall.room(idle_id) is first  # let go, but still in somebody's hands

    premises.run(scenario)


def test_a_clock_runs_out_at_a_table_that_has_left_memory(premises, monkeypatch):
    async def scenario(hall):
        table_id = (await hall.add(new_table("Ida", "Bo", seconds=3600))).table.id
        await premises.pass_time(3599)
        assert len(hall) == 0
        await premises.pass_time(1)
        assert len(hall) == 1
        room = await hall.room(table_id)
        await until(lambda: room.table.log)
        assert room.table.company.seats[0].replaced == "time"

    monkeypatch.setattr(live, "create", lambda name: FirstMoveBot())
    premises.run(scenario)


def test_a_reader_that_takes_nothing_holds_up_nobody_and_still_gets_the_latest(premises):
    async def scenario(hall):
        room = await hall.add(new_table("Ida", "Bo"))
        with room.watch(None) as asleep, room.watch("Bo") as awake:
            await awake.next_frame()
            for revision in range(1, 26):
                await room.change("Ida", move)
                assert json.loads(await awake.next_frame())["revision"] == revision
                asleep.post_unless_busy("{}")
            kept = [json.loads(await asleep.next_frame()) for _ in range(16)]
        assert [frame["revision"] for frame in kept] == list(range(10, 26))

    premises.run(scenario)


def test_a_crowd_of_slow_bots_holds_up_no_other_table(premises, monkeypatch):
    done_thinking = threading.Event()

    class SlowBot(FirstMoveBot):
        def choose(self, view):
            done_thinking.wait()
            return super().choose(view)

    async def scenario(hall):
        crowd = [await hall.add(new_table("random", "Ida")) for _ in range(20)]
        other = await hall.add(new_table("Bo", "greedy"))
        await other.change("Bo", move)
        await until(lambda: len(other.table.log) == 2)
        assert hall.bots.thinking == 20
        done_thinking.set()
        await until(lambda: all(room.table.log for room in crowd))

    bots = {"random": SlowBot(), "greedy": FirstMoveBot()}
    monkeypatch.setattr(live, "create", bots.get)
    try:
        premises.run(scenario)
    finally:
        done_thinking.set()


def test_a_move_thought_of_before_an_undo_is_not_played(premises, monkeypatch):
    async def scenario(hall):
        room = await hall.add(new_table("Ida", "greedy"))
        await room.change("Ida", move)
        await room.change("Ida", lambda table, caller: table.go_back(0, caller.now))
        await until(lambda: not room.in_use)
        assert room.table.log == ()

    monkeypatch.setattr(live, "create", lambda name: FirstMoveBot())
    premises.run(scenario)


def test_a_bot_that_fails_leaves_no_table_stuck_and_tells_no_secret(premises, monkeypatch, caplog):
    def broken(name):
        raise KeyError("card 77")

    async def scenario(hall):
        room = await hall.add(new_table("greedy", "Ida"))
        await until(lambda: room.table.log)

    monkeypatch.setattr(live, "create", broken)
    premises.run(scenario)
    assert caplog.messages == [
        "The bot greedy failed (KeyError), so its first legal move was played"
    ]
