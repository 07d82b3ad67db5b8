"""Keeps a terminal game's files up to date, and tells the player where they are."""

import json
import os
import shlex
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console

from pragt.cli.language import say
from pragt.cli.terminal import saving
from pragt.locale import PragtError
from pragt.rules import Game


class Autosave:
    def __init__(self, game: Game, file: Path, console: Console) -> None:
        self._game = game
        self._files = [file]
        self._on_disk: Path | None = file if file.exists() else None  # holds the game as it stands
        self._warned = False
        self._console = console

    def save(self) -> None:
        """Write every file. A failure is told once, and the game goes on."""
        self._on_disk = None
        for file in self._files:
            try:
                saving.save(self._game, file)
                self._on_disk = file
            except PragtError as error:
                if not self._warned:
                    self._warned = True
                    self._console.print(say("terminal.cannot_save", cause=error.message))

    def save_as(self, name: str) -> None:
        """Keep the game in that file too, from now on."""
        file = Path.home() / name[2:] if name.startswith("~/") else Path(name or self._files[-1])
        if file not in self._files:
            saving.check_unused(file)
        saving.save(self._game, file)
        self._files = [*(other for other in self._files if other != file), file]
        self._on_disk = file
        self._console.print(say("terminal.saved", path=file))

    def say_where_it_is(self, players: Sequence[str]) -> None:
        """`players` are those that the command to go on has to name."""
        if self._on_disk is None:  # Ctrl-C may have come in the middle of saving
            self.save()
        if self._on_disk is None:
            self._console.print(say("terminal.not_saved"))
            print(json.dumps(self._game.to_record()))
            return
        path = _for_the_shell(str(self._on_disk))
        if self._game.over:
            self._console.print(say("terminal.replay_with", path=path), soft_wrap=True)
            self._console.print(say("terminal.review_with", path=path), soft_wrap=True)
        else:
            words = " ".join([path, *map(_for_the_shell, players)])
            self._console.print(say("terminal.resume_with", path=words), soft_wrap=True)


def _for_the_shell(word: str) -> str:
    return f'"{word}"' if os.name == "nt" else shlex.quote(word)
