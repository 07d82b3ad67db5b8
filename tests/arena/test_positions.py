"""Games that start from given positions."""

import json
import textwrap
from dataclasses import replace

import pytest

from pragt import Game, PragtError, load
from pragt.lab.arena import Match, Tournament, load_positions
from tests.helpers import random_game, run_pragt

GAMES = [random_game(seed, moves=30, options={"target": 10}) for seed in (1, 2)]
VIEWS = [game.view(game.turn) for game in GAMES]
TEXTS = [view.to_text() for view in VIEWS]


@pytest.mark.parametrize(
    "text",
    [
        f"# Two of mine\n\n{TEXTS[0]}\n# The next\n{TEXTS[1]}",
        "\n".join(textwrap.fill(text, 60) for text in TEXTS),
        "\n".join(json.dumps(view.to_dict()) for view in VIEWS),
        json.dumps([TEXTS[0], VIEWS[1].to_dict()]),
        json.dumps(TEXTS, indent=1),
    ],
    ids=["comments", "wrapped", "JSON lines", "a JSON list", "a JSON list on several lines"],
)
def test_a_file_of_positions(tmp_path, text):
    (tmp_path / "starts").write_text(text, encoding="utf-16", newline="\r\n")
    assert [view.to_text() for view in load_positions(tmp_path / "starts")] == TEXTS


def test_a_folder_of_records_and_views(tmp_path):
    with pytest.raises(PragtError, match="no position in"):
        load_positions(tmp_path)
    GAMES[0].save(tmp_path / "a.json")
    (tmp_path / "b.json").write_text(json.dumps(VIEWS[1].to_dict(), indent=1))
    (tmp_path / "a-seat-0.log").write_text("thinking")
    assert [view.to_text() for view in load_positions(tmp_path)] == TEXTS


def test_a_bad_position_is_refused_with_its_line(tmp_path):
    (tmp_path / "starts.txt").write_text(f"{TEXTS[0]}\n\n{TEXTS[1].replace('bank=', 'bank=9')}")
    with pytest.raises(PragtError, match=r"starts\.txt:3: "):
        load_positions(tmp_path / "starts.txt")
    (tmp_path / "starts.txt").write_text(json.dumps([TEXTS[0], "take red"]))
    with pytest.raises(PragtError, match=r"starts\.txt\[1\]: "):
        load_positions(tmp_path / "starts.txt")


@pytest.mark.parametrize(
    ("second", "words"),
    [
        (Game(3, "classic").view(0), "for 3 players, and these games are for 2"),
        (Game(2, "pragt").view(0), "with pragt, and these games with classic and target=10"),
        (random_game(1).view(None), "over"),
    ],
)
def test_a_position_that_does_not_fit_is_refused(second, words):
    for contest in (Match, Tournament):
        with pytest.raises(PragtError, match=f"Position 2: .*{words}"):
            settings = {"rules": "classic", "options": {"target": 10}}
            contest(bots=["random"] * 2, positions=[VIEWS[0], second], **settings)


@pytest.mark.parametrize(
    ("command", "bots", "order"),
    [("arena", 2, [0, 0, 1, 1, 0, 0]), ("tournament", 3, [0, 0, 0, 0, 1, 1, 1, 1])],
)
def test_the_deals_take_the_positions_in_turn_and_their_rules(tmp_path, command, bots, order):
    (tmp_path / "starts.txt").write_text("\n".join(TEXTS))
    more = ["--games", 6] if command == "arena" else ["--games", 4, "--gauntlet", "--save", "saved"]
    options = ["--positions", "starts.txt", "--records", "games", "--workers", 1, *more]
    done = run_pragt(command, *["random"] * bots, *options, cwd=tmp_path)
    assert "classic rules" in done.stdout and "From 2 positions." in done.stdout
    assert " random #2 " in done.stdout
    games = list(map(load, sorted((tmp_path / "games").iterdir())))
    starts = [game.view(VIEWS[index].seat, 0) for game, index in zip(games, order, strict=True)]
    assert starts == [replace(VIEWS[index], ply=0) for index in order]
    decks = [str(game.to_record()["decks"]) for game in games]
    assert decks[::2] == decks[1::2]
    assert len(set(decks)) == len(games) / 2
