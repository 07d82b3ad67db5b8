"""Games made from other games. The original is never changed."""

import secrets
from collections.abc import Sequence

from pragt.rules import Game
from pragt.rules.components import DECKS


def cut(game: Game, ply: int) -> Game:
    """The game after its first `ply` moves, and before any resignation."""
    earlier = game.copy()
    while len(earlier.moves) > ply or earlier.view(None).ending == "resigned":
        earlier.undo()
    return earlier


def renamed(game: Game, names: Sequence[str]) -> Game:
    return Game.from_record(game.to_record() | {"players": list(names)})


def reshuffled(game: Game) -> Game:
    """The same game so far, with the cards still in the decks in a new order."""
    record = game.to_record()
    decks = []
    for order, deck, left in zip(record["decks"], DECKS, game.view(None).decks, strict=True):
        drawn = order[: len(deck) - left]
        undrawn = [card for card in deck if card not in drawn]
        secrets.SystemRandom().shuffle(undrawn)
        decks.append(drawn + undrawn)
    return Game.from_record(record | {"decks": decks})
