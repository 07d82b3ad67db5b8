"""Which actions are legal."""

from pragt.kernel.game import actions as a
from pragt.kernel.game.cities import cities_met
from pragt.kernel.game.lanes import GEM_COLOURS, count, gems_present
from pragt.kernel.game.nobles import nobles_met
from pragt.kernel.game.position import (
    ACTING,
    CHOOSING_CITY,
    CHOOSING_GEM,
    CHOOSING_NOBLE,
    PLACES,
    RETURNING,
    ROWS,
    Position,
)
from pragt.kernel.game.prices import can_afford, gold_is_doubled
from pragt.kernel.game.tables import NO_CARD
from pragt.kernel.jit import Array, compiled, index_of, inlined, lowest_bit, wide
from pragt.rules import GOLD, HAND_LIMIT
from pragt.rules.rule_sets import PAIR_NEEDS

# Each candidate is written, and kept by counting it: there is no branch to mispredict.


@inlined
def _list_purchases(position: Position, actions: Array, size: int, doubled: bool) -> int:
    seat = position.turn
    means = position.tokens[seat] + position.bonuses[seat]
    for place in range(PLACES):
        actions[index_of(size)] = a.BUY + place
        size += can_afford(index_of(position.table[place]), means, doubled)
    for place in range(HAND_LIMIT):
        actions[index_of(size)] = a.BUY_RESERVED + place
        size += can_afford(index_of(position.hands[seat, place]), means, doubled)
    return size


@inlined
def _list_turn_actions(position: Position, actions: Array) -> int:
    present = gems_present(position.bank)
    for index in range(a.MOST_TAKES):
        actions[index] = a.TAKE_LISTS[present, index]
    size: int = a.TAKE_COUNTS[present]
    for colour in range(GEM_COLOURS):
        actions[index_of(size)] = a.TAKE_PAIR + colour
        size += count(position.bank, colour) >= PAIR_NEEDS
    if position.hand_sizes[position.turn] < HAND_LIMIT:
        for place in range(PLACES):
            actions[index_of(size)] = a.RESERVE + place
            size += position.table[place] != NO_CARD
        for row in range(ROWS):
            actions[index_of(size)] = a.RESERVE_DECK + row
            size += position.deck_sizes[row] > 0
    # Two copies of the loop, so that the usual one does not ask about the gold for each card.
    if gold_is_doubled(position, wide(position.turn)):
        size = _list_purchases(position, actions, size, True)
    else:
        size = _list_purchases(position, actions, size, False)
    actions[index_of(size)] = a.PASS
    return max(size, 1)


@inlined
def _choices(position: Position) -> tuple[int, int]:
    """The first action of the kind that is due, and a bit for each of them that is legal."""
    seat = position.turn
    if position.phase == CHOOSING_NOBLE:
        return a.NOBLE, nobles_met(position, position.bonuses[seat])
    if position.phase == CHOOSING_GEM:
        return a.GEM, gems_present(position.bank) & ~position.barred_gems
    if position.phase == CHOOSING_CITY:
        return a.CITY, cities_met(position, wide(position.points[seat]), position.bonuses[seat])
    return a.PASS, 0


@inlined
def is_listed(legal: Array, size: int, action: int) -> bool:
    found = False
    for index in range(size):
        found |= legal[index] == action
    return found


@compiled
def list_actions(position: Position, actions: Array) -> int:
    """Writes the legal actions in rising order, and returns how many there are."""
    if position.phase == ACTING:
        return _list_turn_actions(position, actions)
    size = 0
    if position.phase == RETURNING:
        for colour in range(GOLD + 1):
            actions[index_of(size)] = a.RETURN + colour
            size += count(position.tokens[position.turn], colour) > 0
        return size
    first, left = _choices(position)
    while left:
        actions[index_of(size)] = first + lowest_bit(left)
        size, left = size + 1, left & left - 1
    return size
