"""What the coach finds, as plain data that can be stored and told in any language."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from pragt.coach.engine import FIRST_ENGINE, engine_id, is_outdated
from pragt.rules import Game, View

Verdict = Literal["good", "inaccuracy", "mistake", "blunder"]
Grade = Literal["forced", "best", "good", "loose", "inaccuracy", "mistake", "blunder"]
Chances = tuple[float, ...]  # of winning, by seat, from 0 to 1
Line = tuple[str, ...]  # the expected play, as canonical moves

# The least loss for each.
VERDICTS: Mapping[Verdict, float] = {"blunder": 0.30, "mistake": 0.15, "inaccuracy": 0.07}
LOOSE = 0.015  # a smaller loss may be the search's own noise

_OPEN_GAME = (0.05, 0.95)


def verdict_for(loss: float) -> Verdict:
    return next((verdict for verdict, least in VERDICTS.items() if loss >= least), "good")


def is_open(chance: float) -> bool:
    """Whether the game is not yet all but decided for a player with that chance."""
    return _OPEN_GAME[0] <= chance <= _OPEN_GAME[1]


@dataclass(frozen=True, slots=True)
class Fact:
    """Something that is true of a move. The catalogue has a sentence for each kind."""

    kind: str
    seat: int  # whom it is about
    card: int | None = None
    colour: int | None = None
    count: int | None = None
    other: int | None = None  # a second number, often the better move's
    noble: int | None = None
    city: int | None = None
    post: int | None = None


@dataclass(frozen=True, slots=True)
class Plan:
    """What a seat is heading for in a line."""

    seat: int
    card: int
    turns: int  # of its own after the line's first turn, with the one that buys the card
    noble: int | None = None  # whom the card brings
    city: int | None = None  # that it brings
    post: int | None = None  # that it brings
    toward: int | None = None  # the seat's nearest city, if the card is only a step toward it


@dataclass(frozen=True, slots=True)
class Hint:
    move: str
    chance: float  # the mover's, after this move
    chances: Chances  # everyone's
    reasons: tuple[Fact, ...]
    moves: Line  # the whole turn: `move`, any extra gem, every return and any choice of a tile
    line: Line
    plans: tuple[Plan, ...]


@dataclass(frozen=True, slots=True)
class MoveReview:
    """The fields with a default are missing from what the first engine stored."""

    ply: int
    seat: int
    move: str
    best: str
    chances: Chances  # before the move, with best play, from what the mover could see
    loss: float  # how much of the mover's chance the move gave away
    luck: Chances  # what the card that it drew added to each chance, against an average card
    reasons: tuple[Fact, ...]  # what is wrong with the move, or right with a good one
    best_reasons: tuple[Fact, ...]  # what the best move has that this one lacks
    gains: Chances = ()  # what the decision added to each seat's chance
    slow: bool = False  # in a decided game: it puts off the win, or widens the defeat
    line: Line = ()  # beginning with `best`
    played_line: Line = ()
    plans: tuple[Plan, ...] = ()  # in `line`
    themes: tuple[str, ...] = ()  # the kinds of error, the main one first
    engine: str = FIRST_ENGINE

    @property
    def chance_before(self) -> float:
        return self.chances[self.seat]

    @property
    def verdict(self) -> Verdict:
        return verdict_for(self.loss)

    @property
    def is_error(self) -> bool:
        return self.loss >= LOOSE or self.slow

    def effect_on(self, seat: int) -> float:
        """What the decision added to a seat's chance."""
        if self.gains:
            return self.gains[seat]
        return -self.loss if seat == self.seat else self.loss / (len(self.chances) - 1)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "MoveReview":
        def each(keys: str, read: Any) -> dict[str, Any]:
            return {key: tuple(map(read, data[key])) for key in keys.split() if key in data}

        return cls(
            **dict(data)
            | each("chances luck gains", float)
            | each("line played_line themes", str)
            | each("reasons best_reasons", lambda fact: Fact(**fact))
            | each("plans", lambda plan: Plan(**plan))
        )


@dataclass(frozen=True, slots=True)
class Review:
    game: Game = field(compare=False)  # for telling it only: no judgement is made from it
    moves: tuple[MoveReview, ...] = ()
    chances: Chances | None = None  # after the last move; None until the review is complete
    made_by: str | None = field(default=None, compare=False)  # or else the moves say

    @property
    def engine(self) -> str:
        return self.made_by or (self.moves[0].engine if self.moves else engine_id())

    @property
    def is_outdated(self) -> bool:
        return is_outdated(self.engine)

    def view_before(self, move: MoveReview) -> View:
        return self.game.view(move.seat, move.ply)

    def grade_of(self, move: MoveReview) -> Grade:
        if move.is_error:
            return "loose" if move.verdict == "good" else move.verdict
        if len(self.view_before(move).legal_moves) == 1:
            return "forced"
        return "best" if move.move == move.best else "good"


def result_of(view: View) -> Chances:
    """Each seat's share of the win in a finished game. All share one that has no winner."""
    seats = range(len(view.players))
    winners = view.winners or seats
    return tuple((seat in winners) / len(winners) for seat in seats)


def rounded(chances: Sequence[float]) -> Chances:
    return tuple(round(float(chance), 4) + 0.0 for chance in chances)  # adding 0.0 mends -0.0
