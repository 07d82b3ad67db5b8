"""Slips that a newcomer makes get an answer that helps."""

import json
import shlex
import tomllib
from pathlib import Path

import pytest

from pragt import Game, load, parse_move
from pragt.kernel.net.weights import shipped_path
from pragt.lab.arena import Match
from pragt.lab.arena.players import end_programs
from pragt.lab.arena.referee import play_game
from pragt.lab.training.folder import RunFolder
from pragt.locale import LANGUAGES, Message, PragtError
from pragt.rules import COLOURS, GEMS
from tests.helpers import ROOT


def test_the_version(pragt):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert vars(pragt("--version")) == {
        "status": 0,
        "out": f"pragt {project['version']}\n",
        "err": "",
    }


def test_the_letters_on_the_table_read_wherever_a_move_does():
    record = Game(seed=1).to_record() | {"moves": ["take W B K", "tag 2R"]}
    assert Game.from_record(record).to_record()["moves"] == [
        "take white blue black",
        "take red red",
    ]
    for language in LANGUAGES:
        for colour in (COLOURS[gem] for gem in GEMS):
            letter = Message(f"terminal.letter.{colour}").text(language)
            assert str(parse_move(f"return {letter}")) == f"return {colour}"


@pytest.mark.parametrize(
    ("player", "words"),
    [
        ("grandmastr", "Did you mean grandmaster? If it is a person"),
        ("Gredy@simulations=5", "Did you mean greedy?"),
        ("my_bot.py", "Give package.module:Class"),
        ("my_bot:Bot,depth=2", "Give package.module:Class"),
        ("cmd:", "is not a bot"),
        ("master@simulations=5", "has no setting “simulations”. It takes net."),
        ("grandmaster@net=gone.npz", "gone.npz"),
    ],
)
def test_a_slip_for_a_bot_seats_nobody(pragt, player, words):
    done = pragt("play", "Me", player)
    assert (done.status, done.out) == (1, "")
    assert words in done.err


def test_a_person_whose_name_is_like_a_bots_is_seated_with_a_note(pragt):
    done = pragt("play", "Grandmaster", "stormester", "brandon", "ida@home")
    assert "At the table: Grandmaster, stormester, brandon and ida@home." in done.out
    assert [line[-12:] for line in done.err.splitlines()] == ["grandmaster."] * 2


def test_a_bot_with_settings_plays_and_the_record_names_no_path(pragt, compiled_engine):
    bot = f"grandmaster@simulations=4,net={shipped_path(2, steady=True)}"
    told = pragt("play", bot, "Ida Lund", "--save", "game.json").out.partition("with: pragt ")[2]
    assert shlex.split(told) == ["play", "--resume", "game.json", bot, "Ida Lund"]
    assert pragt(*shlex.split(told)).out.endswith(told)
    game = load("game.json")
    assert (game.names, game.bots, len(game.moves)) == (
        ("Grandmaster", "Ida Lund"),
        (None, None),
        1,
    )


@pytest.mark.parametrize("others", [["random"], ["random", "random"]])
def test_a_forfeit_is_not_told_as_a_resignation(pragt, others):
    match = Match(bots=["tests.arena.classes:Silent", *others], seed=1)
    record = play_game(match, str(others), 0).record
    end_programs(str(others))
    Path("game.json").write_text(json.dumps(record))
    assert load("game.json").to_record() == record
    english, danish = (pragt("replay", "game.json", "--lang", one).out for one in LANGUAGES)
    assert "Silent forfeited. It played the illegal move" in english
    assert "Silent blev dømt som taber. Den spillede det ulovlige træk" in danish
    assert ("forfeited, so random wins" in english) == (len(others) == 1)
    assert "resigned" not in english + str(load("game.json"))

    record["forfeits"] = [{"seat": 0, "reason": "As the first release wrote it."}]
    Path("game.json").write_text(json.dumps(record))
    assert "taber. As the first release" in pragt("replay", "game.json", "--lang", "da").out


def test_a_file_where_a_folder_belongs_is_called_a_file(pragt):
    Path("best.npz").touch()
    with pytest.raises(PragtError, match=r"best\.npz: it is a file, and a folder is needed"):
        RunFolder(Path("best.npz"))
    assert "it is a file" in pragt("arena", "random", "random", "--records", "best.npz").err
    assert "a part of that path is a file" in pragt("replay", "best.npz/game.json").err
