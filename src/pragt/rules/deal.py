"""The deal: all the luck of a game, settled before its first move."""

import hashlib
import os
from collections.abc import Iterable
from dataclasses import dataclass

from pragt.rules.components import DECKS, NOBLES


@dataclass(frozen=True, slots=True)
class Deal:
    decks: tuple[tuple[int, ...], ...]  # in draw order; a list may stop early
    nobles: tuple[int, ...]

    def draw_order(self) -> tuple[tuple[int, ...], ...]:
        """The whole decks: the cards listed, and then the others by id."""
        return tuple(
            listed + tuple(card for card in deck if card not in listed)
            for listed, deck in zip(self.decks, DECKS, strict=True)
        )


def shuffled_deal(nobles: int, seed: int | None) -> Deal:
    """The deal of a seed, or without one a deal that nobody can predict."""
    key = os.urandom(32).hex() if seed is None else f"{seed:x}"
    return Deal(
        decks=tuple(_shuffle(deck, f"{key} card") for deck in DECKS),
        nobles=_shuffle(NOBLES, f"{key} noble")[:nobles],
    )


def _shuffle(ids: Iterable[int], key: str) -> tuple[int, ...]:
    # Sorting by hash is a fair shuffle that, unlike random.shuffle, no Python version may change.
    return tuple(sorted(ids, key=lambda id: hashlib.sha256(f"{key} {id}".encode()).digest()))
