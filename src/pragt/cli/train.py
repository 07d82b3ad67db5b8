"""`pragt train`: a net learns from its own games."""

from importlib.util import find_spec
from itertools import product
from pathlib import Path
from typing import Annotated

import typer

from pragt.cli.language import LanguageOption, say
from pragt.locale import Message, PragtError
from pragt.rules import RULE_SETS, parse_options, rule_set

_INTERRUPTED = 130


def train(
    folder: Annotated[
        Path, typer.Argument(help="Holds the run. One that is there is resumed.")
    ] = Path("runs/pragt"),
    players: Annotated[
        list[int] | None, typer.Option(min=2, max=4, help="2 by default. Repeat it for a mix.")
    ] = None,
    rules: Annotated[
        list[str] | None, typer.Option(help="Both by default. Repeat it to weight the mix.")
    ] = None,
    generations: Annotated[int, typer.Option(min=1, help="Stop after this many in all.")] = 100,
    games: Annotated[int, typer.Option(min=1, max=100_000, help="Games a generation.")] = 1000,
    simulations: Annotated[int, typer.Option(min=1, max=100_000, help="Simulations a move.")] = 48,
    match_deals: Annotated[
        int, typer.Option(min=1, max=100_000, help="Deals in which a new net must beat the best.")
    ] = 100,
    learning_rate: Annotated[float, typer.Option(min=0, max=1)] = 0.002,
    reuse: Annotated[
        float, typer.Option(min=0, max=1000, help="Times that a sample is learnt from.")
    ] = 4,
    window: Annotated[int, typer.Option(min=1, help="The most generations to learn from.")] = 20,
    trust_in_future: Annotated[
        float,
        typer.Option(min=0, max=1, help="The λ of the value targets. A new net begins at 1."),
    ] = 0.85,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="An option for every game.")
    ] = None,
    other_options: Annotated[
        float, typer.Option(min=0, max=1, help="The share of games that get options at random.")
    ] = 0,
    odd_opponents: Annotated[
        float, typer.Option(min=0, max=1, help="The share of games with one seat of odd tastes.")
    ] = 0.3,
    start_from: Annotated[
        Path | None, typer.Option(metavar="NET", help="Begin a new run from this net.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    workers: Annotated[
        int | None, typer.Option(min=1, max=1024, help="Processes that play. One for each core.")
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
    ] = None,
    language: LanguageOption = None,
) -> None:
    """Train a net by self-play. The best so far is best.npz in the folder."""
    if not (find_spec("torch") and find_spec("matplotlib")):
        raise PragtError(Message("train.needs_extra"))
    from filelock import FileLock, Timeout

    from pragt.lab.training import curve, run
    from pragt.lab.training.folder import RunFolder
    from pragt.lab.training.games import SelfPlaySettings
    from pragt.lab.training.variety import GameKind
    from pragt.parallel import open_job_pool

    plan = run.Plan(
        kinds=[
            GameKind(count, rule_set(name).name, dict(parse_options(option or [], count)))
            for count, name in product(players or [2], rules or RULE_SETS)
        ],
        generations=generations,
        games=games,
        self_play=SelfPlaySettings(simulations, trust_in_future, odd_opponents, other_options),
        match_deals=match_deals,
        learning_rate=learning_rate,
        reuse=reuse,
        window=window,
        seed=seed,
        start_from=start_from,
    )
    stored = RunFolder(folder)
    try:
        with FileLock(folder / "lock", timeout=0), open_job_pool(workers, cluster) as pool:
            typer.echo(say("train.starting", path=folder, done=len(stored.history())))
            for history in run.train(plan, stored, pool):
                last = history[-1]
                progress = say(
                    "train.kept" if last.kept else "train.dropped",
                    number=f"{last.number}/{generations}",
                    seconds=round(last.seconds),
                    policy=f"{last.policy_loss:.3f}",
                    value=f"{last.value_loss:.4f}",
                    score=f"{last.score:.0%}",
                )
                typer.echo(progress)
                curve.plot(history, stored.curve)
    except Timeout:
        raise PragtError(Message("train.in_use", path=folder)) from None
    except KeyboardInterrupt:
        typer.echo(say("train.stopped"))
        raise typer.Exit(_INTERRUPTED) from None
    typer.echo(say("train.done", net=stored.best, curve=stored.curve))
