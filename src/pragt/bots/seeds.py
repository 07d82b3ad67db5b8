"""The seeds that the arena and the terminal give to deals and bots."""

import hashlib
import secrets


def random_seed() -> int:
    """Too large to guess, and small enough to be exact in JavaScript."""
    return secrets.randbits(53)


def derived_seed(seed: int, *purpose: object) -> int:
    """A seed for one purpose, which says nothing of those for others."""
    text = " ".join(map(str, (seed, *purpose)))
    return int.from_bytes(hashlib.sha256(text.encode()).digest())


def bot_seed(seed: int, game: int, bot: int) -> int:
    """Unrelated to the deal, and small enough for any language's int."""
    return derived_seed(seed, "bot", game, bot) % 2**31
