import math
import random

import pytest

from pragt import PragtError
from pragt.lab.statistics import Estimate, Sprt, elo, estimate, expected_score


def deals(chance, score, count, luck=0.0):
    """Pairs of games. With `luck`, the deal favours one seat, so it helps once and hurts once."""
    edges = (chance.uniform(-luck, luck) for _ in range(count))
    return [[float(chance.random() < score + side * edge) for side in (1, -1)] for edge in edges]


def test_independent_games_get_the_agresti_coull_interval():
    result = estimate([[1]] * 81 + [[0]] * 19)
    assert (result.score, result.low, result.high) == pytest.approx(
        (0.81, 0.7214, 0.8756), abs=1e-4
    )


def test_no_match_claims_certainty():
    assert estimate([]) == Estimate(0, 0, 1)
    assert 0.7 < estimate([[1, 1]] * 10).low < 0.9
    assert estimate([[1, 0]] * 10).low < 0.45


def test_deals_that_cancel_narrow_the_interval_and_deals_that_agree_widen_it():
    cancelling, agreeing = [[1, 0]] * 100, [[1, 1], [0, 0]] * 50
    assert estimate(cancelling).high < estimate([[1], [0]] * 100).high < estimate(agreeing).high


@pytest.mark.parametrize(("score", "count", "luck"), [(0.5, 10, 0), (0.6, 60, 0.4), (0.95, 30, 0)])
def test_the_interval_holds_the_true_score_about_95_times_in_100(score, count, luck):
    chance = random.Random(1)
    results = [estimate(deals(chance, score, count, luck)) for _ in range(1000)]
    assert 930 <= sum(result.low <= score <= result.high for result in results) <= 990


def test_elo():
    assert elo(0.5) == elo(0.25, players=4) == 0
    assert elo(0.75) == pytest.approx(190.85, abs=0.01)
    assert (elo(0), elo(1)) == (-math.inf, math.inf)
    assert elo(expected_score(120, players=3), players=3) == pytest.approx(120)


@pytest.mark.parametrize(("lead", "right"), [(0, "H0"), (100, "H1")])
def test_the_sequential_test_errs_about_5_times_in_100(lead, right):
    chance, test, errors = random.Random(2), Sprt(0, 100), 0
    for _ in range(300):
        played = []
        while not (verdict := test.verdict(played)):
            played += deals(chance, expected_score(lead), 1, luck=0.3)
        errors += verdict != right
    assert 3 <= errors <= 24


@pytest.mark.parametrize("bounds", [(5, 0), (0, 0), (math.nan, 5), (0, math.inf)])
def test_impossible_bounds_are_refused(bounds):
    with pytest.raises(PragtError):
        Sprt(*bounds)
