"""The terminal that commands print to."""

from rich.console import Console


def plain_console(*, stderr: bool = False) -> Console:
    """A console that prints strings as they are, so that a name can never act as markup."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)
