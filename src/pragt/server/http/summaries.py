"""A game as a list shows it."""

from typing_extensions import TypedDict

from pragt.rules.board import Ending
from pragt.server.storage import Listing
from pragt.server.tables import listed_seat, membership, permissions, wire


class ListedCan(TypedDict):
    record: bool
    delete: bool


class GameSummary(TypedDict):
    id: str
    rules: str
    options: wire.Options
    rated: bool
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
    ended: float | None
    can: ListedCan


def summary_of(listing: Listing, holder: str | None, player: str | None = None) -> GameSummary:
    seating, terms = listing.seating, listing.terms
    return {
        "id": listing.id,
        "rules": listing.rules,
        "options": listing.options,
        "rated": terms.rated,
        "status": listing.status,
        "online": seating.online,
        "seats": [listed_seat(seat) for seat in seating.seats],
        "yours": seating.played_by(holder),
        "replaced_seats": seating.lost_by(holder),
        "turn": listing.turn,
        "round": listing.round,
        "points": list(listing.points),
        "winners": list(listing.winners),
        "ending": listing.ending,
        "updated": listing.updated,
        "ended": listing.ended,
        "can": {
            "record": listing.status == "over" or permissions.may_see_decks(seating, terms, holder),
            "delete": membership.is_alone(seating, terms, holder, player),
        },
    }
