"""What a table is played for, and the time limits that come with that."""

import math
from dataclasses import dataclass

SHORTEST_TURN = 60.0  # seconds that a turn gets even when a round's time is up


@dataclass(frozen=True)
class Terms:
    """Times are uptimes, as in `Timing`."""

    rated: bool = False
    listed: bool = False  # in the lobby, while a seat is open
    tournament: str | None = None
    round: int | None = None
    turn_limit: float | None = None  # the seconds that one turn may last, also during a pause
    begin_by: float | None = None  # when one who has not moved is a no-show
    end_by: float | None = None  # when the round's time is up
    stopped_by_time: bool = False

    @property
    def binding(self) -> bool:
        """Whether the result counts for something, so that nobody may get help or get away."""
        return self.rated or self.tournament is not None

    def forfeit_at(self, since: float, *, first_turn: bool) -> float:
        """When a turn that began at `since` has lasted too long."""
        times = [self.end_by, self.begin_by if first_turn else None]
        deadlines = [max(time, since + SHORTEST_TURN) for time in times if time is not None]
        return min([since + (self.turn_limit or math.inf), *deadlines])
