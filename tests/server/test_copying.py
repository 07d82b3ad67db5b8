"""A data folder into PostgreSQL and out again, and what is refused on the way."""

import sqlite3
from contextlib import closing

import psycopg
import pytest
from sqlalchemy import JSON, Boolean, Double, Integer, Text, select

from pragt.server.errors import SetupError
from pragt.server.folder import DataFolder
from pragt.server.storage import Database, back_up, copy_to_postgres, copying, schema
from pragt.server.storage.sqlite import Sqlite
from tests.helpers import run_pragt
from tests.server.client import Api, Guest, accepted
from tests.server.process import ServerProcess
from tests.server.test_storage import expected_in, restore

postgres_only = pytest.mark.postgres_only


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "old").mkdir()
    restore(DataFolder(tmp_path / "old").database, 2)
    return DataFolder(tmp_path / "old")


def content(path):
    with closing(Sqlite(path)) as file, file.reading.connect() as connection:
        tables = [table for table in copying.lasting_tables() if table is not schema.uptime]
        return {one.name: sorted(map(repr, connection.execute(select(one)))) for one in tables}


@postgres_only
def test_a_released_folder_is_copied_and_played_on(folder, postgres, tmp_path):
    key, original = folder.owner_key(), folder.database.read_bytes()
    address = postgres.database_for(tmp_path)
    copied = run_pragt("copy-database", address, "--data", folder.path)
    assert "Copied 3 games to postgresql://pragt@/test_" in copied.stdout
    assert folder.database.read_bytes() == original
    with ServerProcess(tmp_path) as server, Api(server) as api:
        for seen in expected_in(2):
            table = Guest(api, seen["table"]["id"], seen["token"]).table()
            assert (len(table["log"]), table["chat"]) == (
                len(seen["table"]["log"]),
                seen["table"]["chat"],
            )
        assert len(accepted(api.post("/api/games", token=key))["games"]) == 2
        with pytest.raises(SetupError, match="already holds games"):
            copy_to_postgres(folder, address)


@postgres_only
def test_every_table_of_the_schema_goes_there_and_back(postgres, tmp_path):
    samples = {Text: "æ", Integer: 7, Double: 0.1, Boolean: True, JSON: {"a": [1]}}

    def sample(column):
        return next(value for kind, value in samples.items() if isinstance(column.type, kind))

    folder, address = DataFolder(tmp_path), postgres.database_for(tmp_path)
    with closing(Sqlite(folder.database)) as file, file.writing.begin() as connection:
        for table in copying.lasting_tables():
            if table is not schema.uptime:
                connection.execute(table.insert(), {one.name: sample(one) for one in table.c})
    assert copy_to_postgres(folder, address).rows == len(copying.lasting_tables())
    assert back_up(address, tmp_path / "backup") == 1
    assert content(tmp_path / "backup") == content(folder.database)
    assert not list(tmp_path.glob("backup-*"))


@postgres_only
def test_a_copy_that_differs_is_not_kept_and_a_damaged_game_stops_none(folder, postgres, tmp_path):
    Database(address := postgres.database_for(tmp_path)).close()
    with closing(sqlite3.connect(folder.database)) as connection, connection:
        connection.execute("UPDATE tables SET record = x'fffe00' WHERE rowid = 1")
    with psycopg.connect(address, autocommit=True) as connection:
        connection.execute("ALTER TABLE tables ALTER updated TYPE real")  # which rounds
        with pytest.raises(SetupError, match="“tables” differs"):
            copy_to_postgres(folder, address)
        assert connection.execute("SELECT * FROM tables").fetchall() == []
        connection.execute("ALTER TABLE tables ALTER updated TYPE double precision")
    assert copy_to_postgres(folder, address).games == 3


@postgres_only
def test_a_foreign_or_newer_database_is_refused_untouched(postgres, tmp_path):
    with psycopg.connect(address := postgres.database_for(tmp_path), autocommit=True) as connection:
        with pytest.raises(SetupError, match="holds no games"):
            back_up(address, tmp_path / "backup")
        connection.execute("CREATE TABLE invoices (amount integer)")
        with pytest.raises(SetupError, match="not a Pragt database"):
            Database(address)
        connection.execute("DROP TABLE invoices")
        Database(address).close()
        connection.execute("UPDATE alembic_version SET version_num = '99'")
        with pytest.raises(SetupError, match="newer Pragt"):
            Database(address)


@pytest.mark.parametrize(
    ("address", "complaint"),
    [
        ("games.sqlite3", "must be given as"),
        ("mysql://ida:secret@/games", "must be given as"),
        ("postgresql://ida:a@secret@/games", "must be given as"),
        ("postgresql://ida:secret@host:port/games", "must be given as"),
        ("postgresql://ida:secret@/games?host={folder}", "postgresql://ida@/games cannot be used"),
        ("postgres://ida@/games?host={folder}&password=secret", "cannot be used"),
        ("postgres://ida:secret@/games?host={folder}&colour=red", "colour"),
    ],
)
def test_a_bad_address_is_explained_without_its_password(tmp_path, address, complaint):
    with pytest.raises(SetupError, match=complaint) as refusal:
        Database(address.format(folder=tmp_path))
    assert "secret" not in str(refusal.value)
