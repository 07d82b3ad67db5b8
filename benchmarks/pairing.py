"""How fairly Swiss rounds seat their players, beside seating them by points alone.

Run it with `python -m benchmarks.pairing`. The games are drawn by lot, weighted by strength.
"""

import argparse
import random
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import combinations, islice
from statistics import fmean

from pragt.server.club import pairing
from pragt.server.club.standings import standings
from pragt.server.tables.tournament import Entrant, Finish, Pairing, Settings, Tournament

Seater = Callable[[Tournament, random.Random], list[tuple[str, ...]]]

# Players, table size and rounds.
_CASES = [(9, 2, 5), (16, 2, 5), (200, 2, 8), (10, 3, 4), (31, 3, 5), (13, 4, 3), (30, 4, 5)]
_CASES += [(200, 4, 6)]


def by_points_alone(tournament: Tournament, chance: random.Random) -> list[tuple[str, ...]]:
    ranked = (row.entrant.player for row in standings(tournament))
    sizes = pairing.table_sizes(len(tournament.entrants), tournament.settings.table_size)
    return [tuple(chance.sample(list(islice(ranked, size)), size)) for size in sizes]


def simulated(
    players: int, size: int, rounds: int, seed: int, seat: Seater = pairing.next_round
) -> Tournament:
    chance = random.Random(seed)
    strength = {str(number): chance.gauss(0, 1) for number in range(players)}
    settings = Settings("", "pragt", "swiss", size, rounds, patience=300)
    tournament = Tournament("", settings, tuple(Entrant(name, name) for name in strength))
    for round_number in range(1, rounds + 1):
        played = []
        for number, table in enumerate(seat(tournament, chance), start=1):
            order = sorted(table, key=lambda player: -chance.gauss(strength[player], 1))
            result = tuple(Finish(1 + order.index(player)) for player in table)
            played.append(Pairing(round_number, number, table, result=result))
        pairings = (*tournament.pairings, *played)
        tournament = replace(tournament, pairings=pairings, round=round_number)
    return tournament


def repeats(tournament: Tournament) -> int:
    """The meetings of two players who had met before."""
    met = Counter(p for one in tournament.pairings for p in combinations(sorted(one.players), 2))
    return met.total() - len(met)


def unfair_starts(tournament: Tournament) -> float:
    """The furthest that anyone's number of first moves is from a fair share."""
    excess: dict[str, float] = Counter()
    for one in tournament.pairings:
        for seat, player in enumerate(one.players):
            excess[player] += (seat == 0) - 1 / len(one.players)
    return max(map(abs, excess.values()))


def gap(tournament: Tournament) -> float:
    """The mean distance, in wins, between two who met in the last round."""
    before = [one for one in tournament.pairings if one.round < tournament.round]
    rows = standings(replace(tournament, pairings=tuple(before)))
    wins = {row.entrant.player: row.points / (tournament.settings.table_size - 1) for row in rows}
    last = tournament.pairings[len(before) :]
    return fmean(abs(wins[a] - wins[b]) for one in last for a, b in combinations(one.players, 2))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tournaments", type=int, default=10, help="of each kind (10)")
    count = parser.parse_args().tournaments
    for case in _CASES:
        for seat in (pairing.next_round, by_points_alone):
            started = time.process_time()
            played = [simulated(*case, seed, seat) for seed in range(count)]
            milliseconds = 1000 * (time.process_time() - started) / count / case[2]
            print(
                "{} players, tables of {}, {} rounds,".format(*case),
                f"{seat.__name__}: {fmean(map(repeats, played)):.1f} repeats,",
                f"first moves off by {max(map(unfair_starts, played)):.2f} at most,",
                f"a gap of {fmean(map(gap, played)):.2f}, {milliseconds:.0f} ms a round",
            )


if __name__ == "__main__":
    main()
