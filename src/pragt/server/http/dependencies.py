"""What the routes work with, and the steps that most of them begin with."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import TypeVar

from starlette.requests import HTTPConnection

from pragt.server.club.removal import Removals
from pragt.server.config import ServerConfig
from pragt.server.errors import Refusal
from pragt.server.home_network import HomeNetwork
from pragt.server.http.client_address import address_of
from pragt.server.live import LiveTable, Rates, TableRegistry
from pragt.server.network import Addresses
from pragt.server.push import Notifier
from pragt.server.storage import Database, PlayerStore
from pragt.server.tables import Table, permissions
from pragt.server.tokens import OwnerKey

Result = TypeVar("Result")

ONLOOKER = "onlooker"  # the holder of a player's key at a table where they have no seat


@dataclass(frozen=True)
class Dependencies:
    config: ServerConfig
    network: HomeNetwork
    database: Database
    registry: TableRegistry
    rates: Rates
    owner_key: OwnerKey
    players: PlayerStore
    removals: Removals
    notifier: Notifier
    side_thread: ThreadPoolExecutor = field(
        default_factory=lambda: ThreadPoolExecutor(1, "off-loop")
    )

    @property
    def addresses(self) -> Addresses:
        """As they are now: the owner may open the server to the home network while it runs."""
        return self.network.addresses


def dependencies_of(connection: HTTPConnection) -> Dependencies:
    dependencies: Dependencies = connection.app.state.dependencies
    return dependencies


async def find_table(connection: HTTPConnection, token: str | None) -> tuple[LiveTable, str | None]:
    """The table that the path names, and the holder of the token or key: None without one."""
    dependencies = dependencies_of(connection)
    live_table = await dependencies.registry.get(connection.path_params["table_id"])
    if player := await dependencies.players.identify(token):
        return live_table, live_table.table.seating.holder_for(player.id) or ONLOOKER
    return live_table, live_table.table.seating.identify(token, dependencies.owner_key)


async def reviewable(
    connection: HTTPConnection, live_table: LiveTable, holder: str | None
) -> Table:
    """The table to review. After an undo, a link that was shared leads to the game as it ended."""
    table = live_table.table
    try:
        permissions.record(table, live_table.caller(holder))
    except Refusal:
        if table.finished is None:
            raise
        return (await dependencies_of(connection).registry.get(table.finished)).table
    return table


async def off_loop(
    connection: HTTPConnection, work: Callable[[], Result], count: int = 1
) -> Result:
    """Do slow work that no table waits for, and count it against the caller's rate of records."""
    dependencies = dependencies_of(connection)
    if count:
        dependencies.rates.records.take(address_of(connection.scope), count)
    return await asyncio.get_running_loop().run_in_executor(dependencies.side_thread, work)


def bearer(connection: HTTPConnection) -> str | None:
    header = connection.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.strip().partition(" ")
    if scheme.lower() == "basic":  # a password for a proxy in front, not meant for us
        return None
    if scheme.lower() != "bearer":
        raise Refusal(401, "server.token_unknown")
    return token.strip()


def link(connection: HTTPConnection, table_id: str, token: str | None = None) -> str:
    """The address that opens a table: with a token, as a player."""
    return f"{origin(connection)}/t/{table_id}" + (f"#token={token}" if token else "")


def origin(connection: HTTPConnection) -> str:
    return dependencies_of(connection).config.public_url or f"http://{connection.headers['host']}"
