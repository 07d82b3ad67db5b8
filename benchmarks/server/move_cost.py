"""The server's processor time for a move, side by side with another version of Pragt.

    python -m benchmarks.server.move_cost OTHER/src [--rounds 12] [--games 4]

It starts both servers on loopback. In each round they take turns to host whole games between two
players, who both have a socket open: this version with compact and with whole frames.
"""

import argparse
import json
import random
import statistics
import tempfile
from pathlib import Path

import psutil

from tests.server.client import MINIMAL, Api, accepted, applied, brisk_move, next_frame
from tests.server.process import ServerProcess

LIMITS = {"requests_per_minute": 10**6, "tables_per_minute": 10**6}  # that every version knows


def play_game(api: Api, compact: bool, chance: random.Random) -> tuple[float, int]:
    """The server's seconds, and the moves that they went to."""
    players, process = api.friends(), psutil.Process(api.server.process.pid)
    with players[0].socket(compact=compact) as first, players[1].socket(compact=compact) as second:
        sockets, headers = (first, second), MINIMAL if compact else {}
        tables = [next_frame(socket) for socket in sockets]
        before = sum(process.cpu_times()[:2])
        while (turn := tables[0]["view"]["turn"]) is not None:
            move, revision = brisk_move(tables[turn]["view"], chance), tables[turn]["revision"]
            accepted(players[turn].move(move, revision, headers=headers))
            tables = [after(*reader, revision) for reader in zip(sockets, tables, strict=True)]
        return sum(process.cpu_times()[:2]) - before, tables[0]["view"]["ply"]


def after(socket, table: dict, revision: int) -> dict:
    while table["revision"] <= revision:
        table = applied(table, next_frame(socket))
    return table


def measure(this: Api, other: Api, rounds: int, games: int) -> dict:
    ways = {"compact": (this, True), "whole": (this, False), "other": (other, False)}
    chance, costs = random.Random(1), {name: [] for name in ways}
    for _ in range(rounds + 1):
        played = [[play_game(*way, chance) for way in ways.values()] for _ in range(games)]
        for name, own in zip(ways, zip(*played, strict=True), strict=True):
            seconds, moves = map(sum, zip(*own, strict=True))
            costs[name].append(1000 * seconds / moves)
    # The first round overlaps the servers' start.
    return {name: summary(own[1:], costs["other"][1:]) for name, own in costs.items()}


def summary(costs: list[float], others: list[float]) -> dict:
    ratios = [cost / other for cost, other in zip(costs, others, strict=True)]
    mean, margin = statistics.mean(ratios), 2.2 * statistics.stdev(ratios) / len(ratios) ** 0.5
    return {
        "ms_per_move": round(statistics.median(costs), 2),
        "ratio": round(mean, 3),
        "ratio_interval": [round(mean - margin, 3), round(mean + margin, 3)],  # 95% at 12 rounds
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("other", type=Path, help="the src folder of the other version")
    parser.add_argument("--rounds", type=int, default=12, choices=range(2, 101), metavar="2..100")
    parser.add_argument("--games", type=int, default=4, choices=range(1, 101), metavar="1..100")
    options = parser.parse_args()
    other_path = {"PYTHONPATH": str(options.other.resolve())}
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder, "this"), limits=LIMITS) as this,
        ServerProcess(Path(folder, "other"), limits=LIMITS, env=other_path) as other,
        Api(this) as this_api,
        Api(other) as other_api,
    ):
        print(json.dumps(measure(this_api, other_api, options.rounds, options.games)))


if __name__ == "__main__":
    main()
