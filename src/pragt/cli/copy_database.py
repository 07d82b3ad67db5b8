"""`pragt copy-database`: a data folder's games into PostgreSQL."""

from typing import Annotated

import typer

from pragt.cli.language import LanguageOption, say
from pragt.cli.serve import DataOption


def copy_database(
    address: Annotated[
        str,
        typer.Argument(
            metavar="URL", envvar="PRAGT_DATABASE", help="An empty database: postgresql://…"
        ),
    ],
    data: DataOption = None,
    language: LanguageOption = None,
) -> None:
    """Copy all that a data folder holds into PostgreSQL, and check the copy."""
    from pragt.server.folder import DataFolder, default_folder
    from pragt.server.storage import copy_to_postgres

    copied = copy_to_postgres(DataFolder(data or default_folder()), address)
    print(say("copy.done", count=copied.games, rows=copied.rows, address=copied.address))
