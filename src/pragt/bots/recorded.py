"""The bots that a record may name: only known ones, as a record must never run anything."""

from collections.abc import Container, Iterable

from pragt.bots.registry import names
from pragt.rules import Game


def recorded_bots(game: Game, known: Container[str | None] = names()) -> list[str | None]:
    """Each seat's bot, or None. A server also knows the opponents that its host has added."""
    return [bot if bot in known else None for bot in game.bots]


def only_built_in(bots: Iterable[str | None]) -> list[str | None]:
    return [bot if bot in names() else None for bot in bots]
