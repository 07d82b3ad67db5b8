"""`pragt analyse`: the best moves in a position."""

import json
from pathlib import Path
from typing import Annotated

import typer

from pragt.cli.files import open_game
from pragt.cli.language import LanguageOption, say, user_language
from pragt.cli.review import NetOption
from pragt.locale import Message, PragtError
from pragt.rules.errors import quote


def analyse(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="A saved game, a view as JSON, or a position's text."),
    ],
    ply: Annotated[
        int | None, typer.Option(metavar="N", help="The position after the first N moves.")
    ] = None,
    time_ms: Annotated[int | None, typer.Option(help="How long to search.")] = None,
    simulations: Annotated[
        int | None, typer.Option(help="Simulations instead, which is reproducible: 20000.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the lines as JSON.")] = False,
    net: NetOption = None,
    language: LanguageOption = None,
) -> None:
    """Show the best moves in a position, as its mover sees it, with the play that follows."""
    game = open_game(file)
    seat = game.view(None, ply).turn
    if seat is None:
        raise PragtError(Message("terminal.nothing_to_analyse"))
    view = game.view(seat, ply)

    from pragt import coach
    from pragt.coach.report import hint_report

    found = coach.analyse(view, simulations, time_ms, net=net)
    if as_json:
        lines = [hint_report(one, view, game.names, user_language()) for one in found]
        print(json.dumps({"lines": lines}))
        return

    from pragt.cli.console import plain_console
    from pragt.cli.terminal.narration import narrate_hints
    from pragt.rules.display.text import draw

    console = plain_console()
    console.print(draw(view, game.names))
    console.print(f"\n{say('terminal.analysis', name=quote(game.names[seat]))}", style="bold")
    console.print(narrate_hints(found, view, game.names, with_lines=True))
