"""What a card costs a seat. `doubled` says whether its gold pays for two gems of one colour."""

from pragt.kernel.game.lanes import ONE_GOLD, ONE_OF_EACH_GEM, count, excess, pairs, total
from pragt.kernel.game.position import Position
from pragt.kernel.game.tables import COST
from pragt.kernel.game.trading_posts import DOUBLE_GOLD, has_post
from pragt.kernel.jit import inlined, wide
from pragt.rules import GOLD


@inlined
def gold_is_doubled(position: Position, seat: int) -> bool:
    return has_post(position, seat, wide(DOUBLE_GOLD))


@inlined
def shortfall(card: int, means: int) -> int:
    """How many gems a card costs beyond `means`, which is tokens and bonuses together."""
    return total(excess(COST[card], means))


@inlined
def gold_reach(missing: int, gold: int, doubled: bool) -> int:
    """How many gems that much gold can stand for, where `missing` are the ones to pay."""
    return gold + min(gold, total(pairs(missing))) if doubled else gold


@inlined
def tokens_lacking(card: int, means: int, doubled: bool) -> int:
    """The shortfall with the gold counted."""
    missing = excess(COST[card], means)
    return max(total(missing) - gold_reach(missing, count(means, GOLD), doubled), 0)


@inlined
def can_afford(card: int, means: int, doubled: bool) -> bool:
    missing = excess(COST[card], means)
    return total(missing) <= gold_reach(missing, count(means, GOLD), doubled)


@inlined
def usual_payment(position: Position, card: int) -> int:
    """As lanes, the mover's payment with the least gold, and then the fewest gems."""
    price = excess(COST[card], position.bonuses[position.turn])
    missing = excess(price, position.tokens[position.turn])
    if gold_is_doubled(position, wide(position.turn)):
        gold = pairs(missing + ONE_OF_EACH_GEM)
        return excess(price, 2 * gold) + total(gold) * ONE_GOLD
    return price - missing + total(missing) * ONE_GOLD
