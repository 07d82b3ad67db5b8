"""How long do people wait for the coach, and does a review hold up the tables?

It starts a server of its own, and needs the `test` extra and an idle machine.
"""

import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from pragt import Game
from tests.server.client import Api, accepted, brisk_move
from tests.server.process import ServerProcess

_PAUSE_SECONDS = 0.02
_QUIET_MOVES = 200


def measure(games: Sequence[Game]) -> None:
    """The first game is reviewed while another table plays, and the others alone."""
    game, *others = games
    limits = {"tables_per_minute": 10**6}
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder), limits=limits) as server,
        Api(server) as api,
    ):
        # The server loads its bots by itself soon after it starts, which is no part of a review.
        against_bot = api.create(seats=[{"kind": "bot", "bot": "merchant"}, {"kind": "human"}])
        against_bot.play()
        _tell("Moves with no review", _timed_moves(api, lambda made: made >= _QUIET_MOVES))

        started, position = time.perf_counter(), game.view(0, 0).to_text()
        accepted(api.post("/api/analysis/lines", {"position": position}))
        print(
            f"First lines, with the coach's processes cold: {time.perf_counter() - started:.2f} s"
        )

        reviewed, started = api.create(record=game.to_record()), time.perf_counter()
        accepted(reviewed.get("/review"))

        def is_done(made: int) -> bool:
            return made % 10 == 9 and accepted(reviewed.get("/review"))["complete"]

        _tell("Moves during a review", _timed_moves(api, is_done))
        print(f"  that review of {len(game.moves)} moves: {time.perf_counter() - started:.1f} s")
        for other in others:
            _time_review(api, other)


def _time_review(api: Api, game: Game) -> None:
    table, started = api.create(record=game.to_record()), time.perf_counter()
    arrivals, known = [], 0
    while not (part := accepted(table.get(f"/review?since={known}")))["complete"]:
        arrivals.append(time.perf_counter() - started)
        known += len(part["moves"])
    whole = time.perf_counter() - started
    print(f"Review of {len(game.moves)} moves: {whole:.1f} s, the first after {arrivals[0]:.2f} s")


def _timed_moves(api: Api, is_done: Callable[[int], bool]) -> list[float]:
    seconds: list[float] = []
    table = None
    while not is_done(len(seconds)):
        if table is None or table["status"] == "over":
            host = api.create("Ida", "Bo")
            table = host.table()
        time.sleep(_PAUSE_SECONDS)
        started = time.perf_counter()
        table = accepted(host.move(brisk_move(table["view"]), table["revision"]))
        seconds.append(time.perf_counter() - started)
    return seconds


def _tell(title: str, seconds: list[float]) -> None:
    median, worst = 1000 * statistics.median(seconds), 1000 * max(seconds)
    print(f"{title}: {len(seconds)}, median {median:.1f} ms, slowest {worst:.1f} ms")
