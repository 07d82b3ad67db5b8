"""House rules and expansions at a table."""

import pytest

import pragt
from tests.helpers import option_record
from tests.server.client import accepted, refused, seats_of

HOUSE_RULES = {"target": 21, "head_start": [3, 0], "extra_nobles": True}


def test_a_table_and_its_record_have_the_options_asked_for(api):
    host = api.create("Ida", "Bo", options=HOUSE_RULES)
    table, record = host.table(), accepted(host.get("/record"))
    assert (table["view"]["options"], table["target"]) == (HOUSE_RULES, 21)
    assert [player["points"] for player in table["view"]["players"]] == [3, 0]
    assert (record["version"], record["options"]) == (2, HOUSE_RULES)


def test_a_stored_table_keeps_its_options_through_a_restart(own):
    host = own.create(record=option_record("a gem after a purchase"), ply=75)
    before = host.table()
    assert before["view"]["phase"] == "gem"
    own.server.restart()
    assert host.table() == before


def test_options_at_their_defaults_make_a_game_of_version_1(api):
    host = api.create("Ida", "Bo", options={"target": 15, "head_start": [0, 0]})
    assert accepted(host.get("/record"))["version"] == 1


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"taget": 21}, "taget"),
        ({"target": 26}, "target"),
        ({"target": "many"}, "target"),
        ({"head_start": [1, 2, 3]}, "head_start"),
        ({"head_start": [10, 0]}, "head_start"),
        ({"expansion": "orient"}, "expansion"),
        ({"expansion": "cities", "target": 21}, "target"),
        ({"expansion": "cities", "extra_nobles": True}, "extra_nobles"),
    ],
)
def test_an_unknown_or_impossible_option_is_named(api, options, named):
    record = pragt.Game(options={"target": 21}).to_record() | {"options": options}
    for answer in (
        api.post("/api/tables", {"seats": seats_of("Ida", "Bo"), "options": options}),
        api.post("/api/tables", {"record": record}),
        api.post("/api/records", record),
    ):
        assert answer.status_code == 422
        assert named in answer.json()["message"]


def test_an_option_in_the_wrong_place_is_not_ignored(api):
    answer = api.post("/api/tables", {"seats": seats_of("Ida", "Bo"), "target": 21})
    assert "target" in refused(answer, 422, "server.stray_option")


def test_a_record_keeps_its_own_options(api):
    record = option_record("to 21 points")
    answer = api.post("/api/tables", {"record": record, "options": {"target": 12}})
    assert "target=12" in refused(answer, 422, "server.record_options")
    assert api.create(record=record, options={"target": 21}).table()["target"] == 21


def test_a_head_start_follows_its_player_into_the_rematch(api):
    ida, bo, cy = api.friends(3, options={"head_start": [5, 0, 2], "target": 12})
    for guest in (bo, cy):
        accepted(guest.act("leave"))
    accepted(ida.act("claim"))
    table = ida.at(accepted(ida.act("rematch"))["next"]).table()
    assert table["yours"] == [2]
    assert table["view"]["options"] == {"target": 12, "head_start": [0, 2, 5]}


def test_the_coach_is_offered_and_takes_a_game_with_options(api):
    host = api.create("Ida", "Bo", options={"expansion": "cities", "head_start": [9, 0]})
    assert [host.table()["can"][right] for right in ("hints", "review")] == [True, True]
    assert accepted(host.get("/hints"))["hints"][0]["chance"] > 0.7


def test_the_table_says_what_each_player_lacks_for_each_city(api):
    options = {"expansion": "cities", "head_start": [9, 0]}
    record = pragt.Game(options=options).to_record() | {"cities": [1, 5, 11]}
    table = api.create(record=record).table()
    assert table["target"] is None
    assert table["players"][0]["cities"] == {
        "1": {"points": 4, "cards": {"red": 4, "black": 3}, "any": 0, "nobles": 0},
        "5": {"points": 8, "cards": {}, "any": 0, "nobles": 0},
        "11": {"points": 5, "cards": {"green": 4}, "any": 4, "nobles": 0},
    }
    cities = accepted(api.get("/api/info"))["cities"]
    assert all(lack == cities[id]["demands"] for id, lack in table["players"][1]["cities"].items())


def test_the_table_says_what_each_player_lacks_for_each_post(api):
    host = api.create(record=option_record("all five posts"))
    table, posts = host.table(), accepted(api.get("/api/info"))["posts"]
    assert posts["4"]["demands"] == {"points": 0, "cards": {"green": 5}, "any": 0, "nobles": 1}
    for player, holdings in zip(table["view"]["players"], table["players"], strict=True):
        met = [int(id) for id, lack in holdings["posts"].items() if not any(lack.values())]
        assert met == player["posts"]
        assert holdings["gold_worth"] == (2 if 3 in met else 1)


@pytest.mark.parametrize("expansion", ["cities", "trading_posts"])
def test_an_expansion_is_played_to_its_end_against_a_bot_and_again(api, expansion):
    host = api.create("Ida", "greedy", options={"expansion": expansion, "head_start": [0, 9]})
    while not (table := host.when(lambda one: one["can"]["move"] or one["result"]))["result"]:
        host.play()
    rematch = host.at(accepted(host.act("rematch"))["next"]).table()
    assert rematch["view"]["options"] == table["view"]["options"] | {"head_start": [9, 0]}
