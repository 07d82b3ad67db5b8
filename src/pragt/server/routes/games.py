"""The games that a browser can resume: those it has tokens for, and the owner's."""

from dataclasses import asdict

from fastapi import APIRouter, Request, Response
from pydantic import Field

from pragt.server.bodies import Body, read_body
from pragt.server.errors import Refusal
from pragt.server.services import bearer, link, services_of
from pragt.server.store import Listing
from pragt.server.wire import json_response

router = APIRouter()

_MOST_LISTED = 200


class Ticket(Body):
    id: str
    token: str


class Tickets(Body):
    tables: list[Ticket] = Field([], max_length=_MOST_LISTED)


@router.post("/api/games")
async def list_games(request: Request) -> Response:
    services = services_of(request)
    tokens = {ticket.id: ticket.token for ticket in (await read_body(request, Tickets)).tables}
    is_owner = services.owner_key.matches(bearer(request))
    games: dict[str, dict[str, object]] = {}
    updated: dict[str, float] = {}
    for listing in await services.hall.store.listings(list(tokens)):
        try:
            holder = listing.state.company.identify(tokens[listing.id], services.owner_key)
        except Refusal:
            continue
        games[listing.id] = _game(request, listing, holder, tokens[listing.id])
        updated[listing.id] = listing.updated
    for listing in await services.hall.store.owned(_MOST_LISTED) if is_owner else []:
        for holder in listing.state.company.owners[:1]:
            token = services.owner_key.spare_token(holder)
            games.setdefault(listing.id, _game(request, listing, holder, token))
            updated[listing.id] = listing.updated
    latest_first = sorted(games, key=updated.__getitem__, reverse=True)
    return json_response({"owner": is_owner, "games": [games[one] for one in latest_first]})


def _game(request: Request, listing: Listing, holder: str | None, token: str) -> dict[str, object]:
    company = listing.state.company
    return {
        "id": listing.id,
        "token": token,
        "url": link(request, listing.id, token),
        "online": company.online,
        "seats": [seat.describe() for seat in company.seats],
        "yours": company.played_by(holder),
        "updated": listing.updated,
        **asdict(listing.state.progress),
    }
