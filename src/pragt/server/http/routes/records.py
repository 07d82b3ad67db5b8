"""Records out and in, and a look at one or at any position of it."""

from typing import Any, cast

from fastapi import APIRouter, Request, Response
from pydantic import ConfigDict, Field, with_config
from typing_extensions import TypedDict

from pragt.bots.recorded import recorded_bots
from pragt.rules import MAX_RECORD_BYTES, read_game
from pragt.server.http.admission import admit, known_bots, recorded_names
from pragt.server.http.bodies import Body, read_body, read_bytes
from pragt.server.http.dependencies import bearer, dependencies_of, find_table, link, off_loop
from pragt.server.http.described import described
from pragt.server.http.responses import json_response
from pragt.server.http.uploads import notices, replay, replay_to_store, weight
from pragt.server.tables import log_of, permissions, position_payload, snapshot_of, wire

router = APIRouter()


class PositionRequest(Body):
    record: dict[str, Any]
    ply: int | None = Field(None, ge=0)
    seat: int | None = None


class SnapshotRequest(Body):
    record: dict[str, Any]


class Snapshot(TypedDict):
    id: str
    url: str
    notices: list[str]


@with_config(ConfigDict(extra="allow"))
class GameRecord(TypedDict):
    """A saved game. docs/records.md has all its keys, and unknown ones are kept."""

    format: str
    version: int
    rules: str
    players: list[str]
    moves: list[str]


class OpenedRecord(TypedDict):
    record: GameRecord
    view: wire.View
    bots: list[str | None]
    notices: list[str]


@router.get("/api/tables/{table_id}/record", **described(GameRecord))
async def get_record(request: Request) -> Response:
    live_table, holder = await find_table(request, bearer(request))
    permissions.record(live_table.table, live_table.caller(holder))
    return json_response(live_table.table.game_to_save().to_record())


@router.post("/api/records", **described(OpenedRecord, "application/octet-stream"))
async def read_record_file(request: Request) -> Response:
    content = await read_bytes(request, MAX_RECORD_BYTES)

    def read() -> Response:
        game = read_game(content)
        record = game.to_record()
        opened: OpenedRecord = {
            "record": cast(GameRecord, record),
            "view": wire.view(game.view(None)),
            "bots": recorded_bots(game, known_bots(request)),
            "notices": notices(request, game),
        }
        return json_response(opened)

    return await off_loop(request, read, weight(content))


@router.post("/api/positions", **described(wire.Table, PositionRequest))
async def show_position(request: Request) -> Response:
    body = await read_body(request, PositionRequest)
    game = await replay(request, body.record, body.ply)
    return await off_loop(request, lambda: json_response(position_payload(game, body.seat)), 0)


@router.post("/api/snapshots", **described(Snapshot, SnapshotRequest))
async def make_snapshot(request: Request) -> Response:
    game = await replay_to_store(request, (await read_body(request, SnapshotRequest)).record)
    game.rename(recorded_names(request, game))
    table = await off_loop(request, lambda: snapshot_of(game, log_of(game)), 0)
    admit(request, table)
    await dependencies_of(request).registry.add(table)
    url = link(request, table.id)
    return json_response(Snapshot(id=table.id, url=url, notices=notices(request, game)))
