"""How the vector environment starts its games, and its opponents."""

import gymnasium
import numpy as np
import pytest
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import pragt.rl
from pragt import Game, PragtError
from pragt.rl import VectorEnv
from tests.helpers import ROOT, case, random_game


def first_legal(info):
    return info["action_mask"].argmax(axis=1)


def last_legal(info):
    return -1 - info["action_mask"][:, ::-1].argmax(axis=1) + info["action_mask"].shape[1]


def history(env, steps=150, **reset):
    """By game, all its observations, through more than one ending."""
    seen, info = env.reset(**reset)
    frames = [seen]
    for step in range(steps):
        seen, *_, info = env.step(last_legal(info) if step % 3 == 0 else first_legal(info))
        frames.append(seen)
    return np.stack(frames, axis=1)


def rewards_of(env, steps):
    env.reset(seed=1)
    ends = []
    for _ in range(steps):
        seen, rewards, terminated, _, info = env.step(env.sample_actions())
        assert not info["illegal"].any() and not rewards[~terminated].any()
        assert (seen[:, 0] == info["seat"]).all()
        assert (rewards == info["rewards"][range(env.num_envs), info["seat"]]).all()
        assert seen[~terminated, 39 * 8 + 7].all()  # the agent is to move
        ends += rewards[terminated].tolist()
    return np.array(ends)


def test_a_number_as_the_seed_gives_the_games_of_the_first_release():
    assert int(history(VectorEnv(3), 400, seed=1).sum()) == 603340


@pytest.mark.parametrize("opponent", [None, "random"])
def test_a_game_with_its_own_seed_does_not_depend_on_the_others(opponent):
    among = history(VectorEnv(3, opponent=opponent), 400, seed=[7, None, 2**70 + 9])
    apart = history(VectorEnv(2, opponent=opponent), 400, seed=np.array([7, 8]))
    assert (among[0] == apart[0]).all() and (among[2] != apart[1]).any()
    assert (np.diff(among[0, :, 1].astype(int)) < 0).any()  # it began anew on the way


@pytest.mark.parametrize("opponent", [None, "random"])
def test_only_the_masked_games_are_reset(opponent):
    env = RecordEpisodeStatistics(VectorEnv(4, opponent=opponent))
    _, info = env.reset(seed=1)
    for _ in range(9):
        *_, info = env.step(first_legal(info))
    before, *_, info = env.step(np.array([*first_legal(info)[:2], -1, -1]))
    mask = np.array([True, False, True, False])
    after, fresh = env.reset(seed=50, options={"reset_mask": mask})
    assert (after[~mask] == before[~mask]).all()
    assert (fresh["action_mask"][~mask] == info["action_mask"][~mask]).all()
    assert (after[mask] == VectorEnv(2, opponent=opponent).reset(seed=[50, 52])[0]).all()
    assert env.episode_lengths.tolist() == [0, 10, 0, 10]
    assert env.step(first_legal(fresh))[0][3, 1] == 1  # the ended game restarts by itself


@pytest.mark.parametrize("opponent", [None, "random"])
def test_games_start_and_restart_from_a_position(opponent):
    game = case("blind cards in two hands")
    view = game.view(game.turn)
    env = VectorEnv(8, len(view.players), view.rules, opponent=opponent)
    seen, info = env.reset(seed=1, options={"position": view.to_text()})
    assert (seen == pragt.rl.observe(view)).all() and (info["seat"] == view.turn).all()

    for _ in range(6):
        drawn = env.step(env.sample_actions())[0]
    assert len(np.unique(drawn[:, 16:208], axis=0)) > 1
    env.step(np.full(8, -1))
    assert (env.step(np.full(8, -1))[0] == seen).all()
    mixed, _ = env.reset(options={"position": [view, None] * 4})
    assert (mixed[::2] == seen[0]).all() and (mixed[1::2, 1] == 1).all()
    assert (env.reset()[0][:, 1] == 1).all()


def test_the_other_environments_start_from_a_position_too():
    game = random_game(1, moves=21, options={"expansion": "cities"})
    view, settings = game.view(game.turn), {"rules": "classic", "options": game.options}
    turns = pragt.rl.env(**settings)
    turns.reset(options={"position": view})
    seen, info = pragt.rl.SingleAgentEnv(**settings).reset(options={"position": view})
    assert info["seat"] == view.turn
    assert (
        seen.tolist() == turns.last()[0]["observation"].tolist() == pragt.rl.observe(view).tolist()
    )


@pytest.mark.parametrize(
    "settings",
    [
        {"opponent": "heuristic", "players": 4, "options": {"expansion": "trading_posts"}},
        {"opponent": "master", "seat": 1},
        {"opponent": "mcts", "simulations": 8, "options": {"expansion": "cities"}},
        {"opponent": "grandmaster", "simulations": 1},
    ],
    ids=lambda settings: settings["opponent"],
)
def test_compiled_opponents_beat_a_random_agent(settings):
    ends = rewards_of(VectorEnv(8, rules="classic", **settings), 100)
    assert len(ends) >= 8 and ends.mean() < -0.7


def test_an_opponent_with_an_untrained_net_is_easy_to_beat():
    net = ROOT / "tests/fixtures/net-v1.npz"
    assert rewards_of(VectorEnv(8, opponent="grandmaster", simulations=1, net=net), 200).mean() > 0


def test_a_random_agent_is_level_with_a_random_opponent_from_any_seat():
    env = VectorEnv(256, opponent="random")
    assert set(env.reset(seed=1)[1]["seat"]) == {0, 1}
    assert set(VectorEnv(9, 3, opponent="random", seat=2).reset()[1]["seat"]) == {2}
    ends = rewards_of(env, 300)
    assert len(ends) > 500 and abs(ends.mean()) < 0.15


def test_make_vec_gives_the_kernel_wherever_the_opponent_plays_there():
    def made(**settings):
        env = gymnasium.make_vec("Pragt-v1", 2, **settings)
        _, info = env.reset(seed=1)
        for ask in (env.call, env.get_attr):
            assert (np.stack(ask("action_masks")) == info["action_mask"]).all()
        return env

    assert isinstance(made(opponent=None, players=3), VectorEnv)
    assert len(rewards_of(made(seat=1), 200)) > 0
    for settings in ({"opponent": "greedy"}, {"max_episode_steps": 5}):
        assert isinstance(made(**settings), gymnasium.vector.SyncVectorEnv)
    with pytest.raises(PragtError, match='vectorization_mode="sync"'):
        made().get_attr("game")
    assert len(made(vectorization_mode="sync").get_attr("game")) == 2


def test_without_a_render_mode_nothing_is_described(monkeypatch):
    monkeypatch.setattr("pragt.rl.render.describe_observation", None)
    for env in (pragt.rl.env(), pragt.rl.SingleAgentEnv(), VectorEnv(2)):
        env.reset(seed=1)
        assert env.render() is None


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"opponent": "greedy"}, "cannot seat"),
        ({"opponent": "grandmaster"}, "simulations"),
        ({"opponent": "random", "net": "best.npz"}, "without a net"),
        ({"opponent": "random", "seat": 2}, "from 0 to 1"),
        ({"seat": 0}, "only with an opponent"),
    ],
)
def test_a_wrong_opponent_is_refused(settings, cause):
    with pytest.raises(PragtError, match=cause):
        VectorEnv(2, **settings)


@pytest.mark.parametrize(
    ("reset", "cause"),
    [
        ({"seed": [1]}, "each of the 2 games"),
        ({"seed": [1, "2"]}, "whole number"),
        ({"seed": -1}, "whole number"),
        ({"options": {"reset_mask": [0, 1]}}, "boolean"),
        ({"options": {"position": Game(3).view(0)}}, "3 players, the pragt rules and no options"),
        ({"options": {"position": [Game().view(0), Game()]}}, "View"),
        ({"options": {"position": random_game(1, rules="pragt").view(0)}}, "over"),
        ({"options": {"position": random_game(1, rules="pragt", moves=1).view(1)}}, "seat 1"),
    ],
)
def test_a_wrong_reset_is_refused_and_the_games_go_on(reset, cause):
    env = VectorEnv(2, opponent="random", seat=0)
    before, _ = env.reset(seed=1)
    with pytest.raises(PragtError, match=cause):
        env.reset(**reset)
    assert (env.reset(options={"reset_mask": np.zeros(2, bool)})[0] == before).all()
