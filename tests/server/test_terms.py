"""The time limits of rated games and tournaments, and what may not be done in them."""

import math

import pytest

from pragt.server.errors import Refusal
from pragt.server.tables import Terms, permissions, upkeep
from pragt.server.tables.tournament import Finish, finishes_at
from tests.server.tables import begun, caller, look_in, new_table, play_any

RATED = Terms(rated=True, turn_limit=1000)
ROUND = Terms(tournament="t", round=1, turn_limit=10_000, begin_by=300, end_by=1800)


def under(terms, table):
    table.terms = terms
    return table


def places(table):
    return [None if finish.forfeited else finish.place for finish in finishes_at(table)]


def test_an_abandoned_rated_game_is_lost():
    table = under(RATED, begun("Ida", "greedy"))
    assert upkeep.wake_at(table) == 1000
    look_in(table, 999)
    assert not table.game.over
    look_in(table, 1000)
    assert (places(table), table.has_outcome) == ([None, 1], True)


def test_a_pause_stops_the_clock_but_not_the_limit():
    table = under(RATED, begun("Ida", "greedy", seconds=60))
    assert (table.deadline, upkeep.wake_at(table)) == (None, 1000)
    look_in(table, 1000)
    assert places(table) == [None, 1]


def test_a_friendly_game_waits_for_ever():
    assert begun("Ida", "greedy").forfeit_at == math.inf


def test_the_bots_cannot_be_beaten_by_a_friends_leaving():
    table = under(RATED, begun("Ida", "Bo", "greedy"))
    table.hand_to_bot(1, "left", now=0)
    assert not table.game.over
    for name, action in [("Ida", "claim"), ("Ida", "call_off"), ("Bo", "take_seat_back")]:
        with pytest.raises(Refusal, match="not allowed in a rated game"):
            getattr(permissions, action)(table, caller(name))


def test_a_rated_game_can_be_called_off_only_until_everyone_has_moved():
    table = under(RATED, new_table("Ida", "Bo"))
    play_any(table, now=0)
    assert permissions.allowed(table, caller("Ida"))["call_off"]
    play_any(table, now=0)
    assert not permissions.allowed(table, caller("Ida"))["call_off"]


def test_no_shows_forfeit_together_and_share_the_last_place():
    table = under(ROUND, new_table("Ida", "Bo", "Cy"))
    look_in(table, 300, "Cy")
    assert finishes_at(table) == (
        Finish(2, forfeited=True),
        Finish(2, forfeited=True),
        Finish(1, 0),
    )


def test_nobody_wins_at_a_table_that_nobody_came_to():
    table = under(ROUND, new_table("Ida", "Bo"))
    look_in(table, 300)
    assert (places(table), table.has_outcome) == ([None, None], False)


def test_one_who_gets_the_first_turn_late_still_has_a_minute():
    table = under(ROUND, new_table("Ida", "Bo"))
    play_any(table, now=290)
    assert table.forfeit_at == 350


def test_when_a_rounds_time_is_up_all_get_equally_many_turns():
    table = under(ROUND, begun("Ida", "Bo", "Cy"))
    play_any(table, now=1700)
    look_in(table, 1800)
    assert (table.game.over, table.forfeit_at) == (False, 1860)
    play_any(table, now=1850)
    look_in(table, 1910)
    play_any(table, now=1910)  # by the bot that has taken Cy's seat
    look_in(table, 1910)
    assert (table.terms.stopped_by_time, table.has_outcome) == (True, True)
    assert (places(table), table.winners) == ([1, 1, None], (0, 1))
