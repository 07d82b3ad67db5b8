"""Looking at a table, and moving."""

from typing import Literal

from fastapi import APIRouter, Request, Response
from typing_extensions import TypedDict

from pragt.locale import PragtError
from pragt.rules import Game, account_of
from pragt.server.http.bodies import Body, query_number, read_body
from pragt.server.http.client_address import address_of
from pragt.server.http.dependencies import bearer, find_table
from pragt.server.http.described import described
from pragt.server.http.receipts import Receipt, answer_to_change
from pragt.server.http.responses import Problem, explain, json_response
from pragt.server.tables import Caller, Table, permissions, wire

router = APIRouter()  # its endpoints take only the request, as `Shortcut` calls them


class CheckRequest(Body):
    move: str


class MoveRequest(CheckRequest):
    revision: int


class LegalMove(TypedDict):
    legal: Literal[True]
    move: str
    returns: int


class RefusedMove(Problem):
    legal: Literal[False]


@router.post("/api/tables/{table_id}/moves", **described(wire.Table | Receipt, MoveRequest))
async def play_move(request: Request) -> Response:
    body = await read_body(request, MoveRequest)
    live_table, holder = await find_table(request, bearer(request))

    def play(table: Table, caller: Caller) -> None:
        permissions.up_to_date(table, caller, body.revision)
        permissions.move(table, caller)
        table.play(body.move, caller.now)
        live_table.billed_address = address_of(request.scope)

    return answer_to_change(request, await live_table.change(holder, play))


@router.get("/api/tables/{table_id}", **described(wire.Table, query={"seat": "integer"}))
async def get_table(request: Request) -> Response:
    live_table, holder = await find_table(request, bearer(request))
    return json_response(live_table.frame(holder, query_number(request, "seat")).whole)


@router.post("/api/tables/{table_id}/check", **described(LegalMove | RefusedMove, CheckRequest))
async def check_move(request: Request) -> Response:
    body = await read_body(request, CheckRequest)
    live_table, holder = await find_table(request, bearer(request))
    try:
        permissions.move(live_table.table, live_table.caller(holder))
        return json_response(_try_out(live_table.table.game, body.move))
    except PragtError as error:
        return json_response(RefusedMove(legal=False, **explain(error, request.headers)))


def _try_out(game: Game, move: str) -> LegalMove:
    """Tells of tokens only: the card that the move would turn up stays unseen."""
    played = game.copy().play(move)
    returns = account_of(game.view(game.turn), played).to_return
    return {"legal": True, "move": str(played), "returns": returns}
