"""Copies the database, also while a server is writing to it."""

import os
import secrets
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy.exc import DBAPIError

from pragt.server.errors import SetupError
from pragt.server.folder import DataFolder
from pragt.server.storage.database import require_postgres
from pragt.server.storage.sqlite import connect
from pragt.server.storage.writer import cause_of

if TYPE_CHECKING:
    from pragt.server.storage.transfer import Copied


def back_up(source: DataFolder | str, target: Path) -> int:
    """Write a whole copy as of one moment, or nothing. Returns how many tables it holds.

    The copy is a SQLite file also where the source is the address of a PostgreSQL database.
    Damage in the original is reported only after copying, as the other tables are worth having.
    """
    if isinstance(source, DataFolder):
        _require_database(source)
    if target.exists():
        raise SetupError("backup.exists", path=target)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with _scratch_file(target.parent) as unfinished:
            _fill(source, unfinished)
            with unfinished.open("rb+") as file:
                os.fsync(file.fileno())
            unfinished.replace(target)
    except (sqlite3.Error, DBAPIError, OSError) as error:
        cause = cause_of(error) if isinstance(error, DBAPIError) else error
        raise SetupError("backup.failed", path=target, cause=cause) from None
    try:
        return _checked_count(target)
    except sqlite3.DatabaseError:
        raise SetupError("backup.damaged", path=target) from None


def copy_to_postgres(folder: DataFolder, address: str) -> "Copied":
    """The folder is held meanwhile, so that no move is made there and left behind."""
    require_postgres()
    from pragt.server.storage.transfer import import_file

    _require_database(folder)
    # From a copy, which may be upgraded while the original stays as it is.
    with folder.claim(), _scratch_file(folder.path) as file:
        try:
            _fill(folder, file)
        except sqlite3.Error as error:
            raise SetupError("copy.failed", cause=error) from None
        return import_file(file, address, folder.owner_key())


def _require_database(folder: DataFolder) -> None:
    if not folder.database.is_file():
        raise SetupError("backup.no_database", folder=folder.path)


@contextmanager
def _scratch_file(beside: Path) -> Iterator[Path]:
    # Not `tempfile`, which on Windows keeps trying new names in a folder that is forbidden.
    scratch = beside / f".pragt-{secrets.token_hex(6)}"
    scratch.mkdir(mode=0o700)
    try:
        (scratch / "copy").touch(mode=0o600)
        yield scratch / "copy"
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _fill(source: DataFolder | str, target: Path) -> None:
    if isinstance(source, DataFolder):
        with (
            closing(connect(source.database, read_only=True)) as live,
            closing(connect(target)) as copy,
        ):
            live.backup(copy)  # in one step, so from one snapshot, which holds up no writer
    else:
        require_postgres()
        from pragt.server.storage.transfer import export_file

        export_file(source, target)
    with closing(connect(target)) as copy:
        copy.execute("PRAGMA journal_mode = DELETE")  # a single file, wherever it is opened


def _checked_count(path: Path) -> int:
    with closing(connect(path, read_only=True)) as copy:
        (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(verdict)
        return int(copy.execute("SELECT count(*) FROM tables").fetchone()[0])
