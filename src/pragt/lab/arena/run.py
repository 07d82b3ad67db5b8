"""Hands the games of a match or a tournament to the workers, and counts each one once."""

import secrets
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager
from functools import partial
from itertools import islice
from os import PathLike

from pragt.lab.arena.players import end_programs
from pragt.lab.arena.referee import PlayedGame, play_game
from pragt.lab.arena.report import Report, Tally, TournamentReport
from pragt.lab.arena.settings import Contest, Match, check_setting
from pragt.lab.arena.tournament import Tournament
from pragt.parallel import JobPool, core_count, open_job_pool
from pragt.rules.files import FilePath
from pragt.rules.shapes import as_int, expect, wrong_kind

_QUEUED_PER_WORKER = 2  # so that no worker waits for its next game
_WAKE_SECONDS = 0.5  # Windows delivers Ctrl-C only between waits


def run_match(
    match: Match,
    *,
    workers: int | None = None,
    cluster: str | None = None,
    on_game: Callable[[PlayedGame, Report], None] | None = None,
) -> Report:
    """Play a match in `workers` processes (one a core), or on the Dask scheduler at `cluster`.

    `on_game` hears of each game as it is counted. Ctrl-C returns the report so far, marked
    `interrupted`. The workers import the calling script, so guard it with `if __name__ == …`.
    """
    report = Report(match)
    _check_arguments(workers, cluster, on_game)
    with _until_ctrl_c(report), _playing(report, match.game_numbers(), workers, cluster) as games:
        for game in _in_order(games) if match.sprt else games:
            report.add(game)
            if match.sprt and report.games % len(match.bots) == 0:
                report.verdict = match.sprt.verdict(report.bots[0].deals, len(match.bots))
            if on_game:
                on_game(game, report)
            if report.verdict:
                break
    return report


def run_tournament(
    tournament: Tournament,
    *,
    file: FilePath | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    on_game: Callable[[PlayedGame, TournamentReport], None] | None = None,
) -> TournamentReport:
    """Like `run_match`. Each result is added to `file`, and those that it has are not played again.

    A file of other bots, rules, budgets, positions or another seed is refused and left as it is.
    """
    from pragt.lab.arena.journal import Journal  # here, so that no worker loads pydantic

    report = TournamentReport(tournament)
    _check_arguments(workers, cluster, on_game)
    if not isinstance(file, str | PathLike | None):
        raise wrong_kind(file, "path", "file")
    journal = None if file is None else Journal(file)
    done = set()
    for game in journal.open(tournament) if journal else ():
        report.add(game)
        done.add(game.number)
    if len(done) == tournament.total_games:
        return report
    numbers = (number for number in tournament.game_numbers() if number not in done)
    with _until_ctrl_c(report), _playing(report, numbers, workers, cluster) as games:
        for game in games:
            if journal:
                journal.add(game)
            report.add(game)
            if on_game:
                on_game(game, report)
    return report


@contextmanager
def _until_ctrl_c(report: Tally) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        report.interrupted = True


@contextmanager
def _playing(
    report: Tally, numbers: Iterator[int], workers: int | None, cluster: str | None
) -> Iterator[Iterator[PlayedGame]]:
    """The games with those numbers, as they finish."""
    match_id = secrets.token_hex(8)
    count = min(workers or core_count(), report.contest.total_games - report.games)
    with open_job_pool(count, cluster, tidy=partial(end_programs, match_id)) as pool:
        yield _as_finished(report.contest, numbers, match_id, pool)


def _check_arguments(workers: object, cluster: object, on_game: object) -> None:
    if workers and as_int(workers) is None:
        raise wrong_kind(workers, "int", "workers")
    check_setting("workers", workers or 1, low=1)
    if cluster is not None:
        expect(cluster, str, "cluster")
    if not (on_game is None or callable(on_game)):
        raise wrong_kind(on_game, "function", "on_game")


def _as_finished(
    contest: Contest, numbers: Iterator[int], match_id: str, pool: JobPool
) -> Iterator[PlayedGame]:
    running: set[Future[PlayedGame]] = set()
    while True:
        for number in islice(numbers, _QUEUED_PER_WORKER * pool.count - len(running)):
            running.add(
                pool.executor.submit(play_game, contest.match_for(number), match_id, number)
            )
        if not running:
            return
        done, running = wait(running, _WAKE_SECONDS, FIRST_COMPLETED)
        # `done` is a set, and one worker should always give its games in order.
        yield from sorted((future.result() for future in done), key=lambda game: game.number)


def _in_order(games: Iterator[PlayedGame]) -> Iterator[PlayedGame]:
    """A test that stops early must not favour the games that end soonest, nor depend on timing."""
    waiting: dict[int, PlayedGame] = {}
    following = 0
    for game in games:
        waiting[game.number] = game
        while following in waiting:
            yield waiting.pop(following)
            following += 1
