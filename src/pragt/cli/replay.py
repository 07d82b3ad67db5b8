"""`pragt replay`: checks a record and shows it."""

import json
from pathlib import Path
from typing import Annotated

import typer

from pragt.cli.files import open_game
from pragt.cli.language import LanguageOption, say


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved game, or a position.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print only the spectator's view, as JSON.")
    ] = False,
    ply: Annotated[
        int | None, typer.Option(metavar="N", help="Show the game after its first N moves.")
    ] = None,
    language: LanguageOption = None,
) -> None:
    """Check a saved game, and show its moves and the table after them."""
    game = open_game(file)
    view = game.view(None, ply)
    if as_json:
        print(json.dumps(view.to_dict()))
        return

    from pragt.cli.console import plain_console
    from pragt.cli.terminal.narration import narrate_game, narrate_result
    from pragt.rules.display.text import draw

    console = plain_console()
    if log := list(narrate_game(game, len(game.moves) if ply is None else ply)):
        console.print("\n".join([*log, ""]), soft_wrap=True)
    console.print(draw(view, game.names))
    result = narrate_result(game) if view.turn is None else [say("terminal.unfinished")]
    console.print("\n".join(result), style="bold")
