"""How often the arena's SPRT errs, and how often a tournament's intervals hold the true rating.

Usage: python benchmarks/arena_statistics.py [RUNS]

The games are simulated, so the truth is known.
"""

import sys
from itertools import combinations

import numpy as np

from pragt.lab.statistics import Sprt, expected_score, fit_ratings

TESTS = [((0, 20), 2), ((0, 50), 2), ((0, 100), 2), ((0, 400), 2), ((0, 100), 4)]  # with the bots
KINDS = ("independent", "cancelling", "agreeing")
FIELDS = [[0, 0, 0], [0, 50, 100, 200], [0, 200, 400, 600, 800]]


def deals(chance, kind, score, count, players=2):
    """One bot's scores, a row for each deal.

    In "cancelling" deals the luck favours a seat, which helps the bot in one game and hurts it in
    the others. In "agreeing" ones it favours a bot, which then wins or loses them all.
    """
    draws = chance.random((count, players))
    if kind == "agreeing":
        draws[:] = draws[:, :1]
    elif kind == "cancelling":
        decided = chance.random(count) < 0.6
        draws[decided] = (draws[decided, :1] + np.arange(players) / players) % 1
    return (draws < score).astype(float)


def sprt_match(chance, test, kind, lead, players):
    """The verdict, and the games that it took."""
    scores = np.empty(0)
    while True:
        more = deals(chance, kind, expected_score(lead, players), 200 + len(scores), players)
        scores = np.concatenate([scores, more.mean(axis=1)])
        ratios = test.llr_by_deal(scores, players)
        if len(ends := np.flatnonzero(np.abs(ratios) >= test.bound)):
            return "H1" if ratios[ends[0]] > 0 else "H0", players * (ends[0] + 1)


def sprt_errors(chance, test, kind, players, runs):
    """For H0 and for H1 being true: the share of wrong verdicts, and the mean number of games."""
    for lead, right in ((test.elo0, "H0"), (test.elo1, "H1")):
        matches = [sprt_match(chance, test, kind, lead, players) for _ in range(runs)]
        verdicts, games = zip(*matches, strict=True)
        yield 1 - verdicts.count(right) / runs, np.mean(games)


def coverage(chance, ratings, kind, games, gauntlet, runs):
    """The share of the intervals that hold their bot's true rating."""
    truth = np.array(ratings) - np.mean(ratings)
    pairs = [pair for pair in combinations(range(len(truth)), 2) if not gauntlet or pair[0] == 0]
    held = 0
    for _ in range(runs):
        results = {
            (a, b): deals(chance, kind, expected_score(truth[a] - truth[b]), games // 2).tolist()
            for a, b in pairs
        }
        fitted = zip(fit_ratings(len(truth), results), truth, strict=True)
        held += sum(rating.low <= true <= rating.high for rating, true in fitted)
    return held / runs / len(truth)


def main(runs):
    chance = np.random.default_rng(1)
    print("bounds, players: errors and games when H0 / H1 is true, for", *KINDS, "deals")
    for bounds, players in TESTS:
        rows = (sprt_errors(chance, Sprt(*bounds), kind, players, runs) for kind in KINDS)
        cells = (" / ".join(f"{share:.1%} {games:.0f}" for share, games in row) for row in rows)
        print(bounds, players, " | ".join(cells), flush=True)
    print("ratings, games a pair: intervals that hold, for", *KINDS, "deals")
    for ratings, gauntlet in [*((field, False) for field in FIELDS), ([100, 0, 50, 200], True)]:
        for games in (20, 120):
            shares = (
                coverage(chance, ratings, kind, games, gauntlet, runs // 20) for kind in KINDS
            )
            name = "gauntlet" if gauntlet else "round robin"
            print(name, ratings, games, " | ".join(f"{share:.1%}" for share in shares), flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 10_000)
