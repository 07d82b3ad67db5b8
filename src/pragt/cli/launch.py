"""`pragt` by itself: opens the table in a browser, starting a server unless one is running."""

import os
import sys
import threading
import time
from typing import TYPE_CHECKING, Annotated

import typer

from pragt.cli.language import LanguageOption, say
from pragt.cli.serve import USUAL_PORT, DataOption, PortOption

if TYPE_CHECKING:
    from pragt.server.folder import DataFolder
    from pragt.server.network import Addresses

_WAIT_FOR_OTHER_SERVER_SECONDS = 10


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print("pragt", version("pragt"))
        raise typer.Exit


VersionOption = Annotated[
    bool,
    typer.Option(
        "--version", "-V", callback=_print_version, is_eager=True, help="Print the version."
    ),
]


def launch(
    context: typer.Context,
    port: PortOption = USUAL_PORT,
    data: DataOption = None,
    language: LanguageOption = None,
    version: VersionOption = False,
) -> None:
    if context.invoked_subcommand:
        # `pragt --data DIR --port N serve` means the same as with the options after the command.
        context.default_map = {"serve": {"port": port}}
        if data:
            os.environ["PRAGT_DATA"] = str(data)
        return None

    from pragt.server import run
    from pragt.server.config import ServerConfig
    from pragt.server.folder import DataFolder, FolderInUse, default_folder

    folder = DataFolder(data or default_folder())

    def ready(addresses: "Addresses") -> None:
        print(say("serve.running", url=addresses.local), say("serve.stop"), sep="\n", flush=True)
        # In a thread, as some browsers don't return until they are closed.
        threading.Thread(target=_open, args=(addresses.local, folder), daemon=True).start()

    give_up = time.monotonic() + _WAIT_FOR_OTHER_SERVER_SECONDS
    while True:
        try:
            return run.serve(ServerConfig(folder.path, port=port), ready, any_port=True)
        except FolderInUse:
            if address := folder.announced_address():
                print(say("serve.already_running", url=address), flush=True)
                return _open(address, folder)
            if time.monotonic() > give_up:
                raise
            time.sleep(0.1)  # the other is just starting or stopping


def _open(address: str, folder: "DataFolder") -> None:
    import webbrowser

    private_link = f"{address}/#owner={folder.owner_key()}"
    if not (_may_have_browser() and webbrowser.open(private_link)):
        print(say("serve.no_browser", url=private_link), flush=True)


def _may_have_browser() -> bool:
    """Without a display, `webbrowser` would start a text browser, which cannot show the table."""
    hints = ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, hints))
