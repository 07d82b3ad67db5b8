"""A data folder into PostgreSQL, and PostgreSQL into a SQLite file."""

from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection, func, select
from sqlalchemy.exc import DBAPIError

from pragt.server.errors import SetupError
from pragt.server.storage import postgres, schema
from pragt.server.storage.copying import copy_rows, lasting_tables
from pragt.server.storage.database import OWNER_KEY
from pragt.server.storage.peers import SILENCE_SECONDS
from pragt.server.storage.sqlite import Sqlite
from pragt.server.storage.statements import upsert
from pragt.server.storage.writer import cause_of


class Copied(NamedTuple):
    address: str  # without its password
    games: int
    rows: int


def import_file(path: Path, address: str, owner_key: str) -> Copied:
    """In one transaction, which is kept only if the copy is equal. The file is upgraded first."""
    with postgres.opened(address) as engine, closing(Sqlite(path)) as file:
        name = postgres.name_of(engine.url)
        try:
            with engine.begin() as target, file.reading.connect() as source:
                postgres.take_turn(target)
                if _in_use(target):
                    raise SetupError("copy.not_empty", address=name)
                rows = copy_rows(source, target)
                upsert(target, schema.settings, [{"name": OWNER_KEY, "value": owner_key}])
                target.exec_driver_sql("ANALYZE")
                games = target.execute(select(func.count(schema.tables.c.id))).scalar_one()
        except DBAPIError as error:
            raise SetupError("copy.failed", cause=cause_of(error)) from None
    return Copied(name, games, rows)


def export_file(address: str, path: Path) -> None:
    """As of one moment, and like the backup of a folder without the owner key."""
    with postgres.opened(address, upgrade=False) as engine, closing(Sqlite(path)) as file:
        snapshot = engine.execution_options(isolation_level="REPEATABLE READ")
        with snapshot.connect() as source, file.writing.begin() as target:
            file.begin(target, alone=True)
            copy_rows(source, target)
            target.execute(schema.settings.delete().where(schema.settings.c.name == OWNER_KEY))
            file.read_uptime(target)


def _in_use(connection: Connection) -> bool:
    """What a server leaves that was only tried out does not count."""
    uptime, servers = schema.uptime, schema.servers
    counting = uptime.c.counted_at > func.extract("epoch", func.now()) - SILENCE_SECONDS
    running = select(servers.c.id).join(uptime, counting)
    filled = [select(one) for one in lasting_tables() if one not in (uptime, schema.settings)]
    return any(connection.execute(query.limit(1)).first() for query in (running, *filled))
