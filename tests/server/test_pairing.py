"""Who sits with whom in a tournament, and the standings that the results give."""

import csv
import io
import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from benchmarks.pairing import by_points_alone, gap, repeats, simulated, unfair_starts
from pragt.server.club import pairing
from pragt.server.club.standings import points_at, standings
from pragt.server.club.tournament_wire import standings_csv
from pragt.server.tables.tournament import Entrant, Finish, Pairing, Settings, Tournament


def tournament_of(players, *games, size=2, system="swiss"):
    """A game is its players from the first place to the last, as in "ab"."""
    pairings = tuple(
        Pairing(n, 1, tuple(game), result=tuple(Finish(p + 1) for p in range(len(game))))
        for n, game in enumerate(games, start=1)
    )
    settings = Settings("", "pragt", system, size, rounds=1, patience=300)
    entrants = tuple(Entrant(name, name) for name in players)
    return Tournament("", settings, entrants, pairings, round=len(games))


@pytest.mark.parametrize("largest", [2, 3, 4])
def test_tables_are_as_few_and_as_even_as_they_can_be(largest):
    for players in range(3, 201):
        sizes = pairing.table_sizes(players, largest)
        assert sum(sizes) == players > (len(sizes) - 1) * largest
        assert max(sizes) <= min(largest, min(sizes) + 1)
        assert sizes.count(1) == (players % 2 if largest == 2 else 0)


@pytest.mark.parametrize("case", [(3, 2, 3), (9, 2, 5), (10, 3, 3), (22, 4, 3), (200, 4, 2)])
def test_swiss_rounds_seat_everyone_with_no_repeat_and_share_the_first_move(case):
    played = simulated(*case, seed=1)
    for number in range(1, case[2] + 1):
        seated = [p for one in played.pairings if one.round == number for p in one.players]
        assert sorted(seated) == sorted(played.playing)
    byes = Counter(one.players for one in played.pairings if len(one.players) == 1)
    assert (repeats(played), max(byes.values(), default=1)) == (0, 1)
    assert unfair_starts(played) <= 1


def test_swiss_rounds_seat_equals_together():
    assert gap(simulated(32, 2, 3, seed=1)) == gap(simulated(32, 2, 3, 1, by_points_alone)) == 0


def test_those_who_must_meet_again_take_turns_to_start():
    assert sorted(one.players[0] for one in simulated(4, 4, 4, seed=1).pairings) == [*"0123"]


@pytest.mark.parametrize("players", [3, 4, 6, 7, 12, 31])
def test_with_rounds_enough_all_meet_once_and_start_equally_often(players):
    played = simulated(players, 2, players + players % 2 - 1, seed=1)
    met = [frozenset(one.players) for one in played.pairings if len(one.players) == 2]
    assert Counter(met) == Counter(map(frozenset, combinations(played.playing, 2)))
    assert unfair_starts(played) <= 0.5


def test_in_a_round_robin_the_rival_of_one_who_has_withdrawn_has_a_bye():
    entered = tournament_of("abcd", system="round_robin")
    entrants = (*entered.entrants[:3], Entrant("d", "d", "withdrawn"))
    tables = pairing.next_round(replace(entered, entrants=entrants), random.Random(1))
    assert tables == [("b", "c"), ("a",)]


@pytest.mark.parametrize(
    ("size", "places", "points"),
    [
        (2, [2, 1], [0, 1]),
        (2, [1, 1], [0.5, 0.5]),
        (2, [1], [1]),
        (3, [1, 2], [2, 0]),
        (4, [1, 2, 2, 4], [3, 1.5, 1.5, 0]),
        (4, [3, 1, 2], [0, 3, 1.5]),
        (4, [1, None, None, 2], [3, 0, 0, 2]),
    ],
)
def test_points_by_place(size, places, points):
    result = tuple(Finish(place or 3, forfeited=place is None) for place in places)
    assert list(points_at(Pairing(1, 1, ("",) * len(places), result=result), size)) == points


def order(tournament):
    return " ".join(f"{row.rank}{row.entrant.player}" for row in standings(tournament))


def test_the_tie_breaks_in_their_order():
    assert order(tournament_of("abcd", "ab", "cd")) == "1a 1c 3b 3d"
    # a and c have a point each, but c beat a winner.
    assert order(tournament_of("abc", "ab", "ca")) == "1c 2a 3b"
    # a and b have a point each from meeting nobody who has one, but a's is for a bye.
    assert order(tournament_of("abc", "a", "bc")) == "1b 2a 3c"
    # In a round robin those who are level have equal rivals, and their own game decides.
    assert order(tournament_of("abcd", "ba", "ac", "ad", "bc", "db", "cd")) == "1b 2a 3c 4d"
    level = tournament_of("abcd", "ab", "cd")
    more = replace(level.pairings[1], result=(Finish(1, prestige=16), Finish(2, prestige=3)))
    assert order(replace(level, pairings=(level.pairings[0], more))) == "1c 2a 3d 4b"


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("da", ";")])
def test_names_stay_text_in_a_spreadsheet(language, separator):
    names = ["=1+1", "+45", "-x", "@a", "007", "Bo;=2", 'Ida,"=3', "Åse", 'Jo "K", Jr']
    content = standings_csv(tournament_of(names), 40, language)
    assert content.startswith(b"\xef\xbb\xbf")
    lines = content.decode("utf-8-sig")
    _, *rows = csv.reader(io.StringIO(lines), delimiter=separator)
    safe = ["'=1+1", "'+45", "'-x", "'@a", "'007", "Bo;'=2", "Ida,'\"=3", "Åse", 'Jo "K", Jr']
    assert [row[1] for row in rows] == safe
