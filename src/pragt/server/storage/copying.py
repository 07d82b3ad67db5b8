"""Copies every row of one database into another, of either kind, and checks the copy."""

import hashlib
import json
from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, Table, func, select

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
            target.execute(table.insert(), rows)
            written += sum(map(_digest, rows))
            count += len(rows)
        if written != sum(_digest(row) for rows in _rows(target, table) for row in rows):
            raise SetupError("copy.differs", table=table.name)
        _continue_numbering(target, table)
    return count


def _rows(connection: Connection, table: Table) -> Iterator[list[dict[str, Any]]]:
    result = connection.execute(select(table), execution_options={"yield_per": _AT_ONCE})
    for some in result.mappings().partitions():
        yield [{name: _storable(value) for name, value in row.items()} for row in some]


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
