"""A table as the values of its rows, and back. A change to the JSON needs a revision."""

import json
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import fields, make_dataclass, replace
from typing import Any, get_type_hints

from pydantic import TypeAdapter
from pydantic_core import to_json

from pragt.rules import Game, View
from pragt.server.tables import ChatLine, Table, log_of, upkeep, wire
from pragt.server.tables.log import entry_of
from pragt.server.tables.timing import ClockedTurn

Row = dict[str, Any]
AppendedMove = tuple[int, str, float | None]  # a ply, its move, and its clock

# What has a place of its own. Every other field of a table is in its `state`.
_APART = ("id", "serial", "game", "log", "chat")
_IN_STATE = [field for field in fields(Table) if field.name not in _APART]
_State = make_dataclass(
    "State", [(field.name, get_type_hints(Table)[field.name], copy(field)) for field in _IN_STATE]
)
_STATE: TypeAdapter[Any] = TypeAdapter(_State)
_CHAT = TypeAdapter(tuple[ChatLine, ...])
_TURNS = TypeAdapter(tuple[ClockedTurn, ...])
_GROWING = {"timing": {"clock": {"turns"}}}


def changing_columns(table: Table, view: View) -> Row:
    """Those of `tables` that a move can change."""
    state = _State(*[getattr(table, field.name) for field in _IN_STATE])
    return {
        "serial": table.serial,
        "round": view.round,
        "turn": table.mover,
        "wake_at": upkeep.wake_at(table),
        "state": _STATE.dump_json(state, exclude=_GROWING).decode(),
    }


def steady_columns(table: Table, view: View) -> Row:
    """Those of `tables` that only other changes touch, but for the times."""
    game, terms = table.game, table.terms
    return {
        "rules": game.rules,
        "options": to_json(dict(game.options)).decode() if game.options else None,
        "status": table.status,
        "ending": view.ending,
        "online": table.seating.online,
        "snapshot": table.snapshot,
        "rated": terms.rated,
        "listed": terms.listed,
        "tournament": terms.tournament,
        "owned": bool(table.seating.owners),
    }


def seat_rows(table: Table) -> list[Row]:
    """But for the times."""
    game, seats = table.game, table.seating.seats
    winners, has_result = table.winners, table.has_outcome
    return [
        {
            "table_id": table.id,
            "seat": row.seat,
            "player": seats[row.seat].player,
            "holder": seats[row.seat].holder,
            "name": seats[row.seat].name,
            "bot": seats[row.seat].bot,
            "replaced": seats[row.seat].replaced,
            "forfeited": row.forfeited,
            "points": row.points,
            "place": row.place if has_result else None,
            "won": row.seat in winners if has_result else None,
        }
        for row in game.standings()
    ]


def record_row(table: Table) -> Row:
    return {
        "table_id": table.id,
        "record": to_json(table.game.to_record()).decode(),
        "clocked_turns": to_json(clocked_turns(table)).decode(),
    }


def chat_row(table: Table) -> Row:
    return {"table_id": table.id, "lines": _CHAT.dump_json(table.chat).decode()}


def clocked_turns(table: Table) -> tuple[ClockedTurn, ...]:
    return table.timing.clock.turns if table.timing.clock else ()


def decode_state(text: str) -> Row:
    """The fields of a table that it holds."""
    return dict(vars(_STATE.validate_json(text)))


def decode(row: Any, moves: Iterable[AppendedMove]) -> Table:
    """Checks the rows by replaying them. Raises `ValueError` or `PragtError` if they are damaged.

    `row` has the table's `id`, `serial`, `state`, `record`, `clocked_turns` and `lines`.
    """
    game = Game.from_record(json.loads(row.record))
    return _continued(row, game, log_of(game), _TURNS.validate_json(row.clocked_turns), moves)


def decode_on_top(known: Table, row: Any, moves: Iterable[AppendedMove]) -> Table:
    """The same from an earlier state of the table, if its record has not been rewritten since."""
    return _continued(row, known.game.copy(), known.log, clocked_turns(known), moves)


def _continued(
    row: Any,
    game: Game,
    log: Sequence[wire.Entry],
    turns: Sequence[ClockedTurn],
    moves: Iterable[AppendedMove],
) -> Table:
    log, turns = list(log), list(turns)
    for ply, move, seconds in moves:
        if ply != len(log):
            raise ValueError("a move is missing")
        game.play(move)
        log.append(entry_of(game, ply))
        if seconds is not None:
            turns.append(ClockedTurn(ply, game.mover(ply), seconds))
    chat = _CHAT.validate_json(row.lines) if row.lines else ()
    table = Table(row.id, game, tuple(log), serial=row.serial, chat=chat, **decode_state(row.state))
    clock, seats = table.timing.clock, len(game.names)
    if len(table.seating.seats) != seats or (clock and len(clock.remaining) != seats):
        raise ValueError("the seats are not the record's")
    if clock:
        table.timing = replace(table.timing, clock=replace(clock, turns=tuple(turns)))
    return table
