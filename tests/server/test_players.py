"""Players and their keys."""

import pytest

from tests.server.client import Api, Guest, accepted, next_frame, refused, seats_of
from tests.server.players import Member, game_between
from tests.server.process import ServerProcess


def test_a_player_is_a_name_and_a_key(api):
    answer = api.post("/api/players", {"name": "  Ida\u200b  Ø "})
    made = answer.json()
    assert answer.status_code == 201
    assert made["url"] == f"{api.server.url}/player#key={made['key']}"
    shown = accepted(api.get(f"/api/players/{made['id']}"))
    assert shown.items() >= {"name": "Ida Ø", "games": 0, "wins": 0, "rating": None}.items()
    assert made["key"] not in str(shown)


@pytest.mark.parametrize("body", [{}, {"name": " \u200b"}, {"name": "x" * 41}, {"name": 7}])
def test_a_player_needs_a_name_that_fits(api, body):
    assert "name" in refused(api.post("/api/players", body), 422, "server.bad_field")


def test_the_key_holds_every_seat_also_on_sockets_and_in_a_rematch(api):
    ida, bo, cy = (Member(api, name) for name in ("Ida", "Bo", "Cy"))
    host = ida.create("open")
    guest = bo.join(host)
    assert [(seat["name"], seat["player"]) for seat in host.table()["seats"]] == [
        ("Ida", ida.id),
        ("Bo", bo.id),
    ]
    with guest.socket() as socket:
        assert next_frame(socket)["yours"] == [1]
        host.play("reserve deck 1")
        frame = next_frame(socket, lambda frame: frame["log"])
        assert frame["view"]["players"][0]["reserved"][0]["card"] is None
    assert cy.at(host).table()["view"]["seat"] is None
    refused(cy.at(host).move("take red red"), 403, "server.not_seated")

    for player, action in ((guest, "resign"), (guest, "rematch"), (host, "rematch")):
        table = accepted(player.act(action))
    assert guest.at(table["next"]).table()["yours"] == [0]
    assert bo.games() == [table["next"], host.id]
    listed = accepted(api.post("/api/games", {}, token=bo.key))["games"]
    assert {game["id"] for game in listed} == {table["next"], host.id}
    assert not any(bo.key in game["url"] for game in listed)
    counts = [(shown["games"], shown["wins"]) for shown in map(accepted, (ida.get(), bo.get()))]
    assert counts == [(1, 1), (1, 0)]


def test_a_player_takes_one_seat_however_often_they_join(api):
    ida, bo = Member(api, "Ida"), Member(api, "Bo")
    table = api.create("open", "open", "open", key=ida.key)
    for player, seat in ((bo, 0), (bo, 0), (ida, 1), (ida, 1)):
        joined = accepted(api.post(f"{table.path}/join", {}, token=player.key))
        assert Guest(api, table.id, joined["token"]).table()["yours"] == [joined["seat"]] == [seat]
        assert player.key not in joined["url"]
    assert (ida.at(table).table()["host"], bo.at(table).table()["host"]) == (True, False)


def test_several_players_share_one_screen(api):
    ida, bo = Member(api, "Ida"), Member(api, "Bo")
    seats = [*seats_of("Gran"), {"kind": "human", "key": bo.key}, *seats_of("Ida")]
    table = Guest(api, accepted(api.post("/api/tables", {"seats": seats}, token=ida.key))["id"])
    shown = bo.at(table).table()
    assert [seat["player"] for seat in shown["seats"]] == [None, bo.id, ida.id]
    assert shown["yours"] == [0, 1, 2]
    refused(api.post("/api/tables", {"seats": [seats[1]] * 2}), 422, "club.seated_twice")
    wrong = [{"kind": "human", "key": "guess"}] * 2
    refused(api.post("/api/tables", {"seats": wrong}), 401, "club.key_unknown")


def test_a_new_key_shuts_out_the_old_one_its_tokens_and_its_sockets(api):
    ida = Member(api, "Ida")
    by_token = api.create("Ida", "greedy", key=ida.key)
    old = ida.at(by_token)
    with old.socket() as socket:
        next_frame(socket)
        ida.key = accepted(ida.post("/key", {}))["key"]
        assert next_frame(socket, lambda frame: not frame["yours"])["view"]["seat"] is None
    refused(old.get(), 401, "club.key_unknown")
    assert by_token.table()["yours"] == []
    assert ida.at(old).table()["host"]
    ida.at(old).play()


def test_the_owner_finds_a_player_and_gives_them_a_new_link(api):
    owner, søren = api.server.data.owner_key(), Member(api, "Søren Ærø (1)")
    table = game_between(søren, Member(api, "Bo"))
    found = accepted(api.get("/api/players", token=owner, params={"name": "ærØ (1"}))["players"]
    assert [(one["id"], one["games"]) for one in found] == [(søren.id, 1)]
    søren.key = accepted(api.post(f"{søren.path}/key", {}, token=owner))["key"]
    assert søren.games() == [table.id]


def test_nobody_else_reaches_what_is_a_players_own(api):
    ida, bo = Member(api, "Ida"), Member(api, "Bo")
    routes = [("GET", tail) for tail in ("/games", "/records", "/progress", "/themes/cheap_card")]
    routes += [("POST", tail) for tail in ("", "/key", "/attach", "/tidy", "/puzzles", "/drills")]
    for method, tail in [*routes, ("DELETE", "")]:
        refused(api.request(method, ida.path + tail), 401, "club.key_needed")
        refused(api.request(method, ida.path + tail, token=bo.key), 403, "club.not_you")
    refused(api.get("/api/players", token=ida.key), 403, "club.owner_only")
    refused(api.post(f"{bo.path}/ban", {"banned": True}, token=ida.key), 403, "club.owner_only")
    for unknown in ("nosuchplayer", "%00"):
        refused(api.get(f"/api/players/{unknown}"), 404, "club.no_player")


def test_a_cookie_keeps_the_keys_and_opens_nothing(api):
    with Api(api.server) as browser:
        ida, bo = Member(browser, "Ida"), Member(browser, "Bo")

        def kept(**body):
            return [one["key"] for one in accepted(browser.post("/api/keyring", body))["players"]]

        assert "set-cookie" not in browser.post("/api/keyring", {}).headers
        cookie = browser.post("/api/keyring", {"keys": [ida.key, "junk"]}).headers["set-cookie"]
        assert {"HttpOnly", "SameSite=strict", "Path=/api/keyring"} <= set(cookie.split("; "))
        assert kept(keys=[bo.key]) == kept() == [bo.key, ida.key]

        sent = {"Cookie": cookie.partition(";")[0]}
        refused(browser.get(f"{ida.path}/games", headers=sent), 401, "club.key_needed")
        elsewhere = sent | {"Origin": "http://127.0.0.1:1"}
        refused(browser.post("/api/keyring", {}, headers=elsewhere), 403, "server.foreign_origin")

        accepted(ida.post("/key", {}))
        assert kept() == [bo.key]
        assert kept(forget=bo.key) == kept() == []


def test_new_players_have_limits(tmp_path):
    limits = {"players": 2, "players_per_minute": 4}
    with ServerProcess(tmp_path, limits=limits) as server, Api(server) as api:
        first, second = Member(api, "Ida"), Member(api, "Bo")
        assert "2 players" in refused(api.post("/api/players", {"name": "Cy"}), 429, "club.full")
        accepted(first.erase())
        Member(api, "Cy")
        refused(api.post("/api/players", {"name": "Di"}), 429, "club.too_many_players")
        stored = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
        assert second.key.encode() not in stored
