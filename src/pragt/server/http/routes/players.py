"""Players: making one, their name and key, and what the owner can do about them."""

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection
from typing_extensions import TypedDict

from pragt.server.club.ratings import rating_of
from pragt.server.http.admission import longest_name
from pragt.server.http.bodies import Body, bad_field, clean_text, read_body, read_query
from pragt.server.http.client_address import address_of
from pragt.server.http.dependencies import bearer, dependencies_of, origin
from pragt.server.http.described import described
from pragt.server.http.identity import require_owner, require_self, require_self_or_owner
from pragt.server.http.paging import place_in, text_of
from pragt.server.http.responses import json_response, language_of
from pragt.server.storage import Place, Player, history

router = APIRouter()

_PLAYERS_ON_A_PAGE = 20


class NameRequest(Body):
    name: str


class BanRequest(Body):
    banned: bool


class PlayerSearch(Body):
    name: str = ""
    after: str | None = None


class PlayersKey(TypedDict):
    id: str
    name: str
    key: str
    url: str


class Profile(TypedDict):
    id: str
    name: str
    games: int
    wins: int
    rating: int | None
    provisional: bool


class ListedPlayer(TypedDict):
    id: str
    name: str
    created: float
    banned: bool
    games: int


class PlayerList(TypedDict):
    players: list[ListedPlayer]
    next: str | None


class Removal(TypedDict):
    complete: bool


@router.post("/api/players", **described(PlayersKey, NameRequest, status=201))
async def create_player(request: Request) -> Response:
    dependencies = dependencies_of(request)
    name = await _read_name(request)
    dependencies.rates.players.take(address_of(request.scope))
    player, key = await dependencies.players.add(name, dependencies.config.limits.players)
    return json_response(_with_key(request, player, key), 201)


@router.get("/api/players", **described(PlayerList, query=PlayerSearch))
async def list_players(request: Request) -> Response:
    require_owner(request)
    dependencies, search = dependencies_of(request), read_query(request, PlayerSearch)
    name = clean_text(search.name, "name", longest_name(request))
    after = place_in(search.after) if search.after else None
    found = await dependencies.players.search(name, after, _PLAYERS_ON_A_PAGE + 1)
    shown = found[:_PLAYERS_ON_A_PAGE]
    ids = [player.id for player in shown]
    tallies = await dependencies.database.reading(
        lambda connection: history.tallies(connection, ids)
    )
    return json_response(
        {
            "players": [vars(player) | {"games": tallies[player.id].games} for player in shown],
            "next": text_of(Place(shown[-1].created, shown[-1].id)) if found != shown else None,
        }
    )


@router.get("/api/players/{player_id}", **described(Profile))
async def get_player(request: Request, player_id: str) -> Response:
    dependencies = dependencies_of(request)
    player = await dependencies.players.get(player_id)
    profile = await dependencies.database.reading(lambda connection: profile_of(connection, player))
    return json_response(profile)


@router.post("/api/players/{player_id}", **described(Profile, NameRequest))
async def rename_player(request: Request, player_id: str) -> Response:
    await require_self(request)
    name = await _read_name(request)
    await dependencies_of(request).players.rename(player_id, name)
    return await get_player(request, player_id)


@router.post("/api/players/{player_id}/key", **described(PlayersKey))
async def replace_key(request: Request, player_id: str) -> Response:
    dependencies = dependencies_of(request)
    player = await require_self_or_owner(request)
    dependencies.rates.players.take(address_of(request.scope))
    key = await dependencies.removals.replace_key(player_id)
    return json_response(_with_key(request, player, key))


@router.post("/api/players/{player_id}/ban", **described(Removal, BanRequest))
async def ban_player(request: Request, player_id: str) -> Response:
    require_owner(request)
    dependencies = dependencies_of(request)
    await dependencies.players.get(player_id)
    if not (await read_body(request, BanRequest)).banned:
        await dependencies.players.lift_ban(player_id)
        return json_response(Removal(complete=True))
    complete = await dependencies.removals.ban(player_id, language_of(request.headers))
    return json_response(Removal(complete=complete))


@router.delete("/api/players/{player_id}", **described(Removal))
async def erase_player(request: Request, player_id: str) -> Response:
    dependencies = dependencies_of(request)
    caller = await dependencies.players.by_key(bearer(request) or "")
    if caller is None or caller.id != player_id:  # a ban takes nobody's right to be erased
        await require_self_or_owner(request)
    complete = await dependencies.removals.erase(player_id, language_of(request.headers))
    return json_response(Removal(complete=complete))


def profile_of(connection: Connection, player: Player) -> Profile:
    games, wins = history.tallies(connection, [player.id])[player.id]
    rating = rating_of(connection, player.id)
    return {
        "id": player.id,
        "name": player.name,
        "games": games,
        "wins": wins,
        "rating": rating["rating"] if rating else None,
        "provisional": bool(rating and rating["provisional"]),
    }


async def _read_name(request: Request) -> str:
    name = clean_text((await read_body(request, NameRequest)).name, "name", longest_name(request))
    if not name:
        raise bad_field("name", "missing")
    return name


def _with_key(request: Request, player: Player, key: str) -> PlayersKey:
    url = f"{origin(request)}/player#key={key}"
    return {"id": player.id, "name": player.name, "key": key, "url": url}
