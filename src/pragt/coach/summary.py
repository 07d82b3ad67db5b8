"""Adds a review up: what each player gave away, how well they played, and where the chance went."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from pragt.coach.findings import Chances, MoveReview, Review, is_open
from pragt.rules.board import ENDED_BY_PEOPLE

TURNING_POINTS = 3
COSTLIEST = 3

# The levels' mean error rates in two-player games. `python -m benchmarks.coach --only account`
LEVEL_ERROR_RATES: Mapping[str, float] = {
    "novice": 0.043,
    "apprentice": 0.039,
    "journeyman": 0.03,
    "merchant": 0.022,
    "master": 0.0095,
    "grandmaster": 0.0019,
}
_FEWEST_FOR_A_LEVEL = 5  # decisions


@dataclass(frozen=True, slots=True)
class TurningPoint:
    ply: int
    cause: Literal["move", "luck"]
    seat: int  # whose chance moved the most
    swing: float


@dataclass(frozen=True, slots=True)
class Balance:
    """How a seat's chance got from `start` to `end`: the other five fields add up to the change."""

    start: float
    play: float  # what its own decisions gave away, so never above 0
    rivals: float  # what the others' decisions gave it
    luck: float
    conceded: float  # what a resignation or the like changed
    remainder: float  # what the search saw only later
    end: float


@dataclass(frozen=True, slots=True)
class ThemeTotal:
    id: str
    count: int
    loss: float


def turning_points(moves: Sequence[MoveReview]) -> list[TurningPoint]:
    """The three marked moves or draws that shifted a chance the most, in the order of play."""
    points = []
    for move in moves:
        seats = range(len(move.luck))
        # With two players the one's luck is the other's, and the mover's is the one to tell.
        seat = max(seats, key=lambda seat: (abs(move.luck[seat]), seat == move.seat))
        if move.verdict != "good" and move.loss >= abs(move.luck[seat]):
            points.append(TurningPoint(move.ply, "move", move.seat, -move.loss))
        else:
            points.append(TurningPoint(move.ply, "luck", seat, move.luck[seat]))
    largest = sorted((p for p in points if p.swing), key=lambda point: -abs(point.swing))
    return sorted(largest[:TURNING_POINTS], key=lambda point: point.ply)


def moves_by(review: Review, seat: int) -> list[MoveReview]:
    return [move for move in review.moves if move.seat == seat]


def total_loss(review: Review, seat: int) -> float:
    return sum(move.loss for move in moves_by(review, seat))


def error_rate(review: Review, seat: int) -> float | None:
    """The mean loss in the decisions that could matter, or None if there were none."""
    losses = _losses_that_count(review, seat)
    return fmean(losses) if losses else None


def level_of(review: Review, seat: int) -> str | None:
    """The built-in level whose error rate is nearest by ratio, if there is enough to go by."""
    losses = _losses_that_count(review, seat)
    if len(losses) < _FEWEST_FOR_A_LEVEL:
        return None
    rates = LEVEL_ERROR_RATES
    rate = max(fmean(losses), min(rates.values()))
    return min(rates, key=lambda level: abs(math.log(rate / rates[level])))


def costliest(review: Review, seat: int) -> list[MoveReview]:
    """The seat's worst decisions, the worst first."""
    improvable = [move for move in moves_by(review, seat) if move.best != move.move]
    return sorted(improvable, key=lambda move: (not move.is_error, -move.loss))[:COSTLIEST]


def theme_totals(review: Review, seat: int) -> list[ThemeTotal]:
    """The seat's errors by their main theme, the costliest theme first."""
    losses: dict[str, list[float]] = {}
    for move in moves_by(review, seat):
        if move.themes:
            losses.setdefault(move.themes[0], []).append(move.loss)
    totals = [ThemeTotal(theme, len(some), sum(some)) for theme, some in losses.items()]
    return sorted(totals, key=lambda total: -total.loss)


def balance_of(review: Review, seat: int) -> Balance | None:
    """None until the review is complete."""
    if review.chances is None:
        return None
    chances = [by_seat[seat] for by_seat in chances_by_ply(review)]
    start, end = chances[0], review.chances[seat]
    play = -total_loss(review, seat)
    rivals = sum(move.effect_on(seat) for move in review.moves if move.seat != seat)
    luck = sum(move.luck[seat] for move in review.moves)
    remainder = chances[-1] - start - play - rivals - luck
    return Balance(start, play, rivals, luck, end - chances[-1], remainder, end)


def chances_by_ply(review: Review) -> list[Chances]:
    """Before each move of a complete review, and after the last, before anyone gave up."""
    assert review.chances is not None
    last = review.chances
    if review.moves and review.game.view(None).ending in ENDED_BY_PEOPLE:
        move = review.moves[-1]
        last = tuple(
            min(max(chance + move.effect_on(seat) + move.luck[seat], 0.0), 1.0)
            for seat, chance in enumerate(move.chances)
        )
    return [*(move.chances for move in review.moves), last]


def _losses_that_count(review: Review, seat: int) -> list[float]:
    return [
        move.loss
        for move in moves_by(review, seat)
        if is_open(move.chance_before) and review.grade_of(move) != "forced"
    ]
