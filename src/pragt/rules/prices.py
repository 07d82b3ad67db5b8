"""What a card costs a player, how it can be paid, and what a card or a noble still needs."""

from itertools import product

from pragt.rules.components import CARDS, NOBLES
from pragt.rules.player import Player
from pragt.rules.tokens import GEMS, GOLD, Gems, Tokens, beyond, minus


def price(player: Player, card: int) -> Gems:
    """The card's cost less the player's bonuses."""
    return beyond(CARDS[card].cost, player.bonuses)


def lacking(player: Player, card: int) -> Gems:
    """The gems of the price that the player does not hold. Gold may make up for them."""
    return beyond(price(player, card), player.tokens)


def shortfall(player: Player, card: int) -> int:
    """How many more tokens the player needs, gold counted: 0 for a card that they can afford."""
    # `lacking` in one pass, as listing the legal moves spends most of its time here.
    missing = -player.tokens[GOLD]
    for gem, cost in enumerate(CARDS[card].cost):
        if cost and (gap := cost - player.bonuses[gem] - player.tokens[gem]) > 0:
            missing += gap
    return missing if missing > 0 else 0


def least_gold_payment(player: Player, card: int) -> Tokens | None:
    """What a plain `buy` spends, or None if the player cannot afford the card."""
    due = price(player, card)
    missing = beyond(due, player.tokens)
    if sum(missing) > player.tokens[GOLD]:
        return None
    return (*minus(due, missing), sum(missing))


def payments(player: Player, card: int) -> list[Tokens]:
    """Every exact payment that the player can make, those with the least gold first."""
    due = price(player, card)
    choices = [range(min(due[gem], player.tokens[gem]), -1, -1) for gem in GEMS]
    exact = [(*gems, sum(due) - sum(gems)) for gems in product(*choices)]
    affordable = [paid for paid in exact if paid[GOLD] <= player.tokens[GOLD]]
    return sorted(affordable, key=lambda paid: paid[GOLD])


def lacking_for_noble(player: Player, noble: int) -> Gems:
    """The cards of each colour that the player must still buy for the noble to come."""
    return beyond(NOBLES[noble].demands, player.bonuses)
