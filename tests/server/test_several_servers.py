"""Two servers on one PostgreSQL, with each request going to either."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager

import pytest
from sqlalchemy import select

from pragt.server.config import Limits
from pragt.server.errors import Refusal
from pragt.server.live import Rates, TableRegistry
from pragt.server.storage import Database, announce, schema, upsert
from tests.helpers import PATIENCE, wait_until
from tests.server.client import Api, Guest, accepted, next_frame, refused
from tests.server.conftest import GENEROUS
from tests.server.postgres import PostgresProcess
from tests.server.process import ServerProcess
from tests.server.tables import new_table, play_any

pytestmark = pytest.mark.postgres_only


@contextmanager
def two_servers(folder, address):
    """Clients for each. They start at once on an empty database, as a host's would."""
    servers = [ServerProcess(folder / name, limits=GENEROUS, database=address) for name in "ab"]
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        list(pool.map(stack.enter_context, servers))
        yield [stack.enter_context(Api(server)) for server in servers]
    assert not any("Traceback" in server.output for server in servers)


@pytest.fixture(scope="module")
def own_postgres():
    with PostgresProcess() as running:
        yield running


@pytest.fixture(scope="module")
def pair(tmp_path_factory, own_postgres):
    with two_servers(tmp_path_factory.mktemp("pair"), own_postgres.database_for("pair")) as both:
        yield both


def via(api, guest):
    return Guest(api, guest.id, guest.token)


def connected(frame):
    return [seat["connected"] for seat in frame["seats"]]


def test_what_one_server_acknowledges_the_other_shows_at_once(pair):
    here, there = pair
    key = here.server.data.owner_key()
    ida = here.create("Ida", "open", key=key)
    join = {"name": "Bo", "retry_key": "the same on both servers"}
    first, again = (accepted(api.post(ida.path + "/join", join))["token"] for api in pair)
    assert first == again
    bo = Guest(there, ida.id, first)
    assert accepted(there.post("/api/games", token=key))["games"][0]["id"] == ida.id
    with bo.socket() as socket, via(there, ida).spectator.socket():
        with ida.socket():
            next_frame(socket, lambda frame: connected(frame) == [True, True])
            ida.when(lambda table: table["spectators"] == 1 and connected(table)[1])
            for mover, other in [(ida, there), (bo, here)] * 3:
                played = mover.play()
                assert via(other, mover).table() == played
                next_frame(socket, lambda frame, seen=played: frame["log"] == seen["log"])
        next_frame(socket, lambda frame: connected(frame) == [False, True])
        accepted(ida.go_back("takeback"))
        assert accepted(bo.answer("agree"))["view"]["ply"] == ida.table()["view"]["ply"] < 6


def test_of_changes_made_at_once_all_chat_is_kept_and_one_move(pair):
    ida, bo = pair[0].friends()
    with ThreadPoolExecutor(12) as pool:
        moves = [pool.submit(via(api, ida).move, "reserve deck 1", 1) for api in pair * 2]
        lines = [pool.submit(via(pair[n % 2], bo).act, "chat", text=f"{n}") for n in range(8)]
    assert sorted(move.result().status_code for move in moves) == [200, 409, 409, 409]
    assert all(line.result().is_success for line in lines)
    table = ida.table()
    assert (len(table["log"]), sorted(line["text"] for line in table["chat"])) == (1, [*"01234567"])


def test_nobody_is_charged_while_the_database_is_away(pair, own_postgres):
    here, there = pair
    ida, bo = here.friends(clock={"seconds": 600})
    for player in (ida, bo):
        player.play()
    with via(there, bo).socket() as socket:
        looked = time.monotonic()
        before = ida.when(lambda table: connected(table)[1])
        own_postgres.stop(crash=True)
        stopped = time.monotonic()
        refused(ida.move("reserve deck 1", before["revision"]), 503, "server.database_away")
        time.sleep(3)
        started = time.monotonic()
        own_postgres.start()
        wait_until(lambda: ida.get().is_success)
        after = accepted(ida.move("reserve deck 1"))
        running = (stopped - looked) + (time.monotonic() - started)
        assert before["clock"]["remaining"][0] - after["clock"]["remaining"][0] <= running
        next_frame(socket, lambda frame: frame["revision"] == after["revision"])
        assert connected(ida.table()) == [False, True]


@pytest.mark.parametrize("victim", [0, 1])
def test_clocks_bots_and_presence_carry_on_when_a_server_dies(pair, victim):
    dying, staying = pair[victim], pair[1 - victim]
    ida, bo = dying.friends()
    timed = dying.friends(clock={"seconds": 2})
    with ida.socket(), via(staying, bo).socket() as socket:
        next_frame(socket, lambda frame: connected(frame) == [True, True])
        for player in timed:
            player.play()
        bots = dying.create("random", "random")
        dying.server.kill()
        next_frame(socket, lambda frame: connected(frame) == [False, True])

    def stored(query):  # without asking a server, which would wake the table
        with staying.server.connection() as connection:
            return connection.scalar(query)

    wait_until(lambda: stored(select(schema.tables.c.ended).filter_by(id=bots.id)))
    replaced = select(schema.seats.c.replaced).filter_by(table_id=timed[0].id, seat=0)
    assert wait_until(lambda: stored(replaced)) == "time"
    dying.server.start()


def test_works_take_turns_one_server_leads_and_both_hear(postgres, tmp_path):
    def count(connection):
        number = int(connection.scalar(select(schema.settings.c.value)) or 0) + 1
        upsert(connection, schema.settings, [{"name": "count", "value": str(number)}])
        announce(connection, "count", str(number))

    async def until(condition):
        while not condition():
            await asyncio.sleep(0.01)

    async def count_on(database):
        for _ in range(20):
            await database.write(count)

    async def scenario(*databases):
        registries = [TableRegistry(one, Limits(), Rates(Limits())) for one in databases]
        running = [asyncio.create_task(registry.run()) for registry in registries]
        heard = [set(), set()]
        for database, keys in zip(databases, heard, strict=True):
            database.listen("count", keys.add)
        await until(lambda: sum(one.leads for one in databases) == 1)
        await asyncio.gather(*map(count_on, databases))
        await until(lambda: all(keys >= {str(n) for n in range(1, 41)} for keys in heard))

        here = await registries[0].add(new_table("Ida", "Bo"))
        there = await registries[1].get(here.table.id)
        await here.change("Ida", lambda table, _: play_any(table, 0))
        await there.change("Bo", lambda table, _: play_any(table, 0))  # drafted twice
        assert len(there.table.log) == 2
        with there.watch("Bo") as queue, pytest.raises(Refusal, match="no such table"):
            await registries[0].delete(here.table.id)
            while True:
                await queue.next_frame()
        for task in running:
            task.cancel()

    address = postgres.database_for(tmp_path)
    with closing(Database(address)) as first, closing(Database(address)) as second:
        asyncio.run(asyncio.wait_for(scenario(first, second), PATIENCE))
