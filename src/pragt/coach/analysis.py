"""The coach's jobs. Each takes views and gives plain data, so it can run in another process.

Importing this does not import Numba: the first job does.
"""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from pragt.bots.protocol import moves_to_choose_from
from pragt.coach.engine import SHIPPED, Engine
from pragt.coach.findings import Chances, Hint, Line, MoveReview, rounded
from pragt.coach.moments import Moment
from pragt.coach.plans import plans_in
from pragt.coach.reasons import blame, praise
from pragt.coach.themes import themes_of
from pragt.coach.weighed import Weighed
from pragt.locale import Message, PragtError
from pragt.rules import Move, View, account_of
from pragt.rules.files import FilePath
from pragt.rules.shapes import Field

HINTS = 3
LINES = 5
SIMULATIONS = 20_000  # for hints, and for an analysis unless it is told otherwise

_LARGEST_BUDGET = 10**9


def review_moment(moment: Moment, engine: Engine = SHIPPED) -> MoveReview:
    from pragt.coach.judge import judge
    from pragt.coach.lines import with_expected_play
    from pragt.coach.luck import luck_of

    view, draw = moment.view, moment.draw
    assert view.turn is not None
    # The two halves of the work, side by side: the search leaves the interpreter free.
    with ThreadPoolExecutor(1) as aside:
        drawing = draw and aside.submit(luck_of, draw.view, draw.card, engine)
        judgement = judge(view, moment.move, engine)
        best, played = with_expected_play(view, judgement.best, engine), judgement.played
    luck = (0.0,) * len(view.players)
    if drawing and not played.wins_in:  # a proved win holds with every card
        luck = drawing.result()
    found = MoveReview(
        ply=moment.ply,
        seat=view.turn,
        move=str(moment.move),
        best=str(best.move),
        chances=rounded(best.chances),
        loss=round(judgement.loss, 4),
        gains=rounded(_gains(best.chances, played.chances, judgement.loss)),
        slow=judgement.slow,
        luck=rounded(luck),
        reasons=(),
        best_reasons=(),
        line=_texts(best.line),
        plans=plans_in(view, best.line),
        engine=engine.id,
    )
    played = best if played.move == best.move else with_expected_play(view, played, engine)
    found = replace(found, played_line=_texts(played.line), best_reasons=praise(view, best, played))
    if not found.is_error:
        return replace(found, reasons=praise(view, played))
    reasons = blame(view, played, best, slow=judgement.slow)
    made, better = (account_of(view, one.move, reveal=True) for one in (played, best))
    themes = themes_of(made, better, (*reasons, *found.best_reasons))
    return replace(found, reasons=reasons, themes=themes)


def chances_now(view: View, engine: Engine = SHIPPED) -> Chances:
    from pragt.coach.judge import chances_in

    return rounded(chances_in(view, engine))


def hints(view: View, *, net: FilePath | None = None) -> list[Hint]:
    """The three best turns in the mover's view, best first, with the chance that each leaves.

    `net` is the path of a net to use in place of the shipped one.
    """
    return _best_turns(view, HINTS, SIMULATIONS, None, Engine(net))


def analyse(
    view: View,
    simulations: int | None = None,
    time_ms: int | None = None,
    *,
    net: FilePath | None = None,
) -> list[Hint]:
    """As `hints`, but the five best, from a search of that size or for that long."""
    if simulations is not None and time_ms is not None:
        raise PragtError(Message("arena.two_budgets"))
    if simulations is not None:
        simulations = Field(simulations, "simulations").number(1, _LARGEST_BUDGET)
    if time_ms is not None:
        time_ms = Field(time_ms, "time_ms").number(1, _LARGEST_BUDGET)
    return _best_turns(view, LINES, simulations or SIMULATIONS, time_ms, Engine(net))


def _best_turns(
    view: View, count: int, simulations: int, time_ms: int | None, engine: Engine
) -> list[Hint]:
    moves_to_choose_from(view)  # refuses what is not the mover's view
    assert view.turn is not None

    from pragt.coach.judge import best_first, best_moves
    from pragt.coach.lines import with_expected_play, with_whole_turn

    turns: list[Weighed] = []
    for one in best_moves(view, count, simulations, time_ms, engine):
        turns.append(with_expected_play(view, with_whole_turn(view, one, turns, engine), engine))
    return [
        Hint(
            move=str(one.move),
            chance=round(one.chances[view.turn], 3),
            chances=rounded(one.chances),
            reasons=praise(view, one),
            moves=_texts(one.turn),
            line=_texts(one.line),
            plans=plans_in(view, one.line),
        )
        for one in best_first(turns, view.turn)
    ]


def _gains(best: Chances, played: Chances, loss: float) -> list[float]:
    """What the move added to each seat's chance. One without a loss counts as the best."""
    return [then - before if loss else 0.0 for before, then in zip(best, played, strict=True)]


def _texts(moves: tuple[Move, ...]) -> Line:
    return tuple(map(str, moves))
