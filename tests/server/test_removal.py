"""Banning a player, and erasing one."""

import asyncio

import pytest
from sqlalchemy import select

from pragt.server.storage import Database, PlayerStore, schema
from tests.helpers import GAMES, wait_until
from tests.server.client import Api, Guest, accepted, next_frame, refused
from tests.server.players import Member, game_between
from tests.server.process import ServerProcess


def ban(api, player, banned=True):
    return accepted(
        api.post(f"{player.path}/ban", {"banned": banned}, token=api.server.data.owner_key())
    )


def test_a_banned_player_leaves_every_game_until_the_ban_is_lifted(api):
    ida, troll = Member(api, "Ida"), Member(api, "Troll")
    finished = api.create("Troll", "open", key=troll.key)
    ida.join(finished)
    accepted(finished.act("resign"))
    running, waiting = ida.create("open"), ida.create("open", "open")
    by_token = running.invite("Troll", key=troll.key)
    troll.join(waiting)
    solo, unjoined = troll.create("greedy"), troll.create("open")

    with troll.at(running).socket() as socket:
        next_frame(socket)
        assert ban(api, troll) == {"complete": True}
        next_frame(socket, lambda frame: not frame["can"]["chat"])
    for attempt in (troll.get("/games"), solo.get(), api.post("/api/tables", {}, token=troll.key)):
        refused(attempt, 403, "club.banned")
    for old in (by_token, finished):
        refused(old.act("chat", text="Still here"), 403, "server.not_seated")
    assert running.table()["seats"][1]["replaced"] == "left"
    assert [seat["kind"] for seat in waiting.table()["seats"]] == ["human", "open", "open"]
    assert [one.spectator.table()["view"]["ending"] for one in (solo, unjoined)] == [
        "called_off"
    ] * 2

    ban(api, troll, banned=False)
    assert finished.id in troll.games()
    accepted(troll.at(finished).act("chat", text="Sorry"))
    ban(api, troll)
    assert troll.erase().is_success


def everything_stored(api):
    with api.server.connection() as connection:
        return str([connection.execute(select(one)).all() for one in schema.metadata.sorted_tables])


def test_an_erased_players_name_and_chat_go_from_everywhere_and_the_others_games_stay(own):
    api, ida, zelda = own, Member(own, "Ida"), Member(own, "Zelda")
    won = game_between(zelda, ida)
    running, left = ida.create("open"), ida.create("open", "open")
    for table in (won, zelda.join(running), zelda.join(left)):
        accepted(table.act("chat", text="My secret"))
        accepted(ida.at(table).act("chat", text="Hello"))
    accepted(zelda.at(left).act("leave"))
    running.play()

    record = GAMES[0]["record"]
    undone = zelda.create(*["B", "C", "D"][: len(record["players"]) - 1], record=record)
    accepted(undone.go_back("undo"))
    snapshot = Guest(api, accepted(undone.spectator.get("/review"))["table"])
    assert "Zelda" in snapshot.get("/record").text

    drill = {"id": f"{won.id}-0-x", "position": "-", "names": ["Zelda", "Ida"], "loss": 0.1}
    drill |= {"played": running.table()["log"][0], "due": 1, "streak": None}
    assert accepted(ida.post("/drills", {"changed": [drill]}))["drills"] == [drill]
    accepted(zelda.post("", {"name": "Zelda the Second"}))

    assert accepted(zelda.erase()) == {"complete": True}
    refused(api.get(zelda.path), 404, "club.no_player")
    refused(zelda.get("/games"), 401, "club.key_unknown")
    tables = [ida.at(table) for table in (won, running, left, undone, snapshot)]
    shown = [table.get() for table in tables] + [ida.get("/games"), ida.post("/drills", {})]
    shown += [tables[0].get("/record"), tables[0].get("/review"), snapshot.get("/record")]
    assert all(answer.is_success and "Zelda" not in answer.text for answer in shown)
    assert all([line["text"] for line in one.table()["chat"]] == ["Hello"] for one in tables[:3])
    assert accepted(tables[0].get("/record"))["players"] == ["Erased player", "Ida"]
    assert running.table()["can"]["claim"]
    progress = accepted(ida.get("/progress"))
    assert (progress["games"], progress["wins"]) == (1, 1)
    assert [(rival["name"], rival["ahead"]) for rival in progress["rivals"]] == [(None, 1)]
    wait_until(lambda: "Zelda" not in everything_stored(api), "the last traces to go")
    assert "My secret" not in everything_stored(api)


def test_an_erasure_that_a_stopped_server_left_undone_is_finished(own):
    ida, zelda = Member(own, "Ida"), Member(own, "Zelda")
    table = game_between(ida, zelda)
    own.server.kill()
    database = Database(own.server.database)
    asyncio.run(PlayerStore(database).erase(zelda.id, "da", []))
    database.close()
    own.server.start()
    table.when(lambda shown: shown["seats"][1]["name"] == "Slettet spiller")


@pytest.mark.postgres_only
def test_what_one_server_does_to_a_player_holds_on_another(own, tmp_path):
    with (
        ServerProcess(tmp_path / "other", database=own.server.database) as server,
        Api(server) as other,
    ):
        ida, zelda = Member(own, "Ida"), Member(own, "Zelda")
        table = zelda.join(ida.create("open"))
        elsewhere = Guest(other, table.id, zelda.key)
        with elsewhere.socket() as socket:
            assert next_frame(socket)["yours"] == [1]
            accepted(zelda.erase())
            frame = next_frame(socket, lambda frame: not frame["yours"])
        assert frame["seats"][1]["name"] == "Erased player"
        refused(elsewhere.get(), 401, "club.key_unknown")
