"""What searches share: finding a part of a name, and the place where a page ends."""

import re
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, or_


class Place(NamedTuple):
    """A row's place in a list that has the latest first."""

    time: float
    id: str


def latest_first(
    query: Select[Any], time: ColumnElement[Any], id_: ColumnElement[Any], after: Place | None
) -> Select[Any]:
    """Adds the columns `time` and `id`. As a page begins at a place, all pages cost the same."""
    if after:
        query = query.where(time <= after.time, or_(time < after.time, id_ < after.id))
    return query.add_columns(time.label("time"), id_.label("id")).order_by(time.desc(), id_.desc())


def contains(column: ColumnElement[Any], text: str) -> ColumnElement[bool]:
    """In any case. SQLite's LIKE, and PostgreSQL's in some locales, know only that of A to Z."""

    def in_any_case(letter: str) -> str:
        cases = dict.fromkeys((letter, letter.lower(), letter.upper()))
        return f"(?:{'|'.join(map(re.escape, cases))})"

    return column.regexp_match("".join(map(in_any_case, text)))
