"""What a table is played for, and the time limits that come with that."""

import math
from dataclasses import dataclass

from pragt.bots import anchors
from pragt.server.errors import Refusal
from pragt.server.tables.seating import Seating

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

    def require_fit(self, seating: Seating) -> None:
        """Every seat of a rated game must have a rating to go by, and see only its own cards."""
        if not self.rated:
            return
        people = [seat for seat in seating.seats if seat.holder]
        if len({seat.holder for seat in people}) < len(people):
            raise Refusal(422, "rated.one_seat_each")
        if not all(seat.player for seat in people):
            raise Refusal(401, "rated.needs_player")
        if not people and not seating.has_open_seat:
            raise Refusal(422, "rated.needs_person")
        for seat in seating.seats:
            if seat.bot and seat.bot not in anchors.ratings():
                raise Refusal(422, "rated.unrated_bot", name=seat.bot)

    def forfeit_at(self, since: float, *, first_turn: bool) -> float:
        """When a turn that began at `since` has lasted too long."""
        deadline = since + (self.turn_limit or math.inf)
        if first_turn and self.begin_by is not None:
            deadline = min(deadline, max(self.begin_by, since + SHORTEST_TURN))
        if self.end_by is not None:
            deadline = min(deadline, max(self.end_by, since) + SHORTEST_TURN)
        return deadline
