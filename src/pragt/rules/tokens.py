"""Colours, and piles of tokens counted by colour."""

from collections.abc import Iterable
from operator import add, sub

COLOURS = ("white", "blue", "green", "red", "black", "gold")
WHITE, BLUE, GREEN, RED, BLACK, GOLD = range(len(COLOURS))
GEMS = (WHITE, BLUE, GREEN, RED, BLACK)

Tokens = tuple[int, ...]  # six counts, indexed by colour
Gems = tuple[int, ...]  # five counts, without gold: a cost, or a player's bonuses

NO_TOKENS: Tokens = (0,) * len(COLOURS)
ONE_GOLD: Tokens = (*NO_TOKENS[:GOLD], 1)


def pile_of(colours: Iterable[int]) -> Tokens:
    """Count tokens given one by one: red, red, gold is (0, 0, 0, 2, 0, 1)."""
    return tuple(map(list(colours).count, range(len(COLOURS))))


def one_by_one(pile: Tokens) -> tuple[int, ...]:
    """The colour of every token in a pile. It reverses `pile_of`."""
    return tuple(colour for colour, count in enumerate(pile) for _ in range(count))


def by_colour(pile: Tokens | Gems) -> dict[str, int]:
    """A pile as JSON data, without the colours that it has none of."""
    return {COLOURS[colour]: count for colour, count in enumerate(pile) if count}


def plus(pile: Tokens, more: Tokens) -> Tokens:
    return tuple(map(add, pile, more))


def minus(pile: Tokens, fewer: Tokens) -> Tokens:
    return tuple(map(sub, pile, fewer))


def beyond(wanted: Gems, held: Gems | Tokens) -> Gems:
    """For each colour of `wanted`, how many `held` does not cover."""
    # Spelled out, which is three times as fast as a loop: every price is made of this.
    white, blue, green, red, black = wanted
    return (
        white - held[WHITE] if white > held[WHITE] else 0,
        blue - held[BLUE] if blue > held[BLUE] else 0,
        green - held[GREEN] if green > held[GREEN] else 0,
        red - held[RED] if red > held[RED] else 0,
        black - held[BLACK] if black > held[BLACK] else 0,
    )
