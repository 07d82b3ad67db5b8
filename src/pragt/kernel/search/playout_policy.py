"""Rules of thumb for the search that has no network: save for one good card, and buy it."""

from pragt.kernel.game.actions import BUY, CITY, GEM, NOBLE, RESERVE, RESERVE_DECK, RETURN, TAKEN
from pragt.kernel.game.cities import needs_at
from pragt.kernel.game.lanes import count, excess, one, total
from pragt.kernel.game.legal import list_actions
from pragt.kernel.game.moves import card_bought, play
from pragt.kernel.game.position import OVER, PLACES, Position
from pragt.kernel.game.prices import shortfall
from pragt.kernel.game.tables import BONUS, COST, NO_CARD, POINTS
from pragt.kernel.jit import Array, Rng, compiled, inlined, uniform, wide
from pragt.rules import GOLD, TOKEN_LIMIT

# Appeal is on the scale of logits: one more makes an action nearly three times as likely.
_BONUS_WORTH = 1.0
_NOBLE_WORTH = 3.0
_BUYING = 2.0
_TOKEN_SPENT = 0.15
_TOKEN_TAKEN = 0.3
_TOKEN_NEEDED = 0.8
_TOKEN_RETURNED = 0.6
_RESERVING_TARGET = 1.0
_RESERVING_OTHER = -1.0
_PLAYOUT_NOISE = 1.0


@inlined
def _worth(position: Position, card: int) -> float:
    worth: float = POINTS[card] + _BONUS_WORTH
    for place in range(position.noble_count + position.city_count):
        needs = needs_at(position, place, position.bonuses[position.turn])
        if count(needs, BONUS[card]):
            worth += _NOBLE_WORTH / total(needs) ** 2 + _BONUS_WORTH / total(needs)
    return worth


@inlined
def _target(position: Position, means: int) -> int:
    """The card out of reach with the most worth for the wait."""
    target, best = wide(NO_CARD), 0.0
    for slot in range(PLACES + position.hand_sizes[position.turn]):
        hand = position.hands
        card = wide(position.table[slot] if slot < PLACES else hand[position.turn, slot - PLACES])
        lack = shortfall(card, means) - count(means, GOLD)
        if lack > 0 and card != NO_CARD:
            rate = _worth(position, card) / (2 + lack) ** 2
            if rate > best:
                target, best = card, rate
    return target


@compiled
def rate_actions(position: Position, actions: Array, size: int, appeal: Array) -> None:
    tokens, bonuses = position.tokens[position.turn], position.bonuses[position.turn]
    means = tokens + bonuses
    target = _target(position, means)
    lack = shortfall(target, means)
    for index in range(size):
        action, rating = actions[index], 0.0
        if action < RESERVE:
            taken = TAKEN[action]
            rating = _TOKEN_TAKEN * total(taken)
            rating += _TOKEN_NEEDED * (lack - shortfall(target, means + taken))
            rating -= _TOKEN_RETURNED * max(total(tokens + taken) - TOKEN_LIMIT, 0)
        elif action < BUY:
            wanted = action < RESERVE_DECK and position.table[action - RESERVE] == target
            rating = _RESERVING_TARGET if wanted else _RESERVING_OTHER
        elif action < RETURN:
            card = card_bought(position, action)
            spent = total(excess(COST[card], bonuses))
            rating = _BUYING + _worth(position, card) - _TOKEN_SPENT * spent
        elif action < NOBLE:
            rating = lack - shortfall(target, means - one(action - RETURN))
            rating -= 2 * (action == RETURN + GOLD)
        elif GEM <= action < CITY:
            rating = _TOKEN_NEEDED * (lack - shortfall(target, means + one(action - GEM)))
        appeal[index] = rating


@inlined
def sensible_action(position: Position, actions: Array, appeal: Array, rng: Rng) -> int:
    size = list_actions(position, actions)
    rate_actions(position, actions, size, appeal)
    chosen, best = 0, -1e9
    for index in range(size):
        rating = appeal[index] + _PLAYOUT_NOISE * uniform(rng)
        if rating > best:
            chosen, best = index, rating
    return wide(actions[chosen])


@compiled
def play_out_sensibly(position: Position, actions: Array, appeal: Array, rng: Rng) -> None:
    while position.phase != OVER:
        play(position, sensible_action(position, actions, appeal, rng))
