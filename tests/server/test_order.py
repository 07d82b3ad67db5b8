"""A host removes a person or deletes chat, and a guest gets a lost seat back."""

import asyncio
from dataclasses import replace

import pytest

from pragt.server.errors import Refusal
from pragt.server.storage import TableStore
from pragt.server.tables import Terms, lost_seats, membership, order, permissions, votes
from tests.server.client import Guest, accepted, next_frame, refused
from tests.server.tables import begun, caller, look_in, new_table, play_any


def texts(guest):
    return [line["text"] for line in guest.table()["chat"]]


def test_a_host_deletes_chat_and_removes_a_person_for_good(api):
    ida, bo, cy = api.friends(3)
    ida.play()
    for guest, text in [(bo, "rude"), (cy, "oops"), (cy, "hej"), (bo, "ruder")]:
        accepted(guest.act("chat", text=text))
    oops = ida.table()["chat"][1]["id"]
    assert [one.table()["removable"] for one in (ida, cy, ida.spectator)] == [[1, 2], [], []]
    refused(cy.act("delete_chat", line=oops), 403, "server.host_only")
    refused(cy.act("remove", seat=1), 403, "server.host_only")
    refused(ida.act("remove", seat=1, revision=0), 409, "server.stale")
    for _ in range(2):
        accepted(ida.act("delete_chat", line=oops))
    accepted(ida.act("remove", seat=1))
    for seat in (0, 1, 3, -1):
        refused(ida.act("remove", seat=seat), 409, "order.nobody_to_remove")

    seen = bo.table()
    assert (seen["removed"], seen["events"][0]["reason"], texts(cy)) == (True, "removed", ["hej"])
    assert not any(seen["can"].values())
    refused(bo.act("chat", text="rudest"), 403, "order.removed")
    refused(bo.act("take_seat_back"), 403, "order.removed")
    refused(bo.spectator.post("/recover", {"seat": 1}), 403, "order.removed")


def test_before_the_first_move_the_seat_opens_for_someone_else(api):
    ida, bo = api.friends()
    assert accepted(ida.act("remove", seat=1))["status"] == "waiting"
    assert not bo.table()["can"]["join"]
    refused(bo.spectator.post("/join", {"name": "Bo", "token": bo.token}), 403, "order.removed")
    assert ida.invite("Cy").table()["yours"] == [1]


def test_one_who_is_removed_after_the_game_keeps_the_result_and_misses_the_rematch():
    table = begun("Ida", "Bo")
    table.resign(0, now=0)
    votes.propose_rematch(table, caller("Bo", 0, "Ida", "Bo"))
    order.remove(table, caller("Ida"), 1)
    assert (table.vote, table.game.winners_who_stayed()) == (None, (1,))
    again = votes.propose_rematch(table, caller("Ida", 0, "Ida", "Bo"))
    assert [seat.name for seat in again.seating.seats] == [None, "Ida"]
    assert not permissions.allowed(again, caller("Bo"))["join"]


def test_a_removed_player_does_not_get_back_in_by_a_new_key():
    table = begun("Ida", "Bo")
    table.seating = membership.attached(table.seating, 1, "player")
    order.remove(table, caller("Ida"), 1)
    membership.lock_out_tokens(table, "player", "new holder")
    assert not any(permissions.allowed(table, caller("new holder")).values())


def test_a_rated_game_cannot_be_won_by_removing_the_rival_but_an_organiser_keeps_order():
    table = begun("Ida", "Bo")
    table.terms = Terms(rated=True)
    assert order.removable(table, caller("Ida")) == []
    with pytest.raises(Refusal, match="rated"):
        order.remove(table, caller("Ida"), 1)

    table = new_table("Ida", "Bo")
    table.terms = Terms(rated=True, tournament="cup")
    table.seating = replace(table.seating, host="organiser")
    order.remove(table, caller("organiser"), 0)
    assert table.game.winners_who_stayed() == (1,)


def ask_for(guest, seat):
    return Guest(
        guest.api, guest.id, accepted(guest.spectator.post("/recover", {"seat": seat}))["token"]
    )


def test_a_guest_gets_a_lost_seat_back_when_all_the_others_agree(api):
    ida, bo, cy = api.friends(3)
    ida.play("reserve deck 1")
    with ida.socket() as socket:
        next_frame(socket)
        assert (ida.spectator.table()["recoverable"], bo.table()["recoverable"]) == ([1, 2], [])
        refused(ida.spectator.post("/recover", {"seat": 0}), 409, "lost_seat.connected")
    ida.spectator.when(lambda table: 0 in table["recoverable"])

    accepted(ask_for(ida, 0).answer("decline"))
    assert bo.table()["last_vote"]["outcome"] == "withdrawn"
    asker = ask_for(ida, 0)
    refused(asker.answer("agree"), 403, "server.not_your_vote")
    with bo.socket() as socket:
        next_frame(socket)
        accepted(bo.answer("agree"))  # Cy is away, and is waited for
    bo.play()
    seen = asker.table()
    assert (seen["yours"], seen["view"]["players"][0]["reserved"][0]["card"]) == ([], None)
    accepted(cy.answer("agree"))
    assert asker.table() == ida.table()
    assert asker.games()[0]["yours"] == [0]
    refused(ida.spectator.post("/recover", {"seat": 1}), 429, "lost_seat.too_often")


@pytest.mark.parametrize(
    ("happens", "outcome"),
    [
        (
            lambda table: votes.answer(table, caller("Bo"), table.vote.id, agreeing=False),
            "declined",
        ),
        (lambda table: look_in(table, 1, "Ida"), "returned"),
        (lambda table: play_any(table, now=1), "returned"),
        (lambda table: votes.propose_takeback(table, caller("Bo")), "lapsed"),
    ],
)
def test_a_request_for_a_seat_gives_way_to_its_holder_and_to_the_game(happens, outcome):
    table = begun("Ida", "Bo")
    lost_seats.ask(table, caller("stranger"), 0)
    happens(table)
    assert (table.last_vote["outcome"], table.seating.spares) == (outcome, ())


def test_removals_spare_tokens_and_requests_are_stored(database):
    table = begun("Ida", "Bo", "Cy")
    order.remove(table, caller("Ida"), 2)
    table.seating = table.seating.with_spare("spare", "Bo")
    lost_seats.ask(table, caller("stranger"), 0)

    async def stored():
        await TableStore(database).add(table)
        return await TableStore(database).load(table.id)

    loaded = asyncio.run(stored())
    assert (loaded.seating, loaded.vote) == (table.seating, table.vote)


def test_the_seats_that_cannot_be_asked_for():
    rated, alone, players = begun("Ida", "Bo"), begun("Ida", "greedy"), begun("Ida", "Bo")
    rated.terms = Terms(rated=True)
    players.seating = players.seating.with_seat(0, replace(players.seating.seats[0], player="p"))
    for table, seat, code in [
        (rated, 0, "lost_seat.not_when_it_counts"),
        (alone, 0, "lost_seat.nobody_to_ask"),
        (players, 0, "lost_seat.players"),
        *((alone, seat, "server.seat_not_taken") for seat in (1, 2, -2)),
    ]:
        assert seat not in lost_seats.recoverable(table, caller(None))
        with pytest.raises(Refusal) as refusal:
            lost_seats.ask(table, caller("stranger"), seat)
        assert refusal.value.code == code
