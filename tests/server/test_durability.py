"""Crashes, full disks and damage, against real server processes."""

import random
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest
from sqlalchemy import text

from tests.helpers import wait_until
from tests.server.client import Guest, accepted, brisk_move, refused

TAKE = "take white blue green"


def sql(server, statement, **values):
    with server.connection() as connection:
        result = connection.execute(text(statement), values)
        return result.all() if result.returns_rows else None


class Ledger:
    """Plays game after game as fast as it can, and notes every move that is acknowledged."""

    def __init__(self, api):
        self.api = api
        self.games = []  # a guest, and the moves by ply

    def play_until(self, stop):
        while not stop.is_set():
            try:
                self._play_on()
            except httpx.TransportError:
                stop.wait(0.05)

    def _play_on(self):
        if not self.games or (table := self.games[-1][0].table())["status"] == "over":
            self.games.append((self.api.create("Ida", "Bo"), {}))
            return
        guest, moves = self.games[-1]
        while table["status"] != "over":
            move, ply = brisk_move(table["view"]), table["view"]["ply"]
            table = accepted(guest.move(move, table["revision"]))
            assert ply not in moves, "an acknowledged move was lost, and its turn played again"
            moves[ply] = move

    @property
    def acknowledged(self):
        return sum(len(moves) for _, moves in self.games)


@pytest.mark.parametrize("kills", [3, pytest.param(50, marks=pytest.mark.slow)])
def test_every_acknowledged_move_outlives_a_kill(own, kills, postgres):
    ledgers, stop, chance = [Ledger(own) for _ in range(8)], threading.Event(), random.Random(1)
    with ThreadPoolExecutor(len(ledgers)) as pool:
        players = [pool.submit(ledger.play_until, stop) for ledger in ledgers]
        try:
            for _ in range(kills):
                goal = sum(one.acknowledged for one in ledgers) + chance.randint(10, 100)
                wait_until(lambda goal=goal: sum(one.acknowledged for one in ledgers) >= goal)
                own.server.restart()
        finally:
            stop.set()
    for player in players:
        player.result()
    own.server.restart()
    for guest, moves in (game for ledger in ledgers for game in ledger.games):
        assert moves.items() <= dict(enumerate(accepted(guest.get("/record"))["moves"])).items()
    assert postgres or sql(own.server, "PRAGMA integrity_check") == [("ok",)]
    print(f"{sum(ledger.acknowledged for ledger in ledgers)} moves were acknowledged")


def test_a_restart_on_another_port_resumes_everything_but_charges_nobody(own):
    key = own.server.data.owner_key()
    ida, bo = own.friends(clock={"seconds": 600}, key=key)
    for player in (ida, bo, ida):
        player.play()
    accepted(bo.act("chat", text="Hej"))
    accepted(ida.go_back("takeback"))
    waiting_for_bot = own.create("Ida", "Bo")
    looked = time.monotonic()
    before = ida.table()
    own.server.kill()
    killed = time.monotonic()
    # As if the crash had come between a move and the bot's answer.
    sql(
        own.server,
        "UPDATE tables SET wake_at = 0, state = replace(state, :person, :bot) WHERE id = :id",
        person='"bot":null',
        bot='"bot":"greedy"',
        id=waiting_for_bot.id,
    )
    time.sleep(1)

    started = time.monotonic()
    own.server.start(port=0)
    (game,) = accepted(own.post("/api/games", token=key))["games"]
    after = Guest(own, game["id"], game["token"]).table()
    running = (killed - looked) + (time.monotonic() - started)
    assert after | {"clock": None} == before | {"clock": None}
    assert before["clock"]["remaining"][1] - after["clock"]["remaining"][1] <= running
    query = "SELECT serial FROM tables WHERE id = :id AND serial > 0"
    wait_until(lambda: sql(own.server, query, id=waiting_for_bot.id), "the bot, unwatched")


@pytest.mark.sqlite_only
@pytest.mark.skipif(sys.platform != "linux", reason="sets a limit on another process")
def test_a_disk_that_takes_no_more_refuses_the_move_and_harms_nothing(own):
    ida, bo = own.friends()
    before = ida.play()
    process = psutil.Process(own.server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (2000, usual[1]))
    assert "full" in refused(bo.move("reserve deck 1"), 503, "server.storage_failed")
    refused(bo.act("resign"), 503, "server.storage_failed")
    assert ida.table() == before
    process.rlimit(psutil.RLIMIT_FSIZE, usual)
    bo.play("reserve deck 2")
    own.server.restart()
    assert [entry["move"] for entry in ida.table()["log"]][1:] == ["reserve deck 2"]


def test_a_database_that_cannot_be_read_is_explained(own, postgres):
    key = own.server.data.owner_key()
    ida = own.create("Ida", "Bo", key=key)
    sql(own.server, "ALTER TABLE tables RENAME TO aside")
    code = "server.database_away" if postgres else "server.storage_failed"
    refused(own.post("/api/games", token=key), 503, code)
    sql(own.server, "ALTER TABLE aside RENAME TO tables")
    assert accepted(own.post("/api/games", token=key))["games"][0]["id"] == ida.id


def test_damaged_tables_are_left_alone_and_stop_no_other(own, postgres):
    damage = [
        "UPDATE records SET record = substr(record, 1, 90) WHERE table_id = :id",
        "DELETE FROM records WHERE table_id = :id",
        "INSERT INTO moves VALUES (:id, 0, 'buy 77', NULL)",
        f"INSERT INTO moves VALUES (:id, 1, '{TAKE}', NULL)",
        """UPDATE records SET record = replace(record, '"Bo"', '"Bo","Cy"') WHERE table_id = :id""",
        "UPDATE tables SET state = '[]' WHERE id = :id",
    ]
    if not postgres:
        damage.append("UPDATE records SET record = x'fffe00' WHERE table_id = :id")
        damage.append("UPDATE tables SET state = CAST(x'c328' AS TEXT) WHERE id = :id")
    key = own.server.data.owner_key()
    sound, *damaged = [own.create("Ida", "Bo", key=key) for _ in range(1 + len(damage))]
    own.server.kill()
    for guest, change in zip(damaged, damage, strict=True):
        sql(own.server, change, id=guest.id)
    sql(own.server, "UPDATE tables SET wake_at = 0 WHERE id != :id", id=sound.id)
    rows = "SELECT id, serial, updated FROM tables WHERE id != :id ORDER BY id"
    before = sql(own.server, rows, id=sound.id)
    own.server.start()
    for guest in damaged:
        refused(guest.move(TAKE, 0), 410, "server.table_damaged")
    sound.play()
    assert accepted(own.post("/api/games", token=key))["games"][0]["id"] == sound.id
    assert own.server.output.count("is damaged") == len(damage)
    assert "buy 77" not in own.server.output
    assert sql(own.server, rows, id=sound.id) == before
