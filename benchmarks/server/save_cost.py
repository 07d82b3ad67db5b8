"""The processor time that storing a move takes, early and late in a very long game.

python -m benchmarks.server.save_cost [--tables 3000] [--together 16] [--rounds 9]
"""

import argparse
import asyncio
import json
import statistics
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from pragt.server.storage import Database, TableStore
from pragt.server.tokens import new_table_id
from tests.server.tables import new_table

PLIES = (10, 1_000)


def long_game(plies: int, rounds: int) -> list:
    """A table with a clock after that many moves, and then after each of the next."""
    table, states = new_table("Ida", "Bo", "Cy", "Di", seconds=3600), []
    for ply in range(1, plies + rounds + 1):
        table = table.draft()
        table.play(min(table.game.legal_moves(), key=lambda move: "buy" in str(move)), now=ply)
        states.append(table)
    return states[plies - 1 :]


async def measure(store: TableStore, count: int, together: int, rounds: int) -> dict:
    games = {plies: long_game(plies, rounds) for plies in PLIES}
    ids = {plies: [new_table_id() for _ in range(count // len(PLIES))] for plies in PLIES}
    for plies, states in games.items():
        await store.add(*(replace(states[0], id=one) for one in ids[plies]))
    costs = {plies: [] for plies in PLIES}
    for number in range(rounds):
        for plies, states in games.items():
            changes = [[replace(s, id=one) for s in states[number:][:2]] for one in ids[plies]]
            began = time.process_time()
            for first in range(0, len(changes), together):
                await asyncio.gather(*(store.save(*one) for one in changes[first:][:together]))
            costs[plies].append(round((time.process_time() - began) / len(changes) * 1e6))
    return {
        f"µs at move {plies}": {"median": statistics.median(us), "range": [min(us), max(us)]}
        for plies, us in costs.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=3_000)
    parser.add_argument("--together", type=int, default=16, help="moves that arrive at once")
    parser.add_argument("--rounds", type=int, default=9)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, closing(Database(Path(folder, "db"))) as database:
        work = measure(TableStore(database), options.tables, options.together, options.rounds)
        print(json.dumps(asyncio.run(work), ensure_ascii=False))


if __name__ == "__main__":
    main()
