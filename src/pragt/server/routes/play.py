"""Looking at a table, and moving."""

from fastapi import APIRouter, Request, Response

from pragt.locale import PragtError
from pragt.rules import TOKEN_LIMIT, Game
from pragt.server.bodies import Body, query_number, read_body
from pragt.server.rates import address_of
from pragt.server.services import bearer, enter
from pragt.server.tables import permissions
from pragt.server.tables.permissions import Caller
from pragt.server.tables.table import Table
from pragt.server.wire import explain, json_response

router = APIRouter()


class Trial(Body):
    move: str


class Playing(Trial):
    revision: int


@router.post("/api/tables/{table_id}/moves")
async def play_move(request: Request) -> Response:
    wish = await read_body(request, Playing)
    room, holder = await enter(request, bearer(request))

    def play(table: Table, caller: Caller) -> None:
        permissions.up_to_date(table, caller, wish.revision)
        permissions.move(table, caller)
        table.play(wish.move, caller.now)
        room.patron = address_of(request.scope)

    return json_response(await room.change(holder, play))


@router.get("/api/tables/{table_id}")
async def get_table(request: Request) -> Response:
    room, holder = await enter(request, bearer(request))
    return json_response(room.payload(holder, query_number(request, "seat")))


@router.post("/api/tables/{table_id}/check")
async def check_move(request: Request) -> Response:
    wish = await read_body(request, Trial)
    room, holder = await enter(request, bearer(request))
    try:
        permissions.move(room.table, room.caller(holder))
        return json_response(_try_out(room.table.game, wish.move))
    except PragtError as error:
        return json_response({"legal": False, **explain(error, request.headers)})


def _try_out(game: Game, move: str) -> dict[str, object]:
    """Tells of tokens only: the card that the move would turn up stays unseen."""
    trial = game.copy()
    played = trial.play(move)
    held = trial.view(None).players[trial.mover(len(game.moves))].tokens
    return {"legal": True, "move": str(played), "returns": max(0, sum(held) - TOKEN_LIMIT)}
