"""Small clients for rated games and tournaments."""

from tests.server.client import Guest, accepted
from tests.server.players import Member


def rated_game(api, *players, bots=(), **options):
    """The players at a rated table that has started."""
    first, *others = players
    seats = [first.name, *["open"] * len(others), *bots]
    host = api.create(*seats, key=first.key, rated=True, **options)
    return [host, *(host.invite(player.name, player.key) for player in others)]


class Organiser:
    """A new tournament, which players with these names have joined."""

    def __init__(self, api, *names, key=None, **settings):
        body = {"name": "Thursday", "rules": "pragt", "table_size": 2, "rounds": 2} | settings
        made = accepted(api.post("/api/tournaments", body, token=key))
        self.api, self.id, self.token = api, made["id"], made["token"]
        self.path = f"/api/tournaments/{self.id}"
        self.keys = {}
        self.players = [self.enter(name) for name in names]

    def post(self, tail, body=None, by=None):
        return self.api.post(self.path + tail, body or {}, token=by.key if by else self.token)

    def enter(self, name):
        player = Member(self.api, name)
        accepted(self.post("/join", by=player))
        self.keys[player.id] = player.key
        return player

    def state(self):
        return accepted(self.api.get(self.path))

    def pulse(self, player):
        return accepted(self.api.get(self.path + "/pulse", token=player.key))

    def seat_round(self):
        return accepted(self.post("/rounds"))["rounds"][-1]["tables"]

    def guests(self, table):
        return [Guest(self.api, table["id"], self.keys[player]) for player in table["players"]]

    def let_first_seats_win(self):
        for table in self.state()["rounds"][-1]["tables"]:
            for guest in self.guests(table)[1:]:
                accepted(guest.act("leave"))

    def points(self):
        return {row["name"]: row["points"] for row in self.state()["standings"]}


def call_every_competing_route(api):
    organiser = Organiser(api, "Ida", "Bo", "Cy", rated=True, clock={"seconds": 60})
    ida, bo, _ = organiser.players
    (table,) = organiser.seat_round()
    organiser.let_first_seats_win()
    ida.create("open", listed=True, clock={"seconds": 60})
    answers = [
        *(api.get(f"/api/{route}", token=bo.key) for route in ("ladder", "lobby", "tournaments")),
        *(api.get(organiser.path + tail) for tail in ("", "/pulse", "/standings.csv")),
        *(
            api.get(page)
            for page in ("/ladder", "/tournaments", "/tournaments/x", "/tournaments/x/screen")
        ),
        api.get("/api/visibility"),
        Guest(api, table["id"]).get("/ratings"),
        organiser.post("/results", {"round": 1, "table": 1, "places": [1, None]}),
        organiser.post("/walk-ins", {"name": "Di"}),
        organiser.post("/attendance", {"player": bo.id, "attendance": "withdrawn"}),
        organiser.post("/withdraw", by=ida),
        organiser.post("/finish"),
    ]
    assert all(answer.is_success for answer in answers)
