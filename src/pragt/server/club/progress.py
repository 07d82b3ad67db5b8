"""Reviews finished games in idle time, and adds up what costs each player the most."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection

from pragt.coach import summary
from pragt.coach.findings import Review
from pragt.locale import PragtError
from pragt.server.storage import Database, TableStore, Unavailable, assessments
from pragt.server.tables import Table

logger = logging.getLogger(__name__)

THEME_GAMES = 30  # only the latest, so that an error which has been unlearnt drops out
_THEMES = 3
_POSITIONS = 5  # for each theme
_FEWEST_MOVES = 10  # of the player's own: a game that was given up at once says nothing


class Slip(NamedTuple):
    loss: float
    table_id: str
    ply: int


@dataclass
class Theme:
    id: str
    count: int = 0
    loss: float = 0.0
    worst: list[Slip] = field(default_factory=list)


class Assessor:
    def __init__(
        self,
        database: Database,
        store: TableStore,
        review: Callable[[Table], Awaitable[Review]],
        delay: float,
    ) -> None:
        """`delay` is the seconds that a finished game is left alone, for an undo or a rematch."""
        self._database = database
        self._store = store
        self._review = review
        self._delay = delay
        store.on_change(assessments.queue_finished_games)

    async def work(self) -> None:
        """Until no game is waiting."""
        while self._database.leads:
            due = partial(assessments.next_waiting, ended_before=time.time() - self._delay)
            game = await self._database.reading(due)
            if game is None:
                return
            by_seat = await self._assess(game.table_id)
            await self._database.write(partial(assessments.store, game=game, by_seat=by_seat))

    async def _assess(self, table_id: str) -> dict[int, assessments.Assessment]:
        try:
            table = await self._store.load(table_id)
            seats = _plies_to_assess(table)
            if not seats:
                return {}
            review = await self._review(table)
        except Unavailable:
            raise  # it stays in the queue
        except PragtError as error:
            logger.warning("A game is left out of its players' progress (%s)", error.code)
            return {}
        found = {
            seat: await asyncio.to_thread(_assessment, review, seat, plies)
            for seat, plies in seats.items()
        }
        return {seat: one for seat, one in found.items() if one}


def _plies_to_assess(table: Table) -> dict[int, set[int]]:
    """By seat, for the players who have made enough moves."""
    seats = [number for number, seat in enumerate(table.seating.seats) if seat.player]
    plies = {seat: _own_plies(table, seat) for seat in seats}
    return {seat: own for seat, own in plies.items() if len(own) >= _FEWEST_MOVES}


def _own_plies(table: Table, seat: int) -> set[int]:
    """Those where the person moved at this table, and not a bot in their place."""
    away = {
        event.ply: event.kind == "replaced"
        for event in table.game.events
        if event.seat == seat and event.kind in ("replaced", "returned")
    }
    plies, is_away = set(), False
    for entry in table.log:
        is_away = away.get(entry["ply"], is_away)
        if entry["seat"] == seat and not is_away and entry["ply"] >= table.inherited:
            plies.add(entry["ply"])
    return plies


def _assessment(review: Review, seat: int, plies: set[int]) -> assessments.Assessment | None:
    """None if no decision could matter."""
    review = replace(review, moves=tuple(move for move in review.moves if move.ply in plies))
    rate = summary.error_rate(review, seat)
    if rate is None:
        return None
    moves = sorted(summary.moves_by(review, seat), key=lambda move: -move.loss)
    themes = [
        assessments.ThemeInGame(
            id=total.id,
            count=total.count,
            loss=round(total.loss, 4),
            worst=[(one.ply, one.loss) for one in moves if one.themes[:1] == (total.id,)][
                :_POSITIONS
            ],
        )
        for total in summary.theme_totals(review, seat)
    ]
    return assessments.Assessment(rate, themes)


def costliest_themes(connection: Connection, player: str) -> list[Theme]:
    """The costliest first, each with its worst positions."""
    themes: dict[str, Theme] = {}
    for table_id, found in assessments.latest(
        connection, player, THEME_GAMES, "table_id", "themes"
    ):
        for one in found:
            theme = themes.setdefault(one["id"], Theme(one["id"]))
            theme.count += one["count"]
            theme.loss += one["loss"]
            slips = [Slip(loss, table_id, ply) for ply, loss in one["worst"]]
            theme.worst = sorted(theme.worst + slips, reverse=True)[:_POSITIONS]
    return sorted(themes.values(), key=lambda theme: -theme.loss)[:_THEMES]
