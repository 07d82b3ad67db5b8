"""Measures how far the coach can be trusted: `python -m benchmarks.coach`. See docs/coach.md.

Moves are judged just as a review judges them. The games and playouts think less, to be cheap.
"""

import argparse
import random
import time
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from benchmarks.coach import account, calibration, live, verdicts
from benchmarks.coach.account import Series
from benchmarks.coach.games import self_play
from pragt import Game
from pragt.coach.engine import engine_id
from pragt.rules import Options, parse_options
from pragt.rules.options import EXPANSIONS

PARTS = ("calibration", "blunders", "own", "account", "ranking", "expansions", "mistakes", "live")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    for name, default, meaning in (
        ("players", 2, "in every game"),
        ("seed", 1, "of the deals and the sampling"),
        ("games", 500, "for each calibration"),
        ("positions", 3, "from each of those games"),
        ("game-simulations", 200, "a move, in all games"),
        ("blunders", 100, "to plant"),
        ("mistakes", 100, "to find by playouts"),
        ("playouts", 100, "that measure a move"),
        ("playout-simulations", 12, "a move, in those"),
        ("own", 500, "moves of the grandmaster's"),
        ("own-simulations", 10_000, "for each of those"),
        ("level-games", 200, "between different levels, to review whole"),
        ("ranked-games", 300, "the same, between levels two steps apart"),
        ("expansion-games", 15, "the same, in each expansion"),
        ("level-simulations", 10_000, "a move, for the grandmaster in those"),
        ("timed", 8, "of those games, to review on a server"),
    ):
        parser.add_argument(f"--{name}", type=int, default=default, help=f"{meaning} ({default})")
    parser.add_argument("--option", action="append", default=[], help="of every game: target=21")
    parser.add_argument("--folder", type=Path, default="runs/coach", help="for the whole reviews")
    parser.add_argument("--show-reasons", action="store_true", help="of the costliest decisions")
    return parser.parse_args()


class Measurements:
    """One method for each part. They share their games."""

    def __init__(self, asked: argparse.Namespace, options: Options) -> None:
        self._asked, self._options = asked, options
        self._played: list[Game] = []

    def calibration(self, chance: random.Random) -> None:
        games = list(islice(self._games(), self._asked.games))
        calibration.measure(games, self._asked.positions, chance)

    def blunders(self, chance: random.Random) -> None:
        cases = verdicts.planted_blunders(self._games(), chance)
        verdicts.count_marked("Planted blunders", cases, self._asked.blunders, {"blunder"})

    def mistakes(self, chance: random.Random) -> None:
        effort = self._asked.playouts, self._asked.playout_simulations
        cases = verdicts.measured_mistakes(self._games(), *effort, chance)
        verdicts.count_marked("Mistakes by playouts", cases, self._asked.mistakes, account.SERIOUS)

    def own(self, chance: random.Random) -> None:
        cases = verdicts.own_moves(self._games(), self._asked.own_simulations, chance)
        verdicts.count_marked("The grandmaster's moves", cases, self._asked.own, account.SERIOUS)

    def account(self, _: random.Random) -> None:
        self._review_whole(self._asked.level_games)

    def ranking(self, _: random.Random) -> None:
        account.measure_ranking(self._series(), self._asked.ranked_games, self._asked.folder)

    def expansions(self, chance: random.Random) -> None:
        for expansion in EXPANSIONS:
            print(f"With {expansion}:")
            with_it = Measurements(self._asked, Options(expansion=expansion))
            with_it.calibration(chance)
            with_it._review_whole(self._asked.expansion_games)

    def live(self, _: random.Random) -> None:
        live.measure([self._series().game(number) for number in range(self._asked.timed + 1)])

    def _review_whole(self, games: int) -> None:
        if games:
            asked = self._asked
            account.measure(self._series(), games, asked.folder, show=asked.show_reasons)

    def _series(self) -> Series:
        asked = self._asked
        return Series(asked.players, asked.seed, asked.level_simulations, self._options)

    def _games(self) -> Iterator[Game]:
        """The same games for every part, and as many more as it needs."""
        asked = self._asked
        for number in count():
            if number == len(self._played):
                effort = asked.game_simulations
                self._played.append(
                    self_play(asked.players, number, asked.seed, effort, self._options)
                )
            yield self._played[number]


def main() -> None:
    asked = parse_arguments()
    measurements = Measurements(asked, parse_options(asked.option, asked.players))
    print(f"Engine {engine_id()}")
    for part in asked.only:
        started = time.process_time()
        getattr(measurements, part)(random.Random(f"{asked.seed} {part}"))
        print(f"  [{time.process_time() - started:.0f} s of CPU]", flush=True)


if __name__ == "__main__":
    main()
