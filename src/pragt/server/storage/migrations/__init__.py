"""Makes a new database, and takes an older one through the Alembic revisions in `versions`.

A revision's id is the version that it leads to.
"""

from pathlib import Path

from sqlalchemy import Column, Connection, MetaData, String, Table, insert, inspect, select

from pragt.server.errors import SetupError
from pragt.server.storage import schema

VERSION = 4

_stamp = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))


def stored_version(connection: Connection, name: object, unstamped: int = 0) -> int:
    """0 for an empty database. One that we don't understand is refused.

    `unstamped` is SQLite's own version number, which is all that versions 1 to 3 have.
    """
    found = inspect(connection).get_table_names()
    stamp = connection.scalar(select(_stamp)) if _stamp.name in found else None
    version = max(unstamped, int(stamp) if stamp and stamp.isdecimal() else 0)
    if version > VERSION and schema.uptime.name in found:
        raise SetupError("serve.newer_database", path=name, found=version, known=VERSION)
    if found and not (version and schema.uptime.name in found):
        raise SetupError("serve.foreign_database", path=name)
    return version


def upgrade(connection: Connection, version: int) -> None:
    """Within the caller's transaction, so that it is done whole or not at all."""
    if version == VERSION:
        return
    _stamp.create(connection, checkfirst=True)
    _stamp_as(connection, version or VERSION)
    if version:
        _revise(connection)
    else:
        schema.metadata.create_all(connection)
        connection.execute(insert(schema.uptime).values(seconds=0))


def _stamp_as(connection: Connection, version: int) -> None:
    connection.execute(_stamp.delete())
    connection.execute(insert(_stamp).values(version_num=str(version)))


def _revise(connection: Connection) -> None:
    from alembic import command, config  # here, as loading it would slow every start

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    command.upgrade(settings, str(VERSION))
