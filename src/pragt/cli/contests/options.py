"""The options of a match, which a tournament has too."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from pragt.rules import DEFAULT_RULES
from pragt.rules.options import typed_options

BOT_FORMS = (
    "a built-in name, package.module:Class or cmd:COMMAND. "
    "The first two take settings, as in grandmaster@simulations=100,net=best.npz."
)

Rules = Annotated[str | None, typer.Option(help="pragt (the default) or classic.")]
Positions = Annotated[
    list[Path] | None,
    typer.Option(
        metavar="PATH",
        help="Start the deals from the positions in this file or folder, in turn, by their rules.",
    ),
]
Seed = Annotated[int | None, typer.Option(help="Fixes the deals and the bots' seeds.")]
TimeMs = Annotated[int | None, typer.Option(help="Thinking time for a move.")]
Simulations = Annotated[
    int | None, typer.Option(help="Simulations for a move instead, which is reproducible.")
]
Timeout = Annotated[
    float | None,
    typer.Option(help="Seconds until a bot forfeits: five times its thinking time, plus one."),
]
Startup = Annotated[float, typer.Option(help="Seconds more for a bot's first answer.")]
Records = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Save every game, and what the bots log.")
]
Workers = Annotated[
    int | None, typer.Option(min=1, max=1024, help="Games at a time. One for each core by default.")
]
Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


def game_settings(
    rules: str | None, options: Sequence[str] | None, paths: Sequence[Path] | None, seed: int | None
) -> dict[str, Any]:
    """The settings that decide the deals. Rules and options left out are the first position's."""
    from pragt.bots.seeds import random_seed
    from pragt.lab.arena import load_positions

    positions = [position for path in paths or () for position in load_positions(path)]
    usual_rules = positions[0].rules if positions else DEFAULT_RULES
    return {
        "rules": usual_rules if rules is None else rules,
        "options": positions[0].options
        if positions and not options
        else typed_options(options or []),
        "positions": positions,
        "seed": random_seed() if seed is None else seed,
    }
