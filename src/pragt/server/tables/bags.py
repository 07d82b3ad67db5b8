"""Counts by colour, as they are sent."""

from collections.abc import Iterable

from pragt.rules import COLOURS


def bag(counts: Iterable[int]) -> dict[str, int]:
    """The positive counts by name, of five gems or of all six colours."""
    return {colour: count for colour, count in zip(COLOURS, counts, strict=False) if count > 0}
