"""Everything that is done at a table besides moving."""

from collections.abc import Callable
from typing import Literal, TypeVar

from fastapi import APIRouter, Request, Response

from pragt.server.admission import admit, admit_bots, bot_seat
from pragt.server.bodies import Body, bad_field, clean_text, read_body
from pragt.server.errors import Refusal
from pragt.server.rates import address_of
from pragt.server.services import bearer, enter, services_of
from pragt.server.tables import permissions, votes
from pragt.server.tables.permissions import Caller
from pragt.server.tables.table import Table
from pragt.server.wire import json_response

router = APIRouter()

Value = TypeVar("Value")


class Action(Body):
    action: Literal[
        "undo",
        "takeback",
        "resign",
        "leave",
        "replace",
        "rematch",
        "agree",
        "decline",
        "seat_bot",
        "chat",
    ]
    revision: int | None = None
    vote: int | None = None
    seat: int | None = None
    bot: str | None = None
    text: str | None = None


@router.post("/api/tables/{table_id}/actions")
async def act(request: Request) -> Response:
    wish = await read_body(request, Action)
    room, holder = await enter(request, bearer(request))

    def change(table: Table, caller: Caller) -> Table | None:
        rematch = _ACTIONS[wish.action](request, wish, table, caller)
        if rematch:
            admit(request, rematch.company)
        room.patron = address_of(request.scope)
        return rematch

    return json_response(await room.change(holder, change))


def _undo(request: Request, wish: Action, table: Table, caller: Caller) -> None:
    permissions.up_to_date(table, caller, _given(wish.revision, "revision"))
    table.go_back(permissions.undo(table, caller), caller.now)


def _takeback(request: Request, wish: Action, table: Table, caller: Caller) -> Table | None:
    permissions.up_to_date(table, caller, _given(wish.revision, "revision"))
    return votes.propose_takeback(table, caller)


def _resign(request: Request, wish: Action, table: Table, caller: Caller) -> None:
    table.resign(permissions.resign(table, caller), caller.now)


def _leave(request: Request, wish: Action, table: Table, caller: Caller) -> None:
    seats = permissions.leave(table, caller)
    if table.status == "waiting" and caller.holder:
        table.reseat(table.company.without(caller.holder), caller.now)
        return
    for seat in seats:
        table.hand_to_bot(seat, "left", caller.now)


def _replace(request: Request, wish: Action, table: Table, caller: Caller) -> Table | None:
    return votes.propose_replacement(table, caller)


def _rematch(request: Request, wish: Action, table: Table, caller: Caller) -> Table | None:
    return votes.propose_rematch(table, caller)


def _answer(request: Request, wish: Action, table: Table, caller: Caller) -> Table | None:
    return votes.answer(table, caller, _given(wish.vote, "vote"), agreeing=wish.action == "agree")


def _seat_bot(request: Request, wish: Action, table: Table, caller: Caller) -> None:
    permissions.seat_bot(table, caller)
    number = _given(wish.seat, "seat")
    if number not in table.company.numbers("open"):
        raise Refusal(409, "server.seat_not_open")
    admit_bots(request)
    table.reseat(table.company.with_seat(number, bot_seat(request, wish.bot)), caller.now)


def _chat(request: Request, wish: Action, table: Table, caller: Caller) -> None:
    services = services_of(request)
    seat = permissions.chat(table, caller)
    text = clean_text(wish.text or "", "text", services.settings.limits.chat_characters)
    if not text:
        raise bad_field("text", "missing")
    services.rates.chat.take(caller.holder or "")
    table.say(seat, text)


def _given(value: Value | None, field: str) -> Value:
    if value is None:
        raise bad_field(field, "missing")
    return value


_ACTIONS: dict[str, Callable[[Request, Action, Table, Caller], Table | None]] = {
    "undo": _undo,
    "takeback": _takeback,
    "resign": _resign,
    "leave": _leave,
    "replace": _replace,
    "rematch": _rematch,
    "agree": _answer,
    "decline": _answer,
    "seat_bot": _seat_bot,
    "chat": _chat,
}
