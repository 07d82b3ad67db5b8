"""Records out and in, and a look at any position of one."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import Field
from pydantic_core import to_json

from pragt.rules import MAX_RECORD_BYTES, Game, read_record
from pragt.server.bodies import Body, bad_field, read_body, read_bytes
from pragt.server.services import aside, bearer, enter
from pragt.server.tables import deals, permissions
from pragt.server.tables.payload import position_payload
from pragt.server.wire import json_response

router = APIRouter()


class PositionWish(Body):
    record: dict[str, Any]
    ply: int | None = Field(None, ge=0)
    seat: int | None = None


@router.get("/api/tables/{table_id}/record")
async def get_record(request: Request) -> Response:
    room, holder = await enter(request, bearer(request))
    permissions.record(room.table, room.caller(holder))
    return json_response(room.table.game.to_record())


@router.post("/api/records")
async def read_record_file(request: Request) -> Response:
    content = await read_bytes(request, MAX_RECORD_BYTES)

    def read() -> Response:
        game = read_record(content)
        return json_response({"record": game.to_record(), "view": game.view(None).to_dict()})

    return await aside(request, read, _weight(content))


@router.post("/api/positions")
async def show_position(request: Request) -> Response:
    wish = await read_body(request, PositionWish)
    game = await replay(request, wish.record, wish.ply)
    return json_response(await aside(request, lambda: position_payload(game, wish.seat), 0))


async def replay(request: Request, record: dict[str, Any], ply: int | None) -> Game:
    """The game in a request's record, after `ply` moves or all. It is played off the event loop."""

    def play_through() -> Game:
        game = Game.from_record(record)
        if ply is not None and ply > len(game.moves):
            raise bad_field("ply", "too_large", le=len(game.moves))
        return game if ply is None else deals.cut(game, ply)

    return await aside(request, play_through, _weight(to_json(record)))


def _weight(content: bytes) -> int:
    """An outsized record counts as several."""
    return 1 + len(content) // 10_000
