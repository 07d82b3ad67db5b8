"""The kernel and the plain rules are the same game."""

import random
from dataclasses import replace

import numba
import numpy as np
import pytest

from pragt import Game, IllegalMove
from pragt.kernel import State
from pragt.kernel.game import lanes
from pragt.kernel.game.actions import ACTIONS, new_action_list
from pragt.kernel.game.bridge import load_view, moves_of
from pragt.kernel.game.lanes import pack
from pragt.kernel.game.legal import list_actions
from pragt.kernel.game.moves import NO_DRAW, play, row_drawn
from pragt.kernel.game.position import ENDINGS, OVER, PHASES, POSITION, key_of
from pragt.kernel.game.scoring import share_win
from pragt.kernel.game.tracked import set_position
from pragt.rules import CITIES, Buy, ImpossiblePosition, payments
from tests.helpers import GAMES, POSITIONS, ROOT, case, read_cases

WITH_OPTIONS = read_cases(ROOT / "tests/conformance/options.jsonl")
deck_drawn = numba.njit(lambda position, action: row_drawn(position, action))
SETUPS = [(players, rules) for players in (2, 3, 4) for rules in ("pragt", "classic")]


def true_position(game):
    """The game's position with its real hidden cards, which only its record knows."""
    view = game.view(None)
    position = load_view(view)
    for row, deck in enumerate(game.to_record()["decks"]):
        position.decks[row, : view.decks[row]] = deck[::-1][: view.decks[row]]
    for seat in range(len(view.players)):
        hand = game.view(seat).players[seat].hand
        position.hands[seat, : len(hand)] = hand
    return position


def true_state(game):
    state = State.from_view(game.view(None))
    set_position(state._game, true_position(game))
    return state


def assert_same(position, view):
    now = dict(zip(POSITION.names, position.item(), strict=True))
    assert (PHASES[now["phase"]], ENDINGS[now["ending"]]) == (view.phase, view.ending)
    assert (now["round_number"], now["passes"], now["bank"]) == (
        view.round,
        view.passes,
        pack(view.bank),
    )
    assert now["table"].tolist() == [card or 0 for row in view.table for card in row]
    assert tuple(now["deck_sizes"].tolist()) == view.decks
    assert tuple(now["nobles"][: now["noble_count"]].tolist()) == view.nobles
    assert tuple(now["cities"][: now["city_count"]].tolist()) == view.cities
    for seat, player in enumerate(view.players):
        assert now["city_of"][seat] == (player.city or 0)
        assert now["posts"][seat] == sum(1 << post - 1 for post in player.posts)
    assert view.turn in (None, now["turn"])
    seats = (now[name].tolist() for name in ("tokens", "bonuses", "points", "hands", "blind"))
    for player, tokens, bonuses, points, hand, blind in zip(view.players, *seats, strict=False):
        assert (tokens, bonuses) == (pack(player.tokens), pack(player.bonuses))
        assert points == player.points
        assert 3 - hand.count(0) == len(player.reserved)
        for held, card, is_blind in zip(player.reserved, hand, blind, strict=False):
            assert held.card in (None, card)
            assert held.blind == is_blind


def compare_game(game, choose):
    position, legal = true_position(game), new_action_list()
    while not game.over:
        view = game.view(game.turn)
        assert_same(position, view)
        actions = legal[: list_actions(position, legal)].tolist()
        moves = moves_of(position, actions)
        assert len(moves) == len(view.legal_moves)
        assert set(moves) == set(view.legal_moves)
        if view.phase in ("gem", "city"):
            assert key_of(load_view(view)) == key_of(position)
        chosen = choose(moves)
        row, left = deck_drawn(position, actions[chosen]), position.deck_sizes.copy()
        game.play(moves[chosen])
        play(position, actions[chosen])
        drawn = [at for at in range(3) if position.deck_sizes[at] < left[at]]
        assert drawn == ([row] if row != NO_DRAW and left[row] else [])
    assert_same(position, game.view(None))
    shares = np.zeros(position.players)
    share_win(position, shares)
    assert position.phase == OVER
    assert shares.nonzero()[0].tolist() == list(game.winners)
    assert shares.sum() == pytest.approx(1)


def compare_random_games(players, rules, seeds, options=None):
    for seed in seeds:
        chance = random.Random(seed)
        compare_game(
            Game(players, rules, seed, options), lambda moves, c=chance: c.randrange(len(moves))
        )


# The first seeds whose games have what the usual ones lack: an empty deck, a gap on the table, a
# noble that comes after a take, a choice of a later noble, a tie, or an end by passes.
RARE_SEEDS = {
    (2, "pragt"): [170, 173, 212, 286, 357, 833],
    (2, "classic"): [113, 133, 230, 770],
    (3, "pragt"): [27, 37, 59, 66, 72, 98],
    (3, "classic"): [39, 54],
    (4, "pragt"): [48],
    (4, "classic"): [23, 38],
}


@pytest.mark.parametrize(("players", "rules"), SETUPS)
def test_random_games_agree_move_by_move(players, rules):
    usual = range({2: 100, 3: 25, 4: 12}[players])
    compare_random_games(players, rules, [*usual, *RARE_SEEDS[players, rules]])


def options_for(players):
    return [
        {"expansion": "cities"},
        {"expansion": "trading_posts"},
        {"expansion": "trading_posts", "target": 25, "extra_nobles": True},
        {"target": 10, "head_start": [9, 0, 3, 1][:players], "extra_nobles": True},
    ]


@pytest.mark.parametrize(("players", "rules"), SETUPS)
def test_random_games_with_options_agree(players, rules):
    for options in options_for(players):
        compare_random_games(players, rules, range({2: 30, 3: 8, 4: 5}[players]), options)


@pytest.mark.slow
@pytest.mark.parametrize(("players", "rules"), SETUPS)
def test_thousands_of_random_games_with_options_agree(players, rules):
    for options in options_for(players):
        compare_random_games(players, rules, range(1000, 1250), options)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_kernel_deals_what_the_options_ask_for(players):
    def dealt(**options):
        return [State.deal(players, "pragt", seed, options)._position for seed in range(60)]

    def nobles(positions):
        return {noble for one in positions for noble in one.nobles[: one.noble_count].tolist()}

    assert nobles(dealt()) == set(range(1, 11))
    assert nobles(dealt(extra_nobles=True)) == set(range(1, 13))
    with_cities = dealt(expansion="cities")
    assert not nobles(with_cities)
    assert {city for one in with_cities for city in one.cities.tolist()} == set(CITIES)
    assert all(len({CITIES[city].tile for city in one.cities}) == 3 for one in with_cities)
    starts = list(range(players))
    assert State.deal(players, options={"head_start": starts}).points == starts


@pytest.mark.slow
@pytest.mark.parametrize(("players", "rules"), SETUPS)
def test_a_hundred_thousand_random_games_agree(players, rules):
    compare_random_games(players, rules, range({2: 41_000, 3: 6000, 4: 6000}[players]))


@pytest.mark.parametrize(
    "whole",
    [g for g in GAMES + WITH_OPTIONS if "pay" not in str(g["record"])],
    ids=lambda g: g["name"],
)
def test_every_kind_of_ending_agrees(whole):
    recorded = iter(whole["record"]["moves"])
    game = Game.from_record({**whole["record"], "moves": []})
    compare_game(game, lambda moves: list(map(str, moves)).index(next(recorded)))
    assert game.view(None).ending == whole["final"]["ending"]


@pytest.mark.parametrize("position", POSITIONS, ids=lambda p: p["name"])
def test_perft(position):
    state = true_state(Game.from_record(position["record"]))
    assert [state.perft(depth) for depth in (1, 2, 3, 4)] == position["perft"]


def test_a_noble_arrives_on_a_pass():
    game = case("a noble still waiting from last turn")
    position, seat = true_position(game), game.turn
    points, nobles = position.points[seat], position.noble_count
    play(position, ACTIONS - 1)
    assert (position.points[seat], position.noble_count) == (points + 3, nobles - 1)
    assert position.passes == 1


def test_goes_on_from_any_chosen_payment():
    start = case("several ways to pay")
    chosen = [
        Buy(move.card, payment)
        for move in start.legal_moves()
        if isinstance(move, Buy)
        for payment in payments(start.view(start.turn).mover, move.card)[1:]
    ]
    assert chosen
    for move in chosen:
        game = start.copy()
        game.play(move)
        compare_game(game, lambda moves: len(moves) - 1)


def test_a_view_is_filled_with_every_card_that_could_be_hidden():
    game = case("three to return")
    view = game.view(1)
    sampled = set()
    for seed in range(300):
        position = State.from_view(view, seed)._position
        assert_same(position, view)
        decks = [position.decks[row, : view.decks[row]] for row in range(3)]
        cards = np.concatenate([position.table, position.hands[:2].ravel(), *decks, [27]])
        assert sorted(cards) == list(range(1, 91))
        sampled.add(position.hands[0, 0])
    assert sampled == set(range(71, 91)) - set(view.table[2])


@pytest.mark.parametrize("action", [-1, 10, 45, 71, 72, 2**70, 1.0, "3", None])
def test_an_illegal_action_changes_nothing(action):
    state = State.deal(seed=1)
    before = state._position.tobytes()
    with pytest.raises(IllegalMove):
        state.play(action)
    assert state._position.tobytes() == before


def test_a_copy_plays_out_on_its_own():
    state = State.deal(3, "classic", seed=5)
    first, second = state.copy(), state.copy()
    first.play_out(seed=1)
    second.play_out(seed=1)
    assert (state.turn, state.winners, state.points) == (0, [], [0, 0, 0])
    assert first.turn is None
    assert first.points == second.points
    assert first.points[first.winners[0]] == max(first.points)


@pytest.mark.parametrize(
    "change",
    [
        {"decks": (1, 1, 1)},
        {"bank": (0,) * 6},
        {"phase": "return"},
        {"nobles": (1, 2, 3, 4, 5, 6)},
        {"phase": "noble"},
        {"phase": "gem"},
        {"phase": "city"},
        {"turn": None},
        {"passes": 2},
    ],
)
def test_a_view_that_no_game_reaches_is_refused(change):
    with pytest.raises(ImpossiblePosition):
        State.from_view(replace(Game(seed=1).view(0), **change))


def test_a_helper_of_compiled_code_refuses_a_call_from_python():
    with pytest.raises(TypeError, match="only compiled code can call total"):
        lanes.total(1)
