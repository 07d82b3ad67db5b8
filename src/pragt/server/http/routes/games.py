"""The games to resume: a browser's by their tokens, the owner's or a player's, and rematches."""

from fastapi import APIRouter, Request, Response
from pydantic import Field
from typing_extensions import TypedDict

from pragt.server.errors import Refusal
from pragt.server.http.bodies import Body, read_body
from pragt.server.http.dependencies import bearer, dependencies_of, link
from pragt.server.http.described import described
from pragt.server.http.identity import is_owner, player_of
from pragt.server.http.responses import json_response
from pragt.server.http.summaries import GameSummary, summary_of
from pragt.server.storage import Listing, Player, history

router = APIRouter()

MOST_LISTED = 200


class Ticket(Body):
    id: str
    token: str


class Tickets(Body):
    tables: list[Ticket] = Field([], max_length=MOST_LISTED)


class ListedGame(GameSummary):
    token: str
    url: str


class GameList(TypedDict):
    owner: bool
    games: list[ListedGame]


@router.post("/api/games", **described(GameList, Tickets))
async def list_games(request: Request) -> Response:
    dependencies = dependencies_of(request)
    store, owner_key = dependencies.registry.store, dependencies.owner_key
    tokens = {ticket.id: ticket.token for ticket in (await read_body(request, Tickets)).tables}
    held = [(listing, tokens[listing.id]) for listing in await store.listings(list(tokens))]
    for listing in await store.owned(MOST_LISTED) if is_owner(request) else []:
        held += [(listing, owner_key.spare_token(one)) for one in listing.seating.owners[:1]]
    player = await player_of(request)
    games = await _players_games(request, player) if player else {}
    rematches = _add_games(request, games, held)
    most = len(games) + MOST_LISTED
    while rematches and len(games) < most:
        held = [(one, rematches[one.id]) for one in await store.listings(list(rematches))]
        rematches = _add_games(request, games, held, unasked=True)
    latest_first = sorted(games.values(), key=lambda game: game["updated"], reverse=True)
    return json_response(GameList(owner=is_owner(request), games=latest_first))


def _add_games(
    request: Request,
    games: dict[str, ListedGame],
    held: list[tuple[Listing, str]],
    *,
    unasked: bool = False,
) -> dict[str, str]:
    """Add the tables whose tokens fit. Returns the tokens of their rematches that are missing."""
    rematches = {}
    for listing, token in held:
        seating = listing.seating
        try:
            holder = seating.identify(token, dependencies_of(request).owner_key)
        except Refusal:
            continue
        left_out = not (
            seating.taken_by(holder) or seating.numbers("open") or holder == seating.host
        )
        if listing.id not in games and not (unasked and left_out):
            url = link(request, listing.id, token)
            games[listing.id] = {**summary_of(listing, holder), "token": token, "url": url}
            if listing.next:
                rematches[listing.next] = token
    return {table_id: token for table_id, token in rematches.items() if table_id not in games}


async def _players_games(request: Request, player: Player) -> dict[str, ListedGame]:
    """The key opens them all, and is in no link."""
    listings, _ = await dependencies_of(request).database.reading(
        lambda connection: history.page(connection, player.id, history.Search(), None, MOST_LISTED)
    )
    return {
        one.id: {
            **summary_of(one, one.seating.holder_for(player.id), player.id),
            "token": bearer(request) or "",
            "url": link(request, one.id),
        }
        for one in listings
    }
