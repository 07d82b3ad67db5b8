"""Who is asked, and what ends a vote, with the time and the connections set by the test."""

import pytest

from pragt.server.errors import Refusal
from pragt.server.tables import Seat, permissions, table_payload, upkeep, votes
from tests.server.client import accepted, next_frame
from tests.server.schema import check_table
from tests.server.tables import begun, caller, look_in, new_table, play_any


def can(table, *who):
    return permissions.allowed(table, caller(*who))


def agree(table, *who):
    return votes.answer(table, caller(*who), table.vote.id, agreeing=True)


def outcome(table):
    assert table.vote is None
    check_table(table_payload(table, caller(None), 0))
    return table.last_vote["outcome"]


def test_nobody_is_replaced_early_or_while_thinking_on_their_own_clock():
    unclocked, clocked = begun("Ida", "Bo"), begun("Ida", "Bo", seconds=3600)
    assert not can(unclocked, "Bo", 299)["replace"]
    assert not can(unclocked, "Ida", 300)["replace"]
    assert can(unclocked, "Bo", 300, "Ida")["replace"]
    assert not can(clocked, "Bo", 300, "Ida")["replace"]
    assert can(clocked, "Bo", 300)["replace"]
    assert can(new_table("Ida", "Bo", seconds=3600), "Bo", 300, "Ida")["replace"]


def test_those_present_decide_on_a_replacement_and_the_absent_cannot_block_it():
    table = begun("Ida", "Bo", "Cy", "Di")
    votes.propose_takeback(table, caller("Ida"))
    votes.propose_replacement(table, caller("Bo", 300, "Bo", "Cy"))
    assert (table.vote.kind, table.vote.seat, table.vote.waiting) == ("replace", 0, (2,))
    with pytest.raises(Refusal, match="for the others"):
        votes.answer(table, caller("Ida", 300), table.vote.id, agreeing=False)
    agree(table, "Cy", 301)
    assert table.seating.seats[0].replaced == "absent"
    assert not can(table, "Bo", 301)["takeback"]


def test_a_vote_to_replace_does_not_outlive_those_it_waits_for():
    table = new_table("Ida", "Bo", "Cy", "Di")
    votes.propose_replacement(table, caller("Bo", 300, "Bo", "Cy"))
    assert not can(table, "Di", 400, "Cy", "Di")["replace"]
    votes.propose_replacement(table, caller("Di", 400, "Di"))
    assert (table.seating.seats[0].replaced, table.vote) == ("absent", None)


@pytest.fixture
def warned():
    table = begun("Ida", "Bo")
    votes.propose_replacement(table, caller("Bo", 300, "Ida", "Bo"))
    return table


def test_a_connected_player_is_warned_and_given_time(warned):
    look_in(warned, 329, "Ida", "Bo")
    seen = table_payload(warned, caller("Ida", 329), 0)
    check_table(seen)
    assert (seen["vote"]["seat"], seen["vote"]["ends_in"], seen["yours"]) == (0, 1, [0])
    assert [name for name, allowed in seen["can"].items() if allowed] == [
        *("move", "resign", "leave", "chat")
    ]
    assert not can(warned, "Bo", 329)["replace"]
    assert upkeep.wake_at(warned) == 330
    look_in(warned, 330, "Ida", "Bo")
    assert (warned.seating.seats[0].replaced, outcome(warned)) == ("absent", "agreed")


def test_moving_ends_a_vote_to_replace(warned):
    play_any(warned, now=310)
    look_in(warned, 330, "Ida", "Bo")
    assert (outcome(warned), warned.game.events) == ("returned", ())


def test_coming_back_ends_a_vote_to_replace(warned):
    look_in(warned, 305, "Bo")
    assert warned.vote
    look_in(warned, 310, "Ida", "Bo")
    assert outcome(warned) == "returned"


def test_a_warning_that_has_run_out_still_needs_the_others():
    table = begun("Ida", "Bo", "Cy")
    everyone = ("Ida", "Bo", "Cy")
    votes.propose_replacement(table, caller("Bo", 300, *everyone))
    look_in(table, 400, *everyone)
    assert not table.game.events
    agree(table, "Cy", 401, *everyone)
    assert table.seating.seats[0].replaced == "absent"


def test_a_takeback_outlasts_a_bots_move_and_says_how_it_ended():
    table = new_table("Ida", "greedy", "Bo")
    play_any(table, now=0)
    for closer, expected in [("Ida", "withdrawn"), ("Bo", "declined")]:
        votes.propose_takeback(table, caller("Ida"))
        votes.answer(table, caller(closer), table.vote.id, agreeing=False)
        assert outcome(table) == expected
    votes.propose_takeback(table, caller("Ida"))
    play_any(table, now=0)
    assert table.vote.ply == 0
    play_any(table, now=0)
    assert outcome(table) == "lapsed"


def test_a_seat_is_given_back_by_those_present_with_time_to_play():
    table = begun("Ida", "Bo", "Cy", seconds=600)
    look_in(table, 600)
    assert not can(table, "Bo", 600)["take_seat_back"]
    votes.propose_return(table, caller("Ida", 610, "Ida", "Bo"))
    for _ in range(3):
        play_any(table, now=620)
    assert table.vote.waiting == (1,)
    agree(table, "Bo", 630, "Ida", "Bo")
    assert (table.seating.seats[0], table.deadline) == (Seat("Ida", "Ida"), 690)
    assert not table.game.forfeited


def test_nothing_is_decided_behind_everybodys_back():
    for propose, ready in [(votes.propose_return, True), (votes.propose_calling_off, False)]:
        table = begun("Ida", "Bo", "Cy")
        if ready:
            table.hand_to_bot(0, "left", now=0)
        propose(table, caller("Ida", 0, "Ida"))
        assert table.vote.waiting == (1, 2)
        agree(table, "Bo", 10, "Bo")  # the first to come back speaks for those present
        assert outcome(table) == "agreed"


def test_a_vote_that_is_abandoned_gives_way_to_one_who_was_not_asked():
    table = begun("Ida", "Bo", "Cy")
    votes.propose_calling_off(table, caller("Ida", 0, "Ida", "Bo"))
    assert not can(table, "Cy", 0, "Bo", "Cy")["takeback"]
    assert can(table, "Cy", 0, "Cy")["takeback"]


def test_a_table_where_someone_never_starts_can_be_called_off():
    for now, connected, over in [(0, ["Ida"], True), (0, ["Bo"], False), (300, ["Bo"], True)]:
        table = new_table("Ida", "Bo")
        play_any(table, now=0)
        votes.propose_calling_off(table, caller("Ida", now, *connected))
        assert (table.game.over, table.game.winners) == (over, ())


def test_guests_take_charge_of_a_lobby_whose_host_has_gone():
    table = new_table("Ida", "Bo", "open")
    for action in ("seat_bot", "call_off"):
        assert not can(table, "Bo", 299)[action]
        assert can(table, "Bo", 300)[action]
        assert not can(table, None, 300)[action]


def test_one_who_ran_out_of_time_gets_the_seat_back_in_the_rematch():
    table = begun("Ida", "Bo", seconds=60)
    look_in(table, 60)
    table.claim(1, now=70)
    assert votes.propose_rematch(table, caller("Bo", 80, "Ida", "Bo")) is None
    again = agree(table, "Ida", 90)
    assert again.seating.seats == (Seat("Bo", "Bo"), Seat("Ida", "Ida"))
    assert (table.next, again.deadline, again.timing.clock.remaining) == (again.id, None, (60, 60))


def test_a_replaced_player_who_arrives_during_the_vote_is_asked_but_not_waited_for_long():
    table = begun("Ida", "Bo", "Cy")
    table.hand_to_bot(0, "left", now=0)
    table.call_off(1, now=0)
    votes.propose_rematch(table, caller("Bo", 0, "Bo", "Cy"))
    assert can(table, "Ida")["agree"]
    look_in(table, 5, "Ida", "Bo", "Cy")
    assert table.vote.waiting == (0, 2)
    agree(table, "Cy", 6, "Ida", "Bo", "Cy")
    assert look_in(table, 6, "Ida", "Bo", "Cy") is None
    assert look_in(table, 36, "Ida", "Bo", "Cy").status == "waiting"


def test_a_rematch_goes_on_without_those_who_have_gone():
    table = begun("Ida", "Bo", "Cy")
    table.call_off(0, now=0)
    votes.propose_rematch(table, caller("Ida", 0, "Ida", "Bo"))
    again = agree(table, "Bo", 1, "Ida", "Bo")
    assert [seat.name for seat in again.seating.seats] == ["Bo", None, "Ida"]


def test_a_lone_proposer_of_a_rematch_waits_a_while_for_the_others():
    table = begun("Ida", "Bo")
    table.resign(1, now=0)
    votes.propose_rematch(table, caller("Ida", 0, "Ida"))
    assert look_in(table, 0, "Ida") is None
    assert look_in(table, 20, "Ida", "Bo") is None
    assert look_in(table, 1000, "Ida", "Bo") is None
    assert look_in(table, 1010) is None
    assert look_in(table, 2000, "Ida") is None
    assert look_in(table, 2030, "Ida").status == "waiting"


def test_coming_back_again_and_again_earns_one_warning_and_no_more():
    table = begun("Ida", "Bo", "Cy")
    for now in (300, 310):
        votes.propose_replacement(table, caller("Bo", now, "Bo", "Cy"))
        look_in(table, now, "Bo", "Cy")
        look_in(table, now + 1, "Ida", "Bo", "Cy")
        assert (table.vote is None) == (now == 300)
    agree(table, "Cy", 312, "Ida", "Bo", "Cy")
    for now in range(313, 341, 2):
        look_in(table, now, "Bo", "Cy")
        look_in(table, now + 1, "Ida", "Bo", "Cy")
    assert not table.game.events
    look_in(table, 341, "Ida", "Bo", "Cy")
    assert table.seating.seats[0].replaced == "absent"


def test_coming_back_counts_again_in_a_later_turn(warned):
    for start in (300, 700):
        look_in(warned, start + 5, "Bo")
        look_in(warned, start + 6, "Ida", "Bo")
        assert outcome(warned) == "returned"
        for _ in ("Ida", "Bo"):
            play_any(warned, now=start + 10)
        votes.propose_replacement(warned, caller("Bo", start + 400, "Ida", "Bo"))


def test_a_rematch_goes_on_without_one_who_is_present_but_does_not_answer():
    table = begun("Ida", "Bo")
    table.resign(1, now=0)
    votes.propose_rematch(table, caller("Ida", 10, "Ida", "Bo"))
    assert upkeep.due_at(table, caller(None, 10, "Ida", "Bo")) == 130
    assert look_in(table, 130, "Ida", "Bo") is None
    again = look_in(table, 160, "Ida", "Bo")
    assert [seat.name for seat in again.seating.seats] == [None, "Ida"]


def test_a_warning_outlasts_a_restart(own):
    ida, bo = own.friends(patience=1)
    with ida.socket() as socket:
        next_frame(socket)
        bo.when(lambda table: table["can"]["replace"])
        warning = accepted(bo.act("replace"))["vote"]["id"]
        own.server.restart()
    bo.table()  # the server finds Ida away
    with ida.socket() as socket:
        next_frame(socket)
        last_vote = accepted(bo.act("chat", text="Well?"))["last_vote"]
    assert last_vote is None or (last_vote["id"], last_vote["outcome"]) == (warning, "agreed")
