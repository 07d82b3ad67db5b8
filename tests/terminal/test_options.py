"""`pragt play` with house rules and expansions."""

import json
import re
from pathlib import Path

import pytest

from pragt import Game, load
from pragt.cli.terminal.narration import spell
from tests.helpers import option_record


def save_before(words, verb):
    """Saves a conformance game up to its first move with that verb, and returns that move."""
    record = option_record(words)
    ply = next(ply for ply, move in enumerate(record["moves"]) if move.startswith(verb))
    Path("game.json").write_text(json.dumps(record | {"moves": record["moves"][:ply]}))
    return record["moves"][ply]


def test_a_new_game_has_its_options_and_shows_them(pragt):
    options = ["--option", "target=21", "--option", "head_start=3,0"]
    out = pragt("play", "greedy", *options, "--save", "game.json", typed=["help", "take r r"]).out
    assert load("game.json").options == {"target": 21, "head_start": [3, 0]}
    assert "Round 1, pragt rules, to 21 points" in out
    assert "First to 21 points" in out
    assert "The points of Player include a head start of 3." in out


@pytest.mark.parametrize(
    ("words", "language", "told"),
    [
        ("a choice of cities", "da", r"Vælg én:\nby \d+ \(\w+\), by \d+ \("),
        ("the most points, but no city", "en", "took a city"),
        ("a return after an extra gem", "en", r"Choose it:\ngem \w+, gem "),
        ("all five posts", "da", "har handelsstationerne #1, #2, #3, #4 og #5"),
    ],
)
def test_a_whole_game_is_typed_in(pragt, monkeypatch, words, language, told):
    monkeypatch.setenv("PRAGT_LANGUAGE", language)
    whole = Game.from_record(option_record(words))
    save_before(words, "")
    done = pragt("play", "game.json", typed=map(spell, whole.moves))
    assert (done.status, load("game.json").moves) == (0, whole.moves)
    assert re.search(told, done.out)
    assert whole.describe_result()[-1].text(language) in done.out
    assert "pragt review" in done.out
    assert "…" not in done.out


def test_the_table_shows_what_the_mover_lacks(pragt):
    record = Game(["Ida", "Bo"], options={"expansion": "cities", "head_start": [3, 0]}).to_record()
    Path("game.json").write_text(json.dumps(record | {"cities": [1, 9, 11]}))
    out = re.sub(" +", " ", pragt("play", "game.json", typed=["take r r"]).out)
    assert "Ida lacks \n#1 Florence 13p 4R 3K 10p 4R 3K" in out
    assert "#9 Lyon 12p + 6 of one colour 9p + 6 of one colour" in out
    assert "Bo lacks \n#1 Florence 13p 4R 3K 13p 4R 3K" in out


def test_the_extra_gem_is_not_taken_for_the_danish_command_to_save(pragt):
    move = save_before("a gem after a pair", "gem")
    pragt("play", "game.json", typed=["gem", "gem gren"])
    pragt("play", "game.json", "--lang", "da", typed=["gem kopi.json", "gem g"])
    assert sorted(file.name for file in Path().iterdir()) == ["game.json", "kopi.json"]
    assert str(load("kopi.json").moves[-1]) == move == "gem green"


def test_undo_at_the_extra_gem_takes_back_the_action(pragt):
    save_before("with the place empty", "gem")
    before = load("game.json").moves
    pragt("play", "game.json", typed=["undo"])
    assert load("game.json").moves == before[:-1]


def test_the_coach_gives_hints_and_offers_a_review(pragt):
    done = pragt("play", "Ida", "Bo", "--option", "target=10", typed=["hint", "resign"])
    assert done.status == 0
    assert done.out.count("%") >= 3
    assert "pragt review" in done.out


@pytest.mark.parametrize("command", ["play", "arena"])
@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["orient=true"], "no option called “orient”"),
        (["target=9"], "target: Expected a number from 10 to 25"),
        (["head_start=3"], "head_start needs a number for each of the 2 seats"),
        (["expansion=cities", "target=21"], "target cannot be used with Cities"),
        (["cities"], "NAME=VALUE"),
    ],
)
def test_a_bad_option_is_named(pragt, command, options, words):
    done = pragt(command, "greedy", "random", *(f"--option={option}" for option in options))
    assert (done.status, done.out) == (1, "")
    assert words in done.err


@pytest.mark.parametrize("option", ["target=12", "target=15", "Head-Start=0,1", "expansion=none"])
def test_a_resumed_game_takes_only_the_options_that_it_has(pragt, option):
    Game(options={"target": 21, "expansion": "trading_posts"}).save("game.json")
    assert pragt("play", "game.json", "--option", "target=21").status == 0
    done = pragt("play", "game.json", "--option", option)
    assert (done.status, done.out) == (1, "")
    assert f"{option} does not fit the saved game, which has target=21 and" in done.err
