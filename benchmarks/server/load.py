"""Many live tables on one server: the time from a move to the opponent's frame, and the memory.

    python -m benchmarks.server.load [--tables 1000] [--rate 200] [--seconds 60] [--bot-games 0]

It starts a server of its own on loopback, and talks to nothing else.
"""

import argparse
import asyncio
import gc
import json
import math
import re
import statistics
import tempfile
import time
from pathlib import Path

import httpx
import psutil
from websockets.asyncio.client import connect

from benchmarks.server.stock import Script, stock_running, whole_games
from pragt.server.network import allow_many_sockets
from tests.server.process import ServerProcess

ONE_ADDRESS_LIMITS = {"requests_per_minute": 10**6, "sockets_per_address": 10**5}
REVISION = re.compile(r'"revision":(\d+)')


class Player:
    """One browser: a socket for frames, and a kept-alive connection for moves."""

    def __init__(self, port: int, table_id: str, token: str):
        self._port, self._path, self._token = port, f"/api/tables/{table_id}", token
        self._awaited: dict[int, asyncio.Future] = {}

    async def arrive(self):
        address = f"ws://127.0.0.1:{self._port}{self._path}/events"
        self._socket = await connect(address, proxy=None, ping_interval=None, open_timeout=60)
        await self._socket.send(json.dumps({"token": self._token}))
        assert json.loads(await self._socket.recv())["type"] == "table"
        self._listener = asyncio.create_task(self._listen())
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)

    async def leave(self):
        self._listener.cancel()
        self._writer.close()
        await self._socket.close()

    def frame_time(self, revision: int) -> asyncio.Future:
        self._awaited[revision] = asyncio.get_running_loop().create_future()
        return self._awaited[revision]

    async def move(self, revision: int, move: str):
        # By hand, as an HTTP library would use more of the shared processor than the server does.
        body = json.dumps({"revision": revision, "move": move})
        self._writer.write(
            f"POST {self._path}/moves HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Authorization: Bearer {self._token}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = await self._reader.readuntil(b"\r\n\r\n")
        answer = await self._reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        assert head.startswith(b"HTTP/1.1 200"), answer

    async def _listen(self):
        async for frame in self._socket:
            if awaited := self._awaited.pop(int(REVISION.search(frame)[1]), None):
                awaited.set_result(time.perf_counter())


async def play(script: Script, players: list[Player], due_times: list[float]) -> list[float]:
    """Each delay counts from when the move was due, so a late sender hides nothing."""
    delays = []
    for due, (seat, move) in zip(due_times, script.moves, strict=False):
        await asyncio.sleep(due - time.perf_counter())
        seen = players[1 - seat].frame_time(script.revision + 1)
        await players[seat].move(script.revision, move)
        script.revision += 1
        delays.append(await seen - due)
    return delays


async def measure(server: ServerProcess, scripts: list[Script], rate: int, seconds: int) -> dict:
    tables = [[Player(server.port, one.id, token) for token in one.tokens] for one in scripts]
    everyone = [player for table in tables for player in table]
    for first in range(0, len(everyone), 50):
        await asyncio.gather(*(player.arrive() for player in everyone[first : first + 50]))
    gc.disable()  # a pause of this process would be blamed on the server

    process = psutil.Process(server.process.pid)
    cpu_before, start = sum(process.cpu_times()[:2]), time.perf_counter() + 0.5
    due = [start + number / rate for number in range(rate * seconds)]
    playing = asyncio.gather(
        *(play(one, tables[n], due[n :: len(scripts)]) for n, one in enumerate(scripts))
    )
    memory = 0
    while not playing.done():
        memory = max(memory, process.memory_info().rss)
        await asyncio.wait([playing], timeout=0.25)
    elapsed, cpu = time.perf_counter() - start, sum(process.cpu_times()[:2]) - cpu_before
    delays = [1000 * delay for table in playing.result() for delay in table]
    await asyncio.gather(*(player.leave() for player in everyone))

    percentiles = statistics.quantiles(delays, n=100, method="inclusive")
    return {
        "tables": len(scripts),
        "sockets": len(everyone),
        "moves": len(delays),
        "moves_per_second": round(len(delays) / elapsed, 1),
        "median_ms": round(percentiles[49], 1),
        "p99_ms": round(percentiles[98], 1),
        "worst_ms": round(max(delays), 1),
        "server_peak_mb": round(memory / 1e6),
        "server_cpu_ms_per_move": round(1000 * cpu / len(delays), 2),
    }


def start_bot_games(server: ServerProcess, count: int):
    """Games between the strongest bots, which think for as long as the benchmark lasts."""
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
        seat = {"kind": "bot", "bot": "grandmaster"}
        for _ in range(count):
            client.post("/api/tables", json={"seats": [seat, seat]}).raise_for_status()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--rate", type=int, default=200, help="moves a second, in all")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--bot-games", type=int, default=0, choices=range(101), metavar="0..100")
    options = parser.parse_args()
    moves_each = math.ceil(options.rate * options.seconds / max(1, options.tables))
    if not (1 <= options.tables <= 5000 and 1 <= moves_each <= 40 and options.seconds <= 600):
        parser.error("at most 5,000 tables, 600 seconds and 40 moves at each table")

    with tempfile.TemporaryDirectory() as folder:
        server = ServerProcess(Path(folder), limits=ONE_ADDRESS_LIMITS)
        scripts = stock_running(server.data, whole_games(), options.tables, moves_each)
        with server:
            start_bot_games(server, options.bot_games)
            work = measure(server, scripts, options.rate, options.seconds)
            print(json.dumps(asyncio.run(asyncio.wait_for(work, options.seconds + 300)), indent=1))


if __name__ == "__main__":
    allow_many_sockets()
    main()
