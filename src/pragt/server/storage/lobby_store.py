"""The open tables that asked to be listed, and whether the owner shows them and the ladder."""

from collections.abc import Mapping

from sqlalchemy import Connection, select, text

from pragt.server.storage import listings
from pragt.server.storage.schema import settings, tables
from pragt.server.storage.statements import upsert

_IN_LOBBY = text("listed = true AND status = 'waiting'")  # as the index spells it


def open_tables(connection: Connection, since: float, limit: int) -> list[listings.Listing]:
    """Those made after a Unix time, latest first."""
    query = select(tables.c.id).where(_IN_LOBBY, tables.c.created > since)
    found = connection.scalars(query.order_by(tables.c.created.desc()).limit(limit))
    return listings.read(connection, found.all())


def is_shown(connection: Connection, page: str, *, by_default: bool) -> bool:
    chosen = connection.scalar(select(settings.c.value).where(settings.c.name == page))
    return by_default if chosen is None else bool(chosen == "shown")


def set_shown(connection: Connection, pages: Mapping[str, bool]) -> None:
    rows = [{"name": page, "value": "shown" if on else "hidden"} for page, on in pages.items()]
    upsert(connection, settings, rows)
