"""The bots' ratings stay those that their matches gave."""

import json

import pytest

import pragt.bots
from benchmarks import anchors as placing
from pragt import Game
from pragt.bots import anchors, live


def placed():
    return json.loads(anchors.FILE.read_text())


@pytest.mark.parametrize("name", pragt.bots.names())
def test_a_bot_is_still_the_one_that_was_measured(name):
    advice = f"{name} has changed. Place it anew: python -m benchmarks.anchors {name}"
    assert placed()["bots"][name]["fingerprint"] == placing.fingerprint(name), advice


def test_the_levels_rise():
    ratings = [anchors.ratings()[level] for level in live.LEVELS]
    assert ratings == sorted(set(ratings))


def test_three_wins_to_one_are_191_points():
    fixed = dict.fromkeys(set(placing.BOTS) - {"master"}, 1000)
    match = {"bots": ["master", "novice"], "games": 40_000, "wins": 30_000}
    rating, margin = placing.fit([match], fixed)["master"]
    assert (round(rating), round(margin)) == (1191, 4)


@pytest.mark.parametrize("name", anchors.SIMULATIONS)
def test_a_rated_bot_is_limited_by_simulations_and_not_by_time(name):
    views = [Game(2, seed=seed).view(0) for seed in range(5)]
    measured = pragt.bots.create(name, seed=1, simulations=anchors.SIMULATIONS[name])
    rated = anchors.create(name, seed=1)
    assert [*map(rated.choose, views)] == [*map(measured.choose, views)]
