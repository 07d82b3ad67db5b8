"""Runs a server until it is told to stop."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext, suppress
from functools import partial
from importlib.metadata import version
from typing import TYPE_CHECKING, Any, Literal

from pragt.server.config import ServerConfig
from pragt.server.event_loop import UVICORN_LOOP
from pragt.server.folder import DataFolder, FolderInUse
from pragt.server.home_network import HomeNetwork
from pragt.server.logs import start_logging
from pragt.server.network import Addresses, allow_many_sockets, listen, listen_nearby
from pragt.server.storage import OWNER_KEY, Database
from pragt.server.tokens import OwnerKey, new_token

if TYPE_CHECKING:
    import uvicorn

    from pragt.server.http import Connections

logger = logging.getLogger(__name__)


def serve(config: ServerConfig, ready: Callable[[Addresses], None], *, any_port: bool) -> None:
    """`ready` is called once connections are queued, so a browser can start while FastAPI loads."""
    folder = DataFolder(config.data)
    start_logging(config.log_level)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # to stop as tidily as on Ctrl-C
    with (
        suppress(KeyboardInterrupt),
        _claim(folder, config) as claimed,
        closing(Database(config.database or folder.database)) as database,
        (listen_nearby if any_port else listen)(config.host, config.port) as listener,
    ):
        owner_key = OwnerKey(_owner_key(folder, database, claimed=claimed))
        addresses = Addresses.of(listener, config)
        if claimed:
            folder.announce(addresses.local)
        ready(addresses)
        _run(config, addresses, database, owner_key, listener)


@contextmanager
def _claim(folder: DataFolder, config: ServerConfig) -> Iterator[bool]:
    """Servers on PostgreSQL may have one folder, which only the first of them writes to."""
    with ExitStack() as held:
        try:
            held.enter_context(folder.claim())
            claimed = True
        except FolderInUse:
            if not config.database:
                raise
            claimed = False
        yield claimed


def _owner_key(folder: DataFolder, database: Database, *, claimed: bool) -> str:
    """Tokens are signed with it, so servers that share a database take the key of the first."""
    if database.server is None:
        return folder.owner_key()
    key = asyncio.run(database.setting(OWNER_KEY, folder.owner_key if claimed else new_token))
    if claimed:
        folder.keep_owner_key(key)
    return key


def _run(
    config: ServerConfig,
    addresses: Addresses,
    database: Database,
    owner_key: OwnerKey,
    listener: socket.socket,
) -> None:
    import uvicorn

    from pragt.server.http import Connections, create_app

    connections = Connections(config.limits, allow_many_sockets())
    network = HomeNetwork(addresses, partial(_serve_also, config, connections))
    app = create_app(config, network, database, owner_key, connections)
    options = _options(config, connections, app, lifespan="on")
    _tune_process()
    logger.info(
        "Pragt %s started, with room for %d connections", version("pragt"), connections.most
    )
    try:
        uvicorn.Server(options).run(sockets=[listener])
    finally:
        logger.info("Stopped")


async def _serve_also(
    config: ServerConfig,
    connections: "Connections",
    app: Any,
    listeners: list[socket.socket],
    stop: asyncio.Event,
) -> None:
    """A second server for the running application. Ctrl-C is for the first to answer."""
    import uvicorn

    server = uvicorn.Server(_options(config, connections, app, lifespan="off"))
    server.capture_signals = nullcontext  # type: ignore[assignment]
    serving = asyncio.create_task(server.serve(listeners))
    await stop.wait()
    server.should_exit = True
    await serving


def _options(
    config: ServerConfig, connections: "Connections", app: Any, lifespan: Literal["on", "off"]
) -> "uvicorn.Config":
    import uvicorn

    options = uvicorn.Config(
        app,
        lifespan=lifespan,
        loop=UVICORN_LOOP,
        http=connections.protocol,
        ws=connections.socket_protocol,
        ws_max_size=config.limits.frame_bytes,
        ws_per_message_deflate=False,  # it would cost each socket more memory than its table
        forwarded_allow_ips=["127.0.0.1", "::1", *config.trusted_proxies],
        log_config=None,
        access_log=False,  # a table's address is its invitation
        server_header=False,
        timeout_keep_alive=75,  # longer than a proxy's, or the two would race to close
        timeout_graceful_shutdown=3,
    )
    options.load()
    return options


def _tune_process() -> None:
    # The event loop gives up the interpreter at every system call, and waits this long to get it
    # back from a thread that is busy with a bot or a record.
    sys.setswitchinterval(0.001)
    gc.freeze()  # the modules: no collection need walk through them again
