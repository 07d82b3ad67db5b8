"""A player's games: searching, attaching, hiding, deleting and downloading them."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import Field
from sqlalchemy import Connection
from typing_extensions import TypedDict

from pragt.server.errors import Refusal
from pragt.server.http.admission import longest_name
from pragt.server.http.archive import Archive
from pragt.server.http.bodies import Body, bad_field, clean_text, read_body, read_query
from pragt.server.http.client_address import address_of
from pragt.server.http.dependencies import bearer, dependencies_of, find_table
from pragt.server.http.described import described
from pragt.server.http.identity import player_of, require_self
from pragt.server.http.paging import place_in, text_of
from pragt.server.http.responses import json_response
from pragt.server.http.routes.games import MOST_LISTED, Ticket
from pragt.server.http.summaries import GameSummary, summary_of
from pragt.server.storage import Listing, history
from pragt.server.tables import Caller, Table, membership, permissions

router = APIRouter()

_OVER, _RUNNING = "over-", "running-"
_TABLES_AT_ONCE = 50
_GAMES_A_RECORD = 10  # to download or delete this many counts as replaying one record

Word = Annotated[str, Field(pattern=r"^\w{1,40}$")]


class GameSearch(Body):
    rival: str = ""
    rules: Word | None = None
    result: history.Result | None = None
    since: float | None = None
    before: float | None = None
    hidden: bool = False


class PageOfGames(GameSearch):
    after: str | None = None
    limit: int = Field(20, ge=1, le=100)


class SeatTicket(Ticket):
    seat: int | None = None


class AttachRequest(Body):
    tables: list[SeatTicket] = Field(max_length=2 * MOST_LISTED)


class TidyRequest(Body):
    action: Literal["hide", "show", "delete"]
    tables: list[Word] | None = Field(None, max_length=MOST_LISTED)
    all: bool = False


class PlayersGame(GameSummary):
    result: Literal["running", "won", "lost", "called_off"]
    hidden: bool


class History(TypedDict):
    games: list[PlayersGame]
    next: str | None


class Attached(TypedDict):
    attached: list[str]


class Tidied(TypedDict):
    count: int


@router.get("/api/players/{player_id}/games", **described(History, query=PageOfGames))
async def search_games(request: Request, player_id: str) -> Response:
    await require_self(request)
    query = read_query(request, PageOfGames)
    search, after = _search(request, query), _found(query.after) if query.after else None
    listings, last = await dependencies_of(request).database.reading(
        lambda connection: history.page(connection, player_id, search, after, query.limit)
    )
    games = [_players_game(listing, player_id, hidden=query.hidden) for listing in listings]
    following = (_OVER if last.over else _RUNNING) + text_of(last.place) if last else None
    return json_response(History(games=games, next=following))


@router.post("/api/players/{player_id}/attach", **described(Attached, AttachRequest))
async def attach_games(request: Request, player_id: str) -> Response:
    await require_self(request)
    tickets = (await read_body(request, AttachRequest)).tables
    _count_work(request, len(tickets))
    attached = [one.id for one in tickets if await _attach(request, one, player_id)]
    return json_response(Attached(attached=attached))


@router.post("/api/players/{player_id}/tidy", **described(Tidied, TidyRequest, query=GameSearch))
async def tidy_games(request: Request, player_id: str) -> Response:
    await require_self(request)
    database, body = dependencies_of(request).database, await read_body(request, TidyRequest)
    search = _search(request, read_query(request, GameSearch))
    if body.tables is None and not body.all:
        raise bad_field("tables", "missing")

    def chosen(connection: Connection) -> list[str]:
        if body.tables is not None:
            return history.own_tables(connection, player_id, body.tables)
        return [found.place.id for found in history.find(connection, player_id, search)]

    def hide_or_show(connection: Connection) -> int:
        return history.set_hidden(connection, player_id, chosen(connection), body.action == "hide")

    if body.action != "delete":
        return json_response(Tidied(count=await database.write(hide_or_show)))
    return json_response(Tidied(count=await _delete_all(request, await database.reading(chosen))))


@router.delete("/api/tables/{table_id}", **described(Tidied))
async def delete_table(request: Request) -> Response:
    live_table, holder = await find_table(request, bearer(request))
    player, table = await player_of(request), live_table.table
    if holder is None:
        raise Refusal(401, "server.token_needed")
    if not membership.is_alone(table.seating, table.terms, holder, player.id if player else None):
        raise Refusal(403, "club.not_yours_alone")
    await _delete(request, table.id, holder, table.finished)
    return json_response(Tidied(count=1))


@router.get("/api/players/{player_id}/records", **described("application/zip", query=GameSearch))
async def download_games(request: Request, player_id: str) -> Response:
    await require_self(request)
    dependencies = dependencies_of(request)
    search = _search(request, read_query(request, GameSearch))
    found = await dependencies.database.reading(
        partial(history.find, player=player_id, search=search)
    )
    _count_work(request, len(found))

    async def chunks() -> AsyncIterator[bytes]:
        archive = Archive()
        for _, (time, table_id) in found:
            if table := await _table_to_save(request, table_id, player_id):
                yield archive.add(table_id, time, table.game_to_save().to_record())
        yield archive.finish()

    headers = {"Content-Disposition": 'attachment; filename="pragt-games.zip"'}
    return StreamingResponse(chunks(), media_type="application/zip", headers=headers)


def _search(request: Request, query: GameSearch) -> history.Search:
    rival = clean_text(query.rival, "rival", longest_name(request))
    return history.Search(rival, query.rules, query.result, query.since, query.before, query.hidden)


def _found(text: str) -> history.Found:
    place = place_in(text.removeprefix(_OVER).removeprefix(_RUNNING))
    return history.Found(text.startswith(_OVER), place)


def _players_game(listing: Listing, player_id: str, *, hidden: bool) -> PlayersGame:
    game: PlayersGame = {
        **summary_of(listing, listing.seating.holder_for(player_id), player_id),
        "result": "running",
        "hidden": hidden,
    }
    if listing.ending == "called_off" and not listing.terms.stopped_by_time:
        game["result"] = "called_off"
    elif listing.status == "over":
        game["result"] = "won" if listing.seating.seat_of(player_id) in listing.winners else "lost"
    return game


def _count_work(request: Request, games: int) -> None:
    dependencies_of(request).rates.records.take(
        address_of(request.scope), 1 + games // _GAMES_A_RECORD
    )


async def _attach(request: Request, ticket: SeatTicket, player_id: str) -> bool:
    """Whether the player now has a seat there. A ticket that does not fit is passed over."""
    dependencies = dependencies_of(request)

    def attach(table: Table, caller: Caller) -> None:
        holder = table.seating.identify(ticket.token, dependencies.owner_key)
        number = membership.seat_to_attach(table.seating, holder, player_id, ticket.seat)
        if number is None:
            raise Refusal(409, "server.not_seated")
        table.seating = membership.attached(table.seating, number, player_id)

    try:
        live_table = await dependencies.registry.get(ticket.id)
        if live_table.table.seating.seat_of(player_id) is None:
            await live_table.change(None, attach)
    except Refusal as refusal:
        if refusal.status >= 500:
            raise
        return False
    return True


async def _delete_all(request: Request, table_ids: Sequence[str]) -> int:
    """Those of the player's tables that are theirs alone."""
    store, player_id = dependencies_of(request).registry.store, request.path_params["player_id"]
    _count_work(request, len(table_ids))

    async def delete(one: Listing) -> bool:
        holder = one.seating.holder_for(player_id)
        if not membership.is_alone(one.seating, one.terms, holder, player_id):
            return False
        await _delete(request, one.id, holder, one.finished)
        return True

    count = 0
    for first in range(0, len(table_ids), _TABLES_AT_ONCE):
        listings = await store.listings(table_ids[first : first + _TABLES_AT_ONCE])
        count += sum(await asyncio.gather(*map(delete, listings)))
    return count


async def _delete(request: Request, table_id: str, holder: str | None, undone: str | None) -> None:
    """With the snapshot of an ending that was `undone`."""
    registry = dependencies_of(request).registry
    await registry.delete(
        table_id, also=partial(history.require_alone, table_id=table_id, holder=holder)
    )
    if undone:
        await registry.delete(undone)


async def _table_to_save(request: Request, table_id: str, player_id: str) -> Table | None:
    """None if its record is still secret, or it is gone or damaged."""
    try:
        table = await dependencies_of(request).registry.store.load(table_id)
        permissions.record(table, Caller(table.seating.holder_for(player_id), 0, set()))
    except Refusal as refusal:
        if refusal.status >= 500:
            raise
        return None
    return table
