"""Nothing that a spectator or an opponent receives may depend on what they cannot see."""

import json
import random
import re
from contextlib import ExitStack

import pytest
from sqlalchemy import select

import pragt
from pragt.rules.components import DECKS
from pragt.server.storage import schema
from pragt.server.tables import deals
from pragt.server.tables.payload import table_payload
from pragt.server.tables.table import Table
from pragt.server.tokens import digest
from tests.server.client import accepted, brisk_move, refused
from tests.server.tables import caller, new_table

LEVEL_THREE = set(DECKS[2])
# Level-three ids, 71 to 90, are larger than every count at a table but these.
LARGE_COUNTS = re.compile(
    rb'"(?:ply|round|revision|serial|id)":\d+|content-length: \d+|date: [^\n]*'
)


class Listener:
    """Keeps every byte that a guest receives, by the ply of the game when it came."""

    def __init__(self, guest, socket, seat):
        self.guest, self.socket, self.seat = guest, socket, seat
        self.received = []

    def hear(self, response, ply):
        headers = "".join(f"{name}: {value}\n" for name, value in response.headers.items())
        self.received.append((ply, headers.encode() + response.content))
        return response

    def catch_up(self, revision):
        while True:
            text = self.socket.recv(60)
            frame = json.loads(text)
            self.received.append((frame["view"]["ply"], text.encode()))
            if frame["revision"] >= revision:
                return frame

    def pry(self, ply):
        """Ask for everything that can be asked for. The answers may come some moves later."""
        guest = self.guest
        ticket = {"tables": [{"id": guest.id, "token": guest.token or ""}]}
        answers = [guest.get("/record"), guest.get("?seat=0"), guest.get("?seat=1"), guest.get()]
        answers += [guest.post("/check", {"move": "reserve deck 3"}), guest.move("pass", -1)]
        answers += [guest.act("undo", revision=-1), guest.api.post("/api/games", ticket)]
        now = guest.table()
        for answer in answers if now["status"] != "over" else []:
            self.hear(answer, now["view"]["ply"])


def known_cards(game, seat, ply):
    """Every card that a seat's person has seen by a ply. Once replaced, they only watch."""
    replaced = [one.ply for one in game.events if (one.seat, one.kind) == (seat, "replaced")]
    seated_until = min(replaced, default=ply)
    views = [game.view(seat if at <= seated_until else None, at) for at in range(ply + 1)]
    held = {card for view in views for one in view.players for card in one.cards + one.hand}
    return held | {card for view in views for card in view.face_up}


@pytest.mark.parametrize("takeover", [False, True])
def test_no_byte_of_a_whole_game_names_a_hidden_card_or_a_token(api, takeover):
    ida, bo = players = api.friends(rules="classic")
    chance = random.Random(1)
    with ExitStack() as stack:
        listeners = [
            Listener(guest, stack.enter_context(guest.socket()), seat)
            for guest, seat in [(ida, 0), (bo, 1), (ida.spectator, None)]
        ]
        table = ida.spectator.table()
        while table["status"] != "over":
            ply, turn = table["view"]["ply"], table["view"]["turn"]
            if ply % 10 == 4:
                for listener in listeners:
                    listener.pry(ply)
            if takeover and ply == 6 and not table["events"]:
                listeners[1].hear(bo.act("leave"), ply)
            elif takeover and ply >= 15 and turn == 0:
                listeners[0].hear(ida.act("resign"), ply)
            elif table["seats"][turn]["kind"] == "human":
                view = players[turn].table()["view"]
                move = "reserve deck 3" if ply < 4 else brisk_move(view, chance)
                listeners[turn].hear(players[turn].move(move, table["revision"]), ply + 1)
            table = [listener.catch_up(table["revision"] + 1) for listener in listeners][-1]

    game = pragt.Game.from_record(accepted(ida.get("/record")))
    secrets = [ida.token, bo.token, digest(ida.token), digest(bo.token), "seed"]
    for listener in listeners:
        known = {ply: known_cards(game, listener.seat, ply) for ply, _ in listener.received}
        named = set()
        for ply, content in listener.received:
            for harmless in (listener.guest.token or ida.id, ida.id, api.server.url):
                content = content.replace(harmless.encode(), b"")
            content = re.sub(rb'"updated":[\d.]+', b"", LARGE_COUNTS.sub(b"", content))
            cards = {int(number) for number in re.findall(rb"\d+", content)} & LEVEL_THREE
            assert cards <= known[ply], content
            assert not any(secret.encode() in content for secret in secrets)
            named |= cards
        assert named == known[max(known)] & LEVEL_THREE  # so the search does find cards

    stored = b"".join(file.read_bytes() for file in api.server.data.path.iterdir())
    with api.server.connection() as connection:  # PostgreSQL's are elsewhere
        stored += repr(connection.execute(select(schema.tables)).all()).encode()
        stored += repr(connection.execute(select(schema.seats)).all()).encode()
    assert digest(ida.token).encode() in stored
    for secret in (ida.token, bo.token):
        assert secret.encode() not in stored
    for secret in (ida.token, bo.token, ida.id, api.server.data.owner_key()):
        assert secret not in api.server.output


def with_other_secrets(game, seat, chance):
    """The same moves from a deal in which all the cards that a seat has not seen are shuffled."""
    seen = known_cards(game, seat, len(game.moves))
    record = game.to_record()
    for deck in record["decks"]:
        unseen = [card for card in deck if card not in seen]
        chance.shuffle(unseen)
        deck[:] = [card if card in seen else unseen.pop() for card in deck]
    return pragt.Game.from_record(record)


@pytest.mark.parametrize("names", [("Ida", "Bo"), ("Ida", "Bo", "Cy", "Di")])
def test_shuffling_what_a_caller_cannot_see_changes_no_byte_of_the_table(names):
    table, chance = new_table(*names), random.Random(2)
    while not table.game.over:
        moves = [str(move) for move in table.game.legal_moves()]
        blind = [move for move in moves if "deck" in move]
        table.play(chance.choice(blind) if blind else brisk_move({"legal_moves": moves}, chance), 0)
        if len(table.log) == 12:
            table.hand_to_bot(1, "left", now=0)
        if len(table.log) % 15 == 0 or table.game.over:
            for name, seat in [("Ida", 0), ("Bo", None), (None, None)]:
                other = with_other_secrets(table.game, seat, chance)
                twin = Table.new(other, table.seating, table.timing)
                twin.id, twin.revision = table.id, table.revision
                assert other.to_record() != table.game.to_record()
                assert table_payload(twin, caller(name), 0) == table_payload(table, caller(name), 0)


def test_a_refusal_does_not_tell_a_blind_card_from_one_in_the_deck(api):
    ida, bo = api.friends()
    table = ida.play("reserve deck 3")
    hidden = LEVEL_THREE - set(table["view"]["table"][2])
    for verb in ("buy", "reserve"):
        answers = {bo.move(f"{verb} {card}").text.replace(str(card), "N") for card in hidden}
        assert len(answers) == 1


def test_the_record_of_a_running_game_is_only_for_the_host_of_a_closed_table(api):
    alone = api.create("Ida", "greedy")
    accepted(alone.get("/record"))
    ida, bo = api.friends()
    accepted(bo.act("leave"))
    for guest in (alone.spectator, ida, bo, ida.spectator):
        refused(guest.get("/record"), 403, "server.record_secret")


def test_a_takeback_shuffles_the_cards_that_it_puts_back():
    table = new_table("Ida", "Bo")
    table.play("reserve deck 1", now=0)
    table.play("reserve deck 2", now=0)
    before = deals.cut(table.game, 1)
    table.go_back(1, now=0)
    assert table.game.view(0) == before.view(0)
    for deck, old in zip(table.game.to_record()["decks"], before.to_record()["decks"], strict=True):
        assert deck != old
        assert sorted(deck) == sorted(old)


def test_undoing_a_blind_reserve_around_one_screen_shuffles_that_deck_alone(api):
    ida = api.create("Ida", "Bo")
    before = accepted(ida.get("/record"))["decks"]
    ida.play("take red red")
    accepted(ida.go_back("undo"))
    assert accepted(ida.get("/record"))["decks"] == before
    ida.play("reserve deck 2")
    accepted(ida.go_back("undo"))
    after = accepted(ida.get("/record"))["decks"]
    assert (after[0], after[1][:4], after[2]) == (before[0], before[1][:4], before[2])
    assert after[1] != before[1]


def test_tables_share_no_deal_id_or_token(api):
    hosts = [api.create("Ida", "Bo") for _ in range(5)]
    decks = {str(accepted(host.get("/record"))["decks"]) for host in hosts}
    assert len(decks) == len({host.id for host in hosts}) == len({one.token for one in hosts}) == 5
