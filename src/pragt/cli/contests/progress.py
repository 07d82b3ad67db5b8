"""Follows a match or a tournament: a bar, first forfeits, saved games, and at last the result."""

import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

import typer
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from pragt.cli.console import plain_console
from pragt.cli.contests.results import labels_of, print_report
from pragt.cli.language import say
from pragt.lab.arena import Match, PlayedGame
from pragt.lab.arena.referee import Outcome
from pragt.lab.arena.report import Tally
from pragt.lab.arena.settings import Contest
from pragt.rules.errors import quote
from pragt.rules.files import make_folder, write_file, write_json

_INTERRUPTED = 130
_LOG_LINES_SHOWN = 12


class ContestProgress:
    """Writes to standard error until the end, and saves the games if there is a folder for them."""

    def __init__(self, contest: Contest, folder: Path | None, done: Collection[int] = ()) -> None:
        """`done` has the numbers of the games that an earlier run played."""
        self.report: Tally | None = None
        self._contest = contest
        self._folder = folder
        self._scores = [0.0] * len(contest.bots)
        self._have_forfeited: set[int] = set()
        console = plain_console(stderr=True)
        self._bar = Progress(
            BarColumn(),
            MofNCompleteColumn(),
            TimeRemainingColumn(),
            TextColumn("{task.description}", markup=False),
            console=console,
            transient=True,
            refresh_per_second=4,
            disable=not console.is_terminal,
        )
        self._task = self._bar.add_task(say("arena.starting"), total=contest.total_games)
        self._first_file = _first_file_number(folder, done) if folder else 0

    @contextmanager
    def shown(self, as_json: bool) -> Iterator[None]:
        """The games that were played count, also when an error stops the rest."""
        failed = True
        try:
            with self._bar:
                yield
            failed = False
        finally:
            if report := self.report:
                report.interrupted |= failed
                if as_json:
                    print(json.dumps(report.to_dict()))
                else:
                    print_report(report)
        if report and report.interrupted:
            raise typer.Exit(_INTERRUPTED)

    def on_game(self, game: PlayedGame, report: Tally) -> None:
        self.report = report
        for bot, outcome in zip(self._contest.entrants(game.number), game.outcomes, strict=True):
            self._scores[bot] += outcome.score
            if outcome.forfeit and bot not in self._have_forfeited:
                self._have_forfeited.add(bot)
                self._show_forfeit(labels_of(report)[bot], game.number, outcome)
        shares = self._scores if isinstance(self._contest, Match) else []
        standing = " : ".join(f"{score / report.games:.0%}" for score in shares)
        self._bar.update(self._task, completed=report.games, description=standing)
        if self._folder:
            self._save(self._folder, game)

    def _show_forfeit(self, name: str, game: int, outcome: Outcome) -> None:
        lines = [say("arena.forfeited", name=name, game=game, reason=outcome.forfeit)]
        lines += [
            f"  | {quote(line, 200)}" for line in outcome.log.splitlines()[-_LOG_LINES_SHOWN:]
        ]
        self._bar.console.print("\n".join(lines), soft_wrap=True)

    def _save(self, folder: Path, game: PlayedGame) -> None:
        stem = f"game-{self._first_file + game.number:05}"
        write_json(folder / f"{stem}.json", game.record)
        for seat, bot in enumerate(self._contest.match_for(game.number).seating(game.number)):
            if log := game.outcomes[bot].log:
                write_file(folder / f"{stem}-seat-{seat}.log", log + "\n")


def _first_file_number(folder: Path, done: Collection[int]) -> int:
    """Make the folder, and give game 0 a file's number such that no saved game is overwritten."""
    stems = (path.stem.removeprefix("game-") for path in make_folder(folder).glob("game-*.json"))
    taken = [int(text) for text in stems if text.isdecimal()]
    free = 1 + max(taken, default=-1)
    # Where the last files are the earlier run's, its numbering goes on.
    earlier = max(0, free - 1 - max(done, default=-1))
    return earlier if all(file - earlier in done for file in taken if file >= earlier) else free
