"""Bots for games with people, who should never be kept waiting."""

from pragt.bots import registry
from pragt.bots.protocol import Bot

OFFERED = ("random", "greedy")  # weakest first
DEFAULT = "greedy"


def prepare() -> None:
    """Start whatever the offered bots need, and return at once. These two need nothing."""


def create(name: str, seed: int | None = None) -> Bot:
    """A built-in bot that answers within about a second."""
    return registry.create(name, seed=seed)
