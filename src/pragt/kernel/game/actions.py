"""The fixed action space: one number for each decision, whatever the player count and rules.

Each constant is the first action of its kind. docs/simulator.md has the table.
"""

from itertools import combinations

import numpy as np

from pragt.kernel.game.lanes import GEM_COLOURS, pack
from pragt.kernel.jit import Array, new_array

TAKE_PAIR = 25
RESERVE = 30
RESERVE_DECK = 42
BUY = 45
BUY_RESERVED = 57
RETURN = 60
NOBLE = 66
PASS = 71
ACTIONS = 72  # in a game without an expansion
GEM = 72
CITY = 77
ALL_ACTIONS = 80

# Room for the longest list of legal actions: 15 takes, 15 reserves and 15 purchases.
MOST_LEGAL = 48

_GEMS = range(GEM_COLOURS)
TAKES = (
    *(colours for size in (3, 2, 1) for colours in combinations(_GEMS, size)),
    *((colour, colour) for colour in _GEMS),
)
TAKEN = np.array([pack(colours.count(gem) for gem in _GEMS) for colours in TAKES], np.int64)


def _different_takes(present: int) -> list[int]:
    left = {gem for gem in _GEMS if present >> gem & 1}
    return [
        action
        for action, colours in enumerate(TAKES[:TAKE_PAIR])
        if left.issuperset(colours) and (len(colours) == 3 or len(left) < 3)
    ]


# The legal takes of different gems, for each of the 32 sets of colours left in the bank.
MOST_TAKES = 10
_BY_COLOURS_LEFT = [_different_takes(present) for present in range(1 << GEM_COLOURS)]
TAKE_COUNTS = np.array([len(takes) for takes in _BY_COLOURS_LEFT], np.int64)
TAKE_LISTS = np.array([t + [0] * (MOST_TAKES - len(t)) for t in _BY_COLOURS_LEFT], np.int8)


def action_count(expansion: str | None) -> int:
    return ALL_ACTIONS if expansion else ACTIONS


def new_action_list() -> Array:
    return new_array(MOST_LEGAL, np.int8)
