"""Reads the positions that games are to start from."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pragt.locale import Message, PragtError
from pragt.rules import Game, View
from pragt.rules.files import FilePath, parse_json, read_bytes, read_text
from pragt.rules.position_text import is_position_text

_SUFFIXES = (".json", ".jsonl", ".txt")
_ONE_LINE_OF_JSON = re.compile(r"\s*\{.*\}\s*")


def load_positions(path: FilePath) -> list[View]:
    """Those in a file, or in a folder's files by name. A record gives its last position."""
    files = [Path(path)]
    if files[0].is_dir():
        files = sorted(f for f in files[0].glob("[!.]*") if f.suffix.lower() in _SUFFIXES)
    positions = [position for file in files for position in _load_file(file)]
    if not positions:
        raise PragtError(Message("arena.no_positions", path=path))
    return positions


def _load_file(file: Path) -> list[View]:
    content, place, positions = read_bytes(file), str(file), []
    try:
        for line, entry in _entries(read_text(content)).items():
            place = f"{file}:{line}"
            data = parse_json(entry.encode()) if entry.lstrip().startswith(("{", "[")) else entry
            if not isinstance(data, list):
                positions.append(_position(data))
                continue
            for index, item in enumerate(data):
                place = f"{file}[{index}]"
                positions.append(_position(item))
    except PragtError as error:
        raise PragtError(Message("data.at", place=place, cause=error.message)) from None
    return positions


def _entries(text: str) -> dict[int, str]:
    """By the number of its first line. An entry goes on until a line that begins another."""
    entries: dict[int, str] = {}
    start, in_json = 0, False  # whether the entry is JSON on several lines, which fills the file
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        whole = _ONE_LINE_OF_JSON.fullmatch(line)
        if not entries or (not in_json and (whole or is_position_text(line))):
            start, in_json = number, not whole and not is_position_text(line)
        entries[start] = f"{entries.get(start, '')}{line}\n"
    return entries


def _position(data: Any) -> View:
    if isinstance(data, str):
        return View.from_text(data)
    if isinstance(data, Mapping) and "format" not in data:
        return View.from_dict(data)
    game = Game.from_record(data)
    return game.view(game.turn)
