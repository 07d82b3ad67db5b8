import json
from pathlib import Path

import pytest

from pragt import Game
from tests.helpers import GAMES, case, run_pragt


def test_json_is_the_last_spectator_view(pragt):
    Path("game.json").write_text(json.dumps(GAMES[0]["record"]), encoding="utf-16")
    assert (
        GAMES[0]["final"].items() <= json.loads(pragt("replay", "game.json", "--json").out).items()
    )
    assert json.loads(pragt("replay", "game.json", "--json", "--ply", 3).out)["ply"] == 3


@pytest.mark.parametrize("language", ["en", "da"])
def test_a_table_of_four_fits_eighty_columns_with_nothing_cut(pragt, language):
    case("opening, classic, 4 players").save("game.json")
    lines = pragt("replay", "game.json", "--language", language).out.splitlines()
    assert max(map(len, lines)) <= 80
    assert len(lines) <= 23
    assert "…" not in "".join(lines)


def test_the_story_ends_with_the_tie_break(pragt):
    case("tie on points, fewest cards wins").save("game.json")
    out = pragt("replay", "game.json").out
    assert "\n180. " in out
    assert "Player 4 wins with" in out
    assert "the fewest cards win" in out


def test_names_stay_text(pragt):
    game = Game(["[red]Ida[/]:x:", "\x1b[2JBo\n" + "o" * 5000])
    game.play("reserve deck 1")
    game.play("reserve deck 1")
    game.save("game.json")
    out = pragt("replay", "game.json").out
    assert out.count("[red]Ida[/]:x:") == 3  # in the log, the table and the hand
    assert "\x1b" not in out


def test_a_broken_record_gets_its_place_and_cause_and_a_failing_status(tmp_path):
    record = {**Game().to_record(), "moves": ["take red red", "tag rød rød"]}
    (tmp_path / "game.json").write_text(json.dumps(record))
    done = run_pragt("replay", "game.json", "--language", "da", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("game.json: Træk 2 (moves[1]), “tag rød rød”: To af samme farve")
