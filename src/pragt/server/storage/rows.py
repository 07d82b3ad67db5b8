"""A table as the JSON of its row. Changing these classes needs a step in `schema.MIGRATIONS`."""

import json
from dataclasses import dataclass, field, fields
from typing import Annotated, Any

from pydantic import Field, TypeAdapter
from pydantic_core import to_json

from pragt.rules import Game
from pragt.rules.board import Ending
from pragt.server.tables import ChatLine, Seating, Table, Terms, Timing, Vote, log_of, wire


@dataclass(frozen=True)
class Progress:
    """What a list of games shows, kept so that listing replays nothing."""

    rules: str
    status: wire.Status
    turn: int | None
    round: int
    points: tuple[int, ...]
    winners: tuple[int, ...]
    ending: Ending | None = None  # not kept before version 3


@dataclass(frozen=True)
class StoredState:
    seating: Annotated[Seating, Field(alias="company")]  # its name in the stored JSON
    timing: Timing
    revision: int
    serial: int
    vote: Vote | None
    chat: tuple[ChatLine, ...]
    next: str | None
    progress: Progress
    last_vote: wire.ClosedVote | None = None
    finished: str | None = None
    snapshot: bool = False
    terms: Terms = field(default_factory=Terms)


_STATE = TypeAdapter(StoredState)


# The fields of a table that are stored as they are.
_SHARED = [field.name for field in fields(StoredState) if field.name != "progress"]


def encode(table: Table) -> tuple[str, str]:
    """The `state` and `record` columns."""
    state = StoredState(progress=progress_of(table), **_shared_fields(table))
    record = to_json(table.game.to_record()).decode()
    return _STATE.dump_json(state, by_alias=True).decode(), record


def progress_of(table: Table) -> Progress:
    view = table.game.view(None)
    points = tuple(player.points for player in view.players)
    winners = table.game.winners_who_stayed()
    return Progress(view.rules, table.status, table.mover, view.round, points, winners, view.ending)


def decode_state(text: bytes) -> StoredState:
    return _STATE.validate_json(text)


def decode(table_id: str, state_text: bytes, record_text: bytes) -> Table:
    """Checks the row by replaying it. Raises `ValueError` or `PragtError` if it is damaged."""
    state = decode_state(state_text)
    game = Game.from_record(json.loads(record_text))
    clock = state.timing.clock
    seats = len(game.names)
    if len(state.seating.seats) != seats or (clock and len(clock.remaining) != seats):
        raise ValueError("the seats are not the record's")
    return Table(table_id, game, log_of(game), **_shared_fields(state))


def _shared_fields(source: Table | StoredState) -> dict[str, Any]:
    return {name: getattr(source, name) for name in _SHARED}
