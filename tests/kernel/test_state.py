"""What `State` shows is what the plain rules show."""

import copy
import pickle
import random

import pytest

import pragt.rl
from pragt import Game, PragtError
from pragt.kernel import State
from tests.helpers import GAMES, OPTION_GAMES, case
from tests.kernel.test_against_rules import options_for, true_state

WHOLE_GAMES = [whole for whole in GAMES + OPTION_GAMES if "pay" not in str(whole["record"])]


def play(state, *moves):
    for move in moves:
        state.play(next(a for a in state.legal_actions() if str(state.move(a)) == move))
    return state


def assert_shows(state, game):
    seats = range(len(game.names))
    views = [game.view(seat) for seat in seats]
    assert [state.view(seat) for seat in (*seats, None)] == [*views, game.view(None)]
    own = [views[seat].players[seat] for seat in seats]
    assert state.tokens == [player.tokens for player in own]
    assert state.bonuses == [player.bonuses for player in own]
    assert state.hands == [list(player.hand) for player in own]
    assert (state.bank, state.table) == (views[0].bank, [list(row) for row in views[0].table])
    assert (state.turn, state.winners) == (game.turn, list(game.winners))
    assert all((state.observation(v.seat) == pragt.rl.observe(v)).all() for v in views)


@pytest.mark.parametrize("whole", WHOLE_GAMES, ids=lambda whole: whole["name"])
def test_a_played_state_has_the_games_views(whole):
    game = Game.from_record({**whole["record"], "moves": []})
    state = true_state(game)
    for ply, move in enumerate(whole["record"]["moves"]):
        game.play(move)
        play(state, move)
        if ply % 50 == 0 or game.view(None).phase not in ("action", "return"):
            assert_shows(state, game)
    assert state == true_state(game)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_state_that_is_played_out_has_a_view_that_a_game_could_have(players):
    for seed, options in enumerate([None, *options_for(players)]):
        state = State.deal(players, "classic", seed, options)
        state.play_out(seed)
        view = state.view(None)
        assert Game.from_view(view).winners == tuple(state.winners) != ()
        assert [player.points for player in view.players] == state.points
        assert view.options == (options or {})


@pytest.mark.parametrize("ending", [Game.resign, Game.claim, Game.call_off])
def test_an_ending_by_the_players_keeps_its_winner(ending):
    game = case("three to return")
    ending(game, 1)
    assert_shows(true_state(game), game)


def test_states_are_equal_when_the_rest_of_the_game_is():
    start, first, second = State.deal(seed=1), "take white blue green", "take green red black"
    one = play(start.copy(), first, "reserve deck 1", second)
    other = play(start.copy(), second, "reserve deck 1", first)
    assert one == other and len({one, other, start}) == 2
    assert one != play(start.copy(), first, "reserve deck 2", second)
    assert one != "one"
    view = one.view(0)
    assert State.from_view(view, 1) == State.from_view(view, 1) != State.from_view(view, 2)


@pytest.mark.parametrize(
    "twin_of", [copy.copy, copy.deepcopy, lambda s: pickle.loads(pickle.dumps(s))]
)
def test_a_copy_of_any_kind_is_equal_and_plays_on_its_own(twin_of):
    state = State.deal(seed=1)
    twin = twin_of(state)
    assert twin == state
    twin.play(random.Random(1).choice(twin.legal_actions()))
    assert (twin.turn, twin.view(None).ply, state.turn) == (1, 1, 0)


@pytest.mark.parametrize("seat", [-1, 2, "0", 0.5])
def test_a_seat_that_is_not_there_is_refused(seat):
    for read in (State.deal().view, State.deal().observation):
        with pytest.raises(PragtError, match="seat"):
            read(seat)
