"""The functions that authors' compiled code calls. Python can call the same ones."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from numba.core.errors import TypingError

import pragt
from pragt import Game, IllegalMove, PragtError, bots
from pragt.kernel import State
from pragt.kernel import toolkit as kit
from pragt.rules import CARDS, shortfall
from tests.helpers import ROOT, case, random_game
from tests.kernel.test_against_rules import options_for
from tests.kernel.test_cache import run

ACTIONS, NUMBERS = np.zeros(kit.MOST_LEGAL, np.int64), np.zeros(kit.MOST_LEGAL)


def ids(read, places):
    return [piece for place in range(places) if (piece := read(place))]


@pytest.mark.parametrize(("players", "options"), [(2, None), *((4, o) for o in options_for(4))])
def test_a_position_reads_like_its_state(players, options):
    state, chance = State.deal(players, "classic", 1, options), np.random.default_rng(1)
    position, twin = kit.new_positions(state, 2)
    while count := kit.list_actions(position, ACTIONS):
        assert ACTIONS[:count].tolist() == state.legal_actions()
        assert kit.turn(position) == state.turn
        action = chance.choice(ACTIONS[:count])
        kit.play(position, action)
        state.play(action)
    kit.copy(twin, position)
    view = state.view(0)
    assert kit.to_state(twin) == state and kit.to_state(twin).view(0) == view
    assert (kit.turn(twin), kit.players(twin), kit.key(twin)) == (-1, players, kit.key(position))
    assert tuple(kit.bank(twin, colour) for colour in range(6)) == view.bank
    assert ids(lambda place: kit.table_card(twin, place), 12) == list(view.face_up)
    assert ids(lambda place: kit.noble(twin, place), 5) == list(view.nobles)
    assert ids(lambda place: kit.city(twin, place), 3) == list(view.cities)
    kit.win_shares(twin, NUMBERS)
    assert NUMBERS[:players].nonzero()[0].tolist() == state.winners
    for seat, player in enumerate(view.players):
        assert kit.points(twin, seat) == player.points
        assert tuple(kit.tokens(twin, seat, colour) for colour in range(6)) == player.tokens
        assert tuple(kit.bonuses(twin, seat, gem) for gem in range(5)) == player.bonuses
        assert ids(lambda place, s=seat: kit.hand_card(twin, s, place), 3) == state.hands[seat]
        assert all(kit.shortfall(twin, seat, card) == shortfall(player, card) for card in CARDS)
        kit.observe(twin, seat, seen := np.zeros_like(state.observation(0)))
        assert (seen == state.observation(seat)).all()


@pytest.mark.parametrize("seat", [0, 1])
def test_resampling_changes_only_what_the_seat_cannot_see(seat):
    view = case("three to return").view(seat)
    [position], states = kit.new_positions(State.from_view(view, 1), 1), set()
    for seed in range(10):
        kit.resample(position, seat, seed)
        states.add(kit.to_state(position))
    assert len(states) == 10 and {state.view(seat) for state in states} == {view}


def test_resampling_the_movers_blind_card_changes_what_it_can_buy():
    game = random_game(4, moves=40)
    views = (game.view(None, ply) for ply in range(40, 0, -1))
    view = next(
        v for v in views if v.phase == "action" and len(v.mover.hand) < len(v.mover.reserved)
    )
    [position] = kit.new_positions(State.from_view(view, 1), 1)
    for seed in range(40):
        kit.resample(position, 1 - view.turn, seed)
        state = kit.to_state(position)
        assert set(map(state.move, state.legal_actions())) == set(state.view(view.turn).legal_moves)


@pytest.mark.parametrize(("players", "path"), [(3, None), (2, ROOT / "tests/fixtures/net-v1.npz")])
def test_the_net_says_what_it_says_to_python(players, path):
    game, net, chances = random_game(1, players, moves=31), kit.load_net(players, path), np.zeros(4)
    view = game.view(game.turn)
    state, found = State.from_view(view), bots.evaluate(view, net=path)
    kit.evaluate(kit.new_positions(state, 1)[0], net, chances, NUMBERS)
    assert chances[:players].tolist() == pytest.approx(found.chances, abs=1e-6)
    policy = dict(zip(map(state.move, state.legal_actions()), NUMBERS, strict=False))
    assert sum(policy.values()) == pytest.approx(1)
    assert max(policy, key=policy.get) == next(iter(found.policy))
    state.play_out(1)
    kit.evaluate(kit.new_positions(state, 1)[0], net, chances, NUMBERS)
    assert chances.nonzero()[0].tolist() == state.winners


SLIPS = {
    "action": lambda position: kit.play(position, 45),
    "negative action": lambda position: kit.play(position, -1),
    "seat": lambda position: kit.points(position, 2),
    "negative seat": lambda position: kit.resample(position, -1, 0),
    "gold bonus": lambda position: kit.bonuses(position, 0, 5),
    "place": lambda position: kit.table_card(position, 12),
    "empty place": lambda position: kit.shortfall(position, 0, 0),
    "short list": lambda position: kit.list_actions(position, ACTIONS[:10]),
    "short shares": lambda position: kit.win_shares(position, NUMBERS[:1]),
    "short observation": lambda position: kit.observe(position, 0, np.zeros(8, np.uint8)),
    "no state": lambda position: kit.new_positions(position, 1),
    "no count": lambda position: kit.new_positions(State.deal(), 0),
    "no position": lambda position: kit.to_state(ACTIONS),
    "no net": lambda position: kit.load_net(2, "no-such.npz"),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_is_refused_and_changes_nothing(slip):
    state = State.deal(seed=1)
    [position] = kit.new_positions(state, 1)
    with pytest.raises(IllegalMove if "action" in slip else PragtError) as refusal:
        SLIPS[slip](position)
    assert refusal.value.message.text("da") != str(refusal.value)
    assert kit.to_state(position) == state


def test_only_a_position_passes_for_one():
    with pytest.raises(TypingError):
        kit.turn(np.zeros(1, [("bytes", np.int64)])[0])


AUTHOR = """
from numba import njit
from pragt.kernel import State, toolkit

@njit(cache=True)
def seats(position):
    return toolkit.players(position)

def main():
    position = toolkit.new_positions(State(new_memory(variant("pragt", 2))), 1)[0]
    print(seats(position), len(seats.stats.cache_hits))
"""


def test_an_authors_cache_is_used_until_pragt_changes(tmp_path):
    install = tmp_path / "pragt"
    shutil.copytree(Path(pragt.__file__).parent, install, ignore=shutil.ignore_patterns("web"))
    # An empty table, as dealing one would only add to the wait for the compiler.
    imports = "from pragt.kernel.game.tracked_views import new_memory, variant"
    (tmp_path / "author.py").write_text(imports + AUTHOR)

    def answer_and_hits():
        code = "import author; author.main()"
        return run(code, PYTHONPATH=tmp_path, PRAGT_CACHE=tmp_path / "cache").stdout.split()

    assert [answer_and_hits(), answer_and_hits()] == [["0", "0"], ["0", "1"]]
    source = install / "kernel/toolkit.py"
    old = "return wide(_unseal(position).position.players)"
    source.write_text(source.read_text(encoding="utf-8").replace(old, f"{old} + 7"), "utf-8")
    assert answer_and_hits() == ["7", "0"]


@pytest.mark.parametrize(("players", "options"), [(2, None), (3, {"expansion": "cities"})])
def test_the_example_is_short_and_beats_random(players, options, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "examples")  # the arena's name for it is in Numba's cache
    from my_search import MySearch

    assert len((ROOT / "examples/my_search.py").read_text(encoding="utf-8").splitlines()) < 80
    game = Game(players, seed=1, options=options)
    seated = [MySearch(1, samples=2), *[bots.create("random", 1)] * (players - 1)]
    while not game.over:
        game.play(seated[game.turn].choose(game.view(game.turn)))
    assert game.winners == (0,)
