from contextlib import ExitStack

import pytest

from pragt.rules import Game
from pragt.server.config import Limits
from pragt.server.errors import Refusal, SetupError, TooFast
from pragt.server.http.client_address import address_of
from pragt.server.live.rates import Rate
from pragt.server.tables import permissions
from pragt.server.tables.tournament import MOST_PLAYERS
from tests.helpers import ROOT
from tests.server.client import Api, accepted, next_frame, refused, seats_of
from tests.server.process import ServerProcess
from tests.server.tables import caller, new_table

TIGHT = {
    "tables_per_minute": 2,
    "records_per_minute": 1,
    "bot_moves_per_minute": 1,
    "chat_per_minute": 1,
    "requests_per_minute": 30,
    "files_per_minute": 60,
    "sockets_per_address": 2,
    "spectators_per_table": 1,
    "name_characters": 5,
}


@pytest.fixture(scope="module")
def tight_server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("tight"), limits=TIGHT) as server:
        yield server


@pytest.fixture
def tight(tight_server, request):
    """Each test comes from an address of its own, as a proxy on loopback would report it."""
    with Api(tight_server) as api:
        api.http.headers["X-Forwarded-For"] = f"192.0.2.{request.node.location[1]}"
        yield api


def test_a_rate_allows_a_burst_and_earns_it_back():
    now = [1000.0]
    rate = Rate(30, "server.too_many_requests", lambda: now[0])
    for _ in range(30):
        rate.take("club")
    with pytest.raises(TooFast, match="in 2 seconds"):
        rate.take("club")
    rate.take("neighbour")
    now[0] += 2
    rate.take("club")
    with pytest.raises(TooFast):
        rate.take("club")


def test_an_ipv6_household_is_one_address():
    hosts = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "::ffff:192.0.2.1"]
    addresses = [address_of({"client": (host, 0)}) for host in hosts]
    assert addresses == ["2001:db8::", "2001:db8::", "2001:db8:0:1::", "192.0.2.1"]


def test_limits_are_read_forgivingly_and_checked():
    assert Limits.parse(["Tables-Per-Minute = 1_000"]).tables_per_minute == 1000
    for text in ("tables=5", "body_bytes", "body_bytes=0", "body_bytes=1e3"):
        with pytest.raises(SetupError):
            Limits.parse([text])


def test_requests_are_limited_by_address(tight):
    response = next(one for _ in range(500) if (one := tight.get("/")).status_code != 200)
    refused(response, 429, "server.too_many_requests")
    assert 1 <= int(response.headers["retry-after"]) <= 2
    accepted(tight.get("/api/info", headers={"X-Forwarded-For": "198.51.100.1"}))


def test_files_have_an_allowance_of_their_own(tight):
    statuses = (tight.get("/static/app.js").status_code for _ in range(500))
    assert next(number for number, status in enumerate(statuses) if status == 429) >= 60
    accepted(tight.get("/api/info"))


def test_the_defaults_let_a_full_tournament_share_an_address():
    files = [path for path in (ROOT / "src/pragt/web").rglob("*") if path.is_file()]
    assert Limits.files_per_minute >= MOST_PLAYERS * len(files)
    assert Limits.requests_per_minute >= MOST_PLAYERS * 60  # a pulse and the state, every 2 s
    assert Limits.players_per_minute >= MOST_PLAYERS <= Limits.sockets_per_address


def test_new_tables_are_limited_rematches_too(tight):
    ida, _ = tight.create("Ida", "Bo"), tight.create("Ida", "Bo")
    refused(tight.post("/api/tables", {"seats": seats_of("A", "B")}), 429, "server.too_many_tables")
    accepted(ida.act("resign"))
    refused(ida.act("rematch"), 429, "server.too_many_tables")


def test_bot_work_is_refused_for_new_games_only(tight):
    ida = tight.create("Ida", "greedy")
    with ida.socket() as socket:
        for revision, move in enumerate(["reserve deck 1", "reserve deck 2"]):
            accepted(ida.move(move, 2 * revision))
            next_frame(socket, lambda frame, ply=2 * revision + 2: frame["view"]["ply"] == ply)
    body = {"seats": seats_of("Ida", "greedy")}
    refused(tight.post("/api/tables", body), 429, "server.too_much_bot_work")
    tight.create("Ida", "Bo")


def test_chat_names_and_records_are_limited(tight):
    ida, bo = tight.friends()
    accepted(ida.act("chat", text="Hej"))
    refused(ida.act("chat", text="Hej"), 429, "server.too_much_chat")
    accepted(bo.act("chat", text="Hej"))
    refused(tight.post("/api/tables", {"seats": seats_of("Andrea", "Bo")}), 422, "server.bad_field")
    assert tight.post("/api/records", {}).status_code == 422
    refused(tight.post("/api/records", {}), 429, "server.too_many_records")


def test_sockets_are_limited_but_a_crowd_keeps_no_player_out(tight):
    ida = tight.create("Ida", "Bo")
    with ExitStack() as stack:

        def first_frame(guest, address, **options):
            headers = {"X-Forwarded-For": f"203.0.113.{address}"}
            return next_frame(
                stack.enter_context(guest.socket(additional_headers=headers, **options))
            )

        assert first_frame(ida.spectator, 1)["type"] == "table"
        assert first_frame(ida.spectator, 2)["code"] == "server.too_many_spectators"
        assert first_frame(ida, 1)["type"] == "table"
        assert first_frame(ida, 1, greet=False)["code"] == "server.too_many_sockets"


@pytest.mark.parametrize("path", ["/api/tables", "/api/snapshots"])
def test_a_table_stores_little_besides_its_moves(api, path):
    record = Game(2, seed=1).to_record()
    event = {"ply": 0, "seat": 0, "kind": "replaced"}
    for more in ({"notes": "x" * 129_000}, {"events": [event] * 300}, {"notes": [1e15] * 600}):
        answer = api.post(path, {"record": record | more})
        assert "8192" in refused(answer, 413, "server.record_too_large").replace(",", "")
    kept = accepted(api.post(path, {"record": record | {"notes": "x" * 7_000}}))
    stored = accepted(api.get(f"/api/tables/{kept['id']}/record", token=kept.get("token")))
    assert len(stored["notes"]) == 7_000


def test_seats_cannot_change_hands_without_end():
    table = new_table("Ida", "Bo")
    with pytest.raises(Refusal, match="too often"):
        for _ in range(51):
            table.hand_to_bot(0, "left", 0)
            table.hand_back(permissions.take_seat_back(table, caller("Ida")), 0)
