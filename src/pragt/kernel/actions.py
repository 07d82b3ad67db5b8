"""The fixed action space: one number for each decision, whatever the player count and rules.

| Actions | Meaning |
|---|---|
| 0-9, 10-19, 20-24 | take three, two or one different gems, colours in lexicographic order |
| 25-29 | take two of a colour |
| 30-41, 42-44 | reserve a place on the table (level 1 first), or the top of a deck |
| 45-56, 57-59 | buy a place on the table, or in the hand |
| 60-65 | return one token, gold last |
| 66-70 | choose a noble, by its place among those left |
| 71 | pass |
"""

from itertools import combinations

import numpy as np

from pragt.kernel.lanes import GEM_COLOURS, pack

TAKE_PAIR = 25
RESERVE = 30
RESERVE_DECK = 42
BUY = 45
BUY_RESERVED = 57
RETURN = 60
NOBLE = 66
PASS = 71
ACTIONS = 72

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


def new_action_list() -> np.ndarray[tuple[int], np.dtype[np.int8]]:
    return np.zeros(MOST_LEGAL, np.int8)
