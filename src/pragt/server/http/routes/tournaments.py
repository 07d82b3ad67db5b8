"""Making a tournament, following it and playing in it."""

from collections import OrderedDict
from typing import Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field
from pydantic_core import to_json
from sqlalchemy import Connection
from typing_extensions import TypedDict

from pragt.rules import DEFAULT_RULES, rule_set
from pragt.server.club import entries, tournament_wire
from pragt.server.club.tournament_wire import TournamentState
from pragt.server.errors import Refusal
from pragt.server.http.admission import longest_name
from pragt.server.http.assets import Asset
from pragt.server.http.bodies import Body, bad_field, clean_text, read_body
from pragt.server.http.client_address import address_of
from pragt.server.http.dependencies import bearer, dependencies_of, origin
from pragt.server.http.described import described
from pragt.server.http.identity import player_of, require_player
from pragt.server.http.responses import json_response, language_of
from pragt.server.http.terms import LONGEST_TIME, ClockRequest, require_ratable_patience, timing_of
from pragt.server.storage import Found, tournament_store
from pragt.server.tables.tournament import (
    MOST_ROUNDS,
    Attendance,
    Settings,
    Stage,
    Tournament,
)
from pragt.server.tokens import digest, new_table_id, new_token

router = APIRouter()

_LONGEST_NAME = 80
_MOST_LISTED = 50
_MOST_KEPT = 50

# By id and serial, as a whole room asks for the same one after every change.
_encoded: OrderedDict[tuple[str, int], Asset] = OrderedDict()


class NewTournament(Body):
    name: str
    rules: str = DEFAULT_RULES
    system: Literal["swiss", "round_robin"] = "swiss"
    table_size: int = Field(2, ge=2, le=4)
    rounds: int = Field(3, ge=1, le=MOST_ROUNDS)
    rated: bool = False
    real_tables: bool = False
    clock: ClockRequest | None = None
    patience: float | None = Field(None, ge=1, le=LONGEST_TIME)
    round_seconds: float | None = Field(None, ge=1, le=LONGEST_TIME)


class CreatedTournament(TypedDict):
    id: str
    token: str
    url: str


class ListedTournament(TypedDict):
    id: str
    name: str
    status: Stage
    round: int
    organiser: bool
    created: float


class TournamentList(TypedDict):
    tournaments: list[ListedTournament]


class Pulse(TypedDict):
    """What changes by the second or by the caller. It is cheap enough to ask for often."""

    serial: int
    status: Stage
    round: int
    ends_in: float | None
    organiser: bool
    attendance: Attendance | None
    table: str | None


@router.post("/api/tournaments", **described(CreatedTournament, NewTournament, status=201))
async def create_tournament(request: Request) -> Response:
    dependencies = dependencies_of(request)
    tournament = Tournament(new_table_id(), _settings(await read_body(request, NewTournament)))
    player, token = await player_of(request), new_token()
    dependencies.rates.tournaments.take(address_of(request.scope))
    creator = player.id if player else None
    await dependencies.database.write(
        lambda connection: tournament_store.create(connection, tournament, digest(token), creator)
    )
    url = f"{origin(request)}/tournaments/{tournament.id}#token={token}"
    return json_response(CreatedTournament(id=tournament.id, token=token, url=url), 201)


@router.get("/api/tournaments", **described(TournamentList))
async def list_tournaments(request: Request) -> Response:
    player = await require_player(request)
    rows = await dependencies_of(request).database.reading(
        lambda connection: tournament_store.of_player(connection, player.id, _MOST_LISTED)
    )
    listed = [
        ListedTournament(
            id=row.id,
            name=row.settings["name"],
            status=row.stage,
            round=row.round,
            organiser=row.creator == player.id,
            created=row.created,
        )
        for row in rows
    ]
    return json_response(TournamentList(tournaments=listed))


@router.get("/api/tournaments/{tournament_id}", **described(TournamentState))
async def get_tournament(request: Request, tournament_id: str) -> Response:
    return (await encoded_state(request, tournament_id)).response(request)


@router.get("/api/tournaments/{tournament_id}/pulse", **described(Pulse))
async def get_pulse(request: Request, tournament_id: str) -> Response:
    database, player = dependencies_of(request).database, await player_of(request)

    def read(connection: Connection) -> tuple[Found, Found | None]:
        own = tournament_store.head(connection, tournament_id)
        return own, tournament_store.entry(connection, tournament_id, player.id) if player else None

    own, entry = await database.reading(read)
    timed = own.stage == "playing" and own.round_ends is not None
    pulse = Pulse(
        serial=own.serial,
        status=own.stage,
        round=own.round,
        ends_in=round(max(0.0, own.round_ends - database.uptime()), 2) if timed else None,
        organiser=organises(request, own, player.id if player else None),
        attendance=entry.attendance if entry else None,
        table=entry.table_id if entry else None,
    )
    return json_response(pulse)


@router.get("/api/tournaments/{tournament_id}/standings.csv", **described("text/csv"))
async def export_standings(request: Request, tournament_id: str) -> Response:
    def export(connection: Connection) -> bytes:
        tournament = tournament_store.load(connection, tournament_id)
        language = language_of(request.headers)
        return tournament_wire.standings_csv(tournament, longest_name(request), language)

    content = await dependencies_of(request).database.reading(export)
    headers = {"Content-Disposition": f'attachment; filename="pragt-{tournament_id}.csv"'}
    return Response(content, headers=headers, media_type="text/csv")


@router.post("/api/tournaments/{tournament_id}/join", **described(TournamentState))
async def join_tournament(request: Request, tournament_id: str) -> Response:
    player = await require_player(request)
    await dependencies_of(request).database.write(
        lambda connection: entries.join(connection, tournament_id, player.id)
    )
    return await changed_state(request, tournament_id)


@router.post("/api/tournaments/{tournament_id}/withdraw", **described(TournamentState))
async def withdraw_from_tournament(request: Request, tournament_id: str) -> Response:
    player = await require_player(request)
    await dependencies_of(request).database.write(
        lambda connection: entries.attend(connection, tournament_id, player.id, "withdrawn")
    )
    return await changed_state(request, tournament_id)


def organises(request: Request, tournament: Found, player_id: str | None) -> bool:
    if player_id:
        return bool(player_id == tournament.creator)
    return bool(digest(bearer(request) or "") == tournament.organiser)


async def changed_state(request: Request, tournament_id: str) -> Response:
    return json_response((await encoded_state(request, tournament_id)).content)


async def encoded_state(request: Request, tournament_id: str) -> Asset:
    def read(connection: Connection) -> tuple[tuple[str, int], Asset]:
        key = (tournament_id, tournament_store.head(connection, tournament_id).serial)
        if known := _encoded.get(key):
            return key, known
        tournament = tournament_store.load(connection, tournament_id)
        state = tournament_wire.state_of(tournament, longest_name(request))
        return key, Asset.of(to_json(state), "application/json")

    key, asset = await dependencies_of(request).database.reading(read)
    _encoded[key] = asset
    if len(_encoded) > _MOST_KEPT:
        _encoded.popitem(last=False)
    return asset


def _settings(body: NewTournament) -> Settings:
    name = clean_text(body.name, "name", _LONGEST_NAME)
    if not name:
        raise bad_field("name", "missing")
    if body.system == "round_robin" and body.table_size != 2:
        raise Refusal(422, "tournament.round_robin_is_for_two")
    if body.rated and body.real_tables:
        raise Refusal(422, "tournament.real_tables_unrated")
    patience = timing_of(body.clock, body.patience, body.table_size, now=0).patience
    if body.rated:
        require_ratable_patience(patience)
    return Settings(
        name=name,
        rules=rule_set(body.rules).name,
        system=body.system,
        table_size=body.table_size,
        rounds=body.rounds,
        patience=patience,
        rated=body.rated,
        real_tables=body.real_tables,
        clock=(body.clock.seconds, body.clock.increment) if body.clock else None,
        round_seconds=body.round_seconds,
    )
