"""The ladder, the lobby, the owner's switches for the two, and the ratings at a table."""

import time

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection
from typing_extensions import TypedDict

from pragt.bots import anchors
from pragt.server.club import ratings
from pragt.server.club.ratings import SeatRating, ShownRating
from pragt.server.http.bodies import Body, query_number, read_body
from pragt.server.http.dependencies import dependencies_of
from pragt.server.http.described import described
from pragt.server.http.identity import player_of, require_owner
from pragt.server.http.responses import json_response
from pragt.server.storage import Listing, lobby_store, rating_store
from pragt.server.tables import listed_seat, wire
from pragt.server.tables.ratings import suggested_bot

router = APIRouter()

_LADDER_PAGE = 50
_MOST_IN_LOBBY = 100
_SECONDS_IN_LOBBY = 24 * 3600


class Visibility(TypedDict):
    ladder: bool
    lobby: bool


class VisibilityChange(Body):
    ladder: bool | None = None
    lobby: bool | None = None


class RankedRating(ShownRating):
    """`rank` is null while the rating is provisional."""

    rank: int | None


class LadderPlayer(RankedRating):
    id: str
    name: str


class Ladder(TypedDict):
    shown: bool
    players: list[LadderPlayer]
    next: str | None
    bots: dict[str, int]
    you: RankedRating | None
    suggested_bot: str


class LobbySeat(wire.ListedSeat):
    rating: ShownRating | None


class LobbyTable(TypedDict):
    id: str
    rules: str
    options: wire.Options
    rated: bool
    clock: wire.TimeControl | None
    patience: float
    created: float
    seats: list[LobbySeat]


class Lobby(TypedDict):
    shown: bool
    tables: list[LobbyTable]


class TableRatings(TypedDict):
    seats: list[SeatRating | None]


@router.get("/api/ladder", **described(Ladder, query={"after": "integer"}))
async def get_ladder(request: Request) -> Response:
    """A hidden ladder still has the bots, and the caller's own rating."""
    player, after = await player_of(request), query_number(request, "after") or 0

    def read(connection: Connection) -> Ladder:
        shown = _visibility(request, connection)["ladder"]
        rows = rating_store.ladder(connection, after, _LADDER_PAGE + 1) if shown else []
        players = [
            LadderPlayer(
                id=id, name=name, rank=None if one.provisional else rank, **ratings.shown(one)
            )
            for rank, (id, name, one) in enumerate(rows[:_LADDER_PAGE], start=after + 1)
        ]
        you: RankedRating | None = None
        if player and (own := rating_store.of(connection, [player.id]).get(player.id)):
            ranked = shown and not own.provisional
            rank = 1 + rating_store.count_above(connection, own.mean) if ranked else None
            you = RankedRating(rank=rank, **ratings.shown(own))
        return {
            "shown": shown,
            "players": players,
            "next": str(after + _LADDER_PAGE) if len(rows) > _LADDER_PAGE else None,
            "bots": dict(anchors.ratings()),
            "you": you,
            "suggested_bot": suggested_bot(you["rating"] if you else None),
        }

    return json_response(await dependencies_of(request).database.reading(read))


@router.get("/api/lobby", **described(Lobby))
async def get_lobby(request: Request) -> Response:
    def read(connection: Connection) -> Lobby:
        if not _visibility(request, connection)["lobby"]:
            return {"shown": False, "tables": []}
        found = lobby_store.open_tables(connection, time.time() - _SECONDS_IN_LOBBY, _MOST_IN_LOBBY)
        seated = {seat.player for table in found for seat in table.seating.seats if seat.player}
        known = {id: ratings.shown(one) for id, one in rating_store.of(connection, seated).items()}
        return {"shown": True, "tables": [_lobby_table(table, known) for table in found]}

    return json_response(await dependencies_of(request).database.reading(read))


@router.get("/api/visibility", **described(Visibility))
async def get_visibility(request: Request) -> Response:
    database = dependencies_of(request).database
    return json_response(
        await database.reading(lambda connection: _visibility(request, connection))
    )


@router.post("/api/visibility", **described(Visibility, VisibilityChange))
async def set_visibility(request: Request) -> Response:
    require_owner(request)
    pages = (await read_body(request, VisibilityChange)).model_dump(exclude_none=True)
    database = dependencies_of(request).database
    await database.write(lambda connection: lobby_store.set_shown(connection, pages))
    return await get_visibility(request)


@router.get("/api/tables/{table_id}/ratings", **described(TableRatings))
async def get_table_ratings(request: Request, table_id: str) -> Response:
    dependencies = dependencies_of(request)
    table = (await dependencies.registry.get(table_id)).table
    seats = await dependencies.database.reading(
        lambda connection: ratings.ratings_at(connection, table)
    )
    return json_response(TableRatings(seats=seats))


def _visibility(request: Request, connection: Connection) -> Visibility:
    """Until the owner chooses, they are shown only where no other device can look."""
    private = dependencies_of(request).addresses.loopback_only
    return {
        "ladder": lobby_store.is_shown(connection, "ladder", by_default=private),
        "lobby": lobby_store.is_shown(connection, "lobby", by_default=private),
    }


def _lobby_table(table: Listing, known: dict[str, ShownRating]) -> LobbyTable:
    clock = table.timing.clock
    return {
        "id": table.id,
        "rules": table.rules,
        "options": table.options,
        "rated": table.terms.rated,
        "clock": {"seconds": clock.seconds, "increment": clock.increment} if clock else None,
        "patience": table.timing.patience,
        "created": table.created,
        "seats": [
            LobbySeat(**listed_seat(seat), rating=known.get(seat.player or ""))
            for seat in table.seating.seats
        ],
    }
