"""What a card costs a player, how it can be paid, and what a card or a noble still needs."""

import math
from itertools import product

from pragt.rules.components import ALL_NOBLES, CARDS
from pragt.rules.player import Player
from pragt.rules.tokens import GEMS, GOLD, Gems, Tokens, beyond, minus


def price(player: Player, card: int) -> Gems:
    """The card's cost less the player's bonuses."""
    return beyond(CARDS[card].cost, player.bonuses)


def lacking(player: Player, card: int) -> Gems:
    """The gems of the price that the player does not hold. Gold may make up for them."""
    return beyond(price(player, card), player.tokens)


def gold_for(player: Player, gems: Gems) -> int:
    """The gold that the player pays in place of these gems. No change is given."""
    worth = player.gold_worth
    return sum(gems) if worth == 1 else sum(math.ceil(count / worth) for count in gems)


def shortfall(player: Player, card: int) -> int:
    """How many more tokens the player needs, gold counted: 0 for a card that they can afford."""
    if player.gold_worth > 1:
        return beyond_gold(lacking(player, card), player.tokens[GOLD], player.gold_worth)
    # `lacking` without its calls, as listing the legal moves spends most of its time here.
    tokens = player.tokens
    missing = sum(beyond(beyond(CARDS[card].cost, player.bonuses), tokens)) - tokens[GOLD]
    return missing if missing > 0 else 0


def beyond_gold(gems: Gems, gold: int, gold_worth: int) -> int:
    """How many of these gems are left when each gold goes where it pays for the most."""
    if gold_worth == 1:
        return max(sum(gems) - gold, 0)
    left = list(gems)
    for _ in range(gold):
        most = left.index(max(left))
        left[most] = max(left[most] - gold_worth, 0)
    return sum(left)


def least_gold_payment(player: Player, card: int) -> Tokens | None:
    """What a plain `buy` spends: the least gold, then the fewest gems. None if it is too dear."""
    due, worth = price(player, card), player.gold_worth
    missing = beyond(due, player.tokens)
    gold = gold_for(player, missing)
    if gold > player.tokens[GOLD]:
        return None
    covered = missing if worth == 1 else tuple([math.ceil(n / worth) * worth for n in missing])
    return (*beyond(due, covered), gold)


def payments(player: Player, card: int) -> list[Tokens]:
    """Every exact payment that the player can make, those with the least gold first."""
    due, by_gold = price(player, card), player.tokens[GOLD] * player.gold_worth
    if not by_gold:
        return [] if any(beyond(due, player.tokens)) else [(*due, 0)]
    choices = [
        range(min(due[gem], player.tokens[gem]), max(due[gem] - by_gold, 0) - 1, -1) for gem in GEMS
    ]
    exact = [(*gems, gold_for(player, minus(due, gems))) for gems in product(*choices)]
    affordable = [paid for paid in exact if paid[GOLD] <= player.tokens[GOLD]]
    return sorted(affordable, key=lambda paid: (paid[GOLD], sum(paid)))


def lacking_for_noble(player: Player, noble: int) -> Gems:
    """The cards of each colour that the player must still buy for the noble to come."""
    return beyond(ALL_NOBLES[noble].demands, player.bonuses)
