"""How long people wait for the grandmaster when many play it at once.

    python -m benchmarks.server.bot_wait [--people 20] [--seconds 40] [--pause 0]

It starts a server of its own on loopback. A wait runs from the move that ends a person's turn
until it is their turn again, so it covers the bot's returns too.
"""

import argparse
import json
import random
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from pragt.bots.warmup import fill_cache
from tests.server.client import Api, accepted, brisk_move, next_frame
from tests.server.conftest import GENEROUS
from tests.server.process import ServerProcess

SEATS = [{"kind": "human"}, {"kind": "bot", "bot": "grandmaster"}]


def waits_of_one(api: Api, seed: int, end: float, pause: float) -> list[float]:
    chance, waits = random.Random(seed), []
    while time.perf_counter() < end:
        person = api.create(seats=SEATS)
        with person.socket() as socket:
            table = next_frame(socket)
            while table["can"]["move"] and time.perf_counter() < end:
                time.sleep(chance.uniform(0, 2 * pause))
                sent = time.perf_counter()
                table = accepted(person.move(brisk_move(table["view"], chance), table["revision"]))
                if table["view"]["turn"] == 1:
                    table = after_the_bot(socket, table["revision"])
                    waits.append(time.perf_counter() - sent)
    return waits


def after_the_bot(socket, revision: int) -> dict:
    return next_frame(socket, lambda new: new["revision"] > revision and new["view"]["turn"] != 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--people", type=int, default=20, choices=range(1, 101), metavar="1..100")
    parser.add_argument("--seconds", type=int, default=40)
    parser.add_argument("--pause", type=float, default=0, help="a person's mean time to think")
    options = parser.parse_args()
    fill_cache()  # or a simple bot would stand in
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder), limits=GENEROUS) as server,
        Api(server) as api,
        ThreadPoolExecutor(options.people) as people,
    ):
        api.create(seats=SEATS[::-1]).play()  # until the search has loaded
        end = time.perf_counter() + options.seconds
        playing = [
            people.submit(waits_of_one, api, seed, end, options.pause)
            for seed in range(options.people)
        ]
        waits = [wait for one in playing for wait in one.result()]
    percentiles = statistics.quantiles(waits, n=100, method="inclusive")
    figures = {"median_s": percentiles[49], "p95_s": percentiles[94], "worst_s": max(waits)}
    print(json.dumps({"turns": len(waits), **{key: round(s, 2) for key, s in figures.items()}}))


if __name__ == "__main__":
    main()
