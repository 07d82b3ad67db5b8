"""Gathers the commands. Each imports what is heavy inside its function, so start-up stays fast."""

import io
import sys
from typing import NoReturn

import typer

from pragt.cli.analyse import analyse
from pragt.cli.arena import arena
from pragt.cli.backup import backup
from pragt.cli.bench import bench
from pragt.cli.copy_database import copy_database
from pragt.cli.dataset import dataset
from pragt.cli.language import user_language
from pragt.cli.launch import launch
from pragt.cli.mine_puzzles import mine_puzzles
from pragt.cli.play import play
from pragt.cli.replay import replay
from pragt.cli.review import review
from pragt.cli.serve import serve
from pragt.cli.tournament import tournament
from pragt.cli.train import train
from pragt.locale import Message, PragtError
from pragt.rules.files import file_fault

app = typer.Typer(
    help="Pragt: an unofficial table, bot, coach and simulator for the board game Splendor.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(launch)
app.command()(play)
app.command()(replay)
app.command()(review)
app.command()(analyse)
app.command()(arena)
app.command()(tournament)
app.command()(bench)
app.command()(train)
app.command()(dataset)
app.command()(mine_puzzles)
app.command()(serve)
app.command()(backup)
app.command()(copy_database)


def main() -> None:
    """Run a command. Bad input ends it with the reason and exit status 1, never a traceback."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # for terminals that lack a name's letters
    try:
        app(prog_name="pragt")
    except PragtError as error:
        _fail(error.message)
    except OSError as error:  # even asking whether a path exists can be refused
        if error.filename is None:
            raise
        _fail(Message("data.at", place=error.filename, cause=file_fault(error)))


def _fail(reason: Message) -> NoReturn:
    print(reason.text(user_language()), file=sys.stderr)
    sys.exit(1)
