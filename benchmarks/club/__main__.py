"""How long the club's pages wait for a server with 10,000 players and a million games.

    python -m benchmarks.club [--postgres] [--data FOLDER | --database URL]

With `--data` or `--database`, what has been filled is kept and used again.
"""

import argparse
import os
import statistics
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

from sqlalchemy import func, select, text

from benchmarks.club import competing_stock, stock
from pragt.server.storage import Database, schema
from tests.server.client import Api, accepted
from tests.server.postgres import PostgresProcess
from tests.server.process import ServerProcess

PLAYERS_PAGES = {
    "Start page": ["/games?result=running&limit=100", "/games?result=over&limit=4"],
    "Games": ["/games"],
    "Games, a late page": ["/games?after=over-{long_ago}-0"],
    "Games, by a rival never met": ["/games?rival=nobody"],
    "Games, by rules, result and date": ["/games?rules=classic&result=won&since={long_ago}"],
    "Progress": ["/progress"],
    "Player": [""],
}
OWNERS_PAGES = {"Players": ["/api/players"], "Players, by name": ["/api/players?name=nobody"]}
LISTED_TABLES = 100
WARMING_SECONDS = 30  # a server that has just started is busy loading its bots


def fill(server: ServerProcess, players: int, games: int) -> None:
    server.data.path.mkdir(parents=True, exist_ok=True)
    with closing(Database(server.database)), server.connection() as connection:
        if connection.scalar(select(func.count()).select_from(schema.players)):
            return
        if connection.dialect.name == "postgresql":  # skips the checks of foreign keys
            connection.execute(text("SET session_replication_role = replica"))
        stock.fill(connection, players, games)
        competing_stock.fill(connection, [stock.player_id(number) for number in range(players)])
    if connection.dialect.name == "postgresql":  # as its autovacuum would have done by now
        with connection.engine.execution_options(isolation_level="AUTOCOMMIT").connect() as free:
            free.execute(text("VACUUM ANALYZE"))


def processes_of(server: ServerProcess) -> list[int]:
    """With PostgreSQL's, which must run on this machine."""
    if isinstance(server.database, Path):
        return [server.process.pid]
    with server.connection() as connection:
        backends = "SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()"
        return [server.process.pid, *connection.scalars(text(backends))]


def cpu_seconds(processes: list[int]) -> float:
    """From Linux's scheduler, which counts in nanoseconds."""
    threads = (file for pid in processes for file in Path(f"/proc/{pid}/task").glob("*/schedstat"))
    return sum(int(file.read_text().split()[0]) for file in threads) / 1e9


def report(api: Api, name: str, visits: list[tuple[list[str], str]]) -> None:
    """A visit is a page's requests, made one after the other, and their key."""
    processes, waits, costs = processes_of(api.server), [], []
    for paths, key in visits:
        used, start = cpu_seconds(processes), time.perf_counter()
        for path in paths:
            api.get(path, token=key).raise_for_status()
        waits.append(1000 * (time.perf_counter() - start))
        costs.append(1000 * (cpu_seconds(processes) - used))
    figures = [measure(some) for some in (waits, costs) for measure in (statistics.median, max)]
    print(f"{name:<48}", *(f"{figure:8.1f}" for figure in figures), flush=True)


def visit_by(number: int, tails: list[str]) -> tuple[list[str], str]:
    long_ago = int(time.time()) - 2 * 365 * 86_400
    own = f"/api/players/{stock.player_id(number)}"
    return [own + tail.format(long_ago=long_ago) for tail in tails], stock.player_key(number)


def measure(api: Api, players: int, repeats: int) -> None:
    for _ in range(LISTED_TABLES - len(accepted(api.get("/api/lobby"))["tables"])):
        api.create("Ida", "open", listed=True)
    games = accepted(api.get(f"/api/players/{stock.player_id(0)}"))["games"]
    print(f"The regular has finished {games} games. Load average {os.getloadavg()[0]:.1f}.")
    print(f"{'ms':<48}", *(f"{title:>8}" for title in ("wait", "slowest", "CPU", "most")))
    others = iter(range(10, players, 10))  # each visits once, so no rows are in a server's cache
    for name, tails in PLAYERS_PAGES.items():
        report(api, name, [visit_by(next(others), tails) for _ in range(repeats)])
        report(api, f"{name}, the regular", [visit_by(0, tails)] * repeats)
    for name, paths in OWNERS_PAGES.items():
        report(api, name, [(paths, api.server.data.owner_key())] * repeats)
    for path in competing_stock.ROUTES:
        report(api, path, [([path], stock.player_key(0))] * repeats)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--players", type=int, default=10_000)
    parser.add_argument("--games", type=int, default=1_000_000)
    parser.add_argument("--repeats", type=int, default=20)
    parser.add_argument("--postgres", action="store_true", help="start a PostgreSQL of its own")
    parser.add_argument("--database", help="the address of an empty PostgreSQL database")
    parser.add_argument("--data", type=Path)
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = options.data or Path(stack.enter_context(tempfile.TemporaryDirectory()))
        address = options.database
        if options.postgres:
            address = stack.enter_context(PostgresProcess(durable=True)).database_for("club")
        server = ServerProcess(folder, database=address)
        fill(server, options.players, options.games)
        with server, Api(server) as api:
            time.sleep(WARMING_SECONDS)
            measure(api, options.players, options.repeats)


if __name__ == "__main__":
    main()
