"""Everything that is done at a table besides moving."""

from collections.abc import Callable
from typing import Literal, TypeVar

from fastapi import APIRouter, Request, Response

from pragt.server.errors import Refusal
from pragt.server.http.admission import admit, admit_bots, bot_seat, longest_name
from pragt.server.http.bodies import Body, bad_field, clean_text, read_body
from pragt.server.http.client_address import address_of
from pragt.server.http.dependencies import bearer, dependencies_of, find_table
from pragt.server.http.described import described
from pragt.server.http.receipts import Receipt, answer_to_change
from pragt.server.tables import Caller, Table, order, permissions, snapshot_of, votes, wire

router = APIRouter()

Value = TypeVar("Value")

# So that a second tap, which would hit the next player, is refused.
_MAY_NAME_A_REVISION = ("resign", "replace", "claim", "call_off", "free_seat", "remove")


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
        "free_seat",
        "claim",
        "call_off",
        "take_seat_back",
        "chat",
        "remove",
        "delete_chat",
    ]
    revision: int | None = None
    vote: int | None = None
    seat: int | None = None
    bot: str | None = None
    text: str | None = None
    line: int | None = None


@router.post("/api/tables/{table_id}/actions", **described(wire.Table | Receipt, Action))
async def act(request: Request) -> Response:
    body = await read_body(request, Action)
    live_table, holder = await find_table(request, bearer(request))

    def change(table: Table, caller: Caller) -> Table | None:
        if body.action in _MAY_NAME_A_REVISION and body.revision is not None:
            permissions.unchanged(table, body.revision)
        created = _ACTIONS[body.action](request, body, table, caller)
        if created:
            admit(request, created)
        live_table.billed_address = address_of(request.scope)
        return created

    return answer_to_change(request, await live_table.change(holder, change))


def _undo(request: Request, body: Action, table: Table, caller: Caller) -> Table | None:
    """A finished game is kept as a snapshot, as its review may have been shared."""
    permissions.up_to_date(table, caller, _given(body.revision, "revision"))
    ply = permissions.undo(table, caller)
    finished = snapshot_of(table.game_to_save(), table.log) if table.game.over else None
    table.go_back(ply, caller.now)
    if finished:
        table.finished = finished.id
    return finished


def _takeback(request: Request, body: Action, table: Table, caller: Caller) -> Table | None:
    permissions.up_to_date(table, caller, _given(body.revision, "revision"))
    return votes.propose_takeback(table, caller)


def _resign(request: Request, body: Action, table: Table, caller: Caller) -> None:
    table.resign(permissions.resign(table, caller), caller.now)


def _leave(request: Request, body: Action, table: Table, caller: Caller) -> None:
    seats = permissions.leave(table, caller)
    if table.status == "waiting":
        table.reseat(table.seating.opened(seats), caller.now)
        return
    for seat in seats:
        table.hand_to_bot(seat, "left", caller.now)


def _replace(request: Request, body: Action, table: Table, caller: Caller) -> Table | None:
    return votes.propose_replacement(table, caller)


def _rematch(request: Request, body: Action, table: Table, caller: Caller) -> Table | None:
    return votes.propose_rematch(table, caller)


def _answer(request: Request, body: Action, table: Table, caller: Caller) -> Table | None:
    return votes.answer(table, caller, _given(body.vote, "vote"), agreeing=body.action == "agree")


def _seat_bot(request: Request, body: Action, table: Table, caller: Caller) -> None:
    permissions.seat_bot(table, caller)
    number = _given(body.seat, "seat")
    if number not in table.seating.numbers("open"):
        raise Refusal(409, "server.seat_not_open")
    admit_bots(request)
    seat = bot_seat(request, body.bot)
    table.reseat(table.seating.with_newcomer(number, seat, longest_name(request)), caller.now)


def _free_seat(request: Request, body: Action, table: Table, caller: Caller) -> None:
    permissions.free_seat(table, caller)
    number = _given(body.seat, "seat")
    if number not in table.seating.numbers("human") + table.seating.numbers("bot"):
        raise Refusal(409, "server.seat_not_taken")
    table.reseat(table.seating.opened([number]), caller.now)


def _claim(request: Request, body: Action, table: Table, caller: Caller) -> None:
    """Where the result counts, the win was claimed unasked, and claiming it too is no error."""
    view, seats = table.game.view(None), permissions.seated(table, caller)
    if not (table.terms.binding and view.ending == "claimed" and view.winners[0] in seats):
        table.claim(permissions.claim(table, caller), caller.now)


def _call_off(request: Request, body: Action, table: Table, caller: Caller) -> Table | None:
    return votes.propose_calling_off(table, caller)


def _take_seat_back(request: Request, body: Action, table: Table, caller: Caller) -> Table | None:
    return votes.propose_return(table, caller)


def _chat(request: Request, body: Action, table: Table, caller: Caller) -> None:
    dependencies = dependencies_of(request)
    seat = permissions.chat(table, caller)
    text = clean_text(body.text or "", "text", dependencies.config.limits.chat_characters)
    if not text:
        raise bad_field("text", "missing")
    dependencies.rates.chat.take(caller.holder or "")
    table.say(seat, text)


def _remove(request: Request, body: Action, table: Table, caller: Caller) -> None:
    order.remove(table, caller, _given(body.seat, "seat"))


def _delete_chat(request: Request, body: Action, table: Table, caller: Caller) -> None:
    order.delete_chat(table, caller, _given(body.line, "line"))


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
    "free_seat": _free_seat,
    "claim": _claim,
    "call_off": _call_off,
    "take_seat_back": _take_seat_back,
    "chat": _chat,
    "remove": _remove,
    "delete_chat": _delete_chat,
}
