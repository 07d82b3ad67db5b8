"""Settings for each bot, and what a class is given."""

from pathlib import Path

import pytest

import pragt.bots
from pragt import Game, PragtError
from pragt.bots.external.constructor import Constructor
from pragt.bots.specs import BotSpec
from pragt.kernel.net.weights import shipped_path
from pragt.lab.arena import Match
from pragt.lab.arena.referee import play_game
from tests.arena import classes

CLASSES = "tests.arena.classes"


@pytest.mark.parametrize(
    ("text", "kind", "name", "settings"),
    [
        ("greedy", "built_in", "greedy", {}),
        ("mcts@time-ms = 50, threads=2,", "built_in", "mcts", {"time_ms": 50, "threads": 2}),
        ("master@net=a,b@c.npz", "built_in", "master", {"net": "a,b@c.npz"}),
        ("master@net=007", "built_in", "master", {"net": "007"}),
        ("master@net=~/a.npz", "built_in", "master", {"net": f"{Path.home()}/a.npz"}),
        ("me@home/a.py:Bot@x=b.py:C", "class", "me@home/a.py:Bot", {"x": "b.py:C"}),
        ("a.b:C@x=.5,y=false,z=[1,2]", "class", "a.b:C", {"x": 0.5, "y": False, "z": [1, 2]}),
        ('a:C@x=None,y="7"', "class", "a:C", {"x": None, "y": "7"}),
        ("cmd:run bot@x=1", "command", "cmd:run bot@x=1", {}),
    ],
)
def test_how_a_name_reads(text, kind, name, settings):
    assert BotSpec.parse(text) == BotSpec(kind, name, settings)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("greedy@simulations=5", "takes no settings"),
        ("mcts@net=a.npz", "no setting “net”. It takes time_ms, simulations and threads"),
        ("grandmaster@100", "“100” is not a setting"),
        ("grandmaster@net=", "“net=” is not a setting"),
        ("grandmaster@simulations=many", "a number that is at least 1, not “many”"),
        ("grandmaster@simulations=5,time_ms=5", "not both"),
        ("a:C@x=1,x=2", "given twice"),
        ("a:C@time_ms=0", "time_ms must be a number that is at least 1"),
    ],
)
def test_settings_that_would_not_take_effect_are_refused(text, words):
    with pytest.raises(PragtError, match=words):
        Match(bots=[text, "random"])


def test_each_bot_plays_by_its_own_net_and_budget(compiled_engine):
    own = {"simulations": 8, "net": str(shipped_path(2, steady=True))}
    bots = ["grandmaster@simulations=8,net=" + own["net"], "grandmaster"]
    match = Match(bots=bots, simulations=2, seed=1)
    game = Game.from_record(play_game(match, "", 0).record)
    for seat, settings in enumerate((own, {"simulations": 2})):
        bot = pragt.bots.create("grandmaster", match.bot_seed(0, seat), **settings)
        plies = [ply for ply in range(20) if game.mover(ply) == seat]
        assert [bot.choose(game.view(seat, ply)) for ply in plies] == [game.moves[p] for p in plies]


@pytest.mark.parametrize(
    ("name", "settings", "timed", "logged"),
    [
        ("Plain", {}, True, ""),
        ("Declared", {}, True, ""),
        ("Talker", {}, True, "born with 7"),
        ("Talker", {"seed": 1}, False, "born with 1"),
        ("HandsOn", {}, True, "born with 7"),
        ("Timed", {}, False, "None 1 calm"),
        ("Timed", {"style": "wild"}, True, "50 1 wild"),
        ("Needy", {"depth": 2}, False, "50 2"),
        ("TakesAll", {"depth": 2}, False, "depth seed"),
        ("TakesAll", {}, True, "seed time_ms"),
    ],
)
def test_a_class_is_given_what_it_takes(capsys, name, settings, timed, logged):
    Constructor(getattr(classes, name), settings, timed).create(seed=7, time_ms=50)
    assert capsys.readouterr().out.strip() == logged


def test_a_class_that_lacks_a_setting_says_which():
    with pytest.raises(PragtError, match="Add @depth=VALUE"):
        Constructor(classes.Needy, {}, timed=True)


def test_a_classs_own_time_goes_before_the_matchs(play):
    bots = f"{CLASSES}:Timed@depth=3", f"{CLASSES}:Timed@time_ms=20", f"{CLASSES}:Plain"
    [game] = play(*bots, games=1, time_ms=50)
    told = [(outcome.forfeit, outcome.log) for outcome in game.outcomes]
    assert told == [(None, "50 3 calm"), (None, "20 1 calm"), (None, "")]


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        (f"{CLASSES}:Timed@dept=3", "Cannot start .* no setting “dept”. It takes time_ms, depth"),
        ("grandmaster@net=gone.npz", "gone.npz"),
    ],
)
def test_a_wrong_setting_is_an_error_not_a_loss(play, bot, words):
    with pytest.raises(PragtError, match=words):
        play(bot, "random")
