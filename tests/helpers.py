"""What tests of several parts share: the conformance cases, random games and the command."""

import json
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

from pragt import Game

ROOT = Path(__file__).parents[1]
PRAGT = [sys.executable, "-m", "pragt"]
PATIENCE = 120  # seconds; only a failing test waits this long

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals or its shell")


def read_cases(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


POSITIONS = read_cases(ROOT / "tests/conformance/positions.jsonl")
GAMES = read_cases(ROOT / "tests/conformance/games.jsonl")
OPTION_GAMES = read_cases(ROOT / "tests/conformance/options.jsonl")


def case(name):
    """The game of the first conformance case with that name."""
    return Game.from_record(
        next(c["record"] for c in POSITIONS + GAMES + OPTION_GAMES if c["name"] == name)
    )


def random_game(seed, players=2, rules="classic", moves=10_000, options=None):
    game, chance = Game(players, rules, seed, options), random.Random(seed)
    while not game.over and len(game.moves) < moves:
        game.play(chance.choice(game.legal_moves()))
    return game


def long_game(seed):
    """All 200 rounds, and some 1,500 moves: both players hoard gold, and swap gems for ever."""
    game, chance = Game(["Ida", "Bo"], "classic", seed), random.Random(seed)
    while not game.over:
        moves = [str(move) for move in game.legal_moves()]
        reserves = [move for move in moves if move.startswith("reserve")]
        swaps = [move for move in moves if not move.startswith(("buy", "return gold"))]
        game.play(chance.choice(reserves or swaps or moves))
    return game


def run_pragt(*arguments, typed="", **options):
    return subprocess.run(
        [*PRAGT, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
        **options,
    )


def wait_until(condition, what="the condition"):
    """The condition's first true value."""
    give_up = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < give_up, f"gave up waiting for {what}"
        time.sleep(0.02)
    return value


def option_record(words):
    """The record of the conformance game with options whose name has these words."""
    return next(case["record"] for case in OPTION_GAMES if words in case["name"])
