"""The coach's jobs. Each takes views and gives plain data, so it can run in another process.

Importing this does not import Numba: the first job does.
"""

from pragt.bots.protocol import moves_to_choose_from
from pragt.coach.findings import Chances, Hint, MoveReview, rounded, verdict_for
from pragt.coach.moments import Moment
from pragt.rules import View

HINTS = 3


def review_moment(moment: Moment) -> MoveReview:
    from pragt.coach.judge import judge
    from pragt.coach.luck import luck_of
    from pragt.coach.reasons import blame, praise

    view, draw = moment.view, moment.draw
    assert view.turn is not None
    judgement = judge(view, moment.move)
    best, played = judgement.best, judgement.played
    loss = round(judgement.loss, 4)
    return MoveReview(
        ply=view.ply,
        seat=view.turn,
        move=str(moment.move),
        best=str(best.move),
        chances=rounded(best.chances),
        loss=loss,
        luck=rounded(luck_of(draw.view, draw.card) if draw else [0] * len(view.players)),
        reasons=praise(view, played) if verdict_for(loss) == "good" else blame(view, played, best),
        best_reasons=praise(view, best, played),
    )


def chances_now(view: View) -> Chances:
    from pragt.coach.judge import chances_in

    return rounded(chances_in(view))


def hints(view: View) -> list[Hint]:
    """The three best moves in the mover's view, best first, with the chance that each leaves."""
    from pragt.coach.judge import best_moves
    from pragt.coach.reasons import praise

    moves_to_choose_from(view)  # refuses a view that is not the mover's
    assert view.turn is not None
    return [
        Hint(str(one.move), round(one.chances[view.turn], 4), praise(view, one))
        for one in best_moves(view, HINTS)
    ]
