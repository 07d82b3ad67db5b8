"""Tournaments over HTTP."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.helpers import wait_until
from tests.server.client import Api, Guest, accepted, refused
from tests.server.competing import Organiser
from tests.server.players import Member
from tests.server.process import ServerProcess

NAMES = ["Ida", "Bo", "Cy", "Di", "Eva", "Finn", "Gry"]


def test_a_swiss_from_the_first_round_to_the_last(api):
    organiser = Organiser(api, *NAMES, table_size=4, rated=True)
    for number in (1, 2):
        tables = organiser.seat_round()
        assert sorted(len(table["players"]) for table in tables) == [3, 4]
        refused(organiser.post("/rounds"), 409, "tournament.round_under_way")
        for player in organiser.players:
            (own,) = [table for table in tables if player.id in table["players"]]
            assert organiser.pulse(player)["table"] == own["id"]
            seen = Guest(api, own["id"], player.key).table()
            assert seen["yours"] == [own["players"].index(player.id)]
            assert (seen["terms"]["tournament"], seen["terms"]["round"]) == (organiser.id, number)
        organiser.let_first_seats_win()
        assert organiser.state()["status"] == ("between" if number == 1 else "over")
    state = organiser.state()
    winners = [table["players"][0] for one in state["rounds"] for table in one["tables"]]
    points = [row["points"] for row in state["standings"]]
    assert points == [3 * winners.count(row["player"]) for row in state["standings"]]
    assert points == sorted(points, reverse=True)
    assert accepted(api.get("/api/ladder", token=player.key))["you"]["games"] == 2
    refused(organiser.post("/rounds"), 409, "tournament.no_more_rounds")
    refused(organiser.post("/join", by=Member(api, "Hal")), 409, "tournament.no_more_rounds")


def test_nobody_gets_help_or_gets_away_at_a_tournaments_table(api):
    organiser = Organiser(api, "Ida", "Bo")
    (table,) = organiser.seat_round()
    first, second = organiser.guests(table)
    host = Guest(api, table["id"], organiser.token)
    refused(host.act("free_seat", seat=0), 409, "server.seats_fixed")
    refused(host.get("/record"), 403, "server.record_secret")
    first.play()
    for answer in (first.go_back("takeback"), first.act("call_off"), second.get("/hints")):
        refused(answer, 403, "tournament.not_here")
    accepted(second.act("resign"))
    refused(second.act("rematch"), 403, "tournament.not_here")
    assert organiser.state()["standings"][0]["player"] == table["players"][0]


def test_only_the_organiser_organises(api):
    maker = Member(api, "Mia")
    organiser = Organiser(api, "Ida", "Bo", key=maker.key)
    ida = organiser.players[0]
    bodies = {
        "/rounds": {},
        "/finish": {},
        "/walk-ins": {"name": "Cy"},
        "/results": {"round": 1, "table": 1, "places": [1, 2]},
        "/attendance": {"player": ida.id, "attendance": "removed"},
    }
    for route, body in bodies.items():
        refused(organiser.post(route, body, by=ida), 403, "tournament.organiser_only")
        refused(api.post(organiser.path + route, body), 401, "tournament.organiser_only")
    accepted(organiser.post("/rounds", by=maker))
    for player, organises in ((maker, True), (ida, False)):
        (listed,) = accepted(api.get("/api/tournaments", token=player.key))["tournaments"]
        assert listed["organiser"] == organiser.pulse(player)["organiser"] == organises
    refused(api.get("/api/tournaments/nowhere"), 404, "tournament.unknown")


def test_many_taps_seat_one_round_and_enter_a_player_once(api):
    organiser = Organiser(api, "Ida", "Ida", "Bo")
    accepted(organiser.post("/join", by=organiser.players[0]))
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda _: organiser.post("/rounds").status_code, range(4))
    assert sorted(answers) == [200, 409, 409, 409]
    assert sorted(organiser.points()) == ["Bo", "Ida", "Ida 2"]
    assert sorted(organiser.points().values()) == [0, 0, 1]  # for the bye


@pytest.mark.postgres_only
def test_two_servers_run_one_tournament(own, tmp_path):
    second = ServerProcess(tmp_path / "second", database=own.server.database)
    with second, Api(second) as other:
        organiser = Organiser(own, *NAMES[:4], rated=True)

        def seat_round(api):
            return api.post(organiser.path + "/rounds", {}, token=organiser.token)

        for _ in range(2):
            with ThreadPoolExecutor(2) as pool:
                answers = pool.map(seat_round, (own, other))
                assert sorted(answer.status_code for answer in answers) == [200, 409]
            tables = organiser.state()["rounds"][-1]["tables"]
            for api, table in zip((own, other), tables, strict=True):
                accepted(Guest(api, table["id"], organiser.keys[table["players"][0]]).act("resign"))
            assert accepted(other.get(organiser.path)) == organiser.state()
        assert sorted(organiser.points().values()) == [0, 1, 1, 2]
        assert [row["games"] for row in accepted(other.get("/api/ladder"))["players"]] == [2] * 4


def test_late_entries_withdrawals_and_removals(api):
    organiser = Organiser(api, "Ida", "Bo", "Cy", "Di", rounds=3)
    ida, bo, cy, di = organiser.players
    accepted(organiser.post("/withdraw", by=di))
    assert list(organiser.points()) == ["Ida", "Bo", "Cy"]
    accepted(organiser.post("/join", by=di))
    organiser.seat_round()
    eva = organiser.enter("Eva")
    accepted(organiser.post("/withdraw", by=ida))
    assert Guest(api, organiser.pulse(ida)["table"]).table()["status"] == "playing"
    organiser.let_first_seats_win()
    tables = organiser.seat_round()
    assert {p for table in tables for p in table["players"]} == {bo.id, cy.id, di.id, eva.id}
    at = Guest(api, organiser.pulse(bo)["table"])
    accepted(organiser.post("/attendance", {"player": bo.id, "attendance": "removed"}))
    assert at.table()["status"] == "over"
    assert sorted(organiser.points()) == ["Cy", "Di", "Eva", "Ida"]
    refused(organiser.post("/join", by=bo), 403, "tournament.removed")
    refused(organiser.post("/finish"), 409, "tournament.round_under_way")


def test_a_no_show_loses_and_sits_out_until_they_join_again(api):
    organiser = Organiser(api, "Ida", "Bo", patience=1)
    (table,) = organiser.seat_round()
    first, second = organiser.guests(table)
    first.play()
    first.when(lambda table: table["can"]["replace"])
    accepted(first.act("replace"))
    winner, absent = organiser.state()["standings"]
    assert (winner["points"], absent["points"], absent["attendance"]) == (1, 0, "absent")
    refused(organiser.post("/rounds"), 409, "tournament.too_few")
    accepted(api.post(organiser.path + "/join", {}, token=second.token))
    assert organiser.seat_round()[0]["players"] == table["players"][::-1]


def test_a_round_ends_by_itself_when_its_time_is_up(api):
    organiser = Organiser(api, "Ida", "Bo", rounds=1, round_seconds=1)
    (table,) = organiser.seat_round()
    wait_until(lambda: organiser.state()["status"] == "over")
    assert organiser.points() == {"Ida": 0.5, "Bo": 0.5}
    seen = Guest(api, table["id"]).table()
    assert (seen["terms"]["stopped_by_time"], seen["result"]["winners"]) == (True, [0, 1])
    assert [event["reason"] for event in seen["events"]] == ["time"]
    ida = organiser.players[0]
    (game,) = accepted(ida.get("/games", result="won"))["games"]
    assert (game["result"], game["winners"]) == ("won", [0, 1])
    (rival,) = accepted(ida.get("/progress"))["rivals"]
    assert (rival["name"], rival["level"]) == ("Bo", 1)


def test_the_organiser_enters_and_corrects_results(api):
    organiser = Organiser(api, "Ida", "Bo", "Cy", table_size=3, rated=True)
    (table,) = organiser.seat_round()

    def enter(*places, **more):
        return organiser.post("/results", {"round": 1, "table": 1, "places": places} | more)

    def result(answer):
        seats = accepted(answer)["rounds"][0]["tables"][0]["result"]
        return [(seat["points"], seat["prestige"]) for seat in seats]

    refused(enter(1, 2), 422, "tournament.result_seats")
    refused(enter(1, 2, 3, table=2), 404, "tournament.no_such_table")
    assert result(enter(2, 1, None, prestige=[9, 15, None])) == [(1, 9), (2, 15), (0, None)]
    assert Guest(api, table["id"]).table()["status"] == "over"
    assert accepted(api.get("/api/ladder", token=organiser.players[0].key))["you"] is None
    organiser.seat_round()
    assert result(enter(1, 1, 2)) == [(1.5, 9), (1.5, 15), (0, None)]
    assert organiser.state()["status"] == "playing"


def test_a_round_robin_at_real_tables_with_a_late_entry_in_the_byes_place(api):
    organiser = Organiser(api, "Ida", "Bo", system="round_robin", real_tables=True)
    accepted(organiser.post("/walk-ins", {"name": "=Cy"}))
    met = []
    for number in (1, 2, 3):
        for table in organiser.seat_round():
            assert table["id"] is None
            met.append(frozenset(table["players"]))
            body = {"round": number, "table": table["number"], "places": [1, 2]}
            accepted(organiser.post("/results", body))
        if number == 1:
            organiser.enter("Di")
            refused(organiser.post("/walk-ins", {"name": "Eva"}), 409, "tournament.schedule_fixed")
    assert (len(met), len(set(met)), organiser.state()["status"]) == (5, 5, "over")
    exported = api.get(organiser.path + "/standings.csv")
    assert exported.headers["content-type"].startswith("text/csv")
    assert ",'=Cy," in exported.text


def test_a_new_name_and_an_erased_one_reach_the_standings(api):
    organiser = Organiser(api, "Ida", "Bo", "Cy", table_size=3)
    ida, bo, _ = organiser.players
    organiser.seat_round()
    organiser.let_first_seats_win()
    before = organiser.points()
    accepted(bo.post("", {"name": "Bob"}))
    assert "Bob" in organiser.points()
    assert ida.erase().is_success
    assert organiser.points() == {None: before["Ida"], "Bob": before["Bo"], "Cy": before["Cy"]}
    assert "Ida" not in api.get(organiser.path + "/standings.csv").text
    back = {"player": ida.id, "attendance": "playing"}
    refused(organiser.post("/attendance", back), 403, "tournament.removed")
    assert ida.id not in organiser.seat_round()[0]["players"]


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"name": " \u200b"}, "server.bad_field"),
        ({"name": "x" * 81}, "server.bad_field"),
        ({"table_size": 5}, "server.bad_field"),
        ({"rounds": 0}, "server.bad_field"),
        ({"rules": "chess"}, "rules.unknown_rules"),
        ({"system": "round_robin", "table_size": 3}, "tournament.round_robin_is_for_two"),
        ({"rated": True, "real_tables": True}, "tournament.real_tables_unrated"),
    ],
)
def test_bad_settings_are_refused(api, settings, code):
    refused(api.post("/api/tournaments", {"name": "Thursday"} | settings), 422, code)


@pytest.mark.slow
def test_two_hundred_players_and_no_more(api):
    organiser = Organiser(api, *["Ida"] * 200, table_size=3)
    refused(organiser.post("/join", by=Member(api, "Bo")), 409, "tournament.full")
    for _ in range(2):
        assert len(organiser.seat_round()) == 67
        organiser.let_first_seats_win()
    assert (len(organiser.points()), organiser.state()["status"]) == (200, "over")
