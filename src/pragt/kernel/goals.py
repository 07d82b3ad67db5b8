"""What the prover can be asked to prove."""

from dataclasses import dataclass
from typing import Literal

from pragt.rules import View

Aim = Literal["win", "stop"]


@dataclass(frozen=True, slots=True)
class Goal:
    """By the end of `last_round`, `seat` has won alone, or for "stop" has at least not lost."""

    seat: int
    aim: Aim
    last_round: int

    @classmethod
    def within(cls, turns: int, aim: Aim, view: View) -> "Goal":
        """For the mover: to win within that many own turns, or outlast as many of the next seat."""
        assert view.turn is not None
        rival_moves_next_round = aim == "stop" and view.turn == len(view.players) - 1
        return cls(view.turn, aim, view.round + turns - 1 + rival_moves_next_round)
