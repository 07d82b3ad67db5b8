"""Creating a table, and sitting down at one."""

from dataclasses import replace
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field

from pragt.rules import DEFAULT_RULES, Game
from pragt.rules.rule_sets import check_player_count
from pragt.server.admission import admit, bot_seat, person_seat
from pragt.server.bodies import Body, bad_field, one_line, read_body
from pragt.server.errors import Refusal
from pragt.server.rates import address_of
from pragt.server.routes.records import replay
from pragt.server.services import aside, bearer, link, services_of
from pragt.server.tables import deals, permissions
from pragt.server.tables.company import Company, Seat
from pragt.server.tables.permissions import Caller
from pragt.server.tables.table import Table, names_of
from pragt.server.tables.timing import Clock, Timing, usual_patience
from pragt.server.tokens import digest, new_token
from pragt.server.wire import json_response

router = APIRouter()

_YEAR = 365 * 24 * 3600
_SHORTEST_RETRY_KEY = 16  # whoever guesses one gets the seat


class SeatWish(Body):
    kind: Literal["human", "bot", "open"]
    name: str | None = None
    bot: str | None = None


class ClockWish(Body):
    seconds: float = Field(ge=1, le=_YEAR)
    increment: float = Field(0, ge=0, le=_YEAR)


class NewTable(Body):
    rules: str = DEFAULT_RULES
    seats: list[SeatWish] | None = None
    clock: ClockWish | None = None
    patience: float | None = Field(None, ge=1, le=_YEAR)
    record: dict[str, Any] | None = None
    ply: int | None = Field(None, ge=0)


class Joining(Body):
    name: str | None = None
    retry_key: str | None = Field(None, max_length=200)
    token: str | None = None


@router.post("/api/tables")
async def create_table(request: Request) -> Response:
    services = services_of(request)
    wish = await read_body(request, NewTable)
    token = new_token()
    host = digest(token)
    recorded = None if wish.record is None else await replay(request, wish.record, wish.ply)
    seats = _seats(request, wish.seats, recorded, host)
    online = any(seat.kind == "open" for seat in seats)
    if online and recorded:
        raise Refusal(422, "server.record_with_open_seat")
    owners = (host,) if services.owner_key.matches(bearer(request)) else ()
    company = Company(seats, host, online, owners)
    admit(request, company)

    def deal() -> Table:
        names = names_of(seats)
        game = deals.renamed(recorded, names) if recorded else Game(names, wish.rules)
        return Table.new(game, company, _timing(wish, len(seats), services.database.uptime()))

    room = await services.hall.add(await aside(request, deal, 0) if recorded else deal())
    room.patron = address_of(request.scope)
    table_id = room.table.id
    return json_response(
        {"id": table_id, "token": token, "url": link(request, table_id, token)}, 201
    )


@router.post("/api/tables/{table_id}/join")
async def join_table(request: Request, table_id: str) -> Response:
    services = services_of(request)
    wish = await read_body(request, Joining)
    room = await services.hall.room(table_id)
    token = _joiners_token(request, table_id, wish.retry_key)
    holder = digest(token)
    if wish.token and _is_hosts(request, room.table.company, wish.token):
        token, holder = wish.token, room.table.company.host
    owners = (holder,) if services.owner_key.matches(bearer(request)) else ()

    def sit_down(table: Table, caller: Caller) -> None:
        if table.company.taken_by(holder):  # a retry, after an answer that was lost
            return
        number = permissions.join(table, caller)
        company = table.company.with_seat(number, person_seat(request, wish.name, number, holder))
        filed = tuple(dict.fromkeys(company.owners + owners))  # the host may be there already
        table.reseat(replace(company, owners=filed), caller.now)

    await room.change(holder, sit_down)
    seat = room.table.company.taken_by(holder)[0]
    return json_response({"seat": seat, "token": token, "url": link(request, table_id, token)})


def _joiners_token(request: Request, table_id: str, retry_key: str | None) -> str:
    if retry_key is None:
        return new_token()
    if len(retry_key) < _SHORTEST_RETRY_KEY:
        raise bad_field("retry_key", "too_short", min_length=_SHORTEST_RETRY_KEY)
    return services_of(request).owner_key.repeatable_token(table_id, retry_key)


def _is_hosts(request: Request, company: Company, token: str) -> bool:
    try:
        return company.identify(token, services_of(request).owner_key) == company.host
    except Refusal:
        return False


def _seats(
    request: Request, wishes: list[SeatWish] | None, recorded: Game | None, host: str
) -> tuple[Seat, ...]:
    if wishes is None:
        if recorded is None:
            raise bad_field("seats", "missing")
        wishes = [SeatWish(kind="human") for _ in recorded.names]
    check_player_count(len(wishes))
    if recorded and len(wishes) != len(recorded.names):
        raise Refusal(422, "server.record_seats", count=len(recorded.names))
    longest = services_of(request).settings.limits.name_characters
    seats = []
    for number, wish in enumerate(wishes):
        if wish.kind == "human":
            recorded_name = one_line(recorded.names[number])[:longest] if recorded else None
            seats.append(person_seat(request, wish.name or recorded_name, number, host))
        else:
            seats.append(bot_seat(request, wish.bot, wish.name) if wish.kind == "bot" else Seat())
    return tuple(seats)


def _timing(wish: NewTable, seats: int, now: float) -> Timing:
    clock = None
    if wish.clock:
        clock = Clock(wish.clock.seconds, wish.clock.increment, (wish.clock.seconds,) * seats)
    return Timing(now, wish.patience or usual_patience(clock), clock)
