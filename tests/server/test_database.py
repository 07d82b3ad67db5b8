"""What a change to a table stores, and what else can be done in the database, of either kind."""

import asyncio
import random
from dataclasses import replace

import pytest
from sqlalchemy import event, func, select

from pragt.server.errors import Refusal
from pragt.server.storage import Outdated, TableStore, announce, insert_new, schema, upsert
from pragt.server.tables import Terms, votes
from tests.server.client import brisk_move
from tests.server.tables import begun, caller, new_table, play_any


def same(table, other):
    assert table.game.to_record() == other.game.to_record()
    assert vars(table) | {"game": None} == vars(other) | {"game": None}


async def changed(store, table, change, **options):
    change(draft := table.draft())
    await store.save(table, draft, **options)
    return draft


def brisk(now, chance=random):
    return lambda table: table.play(brisk_move(table.game.view(table.mover).to_dict(), chance), now)


def setting(name, value="set"):
    return lambda connection: upsert(connection, schema.settings, [{"name": name, "value": value}])


async def settings(database):
    return dict(await database.read(select(schema.settings)))


def test_a_table_comes_back_whole_after_every_kind_of_change(database):
    def take_back_and_play_on(table):
        table.go_back(len(table.log) - 2, 50)
        play_any(table, 51)
        play_any(table, 52)

    chance = random.Random(1)
    changes = [
        *(brisk(now, chance) for now in range(9)),
        lambda table: table.say(1, "Godt træk"),
        brisk(20, chance),
        lambda table: votes.propose_takeback(table, caller("Ida", 21)),
        lambda table: table.game.rename(["Ida", "?", "greedy"]),
        lambda table: setattr(table, "chat", ()),
        take_back_and_play_on,
        lambda table: table.game.reshuffle(),
        lambda table: table.hand_to_bot(1, "left", 53),
        brisk(54, chance),
        lambda table: setattr(table, "terms", Terms(listed=True)),
        lambda table: table.call_off(0, 55),
    ]

    async def scenario(store):
        await store.add(table := new_table("Ida", "Bo", "greedy", seconds=600, increment=1))
        first = table
        for change in changes:
            before, table = table, await changed(store, table, change)
            same(await store.load(table.id), table)
            same((await store.current(before)).table, table)
            same((await store.current(first)).table, table)

    asyncio.run(scenario(TableStore(database)))


def test_a_move_writes_no_more_late_in_a_game_and_results_are_columns(database):
    written, chance = [], random.Random(2)

    def measure(connection, cursor, statement, values, *_):
        written[-1] += len(str(values))

    async def scenario(store):
        await store.add(table := begun("Ida", "Bo", seconds=600))
        event.listen(database._backend.writing, "before_cursor_execute", measure)
        while not table.game.over:
            written.append(0)
            table = await changed(store, table, brisk(len(written), chance))
            (listing,) = await store.listings([table.id])
            view = table.game.view(None)
            assert listing.points == tuple(player.points for player in view.players)
            assert (listing.turn, listing.round) == (view.turn, view.round)
        assert len(written) > 50
        assert max(written[:-1]) < written[0] + 200
        (row,) = await database.read(select(schema.tables))
        assert (row.status, row.ending, row.ended) == ("over", "points", row.updated)
        seats = await database.read(select(schema.seats).order_by(schema.seats.c.place))
        assert [(seat.seat, seat.won) for seat in seats] == [
            (one.seat, one.place == 1) for one in table.game.standings()
        ]
        assert {seat.ended for seat in seats} == {row.ended}
        assert await database.read(select(schema.moves)) == []

    asyncio.run(scenario(TableStore(database)))


def test_a_change_is_stored_only_on_top_of_the_table_it_was_drafted_from(database):
    async def scenario(store):
        tables = [new_table("Ida", "Bo") for _ in range(6)]
        await store.add(*tables)
        won = await changed(store, tables[3], brisk(1))
        saves = [changed(store, table, brisk(2)) for table in tables]
        saves.append(changed(store, tables[3], lambda one: one.resign(0, 2), also=setting("lost")))
        results = await asyncio.gather(*saves, return_exceptions=True)
        assert [n for n, result in enumerate(results) if isinstance(result, Outdated)] == [3, 6]
        for table in (*results[:3], won, *results[4:6]):
            same(await store.load(table.id), table)
        assert await settings(database) == {}

    asyncio.run(scenario(TableStore(database)))


def test_an_ending_and_its_work_are_stored_together_or_not_at_all(database):
    refusing, told = True, []

    def count(connection, table):
        winner = select(schema.seats.c.name).filter_by(table_id=table.id, won=True)
        connection.execute(
            schema.settings.insert().values(name="won", value=winner.scalar_subquery())
        )
        if refusing:
            raise Refusal(409, "server.game_over")

    async def scenario(store):
        nonlocal refusing
        store.on_end(count)
        store.after_change(lambda before, after: told.append(after.serial))
        await store.add(table := new_table("Ida", "Bo"))
        with pytest.raises(Refusal):
            await changed(store, table, lambda one: one.resign(1, 1))
        same(await store.load(table.id), table)
        refusing = False
        table = await changed(store, table, lambda one: one.resign(0, 1))
        await changed(store, table, lambda one: one.say(0, "Tak"))
        assert (await settings(database), told) == ({"won": "Bo"}, [0, 1, 2])

    asyncio.run(scenario(TableStore(database)))


def test_a_deleted_table_leaves_no_row_and_takes_no_change(database):
    async def scenario(store):
        await store.add(table := new_table("Ida", "Bo"))
        table = await changed(store, table, lambda one: (play_any(one, 1), one.say(0, "Hej")))
        await store.delete(table.id)
        for change in (brisk(2), lambda one: one.resign(0, 2)):
            with pytest.raises(Outdated):
                await changed(store, table, change)
        for rows in (schema.tables, schema.seats, schema.records, schema.moves, schema.chats):
            assert await database.read(select(func.count()).select_from(rows)) == [(0,)]
        for unknown in (table.id, "nul\0"):
            with pytest.raises(Refusal) as refusal:
                await store.load(unknown)
            assert refusal.value.status == 404

    asyncio.run(scenario(TableStore(database)))


def test_a_table_that_is_added_again_stays_as_it_is(database):
    async def scenario(store):
        await store.add(table := new_table("Ida", "Bo"))
        await store.add(replace(table, revision=5))
        same(await store.load(table.id), table)

    asyncio.run(scenario(TableStore(database)))


def test_news_is_heard_only_of_what_was_stored(database):
    def tell(key, then):
        return database.write(lambda connection: (announce(connection, "club", key), then()))

    async def scenario():
        database.listen("club", (heard := []).append)
        writes = tell("a", int), tell("b", lambda: 1 / 0), tell("c", int), tell("d", int)
        await asyncio.gather(*writes, return_exceptions=True)
        assert heard == ["a", "c", "d"]

    asyncio.run(scenario())


def test_a_setting_is_made_once_and_a_clash_is_counted_out(database):
    async def scenario():
        made = await asyncio.gather(*(database.setting("key", lambda n=n: n) for n in "abc"))
        assert len(set(made)) == 1
        both = [{"name": name, "value": "new"} for name in ("key", "other")]
        assert await database.write(lambda one: insert_new(one, schema.settings, both)) == 1
        assert await settings(database) == {"key": made[0], "other": "new"}

    asyncio.run(scenario())
