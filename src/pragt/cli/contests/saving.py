"""Where a tournament is kept, so that it can go on after it was stopped."""

import hashlib
import json
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from pragt.cli.language import say
from pragt.lab.arena import Tournament
from pragt.lab.arena.journal import Journal, fixed_settings
from pragt.locale import Message, PragtError
from pragt.rules.files import make_folder
from pragt.server.folder import default_folder


@contextmanager
def saved_tournament(
    asked: Tournament, save: Path | None, *, resume: bool, has_seed: bool
) -> Iterator[tuple[Tournament, Path, set[int]]]:
    """The tournament to play, its file, and the numbers of the games that the file has.

    A file in the data folder is removed once the tournament is over.
    """
    file = save or _in_data_folder(asked, resume, has_seed)
    if resume and not file.exists():
        raise PragtError(Message("tournament.nothing_to_resume"))
    journal = Journal(file)
    tournament = asked if has_seed or journal.seed is None else replace(asked, seed=journal.seed)
    if done := {game.number for game in journal.games_of(tournament)}:
        _tell("tournament.resumed", count=len(done), total=tournament.total_games)
    try:
        yield tournament, file, done
    finally:
        kept = len(Journal(file).games_of(tournament))
        if 0 < kept < tournament.total_games:
            _tell("tournament.saved", path=file)
        elif not save:
            file.unlink(missing_ok=True)


def _in_data_folder(tournament: Tournament, resume: bool, has_seed: bool) -> Path:
    """Going on has to be asked for, since a bot's code may have changed meanwhile."""
    folder = make_folder(default_folder() / "tournaments")
    settings = hashlib.sha256(json.dumps(fixed_settings(tournament)).encode()).hexdigest()[:12]
    stopped = folder.glob(f"{settings}-*-{tournament.seed if has_seed else '*'}.jsonl")
    if latest := max(stopped, default=None):
        if resume:
            return latest
        _tell("tournament.could_resume")
    return folder / f"{settings}-{time.time_ns()}-{tournament.seed}.jsonl"


def _tell(key: str, /, **values: object) -> None:
    print(say(key, **values), file=sys.stderr)
