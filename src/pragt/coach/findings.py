"""What the coach finds, as plain data that can be stored and told in any language."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Literal

from pragt.rules import View

Verdict = Literal["good", "inaccuracy", "mistake", "blunder"]
Chances = tuple[float, ...]  # of winning, by seat, from 0 to 1

# The least loss for each.
VERDICTS: Mapping[Verdict, float] = {"blunder": 0.30, "mistake": 0.15, "inaccuracy": 0.07}
TURNING_POINTS = 3


def verdict_for(loss: float) -> Verdict:
    return next((verdict for verdict, least in VERDICTS.items() if loss >= least), "good")


@dataclass(frozen=True, slots=True)
class Fact:
    """Something that is true after a move. `wording` has a sentence for each kind."""

    kind: str
    seat: int  # whom it is about
    card: int | None = None
    colour: int | None = None
    count: int | None = None


@dataclass(frozen=True, slots=True)
class Hint:
    move: str
    chance: float  # the mover's, after this move
    reasons: tuple[Fact, ...]


@dataclass(frozen=True, slots=True)
class MoveReview:
    ply: int
    seat: int
    move: str
    best: str
    chances: Chances  # before the move, with best play, from what the mover could see
    loss: float  # how much of the mover's chance the move gave away
    luck: Chances  # what the card that it drew added to each chance, against an average card
    reasons: tuple[Fact, ...]  # what is wrong with the move, or right with a good one
    best_reasons: tuple[Fact, ...]  # what the best move has that this one lacks

    @property
    def chance_before(self) -> float:
        return self.chances[self.seat]

    @property
    def verdict(self) -> Verdict:
        return verdict_for(self.loss)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "MoveReview":
        numbers = {key: tuple(map(float, data[key])) for key in ("chances", "luck")}
        facts = {key: tuple(Fact(**f) for f in data[key]) for key in ("reasons", "best_reasons")}
        return cls(**{**data, **numbers, **facts})


@dataclass(frozen=True, slots=True)
class Review:
    moves: tuple[MoveReview, ...] = ()
    chances: Chances | None = None  # after the last move; None until the review is complete


@dataclass(frozen=True, slots=True)
class TurningPoint:
    ply: int
    cause: Literal["move", "luck"]
    seat: int  # whose chance moved the most
    swing: float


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


def result_of(view: View) -> Chances:
    """Each seat's share of the win in a finished game."""
    return tuple((seat in view.winners) / len(view.winners) for seat in range(len(view.players)))


def rounded(chances: Sequence[float]) -> Chances:
    return tuple(round(float(chance), 4) + 0.0 for chance in chances)  # adding 0.0 mends -0.0
