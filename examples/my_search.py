"""A compiled search. Try it: pragt arena examples/my_search.py:MySearch greedy

It plays every move out a few turns, many times, with the hidden cards dealt anew each time.
In those turns everyone makes the move that looks best at once.
"""

import numpy as np
from numba import njit

from pragt.kernel import State
from pragt.kernel import toolkit as kit
from pragt.rules import CARDS, GOLD

POINTS = np.array([0, *(CARDS[card].points for card in sorted(CARDS))])


@njit(cache=True)
def worth(position, seat):
    """Points, cards, tokens up to the limit, and the best card on the table for how near it is."""
    cards, tokens, best = 0, kit.tokens(position, seat, GOLD), 0.0
    for gem in range(5):
        cards += kit.bonuses(position, seat, gem)
        tokens += kit.tokens(position, seat, gem)
    for place in range(12):
        card = kit.table_card(position, place)
        if card:
            best = max(best, (1.5 + POINTS[card]) / (2 + kit.shortfall(position, seat, card)) ** 2)
    return kit.points(position, seat) + 1.5 * cards + 0.1 * min(tokens, 20 - tokens) + best


@njit(cache=True)
def play_best(position, trial, actions):
    """Returns how many positions it judged."""
    mover, count = kit.turn(position), kit.list_actions(position, actions)
    best, best_worth = 0, -1.0
    for index in range(count):
        kit.copy(trial, position)
        kit.play(trial, actions[index])
        value = worth(trial, mover)
        if value > best_worth:
            best, best_worth = index, value
    kit.play(position, actions[best])
    return count


@njit(cache=True)
def search(positions, samples, depth, seed):
    """The best action in `positions[0]`, and the number of nodes. The other two are scratch."""
    root, line, trial = positions[0], positions[1], positions[2]
    first, later = np.empty(kit.MOST_LEGAL, np.int64), np.empty(kit.MOST_LEGAL, np.int64)
    me, players, nodes = kit.turn(root), kit.players(root), 0
    scores, shares = np.zeros(kit.list_actions(root, first)), np.zeros(players)
    for sample in range(samples):
        kit.resample(root, me, seed + sample)  # all moves meet the same cards, which is fair
        for index in range(len(scores)):
            kit.copy(line, root)
            kit.play(line, first[index])
            for turn in range(me, me + depth * players):
                while kit.turn(line) == turn % players:  # a turn may take several actions
                    nodes += play_best(line, trial, later)
            kit.win_shares(line, shares)
            for seat in range(players):
                value = worth(line, seat) + 10 * shares[seat]
                scores[index] += value if seat == me else -value / (players - 1)
    return first[scores.argmax()], nodes


class MySearch:
    def __init__(self, seed=None, samples=30, depth=5):
        self.random, self.samples, self.depth = np.random.default_rng(seed), samples, depth

    def choose(self, view):
        seed = int(self.random.integers(2**31))
        state = State.from_view(view, seed)
        action, _ = search(kit.new_positions(state, 3), self.samples, self.depth, seed)
        return state.move(action)
