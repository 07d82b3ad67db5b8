"""`pragt bench`: the simulator's speed on this machine."""

import json
from typing import Annotated

import typer

from pragt.cli.language import LanguageOption, say


def bench(
    repeats: Annotated[int, typer.Option(min=1, max=100, help="Times to measure each.")] = 5,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    language: LanguageOption = None,
) -> None:
    """Measure the speed of the simulator, the search and the vector environment."""
    from pragt.lab.bench import measure

    figures = measure(repeats)
    if as_json:
        medians = {name: figure and figure.median for name, figure in figures.items()}
        ranges = {name: [figure.low, figure.high] for name, figure in figures.items() if figure}
        typer.echo(json.dumps({**medians, "ranges": ranges}))
        return
    typer.echo(say("bench.heading", count=repeats))
    for name, figure in figures.items():
        result = _spell(figure.median) if figure else say("bench.not_measured")
        if figure and figure.low < figure.high:
            result += f"  ({_spell(figure.low)} – {_spell(figure.high)})"
        typer.echo(f"  {say(f'bench.{name}'):<44}{result}")


def _spell(number: float) -> str:
    return f"{number:,.0f}".replace(",", " ") if number >= 1000 else f"{number:.2f}"
