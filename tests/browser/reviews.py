"""Reviews that are made up and stored beforehand, so that their verdicts are no net's opinion."""

from pragt.coach.engine import engine_id
from pragt.coach.findings import MoveReview
from pragt.server.storage import schema, upsert
from pragt.server.storage.review_store import review_row


def all_good(game):
    seats = len(game.names)
    even, no_luck = (1 / seats,) * seats, (0,) * seats
    return tuple(
        MoveReview(ply, game.mover(ply), move, move, even, 0, no_luck, (), (), engine=engine_id())
        for ply, move in enumerate(map(str, game.moves))
    )


def store(server, table_id, game, review):
    with server.connection() as connection:
        upsert(connection, schema.reviews, [review_row(table_id, game, review)])


def wait_for_review(visitor):
    visitor.page.locator(".graph-plot:not(.growing)").wait_for()
