import json
from pathlib import Path

import pytest

from pragt import Game
from tests.helpers import random_game


def test_a_record_a_view_and_a_text_give_lines_that_can_be_played(pragt):
    game = random_game(3, moves=20, options={"expansion": "cities"})
    view = game.view(game.mover(12), 12)
    game.save("game.json")
    Path("view.json").write_text(json.dumps(view.to_dict()))
    Path("position.txt").write_text(view.to_text() + "\r\n", encoding="utf-8-sig")
    for file in (["game.json", "--ply", 12], ["view.json"], ["position.txt"]):
        lines = json.loads(pragt("analyse", *file, "--simulations", 300, "--json").out)["lines"]
        chances = [one["chance"] for one in lines]
        assert len({one["move"] for one in lines}) >= 3
        assert chances == sorted(chances, reverse=True)
        for seed, one in enumerate(lines):  # whatever is drawn
            later = Game.from_view(view, seed)
            assert [str(later.play(move)) for move in one["line"]] == one["line"]
            assert one["line"][0] == one["move"]


def test_the_table_and_the_lines_are_shown_in_danish(pragt):
    Game(["Ida", "Bo"], seed=1).save("game.json")
    out = pragt("analyse", "game.json", "--time-ms", 20, "--lang", "da").out
    assert out.index("Bunke 3") < out.index("De bedste træk for Ida")
    assert out.count("Ventet forløb: ") == 5


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["over.json"], "The game is over"),
        (["over.json", "--ply", 7], "7"),
        (["over.json", "--ply", 0, "--simulations", 0], "simulations"),
        (["over.json", "--ply", 0, "--simulations", 9, "--time-ms", 9], "not both"),
        (["over.json", "--ply", 0, "--net", "gone.npz"], "gone.npz"),
        (["gone.json"], "Cannot read"),
    ],
)
def test_what_cannot_be_analysed_is_refused_with_the_reason(pragt, arguments, words):
    game = random_game(1, moves=2)
    game.resign(0)
    game.save("over.json")
    done = pragt("analyse", *arguments)
    assert (done.status, done.out) == (1, "")
    assert words in done.err
