"""The database's versions, and its file when that is foreign, full or ruined."""

import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from pydantic_core import to_json
from sqlalchemy import event, select, text

from pragt.rules import Game
from pragt.server.config import Limits
from pragt.server.errors import Refusal, SetupError
from pragt.server.folder import DataFolder
from pragt.server.live import Rates, TableRegistry
from pragt.server.storage import (
    Database,
    ReviewStore,
    TableStore,
    back_up,
    migrations,
    rows,
    schema,
)
from pragt.server.storage.migrations import version_3_rows
from pragt.server.storage.sqlite import Sqlite
from pragt.server.tables.payload import table_payload
from pragt.server.tokens import OwnerKey
from tests.helpers import GAMES
from tests.server.tables import caller, new_table

pytestmark = pytest.mark.sqlite_only

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games #1?.sqlite3"


def restore(path, version):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((FIXTURES / f"version-{version}.sql").read_text(encoding="utf-8"))


def expected_in(version):
    return json.loads((FIXTURES / f"version-{version}.json").read_text(encoding="utf-8"))


def shown(table, token):
    holder = table.seating.identify(token, OwnerKey("any"))
    return json.loads(to_json(table_payload(table, caller(holder, table.timing.since), 0)))


def cut_down(answer, earlier):
    """An answer without the keys that it has gained since an earlier one."""
    if isinstance(answer, dict) and isinstance(earlier, dict):
        return {key: cut_down(answer[key], value) for key, value in earlier.items()}
    if isinstance(answer, list) and isinstance(earlier, list):
        return [cut_down(*pair) for pair in zip(answer, earlier, strict=True)]
    return answer


@pytest.mark.parametrize("version", range(1, migrations.VERSION + 1))
def test_a_database_of_every_version_opens_whole(path, version):
    restore(path, version)
    expected = expected_in(version)
    with closing(Database(path)) as database:
        store = TableStore(database)
        for seen in expected:
            table = asyncio.run(store.load(seen["table"]["id"]))
            assert cut_down(shown(table, seen["token"]), seen["table"]) == seen["table"]
        owned = expected[0]["table"]
        assert {one.id for one in asyncio.run(store.owned(5))} == {owned["id"], owned["next"]}


def test_the_clocks_and_results_of_version_2_follow_todays_rules(path):
    async def scenario(database):
        database.uptime = lambda: 40
        registry = TableRegistry(database, Limits(), Rates(Limits()))
        await registry.check_tables()
        tables = {name: await registry.get(name) for name in ("not-begun", "running", "one-screen")}
        while any(one.in_use for one in tables.values()):
            await asyncio.sleep(0.005)
        wake = dict(await database.read(select(schema.tables.c["id", "wake_at"])))
        assert [wake[name] for name in tables] == [None, 610, None]
        assert tables["one-screen"].table.timing.paused_at == 40
        (listing,) = await registry.store.listings(["won-by-a-bot"])
        assert listing.winners == (1,)

    restore(path, "2-clocks")
    with closing(Database(path)) as database:
        asyncio.run(scenario(database))


@pytest.mark.parametrize("version", [1, 2, "2-clocks", 3])
def test_an_upgrade_fills_the_columns_as_a_save_would(path, version):
    async def scenario(database):
        for stored in await database.read(select(schema.tables)):
            table = await TableStore(database).load(stored.id)
            view = table.game.view(None)
            columns = rows.steady_columns(table, view) | {"round": view.round, "turn": table.mover}
            assert columns.items() <= stored._asdict().items()
            assert stored.ended == (stored.updated if table.game.over else None)
            seats = await database.read(select(schema.seats).filter_by(table_id=table.id))
            for seat in rows.seat_rows(table):
                assert seat.items() <= seats[seat["seat"]]._asdict().items()

    restore(path, version)
    with closing(Database(path)) as database:
        asyncio.run(scenario(database))


def test_version_4_keeps_its_review_and_its_club(path):
    async def scenario(database):
        table = await TableStore(database).load(expected_in(4)[0]["table"]["id"])
        review = await ReviewStore(database).load(table.id, table.game)
        assert [move.move for move in review.moves] == ["reserve deck 2"]
        entered = select(schema.players.c.name).join(
            schema.entrants, schema.entrants.c.player == schema.players.c.id
        )
        assert {row.name for row in await database.read(entered)} == {"Ida", "Bo", "Cy"}
        assert await database.read(select(schema.ratings.c.games)) == [(1,), (1,)]

    restore(path, 4)
    with closing(Database(path)) as database:
        asyncio.run(scenario(database))


def test_an_upgrade_gives_the_places_that_a_replay_does():
    for case in GAMES:
        game = Game.from_record(case["record"])
        view = game.view(None)
        progress = {"points": [player.points for player in view.players], "round": view.round}
        ending, results = version_3_rows._result(game.to_record(), progress)
        assert ending == view.ending
        for row in game.standings():
            won = row.seat in game.winners_who_stayed()
            assert {"place": row.place, "won": won}.items() <= results[row.seat].items()


def test_the_revisions_lead_to_the_schema(path, tmp_path):
    """If this fails, the schema has changed, and the differences shown need a revision."""

    def indexes(connection):
        return set(connection.execute(text("SELECT sql FROM sqlite_master WHERE type = 'index'")))

    restore(path, 1)
    with (
        closing(Sqlite(path)) as upgraded,
        closing(Sqlite(tmp_path / "new")) as new,
        upgraded.reading.connect() as connection,
        new.reading.connect() as model,
    ):
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        assert indexes(connection) == indexes(model)


def test_an_upgrade_is_done_whole_or_not_at_all_and_carries_damage_over(path):
    def dump(*statements):
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            for statement in statements:
                connection.execute(statement)
            return list(connection.iterdump())

    restore(path, "2-clocks")
    before = dump("ALTER TABLE uptime RENAME seconds TO minutes")  # met late in the upgrade
    with pytest.raises(SetupError, match="seconds"):
        Database(path)
    assert dump() == before
    dump(
        "ALTER TABLE uptime RENAME minutes TO seconds",
        "UPDATE tables SET state = x'fffe00' WHERE id = 'running'",
        "UPDATE tables SET record = '[' WHERE id = 'not-begun'",
    )
    with closing(Database(path)) as database:
        store = TableStore(database)
        assert asyncio.run(store.load("one-screen")).revision == 2
        for damaged in ("running", "not-begun"):
            with pytest.raises(Refusal, match="damaged"):
                asyncio.run(store.load(damaged))


@pytest.mark.parametrize(
    ("statement", "code"),
    [
        ("PRAGMA user_version = 99", "serve.newer_database"),
        ("UPDATE alembic_version SET version_num = '99'", "serve.newer_database"),
        ("PRAGMA application_id = 7", "serve.foreign_database"),
    ],
)
def test_a_newer_or_foreign_database_is_refused_untouched(path, statement, code):
    Database(path).close()
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(statement)
    before = path.read_bytes()
    with pytest.raises(SetupError) as refusal:
        Database(path)
    assert (refusal.value.code, path.read_bytes()) == (code, before)


def test_a_file_that_is_no_database_is_refused_untouched(path):
    path.write_text("my notes " * 100)
    with pytest.raises(SetupError, match="cannot be opened"):
        Database(path)
    assert path.read_text() == "my notes " * 100


def test_a_write_that_does_not_fit_is_refused_as_a_full_disk_and_sinks_no_other(path):
    async def scenario(database):
        store, table = TableStore(database), new_table("Ida", "Bo")
        await database.write(
            lambda connection: connection.scalar(text("PRAGMA max_page_count = 1"))
        )
        huge = schema.settings.insert().values(name="huge", value="x" * 200_000)
        writes = database.store_uptime(), database.write(huge), store.add(table)
        _, full, fitted = await asyncio.gather(*writes, return_exceptions=True)
        assert isinstance(full, Refusal)
        assert (full.status, full.code, fitted) == (507, "server.disk_full", None)
        assert await database.read(select(schema.tables.c.id)) == [(table.id,)]

    with closing(Database(path)) as database:
        asyncio.run(scenario(database))


def test_no_query_reads_through_all_the_tables(path):
    plans = []

    def explain(connection, cursor, statement, values, *_):
        steps = cursor.connection.execute(f"EXPLAIN QUERY PLAN {statement}", values)
        plans.extend(step[3] for step in steps)

    async def scenario(store):
        (owned,) = await store.owned(1)
        await asyncio.gather(store.load(owned.id), store.due(0), store.any_waiting())

    restore(path, 1)
    with closing(Database(path)) as database:
        event.listen(database._backend.reading, "before_cursor_execute", explain)
        asyncio.run(scenario(TableStore(database)))
    assert len(plans) >= 7
    assert all(plan.startswith("SEARCH") or "tables_owned" in plan for plan in plans), plans


def test_a_ruined_page_costs_its_own_tables_only_and_stops_no_backup(tmp_path):
    folder, tables = DataFolder(tmp_path), [new_table("Ida", "Bo") for _ in range(24)]
    with closing(Database(folder.database)) as database:
        asyncio.run(TableStore(database).add(*tables))
    content = bytearray(folder.database.read_bytes())
    page = content.rindex(b'"decks"') // 4096 * 4096
    content[page : page + 4096] = b"\xaa" * 4096
    folder.database.write_bytes(content)
    with pytest.raises(SetupError, match="The copy was written"):
        back_up(folder, tmp_path / "copy")

    async def load_all(store):
        return await asyncio.gather(*(store.load(one.id) for one in tables), return_exceptions=True)

    with closing(Database(tmp_path / "copy")) as database:
        loaded = asyncio.run(load_all(TableStore(database)))
    lost = [one.code for one in loaded if isinstance(one, Refusal)]
    assert set(lost) == {"server.table_damaged"}
    assert len(lost) <= 8
