"""What only a tournament's organiser may do."""

from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field
from sqlalchemy import Connection

from pragt.server.club import entries, rounds
from pragt.server.club.tournament_wire import TournamentState, distinct_names
from pragt.server.errors import Refusal
from pragt.server.http.admission import longest_name
from pragt.server.http.bodies import Body, bad_field, clean_text, read_body
from pragt.server.http.client_address import address_of
from pragt.server.http.dependencies import bearer, dependencies_of, off_loop
from pragt.server.http.described import described
from pragt.server.http.identity import player_of
from pragt.server.http.routes.tournaments import changed_state, organises
from pragt.server.storage import Found, add_player, tournament_store
from pragt.server.tables import Caller, Table, order
from pragt.server.tables.tournament import Tournament

router = APIRouter()

_SEATING_ATTEMPTS = 3


class NextRound(Body):
    round: int | None = None


class EnteredResult(Body):
    round: int
    table: int
    places: list[Annotated[int, Field(ge=1, le=4)] | None] = Field(max_length=4)
    prestige: list[Annotated[int, Field(ge=0, le=99)] | None] | None = Field(None, max_length=4)


class WalkIn(Body):
    name: str


class AttendanceChange(Body):
    player: str
    attendance: Literal["playing", "withdrawn", "removed"]


@router.post("/api/tournaments/{tournament_id}/rounds", **described(TournamentState, NextRound))
async def seat_round(request: Request, tournament_id: str) -> Response:
    body = await read_body(request, NextRound)
    own = await _require_organiser(request, tournament_id)
    for _ in range(_SEATING_ATTEMPTS):
        with suppress(rounds.Outdated):  # someone came or went meanwhile
            await _seat(request, await _load(request, tournament_id), own.organiser, body.round)
            return await changed_state(request, tournament_id)
    raise rounds.Outdated


@router.post(
    "/api/tournaments/{tournament_id}/results", **described(TournamentState, EnteredResult)
)
async def enter_result(request: Request, tournament_id: str) -> Response:
    """A game that is still under way at that table is called off."""
    dependencies = dependencies_of(request)
    body = await read_body(request, EnteredResult)
    await _require_organiser(request, tournament_id)
    pairings = (await _load(request, tournament_id)).pairings
    found = next((p for p in pairings if (p.round, p.number) == (body.round, body.table)), None)
    if found is None or len(found.players) == 1:
        raise Refusal(404, "tournament.no_such_table", round=body.round, table=body.table)
    pairing = rounds.entered_result(found, body.places, body.prestige)

    def save(connection: Connection) -> None:
        rounds.save_result(connection, tournament_id, pairing)

    if found.table_id and not found.result:
        live_table = await dependencies.registry.get(found.table_id)
        await live_table.change(None, _stop, also=save)
    else:
        await dependencies.database.write(save)
    return await changed_state(request, tournament_id)


@router.post("/api/tournaments/{tournament_id}/walk-ins", **described(TournamentState, WalkIn))
async def enter_walk_in(request: Request, tournament_id: str) -> Response:
    """For someone with no device, whose games are played at real tables."""
    dependencies = dependencies_of(request)
    name = clean_text((await read_body(request, WalkIn)).name, "name", longest_name(request))
    if not name:
        raise bad_field("name", "missing")
    await _require_organiser(request, tournament_id)
    dependencies.rates.players.take(address_of(request.scope))

    def enter(connection: Connection) -> None:
        player, _ = add_player(connection, name, dependencies.config.limits.players)
        entries.join(connection, tournament_id, player.id, walk_in=True)

    await dependencies.database.write(enter)
    return await changed_state(request, tournament_id)


@router.post(
    "/api/tournaments/{tournament_id}/attendance", **described(TournamentState, AttendanceChange)
)
async def set_attendance(request: Request, tournament_id: str) -> Response:
    """One who is removed also forfeits the game that they are playing."""
    dependencies = dependencies_of(request)
    body = await read_body(request, AttendanceChange)
    own = await _require_organiser(request, tournament_id)

    def remove_from_game(table: Table, caller: Caller) -> None:
        seat = table.seating.seat_of(body.player)
        if seat is not None and seat in order.removable(table, caller):
            order.remove(table, caller, seat)

    table_id = await dependencies.database.write(
        lambda connection: entries.attend(connection, tournament_id, body.player, body.attendance)
    )
    if table_id and body.attendance == "removed":
        await (await dependencies.registry.get(table_id)).change(own.organiser, remove_from_game)
    return await changed_state(request, tournament_id)


@router.post("/api/tournaments/{tournament_id}/finish", **described(TournamentState))
async def finish_tournament(request: Request, tournament_id: str) -> Response:
    await _require_organiser(request, tournament_id)
    await dependencies_of(request).database.write(
        lambda connection: rounds.finish_early(connection, tournament_id)
    )
    return await changed_state(request, tournament_id)


async def _require_organiser(request: Request, tournament_id: str) -> Found:
    player = await player_of(request)
    own = await dependencies_of(request).database.reading(
        lambda connection: tournament_store.head(connection, tournament_id)
    )
    if not organises(request, own, player.id if player else None):
        raise Refusal(403 if bearer(request) else 401, "tournament.organiser_only")
    return own


async def _load(request: Request, tournament_id: str) -> Tournament:
    return await dependencies_of(request).database.reading(
        lambda connection: tournament_store.load(connection, tournament_id)
    )


async def _seat(
    request: Request, tournament: Tournament, organiser: str, expected_round: int | None
) -> None:
    dependencies, address = dependencies_of(request), address_of(request.scope)
    rounds.require_next_round(tournament, expected_round)
    dependencies.rates.tournament_seats.take(address, len(tournament.playing))

    def draft() -> rounds.Round:
        names = distinct_names(tournament, longest_name(request))
        turn_limit = dependencies.config.limits.rated_turn_seconds
        return rounds.draft_round(
            tournament, names, organiser, dependencies.database.uptime(), turn_limit
        )

    drafted = await off_loop(request, draft, count=0)
    await dependencies.registry.add_all(drafted.tables, also=drafted.store)
    dependencies.notifier.new_round(tournament.id, tournament.settings.name, drafted.pairings)


def _stop(table: Table, caller: Caller) -> None:
    if not table.game.over:
        table.call_off(0, caller.now)
