"""A tournament on disk: a line of JSON for its settings, and then one for each finished game.

The bots that a file names are only compared with those that the caller gives, and never run.
"""

import hashlib
import json
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError

from pragt.lab.arena.referee import Outcome, PlayedGame
from pragt.lab.arena.tournament import Tournament
from pragt.locale import Message, PragtError
from pragt.locale.stored import StoredMessage
from pragt.rules.errors import quote
from pragt.rules.files import FilePath, file_fault, write_file

FORMAT = "pragt-tournament"
VERSION = 1

_Count = Annotated[int, Field(ge=0, lt=2**53)]


class _Outcome(BaseModel):
    score: Annotated[float, Field(ge=0, le=1)]
    moves: _Count
    seconds: Annotated[float, Field(ge=0, allow_inf_nan=False)]
    forfeit: dict[str, str] | None = None


class _Game(BaseModel):
    game: _Count
    rounds: _Count
    outcomes: tuple[_Outcome, _Outcome]


class _Heading(BaseModel):
    seed: int
    settings: dict[str, Any]


def fixed_settings(tournament: Tournament) -> dict[str, Any]:
    """All but the seed that must stay the same for games to count in one tournament."""
    names = ("bots", "gauntlet", "rules", "options", "time_ms", "simulations")
    texts = "\n".join(position.to_text() for position in tournament.positions)
    return {name: getattr(tournament, name) for name in names} | {
        "bots": list(tournament.bots),
        "positions": hashlib.sha256(texts.encode()).hexdigest()[:16] if texts else None,
    }


class Journal:
    """Reads the file, if there is one. Nothing is written before `open`."""

    def __init__(self, path: FilePath) -> None:
        self._path = Path(path)
        self._heading: _Heading | None = None
        self._games: dict[int, _Game] = {}
        if lines := self._read_lines():
            self._check_format(lines[0][1])
            self._parse(lines)

    @property
    def seed(self) -> int | None:
        """That of the file's games, if it has any."""
        return self._heading.seed if self._heading and self._games else None

    def games_of(self, tournament: Tournament) -> list[PlayedGame]:
        """The games that the tournament need not play again. Refuses those of another one."""
        if self._heading and self._games:
            kept = self._heading.settings | {"seed": self._heading.seed}
            for name, value in (fixed_settings(tournament) | {"seed": tournament.seed}).items():
                if kept.get(name) != value:
                    key = "other_positions" if name == "positions" else "other"
                    shown = {"kept": _shown(kept.get(name)), "given": _shown(value)}
                    raise self._refusal(f"tournament.file.{key}", setting=name, **shown)
        return [_played(game) for game in self._games.values() if tournament.has_game(game.game)]

    def open(self, tournament: Tournament) -> list[PlayedGame]:
        """As `games_of`, and the file is written anew, so that whole lines can be added to it."""
        games = self.games_of(tournament)
        heading = {"format": FORMAT, "version": VERSION, "seed": tournament.seed}
        first_line = json.dumps(heading | {"settings": fixed_settings(tournament)}) + "\n"
        write_file(self._path, "".join([first_line, *map(_line, self._games.values())]))
        return games

    def add(self, game: PlayedGame) -> None:
        first, second = (
            _Outcome(
                score=outcome.score,
                moves=outcome.moves,
                seconds=outcome.seconds,
                forfeit=StoredMessage.to_dict(outcome.forfeit) if outcome.forfeit else None,
            )
            for outcome in game.outcomes
        )
        line = _line(_Game(game=game.number, rounds=game.rounds, outcomes=(first, second)))
        try:
            with self._path.open("ab") as file:
                file.write(line.encode())
        except OSError as error:
            raise self._refusal("file.unwritable", reason=file_fault(error)) from error

    def _read_lines(self) -> list[tuple[int, str]]:
        try:
            content = self._path.read_bytes() if self._path.is_file() else b""
        except OSError as error:
            raise self._refusal("file.unreadable", reason=file_fault(error)) from error
        text = content.decode(json.detect_encoding(content), errors="replace")
        return [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip()]

    def _check_format(self, first_line: str) -> None:
        try:
            heading = json.loads(first_line)
            if heading["format"] == FORMAT and heading["version"] >= 1:
                if heading["version"] > VERSION:
                    raise self._refusal("tournament.file.newer")
                return
        except (ValueError, LookupError, TypeError, RecursionError):
            pass
        raise self._refusal("tournament.file.foreign")

    def _parse(self, lines: list[tuple[int, str]]) -> None:
        for number, line in lines:
            try:
                if self._heading is None:
                    self._heading = _Heading.model_validate(json.loads(line))
                else:
                    game = _Game.model_validate_json(line)
                    self._games.setdefault(game.game, game)
            except ValidationError as error:
                # A crash can cut the last line short. That game is played again.
                is_cut = number == lines[-1][0] and error.errors()[0]["type"] == "json_invalid"
                if not is_cut:
                    raise self._refusal("tournament.file.damaged", line=number) from None

    def _refusal(self, key: str, **values: object) -> PragtError:
        return PragtError(Message(key, path=self._path, **values))


def _line(game: _Game) -> str:
    return json.dumps(game.model_dump(exclude_none=True)) + "\n"


def _played(game: _Game) -> PlayedGame:
    """Without its record and logs, which the file does not hold."""
    outcomes = tuple(
        Outcome(
            one.score,
            StoredMessage(one.forfeit) if one.forfeit else None,
            one.moves,
            one.seconds,
            "",
        )
        for one in game.outcomes
    )
    return PlayedGame(game.game, outcomes, game.rounds, {})


def _shown(value: object) -> str:
    return quote(json.dumps(value, ensure_ascii=False), 200)
