"""`pragt dataset`: observations, masks, search policies and results, for training elsewhere."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import call
from pathlib import Path
from tempfile import TemporaryFile
from typing import TYPE_CHECKING, Annotated

import typer

from pragt.bots.seeds import derived_seed, random_seed
from pragt.cli.language import LanguageOption, say
from pragt.cli.options import OptionWords
from pragt.locale import Message, PragtError
from pragt.rules import DEFAULT_RULES, Game, load, parse_options, variant
from pragt.rules.files import file_fault

if TYPE_CHECKING:
    from pragt.lab.dataset import Lesson, Teacher

_Job = Callable[[], "Lesson"]

_USUAL_GAMES = 100
_MOST_GAMES = 20_000  # a file is put together in memory, at some 60 kB a game
_INTERRUPTED = 130


def dataset(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new .npz file.")],
    records: Annotated[
        list[Path] | None,
        typer.Argument(help="Saved games, or folders of them. Without any, the search plays."),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            min=1, max=_MOST_GAMES, help=f"Games of self-play, {_USUAL_GAMES} by default."
        ),
    ] = None,
    players: Annotated[int | None, typer.Option(min=2, max=4, help="2 by default.")] = None,
    rules: Annotated[str | None, typer.Option(help="pragt, the default, or classic.")] = None,
    option: OptionWords = None,
    seed: Annotated[int | None, typer.Option(min=0, help="Repeats the same games.")] = None,
    simulations: Annotated[
        int, typer.Option(min=0, max=1_000_000, help="For each position. 0 asks the net alone.")
    ] = 200,
    net: Annotated[
        Path | None, typer.Option(metavar="PATH", help="A net in place of Pragt's strongest.")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=1024, help="Processes. One for each core.")
    ] = None,
    language: LanguageOption = None,
) -> None:
    """Write observations, masks, search policies and results, from self-play or from records."""
    from pragt.lab.dataset import Teacher, from_self_play, write_dataset

    _check_new(file)
    teacher = Teacher(simulations, net)
    if not records:
        seats, first = players or 2, random_seed() if seed is None else seed
        played = variant(rules or DEFAULT_RULES, seats, parse_options(option or [], seats))
        seeds = (derived_seed(first, "dataset", n) % 2**53 for n in range(games or _USUAL_GAMES))
        jobs: list[_Job] = [partial(from_self_play, teacher, played, deal) for deal in seeds]
    elif option or (games, players, rules, seed) != (None,) * 4:
        raise PragtError(Message("dataset.records_decide"))
    else:
        jobs = _record_jobs(teacher, records)
    teacher.judge(Game().view(0))  # a bad net is told at once, and the workers share one compiling
    lessons: list[Lesson] = []
    try:
        _run(jobs, workers, lessons.append)
    except KeyboardInterrupt:
        raise typer.Exit(_INTERRUPTED) from None
    finally:
        if lessons:
            rows = write_dataset(file, teacher, lessons)
            typer.echo(say("dataset.done", rows=rows, count=len(lessons), path=file))


def _check_new(file: Path) -> None:
    """So that a bad path is told before the work, and a record given first is not overwritten."""
    if file.exists():
        raise PragtError(Message("dataset.exists", path=file))
    try:
        TemporaryFile(dir=file.parent).close()
    except OSError as error:
        raise PragtError(Message("file.unwritable", path=file, reason=file_fault(error))) from error


def _record_jobs(teacher: "Teacher", given: Sequence[Path]) -> list[_Job]:
    from pragt.lab.dataset import check_same_shape, from_record

    paths = [path for one in given for path in (_records_in(one) if one.is_dir() else [one])]
    if len(paths) > _MOST_GAMES:
        raise PragtError(Message("dataset.too_many", count=len(paths), most=_MOST_GAMES))
    first = load(paths[0]).variant
    jobs: list[_Job] = []
    for path in paths:
        game = load(path)
        check_same_shape(game.variant, first, path)
        jobs.append(partial(from_record, teacher, game.to_record(), path.name))
    return jobs


def _records_in(folder: Path) -> list[Path]:
    named = (path for path in folder.iterdir() if path.suffix.lower() == ".json")
    if not (paths := sorted(path for path in named if not path.name.startswith("."))):
        raise PragtError(Message("dataset.no_records", path=folder))
    return paths


def _run(jobs: Sequence[_Job], workers: int | None, keep: Callable[["Lesson"], None]) -> None:
    from rich.progress import track

    from pragt.cli.console import plain_console
    from pragt.parallel import core_count, open_job_pool

    console = plain_console(stderr=True)
    with open_job_pool(min(workers or core_count(), len(jobs))) as pool:
        for lesson in track(
            pool.executor.map(call, jobs),
            say("dataset.working"),
            len(jobs),
            console=console,
            transient=True,
            disable=not console.is_terminal,
        ):
            keep(lesson)
