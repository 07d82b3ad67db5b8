"""`pragt review`: the coach's review of a saved game."""

import json
from pathlib import Path
from typing import Annotated

import typer

from pragt.cli.language import LanguageOption, user_language
from pragt.rules import load


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved game, finished or not.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
    language: LanguageOption = None,
) -> None:
    """Show where a saved game was won and lost, and how much was luck."""
    game = load(file)

    from pragt import coach

    if as_json:
        print(json.dumps(coach.report(coach.review(game), game.names, user_language())))
        return

    from pragt.cli.terminal.reviewing import ReviewPrinter

    printer = ReviewPrinter(game)
    printer.summary(coach.review(game, printer.move))
