"""Copies every row of one database into another, of either kind, and checks the copy."""

import hashlib
import json
from collections.abc import Iterator
from typing import Any

from sqlalchemy import JSON, Connection, Table, Text, cast, column, func, select, sql

from pragt.server.errors import SetupError
from pragt.server.storage.schema import metadata

_AT_ONCE = 1_000


def lasting_tables() -> list[Table]:
    """Each after those that it refers to."""
    return [table for table in metadata.sorted_tables if not table.info.get("passing")]


def copy_rows(source: Connection, target: Connection) -> int:
    """Replace the target's rows, within the transactions of both. Returns how many there are."""
    for table in reversed(lasting_tables()):
        target.execute(table.delete())
    count = 0
    for table in lasting_tables():
        written = 0
        for rows in _rows(source, table):
            target.execute(_as_stored(table).insert(), rows)
            written += sum(map(_digest, rows))
            count += len(rows)
        if written != sum(_digest(row) for rows in _rows(target, table) for row in rows):
            raise SetupError("copy.differs", table=table.name)
        _continue_numbering(target, table)
    return count


def _as_stored(table: Table) -> sql.TableClause:
    """JSON is copied as text, as decoding it would mix up its null and SQL's."""
    kinds = {one.name: None if isinstance(one.type, JSON) else one.type for one in table.c}
    return sql.table(table.name, *(column(name, kind) for name, kind in kinds.items()))


def _rows(connection: Connection, table: Table) -> Iterator[list[dict[str, Any]]]:
    columns = [cast(one, Text) if isinstance(one.type, JSON) else one for one in table.c]
    result = connection.execute(select(*columns), execution_options={"yield_per": _AT_ONCE})
    for some in result.partitions():
        yield [dict(zip(table.c.keys(), map(_storable, row), strict=True)) for row in some]


def _storable(value: object) -> object:
    """SQLite lets damage put any bytes in a text, and one damaged game must not stop the rest."""
    text = value.decode(errors="replace") if isinstance(value, bytes) else value
    return text.replace("\0", "\ufffd") if isinstance(text, str) else value


def _digest(row: dict[str, Any]) -> int:
    """A number, as a sum does not depend on the order, which the two kinds do not share."""
    return int.from_bytes(hashlib.sha256(json.dumps(row, sort_keys=True).encode()).digest())


def _continue_numbering(connection: Connection, table: Table) -> None:
    key = table.autoincrement_column
    if key is not None and connection.dialect.name == "postgresql":
        sequence = func.pg_get_serial_sequence(table.name, key.name)
        connection.execute(select(func.setval(sequence, func.max(key))))
