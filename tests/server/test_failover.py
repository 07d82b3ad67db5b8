"""Two servers under load, while they are killed and their PostgreSQL crashes."""

import json
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest
from sqlalchemy import func, select
from websockets.exceptions import WebSocketException

from pragt.server.storage import schema
from tests.helpers import PATIENCE, wait_until
from tests.server.client import Guest, accepted, brisk_move, seats_of
from tests.server.players import Member
from tests.server.postgres import PostgresProcess
from tests.server.test_several_servers import two_servers, via

pytestmark = pytest.mark.postgres_only

PAUSE = 0.1  # seconds between a client's moves


class Interrupted(Exception):
    """A server says that its database is away."""


def checked(answer):
    if answer.status_code == 503:
        raise Interrupted
    accepted(answer)
    return answer


class Client:
    """Plays game after game by what its socket shows, so a frame that never comes fails it.

    Every request and socket goes to either server, as a load balancer would send them.
    """

    def __init__(self, pair, number):
        self.pair, self.chance = pair, random.Random(number)
        self.seats = ("Ida", "greedy" if number % 2 else "Bo")
        self.games = []  # a guest, the moves sent by ply, those acknowledged, and its chat
        self.over = True

    @property
    def acknowledged(self):
        return sum(len(moves) for _, _, moves, _ in self.games)

    def play_until(self, stop):
        while not stop.wait(PAUSE):
            with suppress(httpx.TransportError, WebSocketException, ConnectionError, Interrupted):
                self._play_on(stop)

    def _play_on(self, stop):
        if self.over:
            api = self.chance.choice(self.pair)
            body = {"seats": seats_of(*self.seats), "clock": {"seconds": 3600}}
            made = checked(api.post("/api/tables", body)).json()
            self.games.append((Guest(api, made["id"], made["token"]), {}, {}, []))
            self.over = False
        guest, least = self.games[-1][0], 0
        with via(self.chance.choice(self.pair), guest).socket() as socket:
            while not stop.is_set() and not self.over:
                frame = json.loads(socket.recv(PATIENCE))
                if frame["type"] == "error":
                    assert frame["code"] == "server.database_away"
                    return
                self.over = frame["status"] == "over"
                if frame["revision"] >= least and frame["can"]["move"]:
                    least = frame["revision"] + 1
                    self._move(frame)
                    stop.wait(PAUSE)

    def _move(self, frame):
        guest, sent, acknowledged, chat = self.games[-1]
        ply, move = frame["view"]["ply"], brisk_move(frame["view"], self.chance)
        assert ply not in acknowledged, "an acknowledged move was lost"
        sent.setdefault(ply, []).append(move)
        answer = via(self.chance.choice(self.pair), guest).move(move, frame["revision"])
        if answer.status_code != 409:  # or one whose answer was lost has come through
            checked(answer)
            acknowledged[ply] = move
        if ply % 10 == 0 and len(sent[ply]) == 1:
            checked(via(self.chance.choice(self.pair), guest).act("chat", text=str(ply)))
            chat.append(str(ply))

    def check(self, api):
        for guest, sent, acknowledged, chat in self.games:
            table = via(api, guest).table()
            people = [entry for entry in table["log"] if self.seats[entry["seat"]] != "greedy"]
            stored = {entry["ply"]: entry["move"] for entry in people}
            assert acknowledged.items() <= stored.items()
            assert all(move in sent[ply] for ply, move in stored.items())
            said = [line["text"] for line in table["chat"]]
            assert len(said) == len(set(said))
            assert set(chat) <= set(said)


class RatedClient:
    """Ends rated games at once, so that many a kill falls near the transaction that counts one."""

    def __init__(self, pair):
        self.pair, self.chance = pair, random.Random(0)
        self.keys = [Member(pair[0], name).key for name in ("Ida", "Bo")]
        self.ended = []

    @property
    def acknowledged(self):
        return len(self.ended)

    def play_until(self, stop):
        while not stop.wait(3 * PAUSE):
            with suppress(httpx.TransportError, Interrupted):
                body = {"seats": seats_of("Ida", "open"), "rated": True}
                table_id = self._post("", body, self.keys[0]).json()["id"]
                self._post(f"/{table_id}/join", {}, self.keys[1])
                self._post(f"/{table_id}/actions", {"action": "resign"}, self.keys[0])
                self.ended.append(table_id)

    def check(self, api):
        with api.server.connection() as connection:
            rated = select(schema.tables.c.id).filter_by(rated=True, status="over")
            over = connection.scalars(rated).all()
            counted = connection.scalars(select(schema.rating_changes.c.table_id)).all()
            games = connection.scalars(select(schema.ratings.c.games)).all()
        assert set(self.ended) <= set(over)
        assert (sorted(counted), games) == (sorted([*over, *over]), [len(over)] * 2)

    def _post(self, tail, body, key):
        return checked(self.chance.choice(self.pair).post(f"/api/tables{tail}", body, token=key))


@pytest.mark.parametrize(
    ("kills", "crashes"), [(2, 1), pytest.param(50, 5, marks=pytest.mark.slow)]
)
def test_nothing_acknowledged_is_lost_or_doubled_and_no_table_is_stuck(tmp_path, kills, crashes):
    stop, chance = threading.Event(), random.Random(1)

    def all_move_on():
        goals = [client.acknowledged + 1 for client in clients]
        for client, goal, playing in zip(clients, goals, games, strict=True):
            wait_until(lambda c=client, g=goal, p=playing: c.acknowledged >= g or p.done())
            assert not playing.done(), playing.result()

    with (
        PostgresProcess(durable=True) as postgres,
        two_servers(tmp_path, postgres.database_for("trial")) as pair,
    ):
        clients, unwatched = [RatedClient(pair), *(Client(pair, n) for n in range(8))], []
        with ThreadPoolExecutor(len(clients)) as pool:
            games = [pool.submit(client.play_until, stop) for client in clients]
            try:
                for kill in range(kills):
                    all_move_on()
                    victim = chance.choice(pair)
                    unwatched.append(victim.create("greedy", "greedy").id)
                    victim.server.restart()
                    if kill % (kills // crashes) == 0:
                        all_move_on()
                        postgres.stop(crash=True)
                        postgres.start()
                all_move_on()
            finally:
                stop.set()
        for client, game in zip(clients, games, strict=True):
            game.result()
            client.check(chance.choice(pair))

        def count(*conditions):
            with pair[0].server.connection() as connection:
                return connection.scalar(select(func.count()).where(*conditions))

        over = schema.tables.c.status == "over"
        wait_until(lambda: count(over, schema.tables.c.id.in_(unwatched)) == kills, "the bots")
        results, *moves = (client.acknowledged for client in clients)
        print(f"{sum(moves)} moves and {results} rated results were acknowledged")
