"""Who sits with whom in a tournament's next round, and in what order they move."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations, permutations

import numpy as np
from numpy.typing import NDArray

from pragt.server.club.standings import standings
from pragt.server.tables.tournament import Tournament, round_robin_length

Costs = NDArray[np.float64]

# What a Swiss round avoids, against 1 for seating two players who are one win apart together.
_SECOND_BYE = 100_000.0
_REPEATED_MEETING = 1_000.0
_SECOND_SMALL_TABLE = 1.0
_SAME_CLAIM_TO_START = 1.5
_FIRST_SEAT_WEIGHT = 100.0  # against a fair share of each later seat
_SEARCH_STEPS = 400


@dataclass
class _Past:
    """One player's earlier rounds."""

    wins: float = 0.0  # points, counted in won games
    met: Counter[str] = field(default_factory=Counter)
    byes: int = 0
    small_tables: int = 0
    # By seat: how many more times a fair share would have given it.
    owed: defaultdict[int, float] = field(default_factory=lambda: defaultdict(float))


def next_round(tournament: Tournament, chance: random.Random) -> list[tuple[str, ...]]:
    """The tables from the top, each in the order of play. One of a single player is a bye."""
    tables = _scheduled(tournament) if _all_will_meet(tournament) else _swiss(tournament, chance)
    return sorted(tables, key=lambda players: len(players) == 1)


def table_sizes(players: int, largest: int) -> list[int]:
    """The fewest tables, none with more than one seat more than another."""
    count = -(-players // largest)
    return [players // count + (number < players % count) for number in range(count)]


def _all_will_meet(tournament: Tournament) -> bool:
    """A Swiss with rounds enough follows a round robin's schedule, which has no repeat."""
    settings, entered = tournament.settings, len(tournament.entrants)
    seats = sum(len(pairing.players) for pairing in tournament.pairings)
    unchanged = len(tournament.playing) == entered and seats == entered * tournament.round
    enough = settings.table_size == 2 and settings.rounds >= entered - 1
    return settings.system == "round_robin" or (enough and unchanged)


def _scheduled(tournament: Tournament) -> list[tuple[str, ...]]:
    """Berger's tables: the last place stays, and the others go round. A missing rival is a bye."""
    length = round_robin_length(len(tournament.entrants))
    cycle, number = divmod(tournament.round, length)
    centre = number * (length + 1) // 2
    pairs = [(centre % length, length) if number % 2 == 0 else (length, centre % length)]
    pairs += [((centre + n) % length, (centre - n) % length) for n in range(1, (length + 1) // 2)]
    present = {
        place: entrant.player
        for place, entrant in enumerate(tournament.entrants)
        if entrant.attendance == "playing"
    }
    tables = [tuple(present[place] for place in pair if place in present) for pair in pairs]
    return [table[::-1] if cycle % 2 else table for table in tables if table]


def _swiss(tournament: Tournament, chance: random.Random) -> list[tuple[str, ...]]:
    pasts = _pasts(tournament)
    players = chance.sample(tournament.playing, len(tournament.playing))
    players.sort(key=lambda player: -pasts[player].wins)
    sizes = table_sizes(len(players), tournament.settings.table_size)
    ordered = [pasts[player] for player in players]
    seated = _cheapest_seating(
        _meeting_costs(players, ordered), _table_costs(ordered, sizes), sizes
    )
    tables = [[players[n] for n in np.flatnonzero(seated == table)] for table in range(len(sizes))]
    tables.sort(key=lambda table: -sum(pasts[player].wins for player in table) / len(table))
    return [_order_of_play(chance.sample(table, len(table)), pasts) for table in tables]


def _pasts(tournament: Tournament) -> dict[str, _Past]:
    pasts: dict[str, _Past] = defaultdict(_Past)
    for row in standings(tournament):
        pasts[row.entrant.player].wins = row.points / (tournament.settings.table_size - 1)
    for pairing in tournament.pairings:
        size = len(pairing.players)
        for one, other in permutations(pairing.players, 2):
            pasts[one].met[other] += 1
        for taken, player in enumerate(pairing.players):
            past = pasts[player]
            past.byes += size == 1
            past.small_tables += size < tournament.settings.table_size
            for seat in range(size):
                past.owed[seat] += 1 / size - (seat == taken)
    return pasts


def _meeting_costs(players: Sequence[str], pasts: Sequence[_Past]) -> Costs:
    """For each two players, of their sharing a table."""
    wins = np.array([past.wins for past in pasts])
    claims = np.array([past.owed[0] for past in pasts])
    costs: Costs = np.subtract.outer(wins, wins) ** 2
    costs += _SAME_CLAIM_TO_START * np.outer(claims, claims)
    for one, other in combinations(range(len(players)), 2):
        if times := pasts[one].met.get(players[other]):
            costs[[one, other], [other, one]] += _REPEATED_MEETING * times**2
    np.fill_diagonal(costs, 0)
    return costs


def _table_costs(pasts: Sequence[_Past], sizes: Sequence[int]) -> Costs:
    """For each player and table. A bye goes to one of the last who have had none."""
    costs = np.zeros((len(pasts), len(sizes)))
    for table, size in enumerate(sizes):
        if size == 1:
            costs[:, table] = [_SECOND_BYE * past.byes + 10 * past.wins for past in pasts]
        elif size < sizes[0]:
            costs[:, table] = [_SECOND_SMALL_TABLE * past.small_tables**2 for past in pasts]
    return costs


def _cheapest_seating(meeting: Costs, at_table: Costs, sizes: Sequence[int]) -> NDArray[np.intp]:
    """Each player's table, by a tabu search from the order given.

    Each step makes the best swap of two players, even one that costs, and bars both from going
    back for a while. That gets it out of a seating which no single swap improves.
    """
    seated = np.repeat(np.arange(len(sizes)), sizes)
    everyone = np.arange(len(seated))
    joining = at_table + meeting @ np.eye(len(sizes))[seated]  # a player's cost at each table
    barred_until = np.zeros(joining.shape, int)
    best, lowest, cost = seated.copy(), 0.0, 0.0
    for step in range(_SEARCH_STEPS):
        moving = joining - joining[everyone, seated][:, None]
        moving[everyone, seated] = moving[barred_until > step] = np.inf
        one_way = moving[:, seated] - meeting
        swaps = one_way + one_way.T
        one, other = divmod(int(swaps.argmin()), len(seated))
        if swaps[one, other] == np.inf:
            continue
        cost += swaps[one, other]
        barred_until[[one, other], seated[[one, other]]] = step + 5 + step % 7
        joining[:, seated[one]] += meeting[other] - meeting[one]
        joining[:, seated[other]] += meeting[one] - meeting[other]
        seated[[one, other]] = seated[[other, one]]
        if cost < lowest - 1e-6:
            best, lowest = seated.copy(), cost
    return best


def _order_of_play(table: Sequence[str], pasts: dict[str, _Past]) -> tuple[str, ...]:
    def fairness(order: tuple[str, ...]) -> float:
        owed = [pasts[player].owed[seat] for seat, player in enumerate(order)]
        return _FIRST_SEAT_WEIGHT * owed[0] + sum(owed[1:])

    return max(permutations(table), key=fairness)
