"""Many live tables: the time from a move to the opponent's frame, the processor time and memory.

    python -m benchmarks.server.load [--tables 3000] [--rate 1000] [--seconds 30] [--whole]

It starts servers of its own on loopback, and talks to nothing else.
"""

import argparse
import asyncio
import gc
import json
import math
import statistics
import tempfile
import time
from collections import deque
from contextlib import ExitStack
from operator import sub
from pathlib import Path

import httpx
import psutil

from benchmarks.server.browsers import Browser
from benchmarks.server.stock import Script, stock_running, whole_games
from pragt.server.network import allow_many_sockets
from pragt.server.tables import deals
from tests.helpers import long_game
from tests.server.postgres import PostgresProcess
from tests.server.process import ServerProcess

ONE_ADDRESS_LIMITS = {"requests_per_minute": 10**7, "sockets_per_address": 10**5}
ARRIVING_AT_ONCE = 50
DIFFERENT_GAMES = 400  # with few, the server would find every position in its caches
LAST_MOVE_SECONDS = 120  # the longest wait for the frames that are still out at the end


class Match:
    """A table whose moves fall due. Each delay counts from then, so a backlog hides nothing."""

    def __init__(self, script: Script, browsers: list[Browser], delays: list[float]):
        self.browsers = browsers
        self._moves, self._revision, self._delays = deque(script.moves), script.revision, delays
        self._due: deque[float] = deque()

    def move_is_due(self, due: float):
        self._due.append(due)
        if len(self._due) == 1:
            self._move()

    def _move(self):
        seat, move = self._moves.popleft()
        self.browsers[seat].socket.on_revision = lambda revision, at: None
        self.browsers[1 - seat].socket.on_revision = self._seen
        self.browsers[seat].move(self._revision, move)

    def _seen(self, revision: int, at: float):
        if revision > self._revision:
            self._revision = revision
            self._delays.append(1000 * (at - self._due.popleft()))
            if self._due:
                self._move()


async def keep_schedule(matches: list[Match], rate: int, moves: int):
    start, sent = time.perf_counter(), 0
    while sent < moves:
        while sent < moves and (due := start + sent / rate) <= time.perf_counter():
            matches[sent % len(matches)].move_is_due(due)
            sent += 1
        await asyncio.sleep(0.001)


async def measure(
    servers: list[ServerProcess], scripts: list[Script], options, postgres=None
) -> dict:
    matches, delays, moves = [], [], options.rate * options.seconds
    for number, script in enumerate(scripts):
        ports = [servers[(number + seat) % len(servers)].port for seat in range(2)]
        seats = zip(ports, script.tokens, strict=True)
        browsers = [Browser(port, script.id, token, not options.whole) for port, token in seats]
        matches.append(Match(script, browsers, delays))
    everyone = [browser for match in matches for browser in match.browsers]
    for step in (Browser.arrive, Browser.get_ready_to_move):
        for first in range(0, len(everyone), ARRIVING_AT_ONCE):
            await asyncio.gather(*map(step, everyone[first : first + ARRIVING_AT_ONCE]))
    gc.disable()  # a pause of this process would be blamed on the server
    processes = [psutil.Process(server.process.pid) for server in servers]

    def spent() -> list[float]:
        return [
            time.perf_counter(),
            sum(sum(process.cpu_times()[:2]) for process in processes),
            time.process_time(),
            postgres.cpu_seconds() if postgres else 0,
            sum(browser.socket.received for browser in everyone),
            sum(browser.requests.received for browser in everyone),
        ]

    await asyncio.sleep(3)  # until the servers have loaded their bots
    before, memory = spent(), 0
    schedule = asyncio.create_task(keep_schedule(matches, options.rate, moves))
    while len(delays) < moves:
        await asyncio.sleep(0.1)
        memory = max(memory, *(process.memory_info().rss for process in processes))
        if time.perf_counter() - before[0] > options.seconds + LAST_MOVE_SECONDS:
            refusals = [text for browser in everyone for text in browser.requests.refusals]
            raise SystemExit(f"{len(delays)} of {moves} moves arrived. Refusals: {refusals[:3]}")
    seconds, server_cpu, own_cpu, postgres_cpu, frames, answers = map(sub, spent(), before)
    await schedule
    for browser in everyone:
        browser.leave()

    percentiles = statistics.quantiles(delays, n=100, method="inclusive")
    return {
        "tables": len(scripts),
        "moves": moves,
        "moves_per_second": round(moves / seconds),
        "median_ms": round(percentiles[49], 1),
        "p99_ms": round(percentiles[98], 1),
        "worst_ms": round(max(delays), 1),
        "largest_server_mb": round(memory / 1e6),
        "server_cpu_ms_per_move": round(1000 * server_cpu / moves, 3),
        "benchmark_cpu_ms_per_move": round(1000 * own_cpu / moves, 3),
        **({"postgres_cpu_ms_per_move": round(1000 * postgres_cpu / moves, 3)} if postgres else {}),
        "frame_bytes": round(frames / moves / 2),
        "answer_bytes": round(answers / moves),
    }


def start_bot_games(server: ServerProcess, count: int):
    """Games between the strongest bots, which think beside the tables of people."""
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
        seat = {"kind": "bot", "bot": "grandmaster"}
        for _ in range(count):
            client.post("/api/tables", json={"seats": [seat, seat]}).raise_for_status()


def parse_options():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=3000)
    parser.add_argument("--rate", type=int, default=1000, help="moves a second, in all")
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--whole", action="store_true", help="whole frames and answers")
    parser.add_argument(
        "--long", type=int, metavar="MOVES", help="endless games, up to this far in"
    )
    parser.add_argument("--bot-games", type=int, default=0, choices=range(101), metavar="0..100")
    parser.add_argument("--postgres", action="store_true", help="start a PostgreSQL to store in")
    parser.add_argument("--servers", type=int, default=1, choices=range(1, 9), metavar="1..8")
    options = parser.parse_args()
    options.moves_each = math.ceil(options.rate * options.seconds / max(1, options.tables))
    if not (1 <= options.tables <= 5000 and 1 <= options.moves_each <= 40):
        parser.error("at most 5,000 tables, and 40 moves at each")
    if options.servers > 1 and not options.postgres:
        parser.error("several servers need --postgres")
    return options


def main():
    options = parse_options()
    if options.long:
        games = [deals.cut(long_game(seed), options.long) for seed in range(10)]
    else:
        games = whole_games(DIFFERENT_GAMES)
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
        postgres = (
            running.enter_context(PostgresProcess(durable=True)) if options.postgres else None
        )
        database = postgres and postgres.database_for("load")
        servers = [
            ServerProcess(Path(folder, str(n)), limits=ONE_ADDRESS_LIMITS, database=database)
            for n in range(options.servers)
        ]
        stock = servers[0].data, games, options.tables, options.moves_each, database
        scripts = stock_running(*stock)
        for server in servers:
            running.enter_context(server)
        start_bot_games(servers[0], options.bot_games)
        print(json.dumps(asyncio.run(measure(servers, scripts, options, postgres)), indent=1))


if __name__ == "__main__":
    allow_many_sockets()
    main()
