"""`pragt tournament`: a rating list for any number of bots."""

from pathlib import Path
from typing import Annotated

import typer

from pragt.cli.contests import options as shared
from pragt.cli.language import LanguageOption
from pragt.cli.options import OptionWords


def tournament(
    bots: Annotated[
        list[str], typer.Argument(metavar="BOT", help=f"2 or more of: {shared.BOT_FORMS}")
    ],
    games: Annotated[int, typer.Option(help="Games for each pair.")] = 120,
    gauntlet: Annotated[
        bool, typer.Option("--gauntlet", help="Only the first bot against each of the others.")
    ] = False,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on from where the same command was stopped.")
    ] = False,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Keep the results here, and go on from those it has."),
    ] = None,
    rules: shared.Rules = None,
    option: OptionWords = None,
    positions: shared.Positions = None,
    seed: shared.Seed = None,
    time_ms: shared.TimeMs = None,
    simulations: shared.Simulations = None,
    timeout: shared.Timeout = None,
    startup: shared.Startup = 60,
    records: shared.Records = None,
    workers: shared.Workers = None,
    cluster: shared.Cluster = None,
    as_json: shared.AsJson = False,
    language: LanguageOption = None,
) -> None:
    """Play every pair of bots, and fit their ratings."""
    from pragt.cli.contests.progress import ContestProgress
    from pragt.cli.contests.saving import saved_tournament
    from pragt.lab.arena import Tournament, run_tournament

    asked = Tournament(
        bots=bots,
        games=games,
        gauntlet=gauntlet,
        time_ms=time_ms,
        simulations=simulations,
        timeout=timeout,
        startup=startup,
        **shared.game_settings(rules, option, positions, seed),
    )
    has_seed = seed is not None
    with saved_tournament(asked, save, resume=resume, has_seed=has_seed) as (played, file, done):
        progress = ContestProgress(played, records, done)
        with progress.shown(as_json):
            progress.report = run_tournament(
                played, file=file, workers=workers, cluster=cluster, on_game=progress.on_game
            )
