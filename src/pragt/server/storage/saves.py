"""Writes changes to tables. A move is appended, so it costs the same however long the game is."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from sqlalchemy import Connection, bindparam, insert, select, update

from pragt.server.errors import Refusal
from pragt.server.storage import rows, schema
from pragt.server.storage.rows import Row
from pragt.server.storage.statements import insert_new, upsert
from pragt.server.storage.writer import announce
from pragt.server.tables import Table

TABLE_NEWS = "table"

_tables, _seats, _moves = schema.tables, schema.seats, schema.moves

# The keys of the rows say which columns these set.
_UPDATE = update(_tables).where(
    _tables.c.id == bindparam("table_id"), _tables.c.serial == bindparam("drafted_from")
)
_SCORE = update(_seats).where(
    _seats.c.table_id == bindparam("at_table"), _seats.c.seat == bindparam("number")
)
_APPEND = insert(_moves)
_ENDED = select(_tables.c.ended).where(_tables.c.id == bindparam("table_id"))
_DROP_MOVES = _moves.delete().where(_moves.c.table_id == bindparam("table_id"))


class Outdated(Refusal):
    """The table is no longer as it was when the change was drafted."""

    def __init__(self) -> None:
        super().__init__(409, "server.stale")


@dataclass(slots=True)
class Step:
    """A change that leaves the seats and the record as they are, but for moves."""

    table: Row
    moves: list[Row] = field(default_factory=list)
    scores: list[Row] = field(default_factory=list)
    chat: Row | None = None


def step_between(before: Table, after: Table, server: str | None) -> Step | None:
    """None if the change is more than a step, or ends the game."""
    moves = after.game.moves_since(before.game)
    if moves is None or (moves and after.game.over) or not _same_footing(before, after):
        return None
    view, first = after.game.view(None), len(before.log)
    step = Step(_changing(before, after, server) | rows.changing_columns(after, view))
    new_turns = rows.clocked_turns(after)[len(rows.clocked_turns(before)) :]
    clocks = {turn.ply: turn.remaining for turn in new_turns}
    for ply, move in enumerate(moves, first):
        step.moves.append(
            {"table_id": after.id, "ply": ply, "move": str(move), "clock": clocks.get(ply)}
        )
    for seat in {entry["seat"] for entry in after.log[first:] if entry.get("points")}:
        points = view.players[seat].points
        step.scores.append({"at_table": after.id, "number": seat, "points": points})
    if after.chat is not before.chat:
        step.chat = rows.chat_row(after)
    return step


def store_steps(connection: Connection, steps: list[Step]) -> None:
    # In one order on every server, so that two batches never wait for each other.
    changed = sorted((step.table for step in steps), key=lambda row: str(row["table_id"]))
    _update(connection, changed)
    if moves := [row for step in steps for row in step.moves]:
        connection.execute(_APPEND, moves)
    if scores := [row for step in steps for row in step.scores]:
        connection.execute(_SCORE, scores)
    upsert(connection, schema.chats, [step.chat for step in steps if step.chat])


def store_whole(connection: Connection, before: Table, after: Table, server: str | None) -> None:
    """Any change. The appended moves become part of the record."""
    row = _changing(before, after, server) | _columns(after)
    ended = _ended(after, connection.scalar(_ENDED, {"table_id": after.id}) or row["updated"])
    _update(connection, [row | ended])
    connection.execute(_DROP_MOVES, {"table_id": after.id})
    upsert(connection, schema.records, [rows.record_row(after)])
    upsert(connection, _seats, [seat | ended for seat in rows.seat_rows(after)])
    if after.chat is not before.chat:
        upsert(connection, schema.chats, [rows.chat_row(after)])


def store_new(connection: Connection, tables: Sequence[Table], server: str | None = None) -> None:
    """A snapshot that is there already stays as it is."""
    now = time.time()
    for table in tables:
        ended = _ended(table, now)
        row = {"id": table.id, "server": server, "created": now, "updated": now, **ended}
        if insert_new(connection, _tables, [row | _columns(table)]):
            connection.execute(insert(schema.records), [rows.record_row(table)])
            connection.execute(insert(_seats), [seat | ended for seat in rows.seat_rows(table)])
            upsert(connection, schema.chats, [rows.chat_row(table)] if table.chat else [])


def _same_footing(before: Table, after: Table) -> bool:
    return (before.seating, before.terms) == (after.seating, after.terms)


def _changing(before: Table, after: Table, server: str | None) -> Row:
    now = time.time()
    return {"table_id": after.id, "drafted_from": before.serial, "server": server, "updated": now}


def _columns(table: Table) -> Row:
    view = table.game.view(None)
    columns = rows.changing_columns(table, view) | rows.steady_columns(table, view)
    return columns | {"recorded": table.serial}


def _ended(table: Table, at: float) -> Row:
    return {"ended": at if table.game.over else None}


def _update(connection: Connection, changed: list[Row]) -> None:
    if connection.execute(_UPDATE, changed).rowcount != len(changed):
        raise Outdated
    for row in changed:
        announce(connection, TABLE_NEWS, row["table_id"], here=False)
