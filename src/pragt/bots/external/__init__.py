"""Bots that are Python classes or programs, each in a process of its own. See docs/bots.md."""

from pragt.bots.external.bot import ExternalBot, TimeLimits
from pragt.bots.external.process import Fault

__all__ = ["ExternalBot", "Fault", "TimeLimits"]
