import numpy as np
import pytest

import pragt.rl
from pragt import Game, IllegalMove, PragtError
from pragt.kernel import State
from pragt.kernel.game import describe_observation
from pragt.kernel.game.observation import observation_size, observe
from pragt.kernel.jit.arrays import new_record
from pragt.kernel.net.encoding import encode
from pragt.kernel.net.features import FEATURES
from pragt.rules import (
    ALL_NOBLES,
    CARDS,
    CITIES,
    POSTS,
    lacking_for_city,
    lacking_for_noble,
    shortfall,
)
from tests.helpers import ROOT, case, random_game, read_cases

WITH_OPTIONS = read_cases(ROOT / "tests/conformance/options.jsonl")


def observed(view, seed):
    out = np.full(observation_size(len(view.players), view.options.expansion), 99, np.uint8)
    observe(State.from_view(view, seed)._position, view.seat, out)
    return out


def documented(view):
    """The observation as docs/rl.md describes it, from the view alone."""
    me, count = view.players[view.seat], len(view.players)

    def card_rows(card, level=0, blind=False):
        if card is None:
            return [[0] * 6 + [level, blind], []]
        face, lack = CARDS[card], shortfall(me, card)
        bonus = [colour == face.bonus for colour in range(5)]
        return [[*face.cost, face.points, face.level, blind], [*bonus, lack, lack == 0]]

    gold = view.bank[5] + sum(player.tokens[5] for player in view.players)
    phase = ["action", "return", "noble", "over", "gem", "city"].index(view.phase)
    rows = [[view.seat, view.round, phase, view.passes, gold, *view.decks], view.bank]
    rows += [row for level in view.table for card in level for row in card_rows(card)]
    seen = {*view.face_up, *(card for p in view.players for card in p.cards + p.hand)}
    unseen = [card not in seen for card in sorted(CARDS)]
    rows += [unseen[start : start + 8] for start in range(0, 90, 8)]
    for seat in np.roll(range(count), -view.seat):
        player = view.players[seat]
        rows.append([*player.tokens, sum(player.tokens), len(player.reserved)])
        rows.append([*player.bonuses, player.points, len(player.cards), seat == view.turn])
        rows += [row for h in player.reserved for row in card_rows(h.card, h.level, h.blind)]
        rows += [[], []] * (3 - len(player.reserved))
    rows += [
        [*ALL_NOBLES[noble].demands, sum(lacking_for_noble(me, noble))] for noble in view.nobles
    ]
    rows += [[]] * (count + 1 - len(view.nobles))
    in_turn = view.players[view.seat :] + view.players[: view.seat]
    if view.options.expansion == "cities":
        for city in map(CITIES.get, view.cities):
            lack = lacking_for_city(me, city.id).card_count
            rows.append([*city.demands, city.any, city.points, lack])
        rows += [[]] * (3 - len(view.cities)) + [[bool(player.city) for player in in_turn]]
    if view.options.expansion == "trading_posts":
        rows += [[*(post in p.posts for post in POSTS), bool(p.nobles)] for p in in_turn]
        rows.append([colour == view.barred_gem for colour in range(5)])
    return [int(byte) for row in rows for byte in [*row, *[0] * (8 - len(row))]]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_an_observation_is_a_function_of_the_view(players):
    for seed in range(3):
        game = random_game(seed, players, "classic")
        for ply in range(0, len(game.moves), 7):
            for seat in range(players):
                view = game.view(seat, ply)
                assert observed(view, seed=ply).tolist() == documented(view)


@pytest.mark.parametrize("whole", WITH_OPTIONS, ids=lambda whole: whole["name"])
def test_options_add_the_documented_rows_and_actions(whole):
    game = Game.from_record(whole["record"])
    for ply in [*range(len(game.moves) - 1, 0, -9), *(view["ply"] for view in whole["views"])]:
        view = game.view(game.mover(ply), ply)
        assert pragt.rl.observe(view).tolist() == observed(view, ply).tolist() == documented(view)
        state = State.from_view(view)
        assert all(state.move(pragt.rl.action_of(view, m)) == m for m in view.legal_moves)


@pytest.mark.parametrize(
    ("options", "actions", "shown"),
    [
        ({"target": 10}, 72, "Nobles: "),
        ({"expansion": "cities"}, 80, "Cities: 1"),
        ({"expansion": "trading_posts"}, 80, "posts: -"),
    ],
)
def test_every_environment_plays_with_options(options, actions, shown):
    settings = {"rules": "classic", "render_mode": "ansi", "options": options}
    turns, single = pragt.rl.env(**settings), pragt.rl.SingleAgentEnv(**settings)
    vector = pragt.rl.VectorEnv(16, **settings)
    for env in (turns, single, vector):
        env.reset(seed=1)
        assert shown in "".join(env.render())
    for agent in turns.agent_iter():
        seen, _, terminated, truncated, _ = turns.last()
        assert seen in turns.observation_space(agent)
        done = terminated or truncated
        turns.step(None if done else int(seen["action_mask"].nonzero()[0][-1]))
    assert dict(turns.unwrapped.game.options) == dict(single.game.options) == options
    assert single.action_space.n == vector.single_action_space.n == actions
    ended = 0
    for _ in range(300):
        seen, _, terminated, _, info = vector.step(vector.sample_actions())
        assert not info["illegal"].any()
        ended += terminated.sum()
    assert ended >= 16
    assert seen in vector.observation_space


def test_an_action_is_given_only_for_a_legal_move():
    game = Game(seed=1)
    assert pragt.rl.action_of(game.view(0), "take red red") == 28
    with pytest.raises(IllegalMove):
        pragt.rl.action_of(game.view(0), "pass")
    with pytest.raises(PragtError):
        pragt.rl.observe(game.view(None))


@pytest.mark.parametrize("name", ["three to return", "blind cards in two hands"])
def test_the_nets_features_do_not_depend_on_hidden_cards(name):
    game, encoded = case(name), set()
    for seed in range(20):
        features = new_record(FEATURES)
        encode(State.from_view(game.view(game.turn), seed)._position, features, True)
        encoded.add(features.tobytes())
    assert len(encoded) == 1


def test_the_text_shows_what_the_seat_sees():
    text = describe_observation(observed(case("three to return").view(1), seed=1), players=2)
    assert "Round 8, phase return, as seat 1 sees it\nBank: 1 black\n" in text
    assert (
        "reserved: unseen level 3 | white 1p for 3 green, 2 red, 2 black | unseen level 3" in text
    )


def test_every_environment_renders():
    envs = [
        pragt.rl.env(render_mode="ansi"),
        pragt.rl.SingleAgentEnv(render_mode="ansi"),
        pragt.rl.VectorEnv(2, render_mode="ansi"),
    ]
    for env in envs:
        env.reset(seed=1)
        assert "Round 1, phase action" in "".join(env.render())
