"""Takes an open seat at a table and plays the game out.

    python examples/remote_bot.py http://127.0.0.1:8765/t/TABLE

It needs only the `websockets` package. The routes are in docs/http.md.
"""

import json
import random
import sys
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets import WebSocketException
from websockets.sync.client import connect


def choose(view):
    """Your bot goes here. This one buys when it can."""
    purchases = [move for move in view["legal_moves"] if move.startswith("buy")]
    return random.choice(purchases or view["legal_moves"])


def post(url, body, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    with urlopen(Request(url, json.dumps(body).encode(), headers), timeout=30) as answer:
        return json.load(answer)


def play(api, token):
    with connect(api.replace("http", "ws", 1) + "/events") as socket:
        socket.send(json.dumps({"token": token}))
        answered = None
        while True:
            table = json.loads(socket.recv())
            if table["type"] == "error":
                sys.exit(table["message"])
            if table["type"] != "table":
                continue
            if table["status"] == "over":
                return table["result"]["winners"]
            # The table also comes when someone chats or connects, with the same revision.
            if table["view"]["legal_moves"] and table["revision"] != answered:
                answered = table["revision"]
                post(api + "/moves", {"revision": answered, "move": choose(table["view"])}, token)


def reason(error):
    """The server's own words for a refusal, where it gave any."""
    try:
        return json.load(error)["message"]
    except (AttributeError, KeyError, ValueError):
        return str(error)


def main(link):
    api = link.partition("#")[0].replace("/t/", "/api/tables/")
    try:
        joined = post(api + "/join", {"name": "Remote bot"})
    except (OSError, ValueError) as error:
        sys.exit(f"Could not join {link}: {reason(error)}")
    while True:
        try:
            print("I won" if joined["seat"] in play(api, joined["token"]) else "I lost")
            return
        except (OSError, WebSocketException) as error:
            # A stale revision, a busy server or a restart passes. An illegal move does not.
            if isinstance(error, HTTPError) and error.code < 500 and error.code not in (409, 429):
                sys.exit(f"The move was refused: {reason(error)}")
            print(f"Trying again: {reason(error)}", file=sys.stderr)
            time.sleep(1)


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) == 2 else sys.exit(__doc__))
