"""`pragt review`: the coach's review of a saved game."""

import json
from pathlib import Path
from typing import Annotated

import typer

from pragt.cli.files import open_game
from pragt.cli.language import LanguageOption, user_language

NetOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A net to judge with, in place of Pragt's own.")
]


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved game, finished or not.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
    reveal: Annotated[
        bool, typer.Option("--reveal", help="Speak of blind cards also in a game that is not over.")
    ] = False,
    net: NetOption = None,
    language: LanguageOption = None,
) -> None:
    """Show where a saved game was won and lost, and how much was luck."""
    game, hidden = open_game(file), () if reveal else None

    from pragt import coach

    if as_json:
        told = coach.report(coach.review(game, net=net), game.names, user_language(), hidden=hidden)
        print(json.dumps(told))
        return

    from pragt.cli.terminal.reviewing import ReviewPrinter

    printer = ReviewPrinter(game, hidden)
    printer.summary(coach.review(game, printer.move, net=net))
