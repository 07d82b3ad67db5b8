"""`pragt arena`: a match between bots."""

from typing import Annotated

import typer

from pragt.cli.contests import options as shared
from pragt.cli.language import LanguageOption
from pragt.cli.options import OptionWords

_SPRT_GAMES = 12_000


def arena(
    bots: Annotated[
        list[str], typer.Argument(metavar="BOT", help=f"2 to 4 of: {shared.BOT_FORMS}")
    ],
    games: Annotated[
        int | None, typer.Option(help="Games to play: 120, or at most 12000 with --sprt.")
    ] = None,
    rules: shared.Rules = None,
    option: OptionWords = None,
    positions: shared.Positions = None,
    seed: shared.Seed = None,
    time_ms: shared.TimeMs = None,
    simulations: shared.Simulations = None,
    timeout: shared.Timeout = None,
    startup: shared.Startup = 60,
    sprt: Annotated[
        tuple[float, float] | None,
        typer.Option(
            metavar="ELO0 ELO1", help="Stop once it is clear which lead the first bot has."
        ),
    ] = None,
    records: shared.Records = None,
    workers: shared.Workers = None,
    cluster: shared.Cluster = None,
    as_json: shared.AsJson = False,
    language: LanguageOption = None,
) -> None:
    """Play bots against each other, every deal from every seat."""
    from pragt.cli.contests.progress import ContestProgress
    from pragt.lab.arena import Match, Sprt, run_match
    from pragt.lab.arena.settings import DEFAULT_GAMES

    if games is None:
        games = _SPRT_GAMES if sprt else DEFAULT_GAMES
    match = Match(
        bots=bots,
        games=games,
        time_ms=time_ms,
        simulations=simulations,
        timeout=timeout,
        startup=startup,
        sprt=Sprt(*sprt) if sprt else None,
        **shared.game_settings(rules, option, positions, seed),
    )
    progress = ContestProgress(match, records)
    with progress.shown(as_json):
        progress.report = run_match(
            match, workers=workers, cluster=cluster, on_game=progress.on_game
        )
