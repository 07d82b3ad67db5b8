"""Reviews in the database: for each table, the latest one."""

import asyncio
import hashlib
import json
import logging
from itertools import takewhile

from sqlalchemy import Connection, select

from pragt.coach.findings import MoveReview, Review, result_of
from pragt.rules import Game
from pragt.server.storage.backend import Damaged
from pragt.server.storage.database import Database
from pragt.server.storage.schema import reviews, tables
from pragt.server.storage.statements import upsert

logger = logging.getLogger(__name__)


class ReviewStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, table_id: str, game: Game, review: Review) -> None:
        row = await asyncio.to_thread(review_row, table_id, game, review)

        def store(connection: Connection) -> None:
            if connection.scalar(select(tables.c.id).where(tables.c.id == table_id)):  # or deleted
                upsert(connection, reviews, [row])

        await self._database.write(store)

    async def load(self, table_id: str, game: Game) -> Review:
        """As much of the stored review as fits the game, which may have changed since."""
        fits = (reviews.c.table_id == table_id) & (reviews.c.deal == _deal(game))
        try:
            rows = await self._database.read(select(reviews.c.review).where(fits))
            return await asyncio.to_thread(_fitting, rows[0][0], game) if rows else Review(game)
        except (Damaged, ValueError, TypeError, KeyError) as error:
            logger.error("A damaged review is made anew (%s)", type(error).__name__)
            return Review(game)


def review_row(table_id: str, game: Game, review: Review) -> dict[str, str]:
    moves = [move.to_dict() for move in review.moves]
    content = json.dumps({"moves": moves, "chances": review.chances, "over": game.over})
    return {"table_id": table_id, "deal": _deal(game), "review": content}


def _fitting(content: str, game: Game) -> Review:
    stored = json.loads(content)
    pairs = zip(map(MoveReview.from_dict, stored["moves"]), game.moves, strict=False)
    moves = tuple(move for move, _ in takewhile(lambda pair: pair[0].move == str(pair[1]), pairs))
    same_end = len(moves) == len(stored["moves"]) == len(game.moves) and stored["over"] == game.over
    # Either player may have resigned in the same place, so an ended game's chances are its result.
    chances = result_of(game.view(None)) if game.over else tuple(stored["chances"])
    review = Review(game, moves, chances if same_end else None)
    # One review is by one engine, so an older engine's is kept only if it is whole.
    return Review(game) if review.is_outdated and not same_end else review


def _deal(game: Game) -> str:
    record = game.to_record()
    deal = [record["rules"], len(record["players"]), record["decks"], record.get("nobles")]
    deal += [record["start"]] if "start" in record else []
    return hashlib.sha256(json.dumps(deal).encode()).hexdigest()
