"""The games to resume: those that a browser has tokens for, the owner's, and their rematches."""

from fastapi import APIRouter, Request, Response
from pydantic import Field
from typing_extensions import TypedDict

from pragt.rules.board import Ending
from pragt.server.errors import Refusal
from pragt.server.http.bodies import Body, read_body
from pragt.server.http.dependencies import bearer, dependencies_of, link
from pragt.server.http.described import described
from pragt.server.http.responses import json_response
from pragt.server.storage import Listing
from pragt.server.tables import listed_seat, wire

router = APIRouter()

_MOST_LISTED = 200


class Ticket(Body):
    id: str
    token: str


class Tickets(Body):
    tables: list[Ticket] = Field([], max_length=_MOST_LISTED)


class ListedGame(TypedDict):
    id: str
    token: str
    url: str
    rules: str
    status: wire.Status
    online: bool
    seats: list[wire.ListedSeat]
    yours: list[int]
    replaced_seats: list[int]
    turn: int | None
    round: int
    points: list[int]
    winners: list[int]
    ending: Ending | None
    updated: float


class GameList(TypedDict):
    owner: bool
    games: list[ListedGame]


@router.post("/api/games", **described(GameList, Tickets))
async def list_games(request: Request) -> Response:
    dependencies = dependencies_of(request)
    store, owner_key = dependencies.registry.store, dependencies.owner_key
    tokens = {ticket.id: ticket.token for ticket in (await read_body(request, Tickets)).tables}
    is_owner = owner_key.matches(bearer(request))
    held = [(listing, tokens[listing.id]) for listing in await store.listings(list(tokens))]
    for listing in await store.owned(_MOST_LISTED) if is_owner else []:
        held += [(listing, owner_key.spare_token(one)) for one in listing.seating.owners[:1]]
    games: dict[str, ListedGame] = {}
    rematches = _add_games(request, games, held)
    most = len(games) + _MOST_LISTED
    while rematches and len(games) < most:
        held = [(one, rematches[one.id]) for one in await store.listings(list(rematches))]
        rematches = _add_games(request, games, held, unasked=True)
    latest_first = sorted(games.values(), key=lambda game: game["updated"], reverse=True)
    return json_response(GameList(owner=is_owner, games=latest_first))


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
            games[listing.id] = _game(request, listing, holder, token)
            if listing.next:
                rematches[listing.next] = token
    return {table_id: token for table_id, token in rematches.items() if table_id not in games}


def _game(request: Request, listing: Listing, holder: str | None, token: str) -> ListedGame:
    seating = listing.seating
    return {
        "id": listing.id,
        "token": token,
        "url": link(request, listing.id, token),
        "online": seating.online,
        "seats": [listed_seat(seat) for seat in seating.seats],
        "yours": seating.played_by(holder),
        "replaced_seats": seating.lost_by(holder),
        "updated": listing.updated,
        "rules": listing.rules,
        "status": listing.status,
        "turn": listing.turn,
        "round": listing.round,
        "points": list(listing.points),
        "winners": list(listing.winners),
        "ending": listing.ending,
    }
