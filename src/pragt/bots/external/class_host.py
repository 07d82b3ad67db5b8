"""Runs a `module:Class` bot as a program of its own, so that no fault of its can harm the game.

Usage: python -m pragt.bots.external.class_host MODULE:CLASS SETUP [FOLDER TO IMPORT FROM]...

SETUP is JSON: the bot's own `settings`, and `timed`, whether the match has set a thinking time.
"""

import functools
import importlib
import json
import os
import sys
from pathlib import Path
from typing import Any, NoReturn

from pragt.bots.external.constructor import Constructor
from pragt.bots.external.process import NOT_FOUND
from pragt.locale import PragtError
from pragt.locale.system import user_language
from pragt.rules import View


def serve(name: str, setup: dict[str, Any], folders: list[str]) -> None:
    # The protocol moves to private descriptors, so that the bot is free to print.
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr

    sys.path[:0] = [str(Path.cwd()), *folders]
    bot_class = _find_class(name)
    try:
        constructor = Constructor(bot_class, **setup)
    except PragtError as error:
        _cannot_start(error.message.text(user_language()))
    game, bot = None, None
    for line in requests:
        request = json.loads(line)
        if request["type"] != "choose":
            continue
        if bot is None or request["game"] != game:
            game, bot = request["game"], constructor.create(request["seed"], request["time_ms"])
        move = bot.choose(View.from_dict(request["view"]))
        print(json.dumps({"move": str(move)}), file=answers, flush=True)


def _find_class(name: str) -> Any:
    module_name, _, class_name = name.rpartition(":")
    if module_name.endswith(".py"):
        file = Path(module_name)
        sys.path.insert(0, str(file.resolve().parent))
        module_name = file.stem
    try:
        module = importlib.import_module(module_name)
    except ModuleNotFoundError as error:
        _cannot_start(error)
    try:
        return functools.reduce(getattr, class_name.split("."), module)
    except AttributeError as error:
        _cannot_start(error)


def _cannot_start(reason: object) -> NoReturn:
    sys.stderr.buffer.write(f"{reason}\n".encode(errors="replace"))  # the log is read as UTF-8
    sys.exit(NOT_FOUND)


if __name__ == "__main__":
    serve(sys.argv[1], json.loads(sys.argv[2]), sys.argv[3:])
