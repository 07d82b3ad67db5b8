"""A player over HTTP."""

from tests.server.client import Guest, accepted


class Member:
    def __init__(self, api, name):
        made = accepted(api.post("/api/players", {"name": name}))
        self.api, self.name, self.id, self.key = api, name, made["id"], made["key"]
        self.path = f"/api/players/{self.id}"

    def get(self, tail="", **params):
        return self.api.get(self.path + tail, token=self.key, params=params)

    def post(self, tail, body, **params):
        return self.api.post(self.path + tail, body, token=self.key, params=params)

    def erase(self, by=None):
        return self.api.request("DELETE", self.path, token=by or self.key)

    def at(self, table):
        """At a table, by the key alone."""
        return Guest(self.api, table.id, self.key)

    def create(self, *others, **options):
        return self.at(self.api.create(self.name, *others, key=self.key, **options))

    def join(self, table):
        accepted(self.api.post(f"{table.path}/join", {}, token=self.key))
        return self.at(table)

    def games(self, **search):
        return [game["id"] for game in accepted(self.get("/games", **search))["games"]]


def game_between(loser, winner, **options):
    """A game that is resigned at once. Returns the loser's place at it."""
    table = loser.create("open", **options)
    winner.join(table)
    accepted(table.act("resign"))
    return table


def call_every_players_route(api):
    owner = api.server.data.owner_key()
    ida, bo = Member(api, "Ida"), Member(api, "Bo")
    game_between(ida, bo)
    solo = ida.create("Cy", options={"target": 12})
    drill = {"id": "a-0", "position": "-", "names": ["A", "B"], "played": solo.play()["log"][0]}
    answers = [
        *(ida.get(tail) for tail in ("", "/games", "/records", "/progress", "/themes/none")),
        ida.post("", {"name": "Ida B"}),
        ida.post("/attach", {"tables": []}),
        ida.post("/tidy", {"action": "hide", "all": True}),
        ida.post("/puzzles", {"results": {"a": "tried"}}),
        ida.post("/drills", {"changed": [drill | {"loss": 0.1, "due": None, "streak": 4}]}),
        api.post("/api/keyring", {"keys": [ida.key]}),
        api.request("DELETE", solo.path, token=ida.key),
        api.get("/api/players", token=owner),
        api.post(f"{bo.path}/ban", {"banned": True}, token=owner),
        ida.post("/key", {}),
        bo.erase(),
    ]
    assert all(answer.is_success for answer in answers)
