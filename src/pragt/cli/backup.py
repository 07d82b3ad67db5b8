"""`pragt backup`: a copy of all games, safe to take while they are being played."""

import time
from pathlib import Path
from typing import Annotated

import typer

from pragt.cli.language import LanguageOption, say
from pragt.cli.serve import DatabaseOption, DataOption


def backup(
    target: Annotated[
        Path, typer.Argument(metavar="[FILE]", help="A new file, or a folder for a dated one.")
    ] = Path(),
    data: DataOption = None,
    database: DatabaseOption = None,
    language: LanguageOption = None,
) -> None:
    """Copy the database of games, also while the server runs."""
    from pragt.server.folder import DataFolder, default_folder
    from pragt.server.storage import back_up

    if target.is_dir():
        target /= time.strftime("pragt-%Y-%m-%d-%H%M%S.sqlite3")
    tables = back_up(database or DataFolder(data or default_folder()), target)
    print(say("backup.done", count=tables, path=target))
