"""A move with what the search makes of it. Importing this does not import Numba."""

from dataclasses import dataclass

from pragt.coach.findings import Chances
from pragt.rules import Move


@dataclass(frozen=True, slots=True)
class Weighed:
    move: Move
    chances: Chances
    wins_in: int | None = None  # own turns, if the move is proved to win
    finish: float = 0.0  # higher for a quicker win or a narrower defeat
    rest_of_turn: tuple[Move, ...] = ()  # the steps after the action, where they have been settled
    replies: tuple[Move, ...] = ()  # the expected play after that

    @property
    def turn(self) -> tuple[Move, ...]:
        return self.move, *self.rest_of_turn

    @property
    def line(self) -> tuple[Move, ...]:
        return *self.turn, *self.replies
