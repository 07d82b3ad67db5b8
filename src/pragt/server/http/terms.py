"""The terms that a table or a tournament is asked for with: its clock, and whether it counts."""

from pydantic import Field
from starlette.requests import Request

from pragt.server.errors import Refusal
from pragt.server.http.bodies import Body
from pragt.server.http.dependencies import dependencies_of
from pragt.server.tables import Table, Terms, Timing, full_clock, usual_patience

_DAY = 86_400
LONGEST_TIME = 365 * _DAY
_MOST_PATIENCE_DAYS = 14  # so that no loss can be put off for ever


class ClockRequest(Body):
    seconds: float = Field(ge=1, le=LONGEST_TIME)
    increment: float = Field(0, ge=0, le=LONGEST_TIME)


def timing_of(asked: ClockRequest | None, patience: float | None, seats: int, now: float) -> Timing:
    clock = full_clock(asked.seconds, asked.increment, seats) if asked else None
    return Timing(now, patience or usual_patience(clock), clock)


def agree_terms(request: Request, table: Table, *, rated: bool, listed: bool) -> None:
    """Give a new table its terms, if it is fit for them."""
    turn_limit = None
    if rated:
        if table.game.options:
            raise Refusal(422, "rated.no_options", options=table.game.options.to_words())
        require_ratable_patience(table.timing.patience)
        usual_limit = dependencies_of(request).config.limits.rated_turn_seconds
        turn_limit = max(usual_limit, table.timing.patience)
    table.terms = Terms(rated=rated, listed=listed, turn_limit=turn_limit)
    table.terms.require_fit(table.seating)


def require_ratable_patience(patience: float) -> None:
    if patience > _MOST_PATIENCE_DAYS * _DAY:
        raise Refusal(422, "rated.too_patient", count=_MOST_PATIENCE_DAYS)
