"""Asking for a seat whose token is lost."""

from fastapi import APIRouter, Request, Response
from typing_extensions import TypedDict

from pragt.server.http.bodies import Body, read_body
from pragt.server.http.client_address import address_of
from pragt.server.http.dependencies import dependencies_of
from pragt.server.http.described import described
from pragt.server.http.responses import json_response
from pragt.server.tables import lost_seats
from pragt.server.tokens import digest, new_token

router = APIRouter()


class LostSeat(Body):
    seat: int


class AskedSeat(TypedDict):
    token: str
    vote: int


@router.post("/api/tables/{table_id}/recover", **described(AskedSeat, LostSeat, status=202))
async def recover_seat(request: Request, table_id: str) -> Response:
    dependencies = dependencies_of(request)
    body = await read_body(request, LostSeat)
    live_table = await dependencies.registry.get(table_id)
    rate, asker = dependencies.rates.lost_seats, f"{address_of(request.scope)} {table_id}"
    rate.require(asker)
    token = new_token()
    frame = await live_table.change(
        digest(token), lambda table, caller: lost_seats.ask(table, caller, body.seat)
    )
    rate.spend(asker)
    assert frame.table.vote
    return json_response(AskedSeat(token=token, vote=frame.table.vote.id), 202)
