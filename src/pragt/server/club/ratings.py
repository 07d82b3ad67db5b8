"""Counts a rated game, and tells what it did to the ratings."""

from sqlalchemy import Connection
from typing_extensions import TypedDict

from pragt.server.storage import rating_store
from pragt.server.tables import Seat, Table
from pragt.server.tables.ratings import PROVISIONAL_ABOVE, Rating, after_game, anchor
from pragt.server.tables.tournament import finishes_at

_MOST_HISTORY = 500


class ShownRating(TypedDict):
    rating: int
    deviation: int
    provisional: bool
    games: int


class RatingAfterGame(TypedDict):
    table: str
    time: float
    rating: int
    deviation: int


class SeatRating(TypedDict):
    """`change` is null until the game has counted, and for a bot."""

    rating: int
    provisional: bool
    change: int | None


def count_result(connection: Connection, table: Table) -> None:
    """In the transaction that ends a game."""
    if not table.terms.rated or not table.has_outcome:
        return
    seats = table.seating.seats
    before = _by_seat(connection, seats)
    after = after_game(before, [finish.place for finish in finishes_at(table)])
    changes = {seat.player: (before[n], after[n]) for n, seat in enumerate(seats) if seat.player}
    rating_store.save(connection, table.id, changes)


def rating_of(connection: Connection, player_id: str) -> ShownRating | None:
    rating = rating_store.of(connection, [player_id]).get(player_id)
    return shown(rating) if rating else None


def rating_history(connection: Connection, player_id: str) -> list[RatingAfterGame]:
    """Of the latest 500 rated games, oldest first."""
    return [
        RatingAfterGame(
            table=row.table_id,
            time=row.time,
            rating=round(row.mean),
            deviation=round(row.deviation),
        )
        for row in rating_store.history(connection, player_id, _MOST_HISTORY)
    ]


def ratings_at(connection: Connection, table: Table) -> list[SeatRating | None]:
    """By seat of a rated table: as the game left them, or else as they are now."""
    seats = table.seating.seats
    if not table.terms.rated:
        return [None] * len(seats)
    changes = rating_store.changes_at(connection, table.id)
    ratings: list[SeatRating | None] = []
    for seat, now in zip(seats, _by_seat(connection, seats), strict=True):
        one = SeatRating(rating=round(now.mean), provisional=now.provisional, change=None)
        if row := changes.get(seat.player or ""):
            one["rating"], one["provisional"] = round(row.mean), row.deviation > PROVISIONAL_ABOVE
            one["change"] = one["rating"] - round(row.mean_before)
        ratings.append(None if seat.kind == "open" else one)
    return ratings


def shown(rating: Rating) -> ShownRating:
    return {
        "rating": round(rating.mean),
        "deviation": round(rating.deviation),
        "provisional": rating.provisional,
        "games": rating.games,
    }


def _by_seat(connection: Connection, seats: tuple[Seat, ...]) -> list[Rating]:
    known = rating_store.of(connection, [seat.player for seat in seats if seat.player])
    return [
        anchor(seat.bot)
        if seat.bot and not seat.replaced
        else known.get(seat.player or "", Rating())
        for seat in seats
    ]
