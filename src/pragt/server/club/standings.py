"""A tournament's points by place, and the order of its players."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from statistics import fmean

from pragt.server.tables.tournament import Entrant, Pairing, Tournament


@dataclass
class Standing:
    entrant: Entrant
    rank: int = 0  # shared by those whom no tie-break parts
    points: float = 0.0
    rivals: float = 0.0  # the mean points of those met
    wins: int = 0
    direct: int = 0  # games ahead of those who are level on the above, less games behind them
    prestige: int = 0
    by_round: dict[int, float] = field(default_factory=dict)
    met: list[tuple[str, int]] = field(default_factory=list)  # each rival, and 1, 0 or -1


def points_at(pairing: Pairing, table_size: int) -> Iterator[float]:
    """By seat: at a full table, a point for each rival who came later and a half for each tie.

    A smaller table is scaled up, so that a win is worth the same everywhere.
    """
    places = [finish.place for finish in pairing.result or ()]
    for finish in pairing.result or ():
        behind = sum(place > finish.place for place in places)
        level = places.count(finish.place) - 1
        share = (behind + level / 2) / (len(places) - 1) if len(places) > 1 else 1.0
        yield 0.0 if finish.forfeited else share * (table_size - 1)


def standings(tournament: Tournament) -> list[Standing]:
    """Best first. One who was removed is left out, but still counts as a rival."""
    rows = {entrant.player: Standing(entrant) for entrant in tournament.entrants}
    for pairing in tournament.pairings:
        _count(pairing, tournament.settings.table_size, rows)
    level = defaultdict(set)
    for player, row in rows.items():
        row.rivals = round(fmean([rows[rival].points for rival, _ in row.met] or [0]), 2)
        level[row.points, row.rivals, row.wins].add(player)
    for row in rows.values():
        tied = level[row.points, row.rivals, row.wins]
        row.direct = sum(outcome for rival, outcome in row.met if rival in tied)
    listed = [row for row in rows.values() if row.entrant.attendance != "removed"]
    ranked: list[Standing] = []
    for _, equals in groupby(sorted(listed, key=_merit, reverse=True), key=_merit):
        rank = len(ranked) + 1
        for row in equals:
            row.rank = rank
            ranked.append(row)
    return ranked


def _count(pairing: Pairing, table_size: int, rows: dict[str, Standing]) -> None:
    if pairing.result is None:
        return
    seats = list(zip(pairing.players, pairing.result, strict=True))
    for (player, finish), points in zip(seats, points_at(pairing, table_size), strict=True):
        row = rows[player]
        row.points += points
        row.by_round[pairing.round] = points
        row.prestige += finish.prestige or 0
        row.wins += finish.place == 1 and not finish.forfeited and len(seats) > 1
        row.met += [
            (rival, (finish.place < other.place) - (finish.place > other.place))
            for rival, other in seats
            if rival != player
        ]


def _merit(row: Standing) -> tuple[float, ...]:
    return (row.points, row.rivals, row.wins, row.direct, row.prestige)
