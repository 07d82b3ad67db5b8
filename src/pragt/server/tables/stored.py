"""A table as the JSON of its row. Changing these classes needs a step in `schema.MIGRATIONS`."""

import json
from dataclasses import dataclass

from pydantic import TypeAdapter

from pragt.rules import Game
from pragt.server.tables.company import Company
from pragt.server.tables.log import log_of
from pragt.server.tables.table import ChatLine, Status, Table, Vote
from pragt.server.tables.timing import Timing


@dataclass(frozen=True)
class Progress:
    """What a list of games shows, kept so that listing replays nothing."""

    rules: str
    status: Status
    turn: int | None
    round: int
    points: tuple[int, ...]
    winners: tuple[int, ...]


@dataclass(frozen=True)
class State:
    company: Company
    timing: Timing
    revision: int
    serial: int
    vote: Vote | None
    chat: tuple[ChatLine, ...]
    next: str | None
    progress: Progress


_STATE = TypeAdapter(State)


def encode(table: Table) -> tuple[str, str]:
    """The `state` and `record` columns."""
    view = table.game.view(None)
    points = tuple(player.points for player in view.players)
    progress = Progress(view.rules, table.status, table.mover, view.round, points, view.winners)
    state = State(
        table.company,
        table.timing,
        table.revision,
        table.serial,
        table.vote,
        table.chat,
        table.next,
        progress,
    )
    return _STATE.dump_json(state).decode(), json.dumps(
        table.game.to_record(), separators=(",", ":")
    )


def decode_state(text: bytes) -> State:
    return _STATE.validate_json(text)


def decode(table_id: str, state_text: bytes, record_text: bytes) -> Table:
    """Checks the row by replaying it. Raises `ValueError` or `PragtError` if it is damaged."""
    state = decode_state(state_text)
    game = Game.from_record(json.loads(record_text))
    clock = state.timing.clock
    seats = len(game.names)
    if len(state.company.seats) != seats or (clock and len(clock.remaining) != seats):
        raise ValueError("the seats are not the record's")
    return Table(
        table_id,
        game,
        log_of(game),
        state.company,
        state.timing,
        state.revision,
        state.serial,
        state.vote,
        state.chat,
        state.next,
    )
