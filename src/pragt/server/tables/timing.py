"""A table's clocks. Every `now` is the database's uptime, so time with no server is not counted."""

from dataclasses import dataclass, replace

_USUAL_PATIENCE = 300.0


@dataclass(frozen=True)
class Clock:
    seconds: float
    increment: float
    remaining: tuple[float, ...]  # by seat, when the turn in progress began

    def changed(self, seat: int, seconds: float) -> "Clock":
        remaining = list(self.remaining)
        remaining[seat] = max(0.0, remaining[seat] + seconds)
        return replace(self, remaining=tuple(remaining))


@dataclass(frozen=True)
class Timing:
    since: float  # when the turn in progress began, or the wait for players
    patience: float
    clock: Clock | None

    def next_turn(self, now: float, charged: int | None, *, earned: bool) -> "Timing":
        """End the turn of the seat being charged, if any. A finished one earns the increment."""
        clock = self.clock
        if clock and charged is not None:
            clock = clock.changed(charged, self.since - now)
            clock = clock.changed(charged, clock.increment if earned else 0)
        return replace(self, since=now, clock=clock)

    def afresh(self, now: float) -> "Timing":
        clock = self.clock
        full = clock and replace(clock, remaining=(clock.seconds,) * len(clock.remaining))
        return replace(self, since=now, clock=full)

    @property
    def patience_ends(self) -> float:
        return self.since + self.patience

    def out_of_patience(self, now: float) -> bool:
        return now >= self.patience_ends


def usual_patience(clock: Clock | None) -> float:
    return max(_USUAL_PATIENCE, clock.seconds / 4 if clock else 0)
