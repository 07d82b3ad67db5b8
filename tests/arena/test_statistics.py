import math
import random
from itertools import combinations

import numpy as np
import pytest

from benchmarks.arena_statistics import KINDS, coverage, sprt_errors
from pragt import PragtError
from pragt.lab.statistics import (
    Estimate,
    Sprt,
    all_gaps_known,
    elo,
    estimate,
    expected_score,
    fit_ratings,
)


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


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("bounds", "players"), [((0, 100), 2), ((0, 400), 2), ((-100, 100), 4)])
def test_the_sequential_test_errs_at_most_5_times_in_100(kind, bounds, players):
    for share, games in sprt_errors(np.random.default_rng(2), Sprt(*bounds), kind, players, 500):
        assert share <= 0.06
        assert games < 200


@pytest.mark.parametrize(("lead", "right"), [(0, "H0"), (100, "H1")])
def test_the_sequential_test_errs_about_5_times_in_100(lead, right):
    chance, test, errors = random.Random(2), Sprt(0, 100), 0
    for _ in range(300):
        played = []
        while not (verdict := test.verdict(played)):
            played += deals(chance, expected_score(lead), 1, luck=0.3)
        errors += verdict != right
    assert 3 <= errors <= 24


def test_with_very_wide_bounds_the_first_few_deals_mislead_no_more_often():
    """Exact: the chances of all the ways to a wrong verdict within 12 deals."""
    test = Sprt(0, 400)

    def errors(played, lead, right):
        if verdict := test.verdict(played):
            return verdict != right
        if len(played) == 12:
            return 0
        won = expected_score(lead)
        ways = ((won, [1, 1]), (1 - won, [0, 0]))
        return sum(chance * errors([*played, deal], lead, right) for chance, deal in ways)

    assert 0.02 < errors([], 0, "H0") <= 0.05
    assert 0 < errors([], 400, "H1") <= 0.05


def test_twins_that_split_every_deal_are_found_equal():
    assert Sprt(0, 20).verdict([[1, 0]] * 100) == "H0"
    assert Sprt(0, 20).llr([]) == 0


def test_ratings_give_back_the_leads_that_the_scores_came_from():
    truth = [-250, 0, 50, 200]
    results = {
        (a, b): [[expected_score(truth[a] - truth[b])] * 2] * 2000
        for a, b in [(0, 1), (1, 2), (2, 3), (0, 3)]
    }
    assert [rating.elo for rating in fit_ratings(4, results)] == pytest.approx(truth, abs=0.5)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("gauntlet", [False, True])
def test_a_ratings_interval_holds_the_truth_about_95_times_in_100(kind, gauntlet):
    assert (
        0.92
        <= coverage(np.random.default_rng(3), [100, 0, 50, 200], kind, 60, gauntlet, 150)
        <= 0.98
    )


def test_sweeps_and_pairs_that_have_not_played_get_finite_ratings():
    sweeps = {pair: [[1, 1]] * 500 for pair in combinations(range(8), 2)}
    ratings = [rating.elo for rating in fit_ratings(8, sweeps)]
    assert ratings == sorted(ratings, reverse=True) and all(map(math.isfinite, ratings))
    assert not all_gaps_known(8, sweeps)
    assert all_gaps_known(8, sweeps | {(0, 7): [[1, 0]]})
    assert [(one.elo, one.high > 300) for one in fit_ratings(2, {(0, 1): []})] == [(0, True)] * 2


@pytest.mark.parametrize("bounds", [(5, 0), (0, 0), (math.nan, 5), (0, math.inf)])
def test_impossible_bounds_are_refused(bounds):
    with pytest.raises(PragtError):
        Sprt(*bounds)
