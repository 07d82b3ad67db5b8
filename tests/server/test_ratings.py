"""Rated games, the ladder and the lobby."""

import random
from concurrent.futures import ThreadPoolExecutor
from statistics import fmean

import pytest
from sqlalchemy import func, insert, select

from pragt.bots import anchors
from pragt.server.storage.schema.competing import rating_changes, ratings
from pragt.server.tables.ratings import Rating, after_game, anchor, suggested_bot
from tests.helpers import random_game
from tests.server.client import Api, accepted, refused, seats_of
from tests.server.competing import rated_game
from tests.server.players import Member
from tests.server.process import ServerProcess


def rating(api, player):
    return accepted(api.get("/api/ladder", token=player.key))["you"]


@pytest.mark.parametrize("strength", [900, 1500])
def test_someone_who_plays_the_suggested_bots_finds_their_own_strength(strength):
    found = []
    for seed in range(10):
        own, chance = Rating(), random.Random(seed)
        for _ in range(40):
            bot = anchor(suggested_bot(own.mean))
            won = chance.random() < 1 / (1 + 10 ** ((bot.mean - strength) / 400))
            own, _ = after_game([own, bot], [1, 2] if won else [2, 1])
        assert not own.provisional
        found.append(own.mean)
    assert fmean(found) == pytest.approx(strength, abs=50)


def test_places_and_ties_at_a_table_of_four():
    first, second, third, last = (one.mean for one in after_game([Rating()] * 4, [1, 2, 2, 4]))
    assert first > second == third > last
    assert after_game([Rating(), anchor("master")], [1, 1])[0].mean > Rating().mean


def test_a_result_counts_for_the_people_and_leaves_the_bots_where_they_are(api):
    ida, bo = Member(api, "Ida"), Member(api, "Bo")
    accepted(api.create("Ida", "greedy", key=ida.key).act("resign"))
    assert accepted(ida.get())["rating"] is None
    host, guest = rated_game(api, ida, bo)
    accepted(guest.act("leave"))
    assert accepted(host.act("claim"))["result"]["winners"] == [0]
    won, lost = accepted(host.get("/ratings"))["seats"]
    assert won["change"] == -lost["change"] > 0
    assert accepted(ida.get())["rating"] == won["rating"]
    (alone,) = rated_game(api, ida, bots=["greedy"])
    accepted(alone.act("resign"))
    own, bot = accepted(alone.get("/ratings"))["seats"]
    assert own["rating"] - own["change"] == won["rating"] > own["rating"]
    assert bot == {"rating": anchors.ratings()["greedy"], "provisional": False, "change": None}
    assert accepted(host.get("/ratings"))["seats"] == [won, lost]
    assert (rating(api, ida)["games"], rating(api, ida)["provisional"]) == (2, True)


def test_one_who_leaves_two_bots_comes_last_however_the_seat_is_played(api):
    ida = Member(api, "Ida")
    (table,) = rated_game(api, ida, bots=["random", "random"])
    accepted(table.act("leave"))
    assert table.when(lambda table: table["result"])["view"]["ending"] != "claimed"
    expected, *_ = after_game([Rating(), anchor("random"), anchor("random")], [3, 1, 2])
    assert rating(api, ida)["rating"] == round(expected.mean)


def test_a_game_that_is_called_off_does_not_count(api):
    ida = Member(api, "Ida")
    (host,) = rated_game(api, ida, bots=["greedy"])
    assert accepted(host.act("call_off"))["status"] == "over"
    assert rating(api, ida) is None


def test_a_rated_game_has_no_help_and_its_rematch_is_rated_too(api):
    (ida,) = rated_game(api, Member(api, "Ida"), bots=["greedy"])
    ida.play()
    ida.when(lambda table: table["can"]["move"])
    for answer in (ida.get("/hints"), ida.go_back("undo"), ida.act("call_off")):
        refused(answer, 403, "rated.not_here")
    for route in ("/record", "/review", "/analysis"):
        refused(ida.get(route), 403, "server.record_secret")
    accepted(ida.act("resign"))
    refused(ida.go_back("undo"), 403, "rated.not_here")
    assert ida.at(accepted(ida.act("rematch"))["next"]).table()["rated"]


def test_what_cannot_be_rated(api):
    key = Member(api, "Ida").key

    def create(*seats, key=key, **more):
        body = {"seats": seats_of(*seats), "rated": True} | more
        return api.post("/api/tables", body, token=key)

    refused(create("Ida", "greedy", key=None), 401, "rated.needs_player")
    refused(create("Ida", "Bo"), 422, "rated.one_seat_each")
    refused(create("greedy", "random"), 422, "rated.needs_person")
    refused(create("Ida", "greedy", options={"target": 21}), 422, "rated.no_options")
    refused(create("Ida", "greedy", patience=10**7), 422, "rated.too_patient")
    refused(create("Ida", "greedy", record=random_game(1).to_record()), 422, "rated.no_record")
    host = api.create("Ida", "open", key=key, rated=True)
    refused(api.post(host.path + "/join", {"name": "Bo"}), 401, "rated.needs_player")
    api.post(host.path + "/join", {"name": "Ida again"}, token=key)
    assert host.table()["status"] == "waiting"


def test_games_that_end_together_all_count_once(api):
    ida = Member(api, "Ida")
    tables = [rated_game(api, ida, bots=["greedy"])[0] for _ in range(6)]
    with ThreadPoolExecutor(12) as pool:
        answers = list(pool.map(lambda table: table.act("resign").status_code, tables * 2))
    expected = Rating()
    for _ in tables:
        expected, _ = after_game([expected, anchor("greedy")], [2, 1])
    assert sorted(answers) == [200] * 6 + [409] * 6
    assert (rating(api, ida)["games"], rating(api, ida)["rating"]) == (6, round(expected.mean))


def test_a_result_and_its_rating_are_stored_together_and_outlast_a_kill(tmp_path):
    server = ServerProcess(tmp_path, limits={"rated_turn_seconds": 1})
    with server, Api(server) as api:
        ida, bo = Member(api, "Ida"), Member(api, "Bo")
        (host,) = rated_game(api, ida, bots=["greedy"])
        clash = {"table_id": host.id, "player": ida.id, "time": 0, "mean_before": 0, "mean": 0}
        with server.connection() as connection:
            connection.execute(insert(rating_changes).values(clash | {"deviation": 0}))
        assert not host.act("resign").is_success
        assert (host.table()["status"], rating(api, ida)) == ("playing", None)
        with server.connection() as connection:
            connection.execute(rating_changes.delete())
        accepted(host.act("resign"))
        (abandoned,) = rated_game(api, bo, bots=["greedy"], patience=1)
        server.restart()
        assert abandoned.when(lambda table: table["result"])["result"]["winners"] == [1]
        with server.connection() as connection:
            assert connection.scalar(select(func.count()).select_from(rating_changes)) == 2
            assert connection.scalars(select(ratings.c.games)).all() == [1, 1]


def test_the_lobby_has_the_open_tables_that_asked(api):
    ida = Member(api, "Ida")
    listed = api.create("Ida", "open", key=ida.key, listed=True, rated=True, clock={"seconds": 60})
    others = [api.create("Ida", "open"), api.create("Ida", "greedy", listed=True)]

    def lobby():
        return {table["id"]: table for table in accepted(api.get("/api/lobby"))["tables"]}

    shown = lobby()[listed.id]
    assert (shown["rated"], shown["clock"]["seconds"]) == (True, 60)
    assert [(seat["kind"], seat["name"]) for seat in shown["seats"]] == [
        ("human", "Ida"),
        ("open", None),
    ]
    listed.invite("Bo", Member(api, "Bo").key)
    assert lobby().keys().isdisjoint(table.id for table in [listed, *others])


def test_behind_a_proxy_the_ladder_and_the_lobby_wait_for_the_owner(tmp_path):
    server = ServerProcess(tmp_path, "--public-url", "https://pragt.example")
    with server, Api(server) as api:
        ida, bo, cy, di = (Member(api, name) for name in ("Ida", "Bo", "Cy", "Di"))
        for player, mean in ((ida, 1200), (bo, 1900), (cy, 1500), (di, 1600)):
            row = {"player": player.id, "mean": mean, "games": 30, "provisional": player is bo}
            with server.connection() as connection:
                connection.execute(
                    insert(ratings).values(row | {"deviation": 200 if player is bo else 60})
                )
        api.create("Ida", "open", listed=True)
        assert accepted(api.get("/api/lobby")) == {"shown": False, "tables": []}
        hidden = accepted(api.get("/api/ladder", token=ida.key))
        assert (hidden["players"], hidden["you"]["rank"], hidden["suggested_bot"]) == (
            [],
            None,
            "apprentice",
        )

        both, owner = {"ladder": True, "lobby": True}, server.data.owner_key()
        refused(api.post("/api/visibility", both, token=ida.key), 403, "club.owner_only")
        assert accepted(api.post("/api/visibility", both, token=owner)) == both
        assert di.erase().is_success
        assert len(accepted(api.get("/api/lobby"))["tables"]) == 1
        ladder = accepted(api.get("/api/ladder", token=ida.key))
        ranks = [(row["rank"], row["name"]) for row in ladder["players"]]
        assert (ranks, ladder["you"]["rank"]) == ([(1, "Cy"), (2, "Ida"), (None, "Bo")], 2)
