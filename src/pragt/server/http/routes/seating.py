"""Creating a table, and sitting down at one."""

from dataclasses import replace
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import ConfigDict, Field
from typing_extensions import TypedDict

from pragt.bots.recorded import recorded_bots
from pragt.rules import DEFAULT_RULES, Game
from pragt.rules.options import OPTION_NAMES, Options, read_options
from pragt.rules.rule_sets import check_player_count
from pragt.server.errors import Refusal
from pragt.server.http.admission import (
    admit,
    bot_seat,
    known_bots,
    longest_name,
    person_seat,
    recorded_name,
)
from pragt.server.http.bodies import Body, bad_field, read_body
from pragt.server.http.client_address import address_of
from pragt.server.http.dependencies import bearer, dependencies_of, link, off_loop
from pragt.server.http.described import described
from pragt.server.http.identity import is_owner, player_of
from pragt.server.http.responses import json_response
from pragt.server.http.terms import LONGEST_TIME, ClockRequest, agree_terms, timing_of
from pragt.server.http.uploads import notices, replay_to_store
from pragt.server.storage import Player
from pragt.server.tables import (
    Caller,
    Seat,
    Seating,
    Table,
    deals,
    membership,
    names_of,
    permissions,
)
from pragt.server.tokens import digest, new_token

router = APIRouter()

_SHORTEST_RETRY_KEY = 16  # whoever guesses one gets the seat


class SeatRequest(Body):
    kind: Literal["human", "bot", "open"]
    name: str | None = None
    bot: str | None = None
    key: str | None = None  # of the player who sits here, where several share a screen


class NewTable(Body):
    model_config = ConfigDict(extra="allow")  # to notice an option that stands outside `options`

    rules: str = DEFAULT_RULES
    options: dict[str, Any] | None = None
    seats: list[SeatRequest] | None = None
    clock: ClockRequest | None = None
    patience: float | None = Field(None, ge=1, le=LONGEST_TIME)
    record: dict[str, Any] | None = None
    ply: int | None = Field(None, ge=0)
    rated: bool = False
    listed: bool = False


class JoinRequest(Body):
    name: str | None = None
    retry_key: str | None = Field(None, max_length=200)
    token: str | None = None


class CreatedTable(TypedDict):
    id: str
    token: str
    url: str
    notices: list[str]


class TakenSeat(TypedDict):
    seat: int
    token: str
    url: str


@router.post("/api/tables", **described(CreatedTable, NewTable, status=201))
async def create_table(request: Request) -> Response:
    dependencies = dependencies_of(request)
    body = await read_body(request, NewTable)
    if body.rated and body.record is not None:
        raise Refusal(422, "rated.no_record")
    token = new_token()
    recorded = (
        None if body.record is None else await replay_to_store(request, body.record, body.ply)
    )
    player = await player_of(request)
    seating = await _seating(request, body.seats, recorded, digest(token), player)
    options = _options(body, len(seating.seats), recorded)

    def deal() -> Table:
        names = names_of(seating.seats)
        game = _resumed(recorded, seating) if recorded else Game(names, body.rules, options=options)
        timing = timing_of(body.clock, body.patience, len(names), dependencies.database.uptime())
        return Table.new(game, seating, timing)

    table = await off_loop(request, deal, 0) if recorded else deal()
    agree_terms(request, table, rated=body.rated, listed=body.listed)
    admit(request, table)
    live_table = await dependencies.registry.add(table)
    live_table.billed_address = address_of(request.scope)
    created: CreatedTable = {
        "id": table.id,
        "token": token,
        "url": link(request, table.id, token),
        "notices": notices(request, recorded, dealt=not recorded.over) if recorded else [],
    }
    return json_response(created, 201)


@router.post("/api/tables/{table_id}/join", **described(TakenSeat, JoinRequest))
async def join_table(request: Request, table_id: str) -> Response:
    dependencies = dependencies_of(request)
    body = await read_body(request, JoinRequest)
    live_table = await dependencies.registry.get(table_id)
    player = await player_of(request)
    token = _joiners_token(request, table_id, body.retry_key)
    holder = opened_by_token = digest(token)
    earlier = _holder_of(request, live_table.table.seating, body.token)
    if body.token and earlier == live_table.table.seating.host:
        token = body.token
        holder = opened_by_token = live_table.table.seating.host
    elif player:
        holder = live_table.table.seating.holder_for(player.id) or holder
    owners = (holder,) if is_owner(request) else ()

    def own_seat(seating: Seating) -> int | None:
        number = seating.seat_of(player.id) if player else None
        return next(iter(seating.taken_by(holder)), None) if number is None else number

    def sit_down(table: Table, caller: Caller) -> None:
        if own_seat(table.seating) is not None:  # a retry, after an answer that was lost
            return
        permissions.welcome(table, earlier)
        permissions.welcome(table, player.id if player else None)
        number = permissions.join(table, caller)
        seat = person_seat(request, body.name, number, holder, player)
        seating = table.seating.with_newcomer(number, seat, longest_name(request))
        if player:
            seating = membership.attached(seating, number, player.id)
        filed = tuple(dict.fromkeys(seating.owners + owners))  # the host may be there already
        table.reseat(replace(seating, owners=filed), caller.now)

    seating = (await live_table.change(holder, sit_down)).table.seating
    seat = own_seat(seating)
    assert seat is not None
    if seating.seats[seat].holder != opened_by_token:  # a player's place from before
        key = bearer(request) or ""
        return json_response(TakenSeat(seat=seat, token=key, url=link(request, table_id)))
    return json_response(TakenSeat(seat=seat, token=token, url=link(request, table_id, token)))


def _joiners_token(request: Request, table_id: str, retry_key: str | None) -> str:
    if retry_key is None:
        return new_token()
    if len(retry_key) < _SHORTEST_RETRY_KEY:
        raise bad_field("retry_key", "too_short", min_length=_SHORTEST_RETRY_KEY)
    return dependencies_of(request).owner_key.repeatable_token(table_id, retry_key)


def _holder_of(request: Request, seating: Seating, token: str | None) -> str | None:
    try:
        return seating.identify(token, dependencies_of(request).owner_key)
    except Refusal:
        return None


async def _seating(
    request: Request,
    requested: list[SeatRequest] | None,
    recorded: Game | None,
    host: str,
    player: Player | None,
) -> Seating:
    if requested is None:
        requested = _recorded_seats(request, recorded)
    check_player_count(len(requested))
    if recorded and len(requested) != len(recorded.names):
        raise Refusal(422, "server.record_seats", count=len(recorded.names))
    online = any(one.kind == "open" for one in requested)
    if online and recorded:
        raise Refusal(422, "server.record_with_open_seat")
    owners = (host,) if is_owner(request) else ()
    host_player = player.id if player else None
    seating = Seating((Seat(),) * len(requested), host, online, owners, host_player=host_player)
    players = await _players_by_seat(request, requested, player)
    for number, one in enumerate(requested):
        seat = Seat()
        if one.kind == "human":
            name = one.name or (recorded_name(request, recorded, number) if recorded else None)
            seat = person_seat(request, name, number, host, players.get(number))
        elif one.kind == "bot":
            seat = bot_seat(request, one.bot, one.name)
        seating = seating.with_newcomer(number, seat, longest_name(request))
    return seating


async def _players_by_seat(
    request: Request, requested: list[SeatRequest], creator: Player | None
) -> dict[int, Player]:
    """The creator gets the seat of their name, or else one with no name, or else the first."""
    people = {number: one for number, one in enumerate(requested) if one.kind == "human"}
    players = {}
    for number, one in people.items():
        if one.key is not None:
            player = await dependencies_of(request).players.identify(one.key)
            if player is None:
                raise Refusal(401, "club.key_unknown")
            players[number] = player
    if len(set(players.values())) < len(players):
        raise Refusal(422, "club.seated_twice")
    free = {number: one.name for number, one in people.items() if number not in players}
    if creator and free and creator not in players.values():
        players[min(free, key=lambda n: (free[n] != creator.name, bool(free[n])))] = creator
    return players


def _options(body: NewTable, players: int, recorded: Game | None) -> Options:
    for name in OPTION_NAMES:
        if name in (body.model_extra or ()):
            raise Refusal(422, "server.stray_option", name=name)
    options = read_options(body.options, players)
    if recorded and options and options != recorded.options:
        raise Refusal(422, "server.record_options", options=options.to_words())
    return options


def _recorded_seats(request: Request, recorded: Game | None) -> list[SeatRequest]:
    if recorded is None:
        raise bad_field("seats", "missing")
    return [
        SeatRequest(
            kind="bot" if bot else "human", name=recorded_name(request, recorded, number), bot=bot
        )
        for number, bot in enumerate(recorded_bots(recorded, known_bots(request)))
    ]


def _resumed(recorded: Game, seating: Seating) -> Game:
    """A person who is given a seat that was forfeited plays on as if they had stayed."""
    game = recorded.copy() if recorded.over else deals.dealt_out(recorded)
    game.rename(names_of(seating.seats))
    for seat in seating.numbers("human"):
        if seat in game.forfeited and not game.over:
            game.mark_returned(seat)
    return game
