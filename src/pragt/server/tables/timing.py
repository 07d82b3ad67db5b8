"""A table's clocks. Every `now` is the database's uptime, so time with no server is not counted."""

from dataclasses import dataclass, replace
from typing import NamedTuple

_USUAL_PATIENCE = 300.0
_SHORTEST_NOTICE, _LONGEST_NOTICE = 10.0, 60.0
_SECONDS_ON_RETURN = 60.0
_LONGEST_TO_ANSWER = 120.0


class ClockedTurn(NamedTuple):
    ply: int  # of its last move
    seat: int
    remaining: float  # when it began


@dataclass(frozen=True)
class Clock:
    seconds: float
    increment: float
    remaining: tuple[float, ...]  # by seat, when the turn in progress began
    turns: tuple[ClockedTurn, ...] = ()  # so that taking them back can restore the clocks

    def set(self, seat: int, seconds: float) -> "Clock":
        remaining = (*self.remaining[:seat], round(seconds, 3), *self.remaining[seat + 1 :])
        return replace(self, remaining=remaining)

    def rewound(self, ply: int) -> "Clock":
        clock = replace(self, turns=tuple(turn for turn in self.turns if turn.ply < ply))
        for turn in reversed(self.turns[len(clock.turns) :]):
            clock = clock.set(turn.seat, turn.remaining)
        return clock


@dataclass(frozen=True)
class Timing:
    since: float  # when the turn in progress began, or the wait for players
    patience: float
    clock: Clock | None
    paused_at: float | None = None
    excused: bool = False  # whether coming back has ended a vote to replace during this turn

    def stopped(self, now: float, charged: int | None) -> "Timing":
        """Charge a seat, if any, for the turn so far, and begin to time the next."""
        now = now if self.paused_at is None else self.paused_at
        clock = self.clock
        if clock and charged is not None:
            clock = clock.set(charged, max(0.0, clock.remaining[charged] + self.since - now))
        return Timing(now, self.patience, clock, self.paused_at)

    def next_turn(self, now: float, charged: int | None, ply: int) -> "Timing":
        """The same for a turn that the move at `ply` has finished, which earns the increment."""
        timing = self.stopped(now, charged)
        before, clock = self.clock, timing.clock
        if before is None or clock is None or charged is None:
            return timing
        clock = clock.set(charged, clock.remaining[charged] + clock.increment)
        turn = ClockedTurn(ply, charged, before.remaining[charged])
        return replace(timing, clock=replace(clock, turns=(*clock.turns, turn)))

    def rewound(self, now: float, ply: int) -> "Timing":
        """With all clocks as they stood when the turn at `ply` began."""
        return replace(self.stopped(now, None), clock=self.clock and self.clock.rewound(ply))

    def with_time_to_play(self, seat: int) -> "Timing":
        """For one who gets their seat back, perhaps after running out of time."""
        if self.clock is None:
            return self
        seconds = max(self.clock.remaining[seat], min(self.clock.seconds, _SECONDS_ON_RETURN))
        return replace(self, clock=self.clock.set(seat, seconds))

    def afresh(self, now: float) -> "Timing":
        clock = self.clock
        full = clock and full_clock(clock.seconds, clock.increment, len(clock.remaining))
        return Timing(now, self.patience, full)

    def paused(self, now: float) -> "Timing":
        return replace(self, paused_at=now) if self.paused_at is None else self

    def resumed(self, now: float) -> "Timing":
        if self.paused_at is None:
            return self
        return replace(self, since=self.since + now - self.paused_at, paused_at=None)

    @property
    def patience_ends(self) -> float:
        return self.since + self.patience

    def out_of_patience(self, now: float) -> bool:
        return now >= self.patience_ends

    @property
    def notice(self) -> float:
        """The seconds that someone gets before the others go on without them."""
        return min(max(self.patience / 10, _SHORTEST_NOTICE), _LONGEST_NOTICE)

    @property
    def time_to_answer(self) -> float:
        """The seconds after which one who is present, but does not answer, counts as gone."""
        return min(self.patience, _LONGEST_TO_ANSWER)


def full_clock(seconds: float, increment: float, seats: int) -> Clock:
    return Clock(seconds, increment, (seconds,) * seats)


def usual_patience(clock: Clock | None) -> float:
    return max(_USUAL_PATIENCE, clock.seconds / 4 if clock else 0)
