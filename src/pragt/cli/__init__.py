"""The `pragt` command."""

from pragt.cli.app import main

__all__ = ["main"]
