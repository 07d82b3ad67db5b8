import math
from dataclasses import replace

import numpy as np
import pytest

from pragt import Game, PragtError, View, bots, parse_move
from pragt.bots import live, searching
from pragt.bots.levels import SEARCHING
from pragt.kernel.game import load_view
from pragt.kernel.jit import new_rng
from pragt.kernel.net import shipped_net
from pragt.kernel.search import Searcher, SearchSettings, new_tree
from pragt.kernel.search.edges import best_edge
from pragt.kernel.search.simulation import ANY_EDGE, search, start_search
from pragt.rules import Setup, Take
from tests.helpers import POSITIONS, ROOT, read_cases


def bot(name="grandmaster", seed=1, simulations=300):
    return bots.create(name, seed=seed, simulations=simulations)


def asked(game, **settings):
    return bot(**settings).choose(game.view(game.turn))


@pytest.mark.parametrize("name", ["novice", *SEARCHING])
def test_answers_legally_in_every_kind_of_position(name):
    for position in POSITIONS:
        game = Game.from_record(position["record"])
        assert asked(game, name=name, simulations=50) in game.legal_moves()


@pytest.mark.parametrize("name", ["mcts", "grandmaster"])
@pytest.mark.parametrize("rules", ["pragt", "classic"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_beats_random_players(name, rules, players):
    game = Game(players, rules, seed=players)
    seats = [bots.create("random", seed=seat) for seat in range(players - 1)] + [bot(name)]
    while not game.over:
        game.play(seats[game.turn].choose(game.view(game.turn)))
    assert list(game.winners) == [players - 1]


@pytest.mark.parametrize("uses_net", [True, False])
def test_the_search_gains_nothing_from_being_handed_the_true_blind_card(uses_net):
    """Self-play hands it whole positions. The rival can afford one level 3 card, which wins."""
    rival = {"cards": [1, 2, 3, 4, 46, 74, 78], "tokens": {"white": 1}, "reserved": [{"level": 3}]}
    me = {"cards": [52, 58, 64, 70, 9, 10, 17, 18, 25, 26, 33]}
    table = [[5, 11, 19, 27], [43, 49, 55, 61], [80, 84, 88, 90]]
    setup = {"rules": "pragt", "table": table, "nobles": [2, 4, 5], "players": [me, rival]}
    view = View.from_setup(Setup.from_dict(setup | {"round": 25}))

    def my_chance(held, blind):
        position, rng = load_view(view), new_rng(1)
        deck = position.decks[2]
        deck[deck == held], position.hands[1, 0] = position.hands[1, 0], held
        position.blind[1, 0] = blind
        tree = new_tree(3000, shipped_net(2) if uses_net else None, SearchSettings())
        start_search(tree, position, rng)
        search(tree, 3000, ANY_EDGE, rng)
        edge = best_edge(tree)
        return tree.work.root_prospects[edge, 0] / tree.work.root_tries[edge]

    winning, useless = 77, 86
    assert my_chance(winning, blind=False) < 0.02 < 0.3 < my_chance(useless, blind=False)
    assert my_chance(winning, blind=True) == pytest.approx(my_chance(useless, blind=True), abs=0.1)


def puzzles(aim, turns):
    shipped = read_cases(ROOT / "src/pragt/coach/puzzles/shipped.jsonl")
    return [puzzle for puzzle in shipped if (puzzle["aim"], puzzle["turns"]) == (aim, turns)]


@pytest.mark.parametrize("turns", [2, 3])
def test_takes_a_certain_win_however_little_it_searches(turns):
    for puzzle in puzzles("win", turns):
        game = Game.from_record(puzzle["record"])
        assert str(asked(game, simulations=1)) in puzzle["solutions"], puzzle["id"]


def test_blocks_a_loss_unless_a_gamble_is_clearly_better():
    def chance_after(view, move):
        searcher = Searcher(view, shipped_net(2), seed=2, capacity=4000)
        searcher.run(4000, move)
        return searcher.candidates()[0].chances[view.seat]

    blocked = 0
    for puzzle in puzzles("stop", 1):
        game = Game.from_record(puzzle["record"])
        view, move = game.view(game.turn), asked(game, simulations=2000)
        if str(move) in puzzle["solutions"]:
            blocked += 1
            continue
        best_block = max(chance_after(view, parse_move(text)) for text in puzzle["solutions"])
        assert chance_after(view, move) > best_block + 0.03, puzzle["id"]
    assert blocked >= 0.9 * len(puzzles("stop", 1))


def test_a_move_does_not_depend_on_earlier_questions():
    views = [Game(seed=seed).view(0) for seed in range(8)]
    one = bot("mcts", simulations=30)
    assert [one.choose(v) for v in views] == [bot("mcts", simulations=30).choose(v) for v in views]


def test_stops_at_the_first_look_at_the_clock_past_its_time(monkeypatch):
    readings = []

    class Clock:
        @staticmethod
        def perf_counter():
            readings.append(len(readings) * 0.03)
            return readings[-1]

    monkeypatch.setattr(searching, "time", Clock)
    bots.create("grandmaster", seed=1, time_ms=100).choose(Game(seed=1).view(0))
    assert readings[-1] == pytest.approx(0.12)


def test_keeps_to_the_moves_that_it_is_offered():
    view = Game(seed=1).view(0)
    offered = (Take((0, 0)), Take((1, 1)))
    assert bot().choose(replace(view, legal_moves=offered)) in offered


def test_a_full_tree_ends_the_search():
    searcher = Searcher(Game(seed=1).view(0), shipped_net(2), seed=1, capacity=50)
    ran = searcher.run(10_000)
    assert 50 <= ran < 60
    assert sum(candidate.visits for candidate in searcher.candidates()) == ran
    assert sum(searcher.candidates()[0].chances) == pytest.approx(1)


@pytest.mark.parametrize("name", bots.names())
def test_numpy_numbers_serve_as_settings_and_others_are_refused(name):
    view = Game(seed=1).view(0)
    with_numpy = bots.create(name, np.int64(1), np.int64(5), np.int32(5))
    assert with_numpy.choose(view) == bots.create(name, 1, 5, 5).choose(view)
    for setting in ({"seed": "x"}, {"time_ms": math.inf}, {"simulations": math.nan}):
        with pytest.raises(PragtError):
            bots.create(name, **setting)


def test_refuses_a_view_that_is_not_its_turn():
    with pytest.raises(PragtError):
        bot().choose(Game(seed=1).view(1))


def test_a_game_with_people_never_waits_for_the_compiler(monkeypatch):
    view, created = Game(seed=1).view(0), []
    create = bots.create
    monkeypatch.setattr(
        live.registry, "create", lambda name, *rest: created.append(name) or create(name, *rest)
    )
    for ready in (False, True):
        monkeypatch.setattr(live._warmup, "is_ready", lambda ready=ready: ready)
        assert live.create("master", seed=1).choose(view) in view.legal_moves
    assert created == ["greedy", "master"]


def test_every_offered_bot_exists():
    assert set(live.OFFERED) == set(bots.names())
