"""`/openapi.json` describes every route, and real answers and frames keep to it."""

import json
import subprocess
import sys

import pytest
from jsonschema import ValidationError

from pragt.server.http.routes import ROUTERS
from tests.coach.positions import puzzle
from tests.helpers import random_game
from tests.server.client import Api, Guest, accepted, next_frame
from tests.server.competing import call_every_competing_route
from tests.server.players import call_every_players_route
from tests.server.schema import check_answer, check_frame, closed_schema

SOCKET = "/api/tables/{table_id}/events"


def test_the_schema_has_every_route_and_can_be_printed_without_a_server(api):
    served = accepted(api.get("/openapi.json"))
    routes = {route.path_format for router in ROUTERS for route in router.routes}
    assert set(served["paths"]) == routes | {"/openapi.json"}
    command = [sys.executable, "-m", "pragt.server.http.openapi"]
    assert json.loads(subprocess.run(command, capture_output=True, check=True).stdout) == served


def test_an_answer_of_every_route_keeps_to_the_schema(api):
    answers = []
    with Api(api.server) as api:
        api.http.event_hooks["response"] = [answers.append]
        ida, bo = api.friends(clock={"seconds": 600})
        ida.play("reserve deck 1")
        ida.post("/check", {"move": "pass"})
        bo.post("/check", {"move": "reserve deck 1"})
        bo.act("chat", text="Hej")
        accepted(ida.spectator.post("/recover", {"seat": 1}))
        ida.go_back("takeback")
        ida.act("resign")
        while not accepted(ida.get("/review?since=0"))["complete"]:
            ida.get("/review?since=1")
        api.post("/api/games", {"tables": [{"id": ida.id, "token": ida.token}]})
        accepted(api.post(f"/api/tables/{ida.id}/review", {}))
        accepted(api.create("Ida", "greedy").get("/hints"))
        accepted(api.post("/api/records", accepted(ida.get("/record"))))
        record = random_game(1).to_record()
        for body in ({}, {"ply": 40, "seat": 0}, {"ply": 41, "seat": 1}):
            accepted(api.post("/api/positions", {"record": record} | body))
        accepted(api.post("/api/snapshots", {"record": record}))
        accepted(api.post(f"/api/puzzles/{puzzle().id}", {"reveal": True, "check": "pass"}))
        accepted(ida.get("/analysis"))
        start = accepted(api.post("/api/analysis/start"))["start"]
        steps = [{"move": "reserve deck 1", "drawn": None}]
        accepted(api.post("/api/analysis/position", {"start": start, "steps": steps}))
        accepted(api.post("/api/analysis/lines", {"position": start}))
        accepted(api.post("/api/analysis/try", {"position": start, "moves": ["reserve deck 1"]}))
        assert api.post("/api/qr", {"text": "x"}).is_success
        api.post("/api/tables", {})
        accepted(api.get("/api/push"))
        api.post("/api/push/subscribe", {})
        accepted(api.post("/api/push/unsubscribe", {"endpoint": ""}))
        accepted(api.get("/api/network", token=api.server.data.owner_key()))
        call_every_players_route(api)
        call_every_competing_route(api)
        accepted(api.get("/healthz"))
        api.get("/metrics")
        pages = ["/", "/t/x", "/t/x/review", "/rules", "/learn", "/puzzles", "/static/app.js"]
        pages += ["/analysis", "/analysis/editor", "/mistakes", "/service-worker.js"]
        pages += ["/games", "/progress", "/player", "/owner"]
        for path in ["/api/info", "/api/messages/da", "/api/puzzles", "/favicon.ico", *pages]:
            assert api.get(path).is_success
    unseen = set(closed_schema()["paths"]) - {check_answer(answer) for answer in answers}
    assert unseen == {SOCKET, "/openapi.json"}


def test_every_kind_of_frame_keeps_to_the_schema(api):
    with api.create("Ida", "open").socket() as socket, Guest(api, "nowhere").socket() as refused:
        frames = [next_frame(socket), next_frame(refused)]
        socket.send('{"type": "ping"}')
        frames.append(next_frame(socket))
    assert [frame["type"] for frame in frames] == ["table", "error", "pong"]
    for frame in frames:
        check_frame(frame)
    with pytest.raises(ValidationError):
        check_frame(frames[0] | {"undeclared": 1})
