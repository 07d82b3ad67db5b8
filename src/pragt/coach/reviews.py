"""Reviews a whole game in this process."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from pragt.coach.analysis import chances_now, review_moment
from pragt.coach.engine import Engine
from pragt.coach.findings import MoveReview, Review
from pragt.coach.moments import last_view, moment_at
from pragt.parallel import core_count
from pragt.rules import Game
from pragt.rules.files import FilePath
from pragt.rules.shapes import expect, wrong_kind

_MOST_THREADS = 4  # the search leaves the interpreter free, but the rest of the work does not


def review(
    game: Game,
    on_move: Callable[[MoveReview], object] | None = None,
    *,
    net: FilePath | None = None,
) -> Review:
    """Judges every move of a game, finished or not. `on_move` gets each, in order, when ready.

    `net` is the path of a net to use in place of the shipped one.
    """
    game = expect(game, Game, "game").copy()
    if not (on_move is None or callable(on_move)):
        raise wrong_kind(on_move, "function", "on_move")
    engine = Engine(net)
    made_by = engine.id
    moments = [moment_at(game, ply) for ply in range(len(game.moves))]
    moves = []
    pool = ThreadPoolExecutor(min(core_count(), _MOST_THREADS))
    try:
        for move in pool.map(partial(review_moment, engine=engine), moments):
            moves.append(move)
            if on_move:
                on_move(move)
    finally:
        pool.shutdown(cancel_futures=True)
    return Review(game, tuple(moves), chances_now(last_view(game), engine), made_by)
