"""Web Push from real servers, to a stand-in on loopback. No real push service is contacted."""

import json

import pytest
from py_vapid import Vapid

from pragt.server.config import ServerConfig
from pragt.server.push.services import PushServices
from tests.helpers import wait_until
from tests.server.client import Api, Guest, accepted, next_frame, refused
from tests.server.competing import Organiser
from tests.server.process import ServerProcess
from tests.server.push_service import PushService


@pytest.fixture(scope="module")
def service():
    with PushService() as service:
        yield service


@pytest.fixture(scope="module")
def pushing(service, tmp_path_factory):
    server = ServerProcess(tmp_path_factory.mktemp("push"), "--push-service", service.url)
    with server, Api(server) as api:
        yield api
    assert "Traceback" not in server.output


def subscribe(api, subscription, *guests, language="en", **more):
    body = subscription | more | {"tables": [{"id": one.id, "token": one.token} for one in guests]}
    return api.post("/api/push/subscribe", body, headers={"Accept-Language": language})


def hide(socket):
    socket.send(json.dumps({"type": "visibility", "hidden": True}))
    socket.send(json.dumps({"type": "ping"}))
    next_frame(socket, lambda frame: frame["type"] == "pong")


def only_those_not_looking_are_told(service, movers_api, waiters_api):
    """Three tables, where Bo is looking, has the page hidden, and is away."""
    hosts = [movers_api.create("Ida", "open") for _ in range(3)]
    guests = [Guest(waiters_api, host.id).invite("Bo") for host in hosts]
    _, hidden, away = devices = [service.device() for _ in hosts]
    for guest, device in zip(guests, devices, strict=True):
        answer = subscribe(waiters_api, device.subscription, guest, language="da")
        assert accepted(answer) == {"following": 1}
    with guests[0].socket() as in_sight, guests[0].socket() as tab, guests[1].socket() as pocket:
        next_frame(in_sight)
        hide(tab)
        hide(pocket)
        for host in hosts:
            host.play("reserve deck 1")
        hidden.wait_for(1)
        away.wait_for(1)
    assert [len(device.posts) for device in devices] == [0, 1, 1]
    return guests[2], away


def test_a_turn_is_told_signed_encrypted_and_in_the_subscribers_language(service, pushing):
    bo, device = only_those_not_looking_are_told(service, pushing, pushing)
    path = f"/t/{bo.id}"
    assert device.notices == [
        {"title": "Din tur, Bo", "body": "Runde 1 mod Ida.", "path": path, "language": "da"}
    ]
    [(headers, _)] = device.posts
    assert bo.id not in str(headers)
    assert Vapid.verify(headers["Authorization"])
    assert headers["Authorization"].endswith(",k=" + accepted(pushing.get("/api/push"))["key"])


@pytest.mark.postgres_only
def test_two_servers_send_once_and_know_who_is_looking_on_the_other(service, pushing, tmp_path):
    other = ServerProcess(tmp_path, "--push-service", service.url, database=pushing.server.database)
    with other, Api(other) as api:
        assert accepted(api.get("/api/push")) == accepted(pushing.get("/api/push"))
        only_those_not_looking_are_told(service, pushing, api)


def test_a_player_is_told_of_a_new_round_until_the_key_is_replaced(service, pushing):
    cup = Organiser(pushing, "Ida", "Bo", name="Friday")
    ida, bo = cup.players
    kept, stolen = service.device(), service.device()
    for player, device in [(ida, kept), (bo, stolen)]:
        accepted(subscribe(pushing, device.subscription, player_keys=[player.key]))
    accepted(bo.post("/key", {}))
    cup.seat_round()
    [notice] = kept.wait_for(1)
    [table] = cup.state()["rounds"][0]["tables"]
    assert (notice["title"], notice["path"]) == ("Friday: round 1", f"/t/{table['id']}")
    assert stolen.posts == []


def test_no_other_service_is_contacted_also_not_by_a_redirect(service, pushing):
    ida, bo = pushing.friends()
    with PushService() as unnamed:
        stranger = unnamed.device()
        refused(subscribe(pushing, stranger.subscription, bo), 422, "push.unknown_service")
        redirecting = service.device(307, stranger.endpoint)
        accepted(subscribe(pushing, redirecting.subscription, bo))
        ida.play()
        wait_until(lambda: "did not take a notice (TooManyRedirects)" in pushing.server.output)
        assert (len(redirecting.posts), unnamed.connections) == (1, 0)
    assert redirecting.endpoint not in pushing.server.output


@pytest.mark.parametrize(
    ("endpoint", "allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a-b_c:APA91b", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAA=", True),
        ("https://web.push.apple.com/QGuQ", True),
        ("https://wns2-am3p.notify.windows.com/w/?token=BQ%2bA%3d", True),
        ("https://push.example/x", True),
        ("https://push.example:8443/x", False),
        ("https://pushxexample/x", False),
        ("http://fcm.googleapis.com/x", False),
        ("https://fcm.googleapis.com.other.example/x", False),
        ("https://fcm.googleapis.com@other.example/x", False),
        ("https://other.example\\.push.apple.com/x", False),
        ("https://other.example/.push.apple.com/x", False),
        ("https://fcm.googleapis.com/x\r\nHost: other.example", False),
        ("https://localhost/x", False),
    ],
)
def test_the_addresses_that_may_be_posted_to(tmp_path, endpoint, allowed):
    """Only the text is judged: nothing is connected to."""
    services = PushServices(ServerConfig(tmp_path, push_services=("https://push.example",)))
    assert services.allows(endpoint) == allowed


def test_a_subscription_needs_sound_keys_and_follows_only_seats_that_it_holds(service, pushing):
    ida, bo = pushing.friends()
    device = service.device()
    for keys in ({"p256dh": "B" + "A" * 86}, {"p256dh": ""}, {"auth": "short"}, {"auth": "æ\0"}):
        broken = device.subscription | {"keys": device.keys | keys}
        refused(subscribe(pushing, broken, bo), 422, "server.bad_field")
    others = Guest(pushing, ida.id, "wrong"), bo.at("nowhere"), pushing.create("Ida", "Bo")
    answer = subscribe(pushing, device.subscription, *others, player_keys=["wrong"])
    assert accepted(answer) == {"following": 0}
