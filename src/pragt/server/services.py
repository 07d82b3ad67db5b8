"""What the routes work with, and the steps that most of them begin with."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import TypeVar

from starlette.requests import HTTPConnection

from pragt.server.database import Database
from pragt.server.errors import Refusal
from pragt.server.hall import Hall
from pragt.server.network import Addresses
from pragt.server.rates import Rates, address_of
from pragt.server.room import Room
from pragt.server.settings import Settings
from pragt.server.tokens import OwnerKey

Result = TypeVar("Result")


@dataclass(frozen=True)
class Services:
    settings: Settings
    addresses: Addresses
    database: Database
    hall: Hall
    rates: Rates
    owner_key: OwnerKey
    side_thread: ThreadPoolExecutor = field(default_factory=lambda: ThreadPoolExecutor(1, "aside"))


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


async def enter(connection: HTTPConnection, token: str | None) -> tuple[Room, str | None]:
    """The room that the path names, and the holder of the token: None for a spectator."""
    services = services_of(connection)
    room = await services.hall.room(connection.path_params["table_id"])
    return room, room.table.company.identify(token, services.owner_key)


async def aside(connection: HTTPConnection, work: Callable[[], Result], count: int = 1) -> Result:
    """Do slow work that no table waits for, and count it against the caller's rate of records."""
    services = services_of(connection)
    if count:
        services.rates.records.take(address_of(connection.scope), count)
    return await asyncio.get_running_loop().run_in_executor(services.side_thread, work)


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


def link(connection: HTTPConnection, table_id: str, token: str) -> str:
    """The address that opens a table as a player."""
    base = services_of(connection).settings.public_url or f"http://{connection.headers['host']}"
    return f"{base}/t/{table_id}#token={token}"
