"""The bot interface, `random` and `greedy`."""

import pytest

import pragt.bots
from pragt import Game, PragtError
from pragt.locale import LANGUAGES, catalogue
from pragt.rules import RULE_SETS
from tests.helpers import POSITIONS


def play(names, rules, seed):
    game = Game(len(names), rules, seed)
    bots = [pragt.bots.create(name, seed=seed + seat) for seat, name in enumerate(names)]
    while not game.over:
        game.play(bots[game.turn].choose(game.view(game.turn)))
    return game


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("games", [20, pytest.param(200, marks=pytest.mark.slow)])
def test_greedy_beats_random(rules, games):
    orders = (["greedy", "random"], ["random", "greedy"])
    wins = sum(play(orders[n % 2], rules, n // 2).winners == (n % 2,) for n in range(games))
    assert wins >= 0.97 * games


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_greedy_bots_race_to_fifteen_points(rules, players):
    end = play(["greedy"] * players, rules, seed=1).view(None)
    assert end.ending == "points"
    assert end.round < 40


@pytest.mark.parametrize("name", ["random", "greedy"])
def test_a_bot_has_a_legal_move_in_every_position(name):
    for case in POSITIONS:
        view = pragt.View.from_dict(case["view"])
        assert pragt.bots.create(name).choose(view) in view.legal_moves


def test_a_seed_repeats_a_game():
    first, again = (play(["random", "greedy"], "classic", 5).moves for _ in range(2))
    assert first == again


@pytest.mark.parametrize("name", ["random", "greedy"])
def test_a_bot_that_is_asked_out_of_turn_says_so(name):
    with pytest.raises(PragtError, match="not your turn"):
        pragt.bots.create(name).choose(Game().view(1))


@pytest.mark.parametrize("name", ["nobody", "os:system", "cmd:true", None])
def test_only_built_in_names_are_created(name):
    with pytest.raises(PragtError, match="no bot called"):
        pragt.bots.create(name)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_built_in_bot_is_introduced(language):
    for name in pragt.bots.names():
        assert {f"bot.{name}.name", f"bot.{name}.about"} <= catalogue(language).keys()
