"""How near some more gems would bring a player to a card."""

from collections.abc import Iterator
from itertools import combinations

from pragt.rules import GOLD, Player
from pragt.rules.legal import FULL_TAKE, colours_left
from pragt.rules.prices import beyond_gold, lacking, shortfall
from pragt.rules.rule_sets import PAIR_NEEDS
from pragt.rules.tokens import Tokens, beyond, pile_of
from pragt.rules.trading_posts import has_gem_power


def is_a_take_off(player: Player, card: int, bank: Tokens) -> bool:
    """Whether one take from that bank would let the player afford the card."""
    return shortfall(player, card) <= FULL_TAKE and any(
        not short_with(player, card, gems) for gems in _takes(player, bank)
    )


def short_with(player: Player, card: int, gems: tuple[int, ...]) -> int:
    """What the player would lack for the card with these gems more."""
    left = beyond(lacking(player, card), pile_of(gems))
    return beyond_gold(left, player.tokens[GOLD], player.gold_worth)


def _takes(player: Player, bank: Tokens) -> Iterator[tuple[int, ...]]:
    """The gems that one turn of taking can bring the player."""
    left = colours_left(bank)
    yield from combinations(left, min(len(left), FULL_TAKE))
    for gem in (gem for gem in left if bank[gem] >= PAIR_NEEDS):
        yield gem, gem
        if has_gem_power(player, "pair"):
            yield from ((gem, gem, extra) for extra in left if extra != gem)
