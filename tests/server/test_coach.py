"""Reviews, hints and puzzles over HTTP."""

import asyncio
import json
import sqlite3
import sys
from contextlib import closing, suppress

import psutil
import pytest

from pragt import Game
from pragt.coach import report
from pragt.server.folder import DataFolder
from pragt.server.storage.database import Database
from pragt.server.storage.review_store import ReviewStore
from pragt.server.storage.table_store import TableStore
from tests.coach.positions import puzzle
from tests.helpers import ROOT, random_game, wait_until
from tests.server.client import Api, accepted, refused
from tests.server.process import ServerProcess
from tests.server.test_storage import restore

pytestmark = pytest.mark.usefixtures("compiled_engine")

DANISH = {"Accept-Language": "da"}


def whole_review(guest):
    moves = []
    while True:
        part = accepted(guest.get(f"/review?since={len(moves)}"))
        moves += part["moves"]
        if part["complete"]:
            return part | {"moves": moves}


def workers_of(server):
    found = []
    for child in psutil.Process(server.process.pid).children(recursive=True):
        with suppress(psutil.Error):
            if "spawn_main" in " ".join(child.cmdline()):
                found.append(child)
    return found


def test_a_game_between_devices_gets_no_help_until_it_is_over(api):
    ida, bo = api.friends()
    ida.play("take red red")
    for guest in (ida, bo, ida.spectator):
        refused(guest.get("/review"), 403, "server.record_secret")
    for guest in (ida, bo):
        refused(guest.get("/hints"), 403, "server.no_hints")
    refused(ida.spectator.get("/hints"), 401, "server.token_needed")
    accepted(bo.act("resign"))
    review = whole_review(ida.spectator)
    assert [move["move"] for move in review["moves"]] == ["take red red"]
    assert (review["total"], review["chances"]) == (1, [1, 0])
    assert [player["name"] for player in review["players"]] == ["Ida", "Bo"]


def test_hints_are_legal_moves_for_the_mover_alone_in_their_language(api):
    ida = api.create("Ida", "greedy")
    answer = accepted(ida.get("/hints", headers=DANISH))
    table = ida.table()
    assert answer["revision"] == table["revision"]
    assert len({hint["move"] for hint in answer["hints"]} & set(table["view"]["legal_moves"])) == 3
    assert all(hint["text"].startswith(("Tag", "Reserver")) for hint in answer["hints"])
    assert all(0 < hint["chance"] < 1 for hint in answer["hints"])
    refused(ida.spectator.get("/hints"), 401, "server.token_needed")
    refused(ida.spectator.get("/review"), 403, "server.record_secret")
    refused(ida.get("/review?since=-1"), 422, "server.bad_field")


BLIND_RECORD = json.loads((ROOT / "tests/fixtures/hint-names-blind-card.json").read_text("utf-8"))


def test_around_one_screen_hints_speak_of_a_blind_card_only_when_its_owner_asks(api):
    host = api.create(record=BLIND_RECORD)
    covered, shown = accepted(host.get("/hints")), accepted(host.get("/hints?seat=0"))
    assert (covered["secret"], shown["secret"]) == (True, False)
    assert accepted(host.get("/hints?seat=1")) == covered
    refused(host.get("/hints?seat=4"), 403, "server.not_your_seat")
    assert "81" not in str([hint["line"] for hint in covered["hints"]])
    assert len(covered["hints"]) == 3
    buying = [hint["text"] for hint in shown["hints"] if hint["move"] == "buy 81"]
    assert buying == ["Buy the green level 3 card worth 4 points"]
    for hint in covered["hints"]:
        assert hint["reasons"] + hint["plans"] + hint["cards"] == []
        assert all(account.get("card") != 81 for account in hint["accounts"])


def test_a_mid_game_review_speaks_only_of_the_blind_cards_of_someone_alone_at_a_screen(api):
    game = Game(["Ida", "Bo"], "classic", seed=1)
    for move in ("reserve deck 1", "reserve deck 1", "take red red", "take blue blue"):
        game.play(move)
    person, bot = {"kind": "human"}, {"kind": "bot", "bot": "greedy"}
    for seats, secret in (([person, person], [True, True]), ([person, bot], [False, True])):
        host = api.create(record=game.to_record(), seats=seats)
        moves = whole_review(host)["moves"]
        assert [move["secret"] for move in moves] == [False, False, *secret]
        assert [not any(move["luck"]) for move in moves[:2]] == secret
        assert [move["best_account"] is None for move in moves[2:]] == secret
    accepted(host.act("resign"))
    assert not any(move["secret"] for move in whole_review(host)["moves"])


def test_a_review_follows_the_game_when_it_changes(api):
    host = api.create("Ida", "Bo")
    host.play("take red red")
    host.play("take blue blue")
    first = whole_review(host)
    accepted(host.go_back("undo"))
    host.play("take green green")
    second = whole_review(host)
    assert second["moves"][0] == first["moves"][0]
    assert [move["move"] for move in second["moves"]] == ["take red red", "take green green"]
    accepted(host.act("resign"))
    assert whole_review(host)["chances"] == [0, 1]


def test_a_review_comes_in_parts_from_a_process_of_low_priority_and_is_stored(tmp_path):
    server = ServerProcess(tmp_path, limits={"reviews_per_minute": 1})
    with server, Api(server) as api:
        host = api.create(record=random_game(1, moves=4).to_record())
        begun = accepted(host.get("/review"))
        assert (begun["complete"], begun["total"], begun["moves"]) == (False, 4, [])
        other = api.create("Ida", "Bo")
        other.play()  # tables go on meanwhile
        refused(other.get("/review"), 429, "coach.busy")
        review = whole_review(host)
        workers = workers_of(server)
        assert workers
        if sys.platform != "win32":
            assert all(worker.nice() > psutil.Process().nice() for worker in workers)

        server.kill()
        wait_until(lambda: all(map(has_ended, workers)))
        server.start()
        assert accepted(host.get("/review")) == review
        assert workers_of(server) == []


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def test_a_worker_that_dies_is_replaced(own):
    ida = own.create("Ida", "Bo")
    hints = accepted(ida.get("/hints"))
    for worker in workers_of(own.server):
        worker.kill()
    refused(ida.get("/hints"), 503, "coach.failed")
    assert accepted(ida.get("/hints")) == hints


@pytest.mark.parametrize("damaged", [False, True])
def test_a_stored_review_of_version_2_opens_whole_and_a_damaged_one_is_dropped(tmp_path, damaged):
    restore(path := DataFolder(tmp_path).database, 2)
    with closing(sqlite3.connect(path)) as connection, connection:
        (table_id,) = connection.execute("SELECT table_id FROM reviews").fetchone()
        if damaged:
            connection.execute("UPDATE reviews SET review = substr(review, 1, 50)")

    async def load(database):
        table = await TableStore(database).load(table_id)
        return await ReviewStore(database).load(table_id, table.game)

    with closing(Database(path)) as database:
        review = asyncio.run(load(database))
    found = [(move.move, move.chances, move.reasons[0].kind) for move in review.moves]
    assert found == ([] if damaged else [("reserve deck 2", (0.4998, 0.5002), "gains_gold")])
    assert review.chances == (None if damaged else (1, 0))
    told = report(review, review.game.names)
    assert (told["engine"] == "coach-1", told["outdated"]) == (not damaged, not damaged)
    assert [move["reasons"] for move in told["moves"]] == [["It earns a gold."]] * (not damaged)


def test_a_puzzle_is_played_move_by_move_and_keeps_its_secrets_until_asked(api):
    def rivals_hand(one):
        return one.game().view(one.seat).players[1 - one.seat].reserved

    one = puzzle(where=lambda one: any(held.blind for held in rivals_hand(one)))
    path = f"/api/puzzles/{one.id}"
    listed = accepted(api.get("/api/puzzles"))["puzzles"]
    assert {"id": one.id, "aim": "win", "turns": 2, "grade": one.grade} | {
        "rules": one.record["rules"]
    } in listed

    opening = accepted(api.post(path, {}))
    assert opening["solutions"] == []
    assert opening["tables"][0]["view"] == one.game().view(one.seat).to_dict()
    assert "gold" in accepted(api.post(path, {"check": "take gold"}))["refusal"].lower()
    moves = []
    while (answer := accepted(api.post(path, {"moves": moves, "reveal": True})))["state"] == "on":
        moves.append(answer["solutions"][0]["move"])
    assert (answer["state"], answer["tables"][-1]["view"]["winners"]) == ("solved", [one.seat])

    refused(api.post(path, {"moves": [*moves, "pass"]}), 422, "coach.puzzle.finished")
    assert api.post(path, {"moves": ["buy everything"]}).status_code == 422
    refused(api.post(path, {"moves": ["pass"] * 16}), 422, "server.bad_field")
    refused(api.post("/api/puzzles/none", {}), 404, "coach.puzzle.unknown")
