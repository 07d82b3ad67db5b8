"""Small clients for the routes, in the words of the table."""

import json
import random
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

from tests.helpers import PATIENCE, wait_until

MINIMAL = {"Prefer": "return=minimal"}
SHORTHAND = {
    "open": {"kind": "open"},
    "greedy": {"kind": "bot", "bot": "greedy"},
    "random": {"kind": "bot", "bot": "random"},
}


def seats_of(*words):
    return [SHORTHAND.get(word, {"kind": "human", "name": word}) for word in words]


def refused(response, status, code):
    assert (response.status_code, response.json().get("code")) == (status, code), response.text
    return response.json()["message"]


def accepted(response):
    assert response.is_success, response.text
    return response.json()


def brisk_move(view, chance=random):
    """A move that keeps a game short: a purchase if there is one, or else gems."""
    for kind in ("buy", "take", ""):
        if moves := [move for move in view["legal_moves"] if move.startswith(kind)]:
            return chance.choice(moves)
    raise AssertionError("it is not this seat's turn")


class Api:
    """Follows its server to whatever port it restarts on."""

    def __init__(self, server):
        self.server = server
        self.http = httpx.Client(trust_env=False, verify=False, timeout=PATIENCE)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.http.close()

    def request(self, method, path, token=None, headers=None, **options):
        headers = (headers or {}) | ({"Authorization": f"Bearer {token}"} if token else {})
        return self.http.request(method, self.server.url + path, headers=headers, **options)

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, body=None, **options):
        return self.request("POST", path, json=body, **options)

    def create(self, *seats, key=None, **options):
        """The host of a new table, with seats such as "Ida", "greedy" and "open"."""
        body = ({"seats": seats_of(*seats)} if seats else {}) | options
        made = accepted(self.post("/api/tables", body, token=key))
        return Guest(self, made["id"], made["token"])

    def friends(self, count=2, **options):
        """Ida and her friends on a device each, in a game that has started."""
        host = self.create("Ida", *["open"] * (count - 1), **options)
        return [host, *(host.invite(name) for name in ("Bo", "Cy", "Di")[: count - 1])]


class Guest:
    """Someone at a table: with a token, or a spectator."""

    def __init__(self, api, table_id, token=None):
        self.api, self.id, self.token = api, table_id, token
        self.path = f"/api/tables/{table_id}"

    @property
    def spectator(self):
        return Guest(self.api, self.id)

    def at(self, table_id):
        return Guest(self.api, table_id, self.token)

    def get(self, tail="", **options):
        return self.api.get(self.path + tail, token=self.token, **options)

    def post(self, tail, body, **options):
        return self.api.post(self.path + tail, body, token=self.token, **options)

    def invite(self, name, key=None):
        joined = accepted(self.api.post(self.path + "/join", {"name": name}, token=key))
        return Guest(self.api, self.id, joined["token"])

    def table(self):
        return accepted(self.get())

    def games(self):
        """What a start page lists that knows only this table's token."""
        ticket = {"id": self.id, "token": self.token}
        return accepted(self.api.post("/api/games", {"tables": [ticket]}))["games"]

    def when(self, condition):
        """The table, once it meets a condition."""
        return wait_until(lambda: table if condition(table := self.table()) else None)

    def move(self, move, revision=None, **options):
        revision = self.table()["revision"] if revision is None else revision
        return self.post("/moves", {"revision": revision, "move": move}, **options)

    def play(self, move=None):
        """Wait for the turn, and play this move or a brisk one."""
        table = self.when(lambda table: table["can"]["move"])
        return accepted(self.move(move or brisk_move(table["view"]), table["revision"]))

    def act(self, action, **keys):
        return self.post("/actions", {"action": action, **keys})

    def go_back(self, action):
        return self.act(action, revision=self.table()["revision"])

    def answer(self, action):
        return self.act(action, vote=self.table()["vote"]["id"])

    @contextmanager
    def socket(self, greet=True, compact=False, **options):
        address = self.api.server.url.replace("http", "ws") + self.path + "/events"
        with connect(address, proxy=None, open_timeout=PATIENCE, **options) as socket:
            if greet:
                socket.send(
                    json.dumps({"token": self.token} | ({"compact": True} if compact else {}))
                )
            yield socket


def applied(table, frame):
    """The table that a compact socket's frame makes of the one before."""
    if frame["type"] == "table":
        return frame
    return table | frame["changed"] | {"log": table["log"][: frame["log_kept"]] + frame["log"]}


def next_frame(socket, condition=lambda frame: True):
    while not condition(frame := json.loads(socket.recv(PATIENCE))):
        pass
    return frame
