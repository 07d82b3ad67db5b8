"""Whether start-up and moves slow down as stored games pile up.

    python -m benchmarks.server.storage [--games 10000 100000] [--rounds 9]

The sizes take turns, so that a busy moment on the machine hits them alike.
"""

import argparse
import json
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import httpx

from benchmarks.server.stock import Script, stock_finished, stock_running, whole_games
from tests.server.process import ServerProcess

TABLES_A_ROUND = 40


def timed(step, *arguments) -> float:
    start = time.perf_counter()
    step(*arguments)
    return 1000 * (time.perf_counter() - start)


def one_round(server: ServerProcess, scripts: list[Script]) -> dict[str, float]:
    def start():
        server.start(port=0)
        client.get(f"{server.url}/").raise_for_status()

    def move(script: Script):
        seat, text = script.moves[script.revision]
        client.post(
            f"{server.url}/api/tables/{script.id}/moves",
            json={"revision": script.revision, "move": text},
            headers={"Authorization": f"Bearer {script.tokens[seat]}"},
        ).raise_for_status()
        script.revision += 1

    with httpx.Client(trust_env=False, timeout=60) as client:
        try:
            return {
                "start_ms": timed(start),
                "move_from_disk_ms": statistics.median(timed(move, one) for one in scripts),
                "move_in_memory_ms": statistics.median(timed(move, one) for one in scripts),
            }
        finally:
            server.stop()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, nargs="+", default=[10_000, 100_000])
    parser.add_argument("--rounds", type=int, default=9, choices=range(1, 16), metavar="1..15")
    options = parser.parse_args()
    if max(options.games) > 500_000:
        parser.error("at most 500,000 games")

    games = whole_games()
    figures = defaultdict(lambda: defaultdict(list))
    with tempfile.TemporaryDirectory() as folder:
        servers = {size: ServerProcess(Path(folder, str(size))) for size in options.games}
        scripts = {}
        for size, server in servers.items():
            stock_finished(server.data, games, size)
            scripts[size] = stock_running(server.data, games, TABLES_A_ROUND, 2 * options.rounds)
        for _ in range(options.rounds):
            for size, server in servers.items():
                for name, value in one_round(server, scripts[size]).items():
                    figures[size][name].append(value)
        for size, server in servers.items():
            spreads = {
                name: f"{statistics.median(values):.1f} ({min(values):.1f} to {max(values):.1f})"
                for name, values in figures[size].items()
            }
            megabytes = round(server.data.database.stat().st_size / 1e6)
            print(json.dumps({"games": size, "database_mb": megabytes, **spreads}))


if __name__ == "__main__":
    main()
