"""The words that the text and the picture of a view share."""

from collections.abc import Sequence

from pragt.locale import Message
from pragt.locale.system import user_language
from pragt.rules.errors import quote
from pragt.rules.shapes import Field
from pragt.rules.story import describe_result
from pragt.rules.view import View

LONGEST_NAME = 20


def seat_names(
    view: View, names: Sequence[str] | None = None, language: str | None = None
) -> list[str]:
    """The names, short and free of control characters, or "Player 1" and so on."""
    seats = len(view.players)
    if names is None:
        word = Message("terminal.player").text(language or user_language())
        return [f"{word} {seat + 1}" for seat in range(seats)]
    return [quote(name.text(), LONGEST_NAME) for name in Field(names, "names").items(seats)]


def heading(view: View, language: str) -> str:
    parts = [Message("terminal.heading", round=view.round, rules=view.rules)]
    if view.options.expansion:
        parts.append(Message(f"terminal.expansion.{view.options.expansion}"))
    if view.options and view.variant.goal:
        parts.append(Message("terminal.to_target", target=view.variant.goal))
    return ", ".join(part.text(language) for part in parts)


def status(view: View, names: Sequence[str]) -> list[Message]:
    """Who is to do what, or how the game ended."""
    if view.turn is None:
        return describe_result(view, names)
    return [Message(f"display.due.{view.phase}", name=names[view.turn])]
