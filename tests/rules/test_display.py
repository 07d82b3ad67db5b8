"""Games and views as text and as pictures."""

import subprocess
import sys
from xml.etree import ElementTree

import pytest

from pragt import Game, PragtError
from pragt.locale import LANGUAGES
from tests.helpers import GAMES, OPTION_GAMES, case


def words_in(svg):
    return [one.text for one in ElementTree.fromstring(svg).iterfind(".//{*}text")]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_phase_and_ending_is_drawn_with_all_the_cards_in_sight(language):
    views = {}
    for whole in GAMES + OPTION_GAMES:
        game = Game.from_record(whole["record"])
        for view in (game.view(None, ply) for ply in range(len(game.moves) + 1)):
            views[view.phase, view.ending, view.options.expansion, len(view.players)] = view
    assert {phase for phase, *_ in views} == {"action", "return", "noble", "gem", "city", "over"}
    for view in views.values():
        held = [card for player in view.players for card in player.hand]
        shown = words_in(view.to_svg(language=language))
        assert {f"#{card}" for card in [*view.face_up, *held]} == {
            word for word in shown if word[1:].isdigit() and word[0] == "#"
        }


def test_a_blind_card_is_shown_only_in_its_owners_view():
    game = Game(seed=1)
    game.play("reserve deck 3")
    secret = f"#{game.view(0).players[0].hand[0]}"
    assert secret in str(game.view(0)) and secret in game.view(0)._repr_svg_()
    for public in (game, game.view(1), game.view(None)):
        assert secret not in str(public) and secret not in words_in(public._repr_svg_())
        assert "hidden card, level 3" in str(public)


def test_names_stay_text():
    game = Game(["<script>&</script>", "[bold]\x1b[2J\x00Bo"], seed=1)
    assert "<script" not in game._repr_svg_()
    assert {"<script>&</script>", "[bold] [2J Bo"} <= set(words_in(game._repr_svg_()))
    assert "[bold] [2J Bo" in str(game) and "\x1b" not in str(game)


def test_the_text_is_the_table_and_then_what_is_due(monkeypatch):
    game = case("three to return")
    lines = str(game).splitlines()
    assert lines[0] == "Round 8, pragt rules"
    assert lines[-1] == f"{game.names[game.turn]} must return a token."
    assert str(game).isascii() and max(map(len, lines)) <= 80
    monkeypatch.setenv("PRAGT_LANGUAGE", "da")
    assert str(game.view(0)).endswith("skal returnere en polet.")
    assert "Spiller 1" in words_in(game.view(0)._repr_svg_())


@pytest.mark.parametrize("wrong", [{"names": ["Ida"]}, {"names": "Bo"}, {"language": 3}])
def test_wrong_arguments_are_refused(wrong):
    with pytest.raises(PragtError):
        Game().view(0).to_svg(**wrong)


def test_showing_a_game_does_not_load_numba():
    code = "import pragt, sys; g = pragt.Game(); str(g), g._repr_svg_(); print(*sys.modules)"
    assert "numba" not in subprocess.check_output([sys.executable, "-c", code], text=True).split()
