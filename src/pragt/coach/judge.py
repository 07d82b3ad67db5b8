"""Weighs moves with the grandmaster's search. It is given one seat's view and nothing else.

Seeds come from the ply alone, so a judgement is the same every time and whatever is drawn later.
"""

import time
from dataclasses import dataclass, replace
from statistics import fmean

from pragt.coach.engine import SHIPPED, Engine
from pragt.coach.findings import LOOSE, Chances, is_open, result_of
from pragt.coach.sampling import sample_position
from pragt.coach.weighed import Weighed
from pragt.kernel.goals import Goal
from pragt.kernel.proof import Prover
from pragt.kernel.search import MOST_SIMULATIONS, Searcher
from pragt.rules import Buy, Move, View
from pragt.rules.turns import after

# Simulations.
_FIRST_LOOK = 5_000
_LEAST_FOR_PLAYED = 1_500
_SECOND_LOOK = 5_000  # for each of the two moves
_FOR_PAYMENT = 400  # in each sampled position
_BETWEEN_LOOKS_AT_THE_CLOCK = 500

_SUSPECT_LOSS = 0.05
_SLOWER_FINISH = 0.04  # about one more round for a win, or one more point behind in a defeat
_PAYMENT_SAMPLES = 8
_SHORTLIST = 5
_SHARE_FOR_EACH = 4  # each move on the shortlist gets at least a quarter of the main search
_PROOF_STEPS = 200_000
_PROOF_TURNS = (1, 2)


@dataclass(frozen=True, slots=True)
class Judgement:
    best: Weighed
    played: Weighed
    loss: float
    slow: bool = False  # the game is all but decided, and the move finishes it worse


def judge(view: View, played: Move, engine: Engine = SHIPPED) -> Judgement:
    """Sets a legal move against the best one."""
    seat, at_once = _mover(view), _any_win_at_once(view)
    if win := _proved(view, played):
        if at_once and win.wins_in != at_once.wins_in:
            return Judgement(at_once, win, 0.0, slow=True)
        return Judgement(win, win, 0.0)
    plain = Buy(played.card) if isinstance(played, Buy) else played
    searcher = engine.searcher(view, _FIRST_LOOK + _LEAST_FOR_PLAYED)
    searcher.run(_FIRST_LOOK)
    favourite = searcher.best_move()
    win = at_once or _proved(view, favourite)
    shift = _payment_shift(view, played, engine)

    def compare(searcher: Searcher, simulations: int) -> Judgement:
        mine = _weigh(searcher, plain, simulations)
        mine = replace(mine, move=played, chances=_shifted(mine.chances, shift))
        best = _weigh(searcher, favourite, simulations)
        slow = bool(at_once) or _is_slower(mine, best, seat)
        best = win or best
        loss = max(best.chances[seat] - mine.chances[seat], 0.0)
        return Judgement(best if win or loss or slow else mine, mine, loss, slow)

    first = compare(searcher, _LEAST_FOR_PLAYED)
    if first.loss < _SUSPECT_LOSS:
        return first
    # The favourite was chosen for looking good, so its lead is partly luck. A fresh search gives
    # both moves the same effort, and decides. The smaller of the two losses would be too small.
    return compare(engine.searcher(view, 2 * _SECOND_LOOK, look=1), _SECOND_LOOK)


def best_moves(
    view: View, count: int, simulations: int, time_ms: int | None, engine: Engine
) -> list[Weighed]:
    """The best `count` moves, best first, or all if there are fewer. A time replaces the count."""
    listed = max(count, _SHORTLIST)
    room = 1 + listed / _SHARE_FOR_EACH
    main = int(min(simulations if time_ms is None else MOST_SIMULATIONS, MOST_SIMULATIONS / room))
    searcher = engine.searcher(view, int(main * room) + listed)
    done = searcher.run(main) if time_ms is None else _run_for(searcher, time_ms / room, main)
    shortlist = [candidate.move for candidate in searcher.candidates()[:listed]]
    each = max(done // _SHARE_FOR_EACH, 1)
    weighed = [_proved(view, move) or _weigh(searcher, move, each) for move in shortlist]
    if (win := _any_win_at_once(view)) and win.move not in shortlist:
        weighed.append(win)
    return best_first(weighed, _mover(view))[:count]


def best_first(moves: list[Weighed], seat: int) -> list[Weighed]:
    slowest = len(_PROOF_TURNS) + 1
    # Rounded, so that among moves that all win or all lose the search's own order stands.
    return sorted(moves, key=lambda one: (one.wins_in or slowest, -round(one.chances[seat], 3)))


def chances_in(view: View, engine: Engine, simulations: int = _FIRST_LOOK) -> Chances:
    """Each seat's chance with best play, from the mover's view or that of a finished game."""
    return result_of(view) if view.turn is None else favourite_in(view, engine, simulations).chances


def favourite_in(view: View, engine: Engine, simulations: int) -> Weighed:
    searcher = engine.searcher(view, simulations)
    searcher.run(simulations)
    found = searcher.candidates()[0]
    return Weighed(found.move, found.chances)


def _run_for(searcher: Searcher, time_ms: float, most: int) -> int:
    deadline, done = time.perf_counter() + time_ms / 1000, 0
    while done < most and (ran := searcher.run(_BETWEEN_LOOKS_AT_THE_CLOCK)):
        done += ran
        if time.perf_counter() >= deadline:
            break
    return done


def _weigh(searcher: Searcher, move: Move, simulations: int) -> Weighed:
    """The move's chances, once it has had at least that many simulations."""
    found = next(one for one in searcher.candidates() if one.move == move)
    if found.visits < simulations:
        searcher.run(simulations - found.visits, move)
        found = next(one for one in searcher.candidates() if one.move == move)
    return Weighed(move, found.chances, finish=found.finish, replies=searcher.line(move)[1:])


def _is_slower(played: Weighed, best: Weighed, seat: int) -> bool:
    decided = not is_open(best.chances[seat])
    as_safe = best.chances[seat] > played.chances[seat] - LOOSE
    return decided and as_safe and best.finish - played.finish >= _SLOWER_FINISH


def _proved(view: View, move: Move, within: tuple[int, ...] = _PROOF_TURNS) -> Weighed | None:
    for turns in within:
        if not view.variant.may_finish_within(view, view.mover, turns):
            continue
        if Prover(view, Goal.within(turns, "win", view), _PROOF_STEPS).holds(move):
            seats = range(len(view.players))
            return Weighed(move, tuple(float(seat == view.turn) for seat in seats), turns)
    return None


def _any_win_at_once(view: View) -> Weighed | None:
    purchases = (move for move in view.legal_moves if isinstance(move, Buy))
    return next(filter(None, (_proved(view, move, (1,)) for move in purchases)), None)


def _payment_shift(view: View, move: Move, engine: Engine) -> Chances:
    """What paying more gold than needed changes. The search knows only the usual payment.

    Both payments are played in the same sampled positions, never in the real one.
    """
    if not isinstance(move, Buy) or move.payment is None:
        return (0.0,) * len(view.players)
    shifts = []
    for seed in range(_PAYMENT_SAMPLES):
        position = sample_position(view, seed)
        outcomes = (after(position, move), after(position, Buy(move.card)))
        chosen, usual = (
            chances_in(then.view(then.turn), engine, _FOR_PAYMENT) for then in outcomes
        )
        shifts.append([one - other for one, other in zip(chosen, usual, strict=True)])
    return tuple(map(fmean, zip(*shifts, strict=True)))


def _shifted(chances: Chances, shift: Chances) -> Chances:
    if not any(shift):
        return chances
    moved = [max(chance + change, 0.0) for chance, change in zip(chances, shift, strict=True)]
    return tuple(chance / sum(moved) for chance in moved)


def _mover(view: View) -> int:
    assert view.turn is not None
    return view.turn
