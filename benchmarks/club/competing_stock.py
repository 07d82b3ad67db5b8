"""Fills a database with ratings and tournaments, for the benchmark of the club's pages."""

import random
from collections.abc import Sequence
from dataclasses import asdict

from sqlalchemy import Connection, insert

from pragt.server.storage import schema
from pragt.server.tables.ratings import Rating
from pragt.server.tables.tournament import MOST_PLAYERS, Finish, Pairing, Settings

LARGE = "large"  # the id of a tournament of 200 players, which the first player is in
ROUTES = (
    "/api/ladder",
    "/api/ladder?after=9000",
    "/api/lobby",
    "/api/tournaments",
    f"/api/tournaments/{LARGE}",
    f"/api/tournaments/{LARGE}/pulse",
    f"/api/tournaments/{LARGE}/standings.csv",
)


def fill(connection: Connection, players: Sequence[str], changes_each: int = 100) -> None:
    """The first player has fifty times as many rated games as the others."""
    chance = random.Random(1)
    for number, player in enumerate(players):
        games = changes_each * (1 if number else 50)
        rating = Rating(chance.gauss(1300, 200), chance.uniform(50, 120), games)
        row = {"player": player, "mean": rating.mean, "deviation": rating.deviation}
        changes = [{"table_id": f"{number:08}{n:08}", "time": n} for n in range(games)]
        changes = [row | change | {"mean_before": rating.mean} for change in changes]
        connection.execute(insert(schema.rating_changes), changes)
        connection.execute(
            insert(schema.ratings), row | {"games": games, "provisional": rating.provisional}
        )
    _tournament(connection, LARGE, players[:MOST_PLAYERS], 10, chance)
    for number in range(len(players) // 10):
        _tournament(connection, f"small{number}", chance.sample(players, 16), 4, chance)


def _tournament(
    connection: Connection, name: str, players: Sequence[str], rounds: int, chance: random.Random
) -> None:
    settings = asdict(Settings(name, "pragt", "swiss", 2, rounds + 1, patience=300))
    own = {"id": name, "settings": settings, "organiser": "", "created": 0, "round": rounds}
    connection.execute(insert(schema.tournaments), own | {"stage": "between"})
    entry = {"tournament": name, "attendance": "playing", "walk_in": False}
    entrants = [entry | {"player": player, "number": n} for n, player in enumerate(players)]
    connection.execute(insert(schema.entrants), entrants)
    for played in range(1, rounds + 1):
        order, result = chance.sample(players, len(players)), (Finish(1, 15), Finish(2, 11))
        pairings = [
            Pairing(played, number, pair, f"{name}-{played}-{number}", result)
            for number, pair in enumerate(zip(order[::2], order[1::2], strict=True), start=1)
        ]
        rows = [asdict(pairing) | {"tournament": name} for pairing in pairings]
        connection.execute(insert(schema.pairings), rows)
