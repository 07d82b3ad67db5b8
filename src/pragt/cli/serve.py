"""`pragt serve`: a server for others to connect to."""

import io
import sys
from enum import StrEnum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pragt.cli.language import LanguageOption, say

if TYPE_CHECKING:
    from pragt.server.network import Addresses

USUAL_PORT = 8765

DataOption = Annotated[
    Path | None,
    typer.Option(
        "--data",
        metavar="DIR",
        envvar="PRAGT_DATA",
        help="Where the games are kept. The default is your user's data folder.",
    ),
]
DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        envvar="PRAGT_DATABASE",
        help="A postgresql://… address to keep the games at, in place of the data folder.",
    ),
]
PortOption = Annotated[
    int, typer.Option(min=0, max=65_535, metavar="N", help="The port, or 0 for any free one.")
]


class LogLevel(StrEnum):
    WARNING = auto()
    INFO = auto()
    DEBUG = auto()


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on: 0.0.0.0 lets your network in.")
    ] = "127.0.0.1",
    port: PortOption = USUAL_PORT,
    data: DataOption = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address that players use, behind a proxy or a name."),
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="ADDRESS", help="A proxy on another machine. May be repeated."),
    ] = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=N", help="Changes a limit of docs/hosting.md. May be repeated."),
    ] = None,
    language: LanguageOption = None,
    cluster: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="A Dask scheduler whose workers do the thinking."),
    ] = None,
    database: DatabaseOption = None,
    metrics: Annotated[
        bool, typer.Option("--metrics", help="Publishes figures for Prometheus at /metrics.")
    ] = False,
    log_level: Annotated[
        LogLevel,
        typer.Option(help="info adds a summary each minute, and debug a line for each request."),
    ] = LogLevel.WARNING,
    opponent: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=NET", help="Offers a bot with a net of yours. May be repeated."),
    ] = None,
    push: Annotated[
        bool, typer.Option(help="Whether players can have notices by Web Push.")
    ] = True,
    push_service: Annotated[
        list[str] | None,
        typer.Option(metavar="URL", help="A push service besides the usual. May be repeated."),
    ] = None,
) -> None:
    """Serve tables without opening a browser."""
    from pragt.bots.hosted import read_opponents
    from pragt.parallel import checked_address
    from pragt.server import run
    from pragt.server.config import Limits, ServerConfig, parse_origin, parse_public_url
    from pragt.server.folder import default_folder

    config = ServerConfig(
        data=data or default_folder(),
        host=host,
        port=port,
        public_url=parse_public_url(public_url) if public_url else None,
        trusted_proxies=tuple(trusted_proxy or ()),
        push=push,
        push_services=tuple(parse_origin(url, "push.bad_service") for url in push_service or ()),
        limits=Limits.parse(limit or ()),
        database=database,
        metrics=metrics,
        log_level=log_level,
        opponents=read_opponents(opponent or ()),
        cluster=None if cluster is None else checked_address(cluster),
    )
    run.serve(config, _announce, any_port=False)


def _announce(addresses: "Addresses") -> None:
    print(say("serve.running", url=addresses.local))
    if addresses.shared:
        print(say("serve.others", url=addresses.shared[0]))
        _print_qr(addresses.shared[0])
        if addresses.shared[1:]:
            print(say("serve.also", urls=addresses.shared[1:]))
    else:
        print(say("serve.loopback_only" if addresses.loopback_only else "serve.no_network"))
    print(say("serve.stop"), flush=True)


def _print_qr(url: str) -> None:
    import segno
    from rich.console import Console

    code = segno.make_qr(url)
    if not (sys.stdout.encoding or "").lower().startswith("utf"):
        code.terminal(border=2)  # in coloured spaces
        return
    blocks = io.StringIO()
    code.terminal(out=blocks, compact=True, border=2)
    # The blocks are the code's light parts, also where a terminal writes dark on light.
    Console().print(blocks.getvalue().rstrip("\n"), style="bright_white on black")
