"""Connections that do not finish, do not read or do not fit, against real servers on loopback."""

import json
import socket
from contextlib import ExitStack, suppress
from http.client import HTTPResponse

import psutil
import pytest
from websockets import InvalidStatus

from tests.helpers import PATIENCE, posix_only, random_game, wait_until
from tests.server.client import Api, accepted, next_frame, refused
from tests.server.conftest import GENEROUS
from tests.server.process import ServerProcess

HEAD = b"GET /api/info HTTP/1.1\r\nHost: 127.0.0.1\r\n"
POST = b"POST /api/games HTTP/1.1\r\nHost: 127.0.0.1\r\n"


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    limits = GENEROUS | {"request_seconds": 3, "sockets_per_address": 8}
    server = ServerProcess(tmp_path_factory.mktemp("impatient"), limits=limits)
    with server, Api(server) as api:
        accepted(api.get("/healthz"))
        yield api
    assert "Traceback" not in server.output


def opened(api, sent=b""):
    line = socket.create_connection(("127.0.0.1", api.server.port), PATIENCE)
    line.sendall(sent)
    return line


def answer(line):
    with HTTPResponse(line) as response:
        response.begin()
        return response.status, json.loads(response.read())


def refusal(line):
    """The last that is said on a connection."""
    status, problem = answer(line)
    with suppress(ConnectionResetError):
        assert line.recv(1) == b""
    return status, problem["code"]


def test_unfinished_requests_are_timed_out_and_an_address_keeps_only_so_many(impatient):
    with ExitStack() as stack:
        oldest = [stack.enter_context(opened(impatient, HEAD)) for _ in range(4)]
        starts = [b"", b"\r\n", HEAD, POST + b"Content-Length: 9\r\n\r\n{"] * 2
        others = [stack.enter_context(opened(impatient, start)) for start in starts]
        assert {refusal(line) for line in oldest} == {(429, "server.too_many_unfinished")}
        assert {refusal(line) for line in others} == {(408, "server.too_slow")}
        accepted(impatient.get("/api/info"))


def test_a_finished_request_keeps_its_connection_but_a_body_that_nobody_reads_must_end(impatient):
    with (
        opened(impatient, HEAD + b"\r\n") as kept,
        opened(impatient, HEAD + b"Content-Length: 9\r\n\r\n{") as trickling,
    ):
        assert answer(kept)[0] == answer(trickling)[0] == 200
        assert trickling.recv(1) == b""
        kept.sendall(HEAD + b"\r\n")
        assert answer(kept)[0] == 200


@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        (HEAD + b"X-Long: " + b"x" * 66_000, (431, "server.body_too_large")),
        (b"\x16\x03\x01 not HTTP\r\n\r\n", (400, "server.bad_http")),
        (b"CONNECT 127.0.0.1:1 HTTP/1.1\r\n\r\n", (405, "server.wrong_method")),
    ],
    ids=["endless head", "not HTTP", "tunnel"],
)
def test_what_cannot_be_a_request_is_refused_at_once(api, sent, expected):
    with opened(api, sent) as line:
        assert refusal(line) == expected


def test_a_request_that_offers_http_2_keeps_its_body(api):
    body = json.dumps({"tables": "none"}).encode()
    offer = b"Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAAA\r\n"
    with opened(api, POST + offer + b"Content-Length: %d\r\n\r\n" % len(body) + body) as line:
        assert answer(line)[1]["message"] == "“tables” must be a list."
        line.sendall(HEAD + b"\r\n")
        assert answer(line)[0] == 200


def test_a_socket_that_is_not_read_is_dropped_and_its_seat_is_seen_to_be_empty(impatient):
    ida = impatient.create(record=random_game(3, moves=120).to_record())
    unread = socket.socket()
    unread.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    unread.connect(("127.0.0.1", impatient.server.port))
    with ida.socket(sock=unread, max_queue=1, ping_interval=None, close_timeout=0) as line:
        next_frame(line)
        for _ in range(200):  # each coming and going is a frame of 25 KB
            with ida.spectator.socket() as visitor:
                table = next_frame(visitor)
        wait_until(lambda: not ida.table()["seats"][0]["connected"], "the drop")
    assert table["type"] == "table"


@posix_only
def test_a_server_out_of_descriptors_says_so_once_and_goes_on(tmp_path):
    server = ServerProcess(tmp_path, limits=GENEROUS, module="tests.server.few_descriptors")
    with server, Api(server) as api, ExitStack() as crowd:
        ida, bo = api.friends()
        busy = crowd.enter_context(ida.socket())
        for _ in range(300):  # with no request begun, these give way
            crowd.enter_context(opened(api))
        with Api(server) as newcomer:
            wait_until(lambda: newcomer.get("/static/app.js").status_code == 200)
        crowd.close()

        busy = crowd.enter_context(ida.socket())
        wait_until(lambda: psutil.Process(server.process.pid).num_fds() < 60)
        with pytest.raises(InvalidStatus, match="503"):
            for _ in range(100):
                next_frame(crowd.enter_context(bo.socket()))
        with Api(server) as newcomer:
            full = newcomer.get("/", headers={"Accept-Language": "da"})
        assert "ikke plads" in refused(full, 503, "server.too_many_connections")
        busy.send('{"type": "ping"}')
        next_frame(busy, lambda frame: frame["type"] == "pong")
        crowd.close()
        wait_until(lambda: api.get("/healthz").is_success)
        ida.play()
    assert server.output.count("connections are in use") == 1
    assert "Traceback" not in server.output
