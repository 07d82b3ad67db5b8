"""How colours and names are written on the table."""

from collections.abc import Sequence

from rich.text import Text

from pragt.locale.system import say
from pragt.rules import COLOURS
from pragt.rules.display.captions import LONGEST_NAME
from pragt.rules.errors import quote

# Each has a ground of its own, so that it reads on light and dark terminals alike.
STYLES = (
    "color(16) on color(255)",
    "color(231) on color(26)",
    "color(231) on color(28)",
    "color(231) on color(160)",
    "color(231) on color(239)",
    "color(16) on color(220)",
)


def letter(gem: int) -> str:
    return say(f"terminal.letter.{COLOURS[gem]}")


def chips(counts: Sequence[int]) -> Text:
    """As in "3R 1K"."""
    parts = [Text(f"{n}{letter(gem)}", style=STYLES[gem]) for gem, n in enumerate(counts) if n]
    return Text(" ").join(parts)


def short_name(name: str) -> str:
    return quote(name, LONGEST_NAME)
