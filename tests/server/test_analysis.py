"""The analysis board's routes: positions, steps, lines, and who may bring a table's game there."""

import json

import pytest

from pragt import Game, View
from pragt.rules import CARDS
from tests.helpers import random_game, wait_until
from tests.server.client import Api, accepted, refused
from tests.server.process import ServerProcess

SETUP = {
    "rules": "classic",
    "table": [[34, 11, 7, 26], [69, 60, 66, 68], [71, 87, 72, 85]],
    "nobles": [4, 11, 12],
    "players": [
        {"bonuses": {"red": 2, "blue": 1}, "points": 3, "tokens": {"green": 2, "red": 1}},
        {"reserved": [{"level": 2}], "tokens": {"gold": 1}},
    ],
}


def start(api, **body):
    return api.post("/api/analysis/start", body)


def position(api, study, *steps, **more):
    return api.post("/api/analysis/position", study | {"steps": list(steps)} | more)


@pytest.fixture(scope="module")
def study(api):
    return accepted(start(api, setup=SETUP))


def test_counts_become_assumed_cards_and_the_text_gives_the_same_position(api, study):
    ida = study["view"]["players"][0]
    assert (ida["points"], ida["cards"]) == (3, study["assumed"])
    assert sorted(CARDS[card].bonus for card in ida["cards"]) == [1, 3, 3]
    again = accepted(start(api, text=f' "{study["start"].upper()}"\n'))
    assert (again["view"], again["assumed"]) == (study["view"], [])
    assert {"11", "12"} < set(accepted(api.get("/api/info"))["nobles"])
    assert len(accepted(start(api, rules="pragt", players=4))["view"]["players"]) == 4


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"nobles": [4]}, "position.noble_count"),
        ({"players": [{"tokens": {"red": 3}}] * 2}, "position.token_total"),
        ({"players": [{"bonuses": {"red": 1}, "points": 9}, {}]}, "position.tally"),
        ({"nobles": [4, 11], "players": [{"nobles": [12]}, {}]}, "position.noble_unmet"),
        ({"options": {"expansion": "cities"}}, "position.noble_count"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(api, changes, code):
    refused(start(api, setup=SETUP | changes), 422, code)


def test_with_a_trading_post_the_card_turns_up_after_the_extra_gem(api):
    players = [SETUP["players"][0] | {"bonuses": {"red": 3, "white": 1}}, {}]
    options = {"expansion": "trading_posts"}
    study = accepted(start(api, setup=SETUP | {"players": players, "options": options}))
    steps = [{"move": "buy 34"}, {"move": "gem blue", "drawn": 35}]
    found = accepted(position(api, study, *steps))
    assert (found["steps"], found["table"]["view"]["table"][0][0]) == (steps, 35)
    assert Game.from_record(found["record"]).options == options
    waiting = {"position": accepted(position(api, study, steps[0]))["text"]}
    judged = accepted(api.post("/api/analysis/try", waiting | {"moves": ["gem blue"]}))
    assert judged["solution"]["text"].endswith("as the extra gem")
    assert accepted(start(api, options=options))["view"]["options"] == options
    assert "orient" in refused(start(api, options={"orient": True}), 422, "options.unknown")


def test_steps_say_what_they_drew_and_exploring_creates_no_game(api, study):
    owner = api.server.data.owner_key()
    games = accepted(api.post("/api/games", {}, token=owner))["games"]
    found = accepted(position(api, study, {"move": "BUY 34"}, {"move": "take red, white, blue"}))
    drawn = found["table"]["view"]["table"][0][0]
    assert found["steps"] == [{"move": "buy 34", "drawn": drawn}, {"move": "take white blue red"}]
    assert View.from_text(found["text"]).to_dict() == found["table"]["view"] | {"ply": 0}
    reshuffled = accepted(position(api, study, *found["steps"], seed=5))
    assert reshuffled["text"] == found["text"]
    assert reshuffled["record"]["decks"] != found["record"]["decks"]
    assert accepted(api.post("/api/games", {}, token=owner))["games"] == games


def test_a_followed_game_keeps_blind_cards_unseen_until_shown_and_gives_a_record(api, study):
    steps = [{"move": "buy 34", "drawn": 40}, {"move": "reserve deck 3", "drawn": None}]
    steps += [{"move": "take white blue red"}]
    before = accepted(position(api, study, *steps))
    assert [one["card"] for one in before["table"]["view"]["players"][1]["reserved"]] == [None] * 2
    assert 45 in before["free"]
    after = accepted(position(api, study, *steps, {"shown": 45}, names=["Ida", "ida"]))
    assert {40, 45}.isdisjoint(after["free"])
    game = Game.from_record(after["record"])
    assert (game.names, game.view(1).table[0][0]) == (("Ida", "ida 2"), 40)
    assert [held.card for held in game.view(1).players[1].reserved] == [45, None]


def test_a_card_named_later_is_not_dealt_to_an_earlier_step(api, study):
    steps = [{"move": "reserve 11"}, {"move": "reserve 7"}]
    first, second = (step["drawn"] for step in accepted(position(api, study, *steps))["steps"])
    steps[1]["drawn"] = second
    assert accepted(position(api, study, *steps))["steps"][0]["drawn"] == first


@pytest.mark.parametrize("players", [2, 4])
def test_a_whole_game_is_followed_without_its_decks(api, players):
    game = random_game(2, players)
    study = accepted(api.create(record=game.to_record()).get("/analysis"))
    end = accepted(position(api, study, *study["steps"], decks=None))
    assert end["table"]["view"] == game.view(None).to_dict()


def test_an_assumed_card_that_turns_up_is_replaced_by_another(api, study):
    card = next(card for card in study["assumed"] if CARDS[card].level == 1)
    assert card in accepted(position(api, study))["free"]
    found = accepted(position(api, study, {"move": "reserve 11", "drawn": card}))
    table = found["table"]
    assert table["view"]["table"][0][1] == card
    assert found["assumed"] == table["view"]["players"][0]["cards"] != study["assumed"]
    assert table["players"][0]["bonuses"] == SETUP["players"][0]["bonuses"]
    assert table["view"]["players"][0]["points"] == 3


@pytest.mark.parametrize(
    "step",
    [
        {},
        {"move": "buy 71"},
        {"move": "reserve 11", "drawn": 7},
        {"move": "reserve 11", "drawn": None},
        {"move": "reserve 11", "drawn": 10**30},
        {"move": "take white blue red", "drawn": 1},
        {"shown": 1},
        {"shown": -1},
    ],
)
def test_a_step_that_does_not_fit_is_refused_by_its_number(api, study, step):
    answer = position(api, study, {"move": "take white blue black"}, step)
    assert refused(answer, 422, "analysis.bad_step").startswith("Move 2 does not fit: ")


def test_input_past_the_bounds_is_refused(api, study):
    refused(position(api, study, *[{"move": "pass"}] * 1001), 422, "server.bad_field")
    refused(position(api, study, decks=[[34], [], []]), 422, "data.at")
    counted = study["start"].replace("cards=", "bonuses=0,0,0,0,0 cards=")
    refused(position(api, study, start=counted), 422, "analysis.cards_as_counts")
    too_deep = {"position": study["start"], "depth": 4}
    refused(api.post("/api/analysis/lines", too_deep), 422, "server.bad_field")
    assert "short" in accepted(position(api, study, check="buy 71"))["refusal"]


def test_lines_are_best_first_and_can_be_played_on_the_board(api, study):
    # The mover holds a card that nobody saw.
    first = {"move": "take white blue black"}
    text = accepted(position(api, study, first))["text"]
    found = accepted(api.post("/api/analysis/lines", {"position": text}))
    chances = [line["chance"] for line in found["lines"]]
    assert (len(chances), chances) == (5, sorted(chances, reverse=True))
    for line in found["lines"]:
        assert line["chances"][1] == pytest.approx(line["chance"], abs=0.001)
        assert [one["move"] for one in line["accounts"] + line["replies"]] == line["line"]
        accepted(position(api, study, first, *({"move": move} for move in line["line"])))


def test_a_deep_search_counts_as_several_against_the_rate(tmp_path, study):
    over = {"position": random_game(1).view(None).to_text(), "depth": 3}
    with ServerProcess(tmp_path, limits={"hints_per_minute": 3}) as server, Api(server) as api:
        assert api.post("/api/analysis/lines", over).status_code == 422
        refused(api.post("/api/analysis/lines", {"position": study["start"]}), 429, "coach.busy")


def test_a_finished_game_comes_whole_and_with_its_own_decks(api):
    game = random_game(1)
    study = accepted(api.create(record=game.to_record()).spectator.get("/analysis"))
    end = accepted(position(api, study, *study["steps"]))
    assert end["table"]["view"] == game.view(None).to_dict()
    by_the_decks = [{"move": step["move"]} for step in study["steps"]]
    assert accepted(position(api, study, *by_the_decks))["steps"] == study["steps"]


def test_a_running_game_between_devices_has_no_way_in(api):
    ida, bo = api.friends()
    for guest in (ida, bo, ida.spectator):
        assert guest.get("/analysis").status_code == guest.get("/review").status_code == 403
    accepted(ida.act("resign"))
    accepted(bo.get("/analysis"))


def test_a_running_game_brings_neither_its_decks_nor_the_blind_cards_of_others(api):
    game = Game(2, "classic", seed=3)
    for move in ("reserve deck 3", "reserve deck 2"):
        game.play(move)
    own = game.view(0).players[0].hand[0]
    for rival, seen in (("greedy", [own, None]), ("Bo", [None, None])):
        study = accepted(api.create("Ida", rival, record=game.to_record()).get("/analysis"))
        assert ([step["drawn"] for step in study["steps"]], study["decks"]) == (seen, None)
        assert '"card"' not in json.dumps(study["log"])
    later = Game.from_view(game.view(0), seed=1).to_record()
    study = accepted(api.create("Ida", "greedy", record=later).get("/analysis"))
    assert [word for word in study["start"].split() if "reserved" in word] == [
        f"reserved=blind{own}",
        "reserved=deck2",
    ]


def test_a_try_is_judged_as_the_review_judged_the_same_move(api):
    game = random_game(1, moves=2)
    host = api.create(record=game.to_record())
    reviewed = wait_until(lambda: accepted(host.get("/review?since=1"))["moves"])[0]
    body = {"position": game.view(1, 1).to_text(), "ply": 1, "moves": [reviewed["move"]]}
    judged = accepted(api.post("/api/analysis/try", body))
    assert [judged["moves"][0][key] for key in ("loss", "best", "line")] == [
        reviewed[key] for key in ("loss", "best", "line")
    ]
    assert judged["solution"]["moves"] == [reviewed["best"]]
    refused(api.post("/api/analysis/try", body | {"moves": ["pass"]}), 422, "refusal.pass")
