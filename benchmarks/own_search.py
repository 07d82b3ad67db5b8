"""Nodes a second of examples/my_search.py, by CPU time on one core, from positions through a game.

python -m benchmarks.own_search
"""

import statistics
import sys
import time
from pathlib import Path

from pragt import Game
from pragt.kernel import State, toolkit

# Imported as the arena imports it, since Numba's cache holds the module's name.
sys.path.insert(0, str(Path(__file__).parents[1] / "examples"))
from my_search import MySearch, search

ROUNDS = 9


def nodes_per_second(states: list[State], bot: MySearch) -> float:
    started = time.thread_time()
    nodes = sum(
        search(toolkit.new_positions(state, 3), bot.samples, bot.depth, 1)[1] for state in states
    )
    return nodes / (time.thread_time() - started)


game, bot, states = Game(2, "classic", seed=1), MySearch(seed=1), []
while game.turn is not None:
    states.append(State.from_view(game.view(game.turn), seed=1))
    game.play(bot.choose(game.view(game.turn)))
rates = [nodes_per_second(states[::4], bot) / 1e6 for _ in range(ROUNDS)]
print(f"{statistics.median(rates):.1f}M nodes a second ({min(rates):.1f}–{max(rates):.1f})")
