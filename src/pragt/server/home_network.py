"""Lets the home network in to a server that was started for this machine alone, and out again."""

import asyncio
import ipaddress
import socket
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

from pragt.server.config import web_address
from pragt.server.errors import Refusal, SetupError
from pragt.server.network import Addresses, listen, network_hosts

# Serves an application on more listeners until the event is set, and then ends their connections.
ServeAlso = Callable[[Any, list[socket.socket], asyncio.Event], Coroutine[Any, Any, None]]


class HomeNetwork:
    """The network gets listeners of its own, so the owner's connections are never disturbed."""

    def __init__(self, started_with: Addresses, serve_also: ServeAlso) -> None:
        self.addresses = self._started_with = started_with
        self._serve_also = serve_also
        self._port = urlsplit(started_with.local).port or 0
        self._hosts: list[str] = []
        self._stop = asyncio.Event()
        self._serving: asyncio.Task[None] | None = None
        self._changing = asyncio.Lock()

    @property
    def has_switch(self) -> bool:
        """A host who has chosen an address on the command line has decided already."""
        return self._started_with.loopback_only

    def is_open(self) -> bool:
        return self._serving is not None

    def listens_on(self, host: str) -> bool:
        return host in self._hosts

    async def open(self, app: object) -> None:
        async with self._changing:
            hosts = home_hosts()
            if not hosts:
                raise Refusal(409, "network.none")
            if set(self._hosts) == set(hosts):
                return
            await self._close()
            listeners = self._listen(hosts)
            self._hosts = [listener.getsockname()[0] for listener in listeners]
            shared = tuple(web_address(host, self._port) for host in self._hosts)
            self.addresses = replace(self._started_with, shared=shared, loopback_only=False)
            self._stop = asyncio.Event()
            self._serving = asyncio.create_task(self._serve_also(app, listeners, self._stop))

    async def close(self) -> None:
        async with self._changing:
            await self._close()

    async def close_if_left(self) -> None:
        """A laptop that has moved to another network is not open there, and should not say so."""
        if self._hosts and self._hosts[0] not in home_hosts():
            await self.close()

    async def _close(self) -> None:
        if self._serving:
            self._stop.set()
            await self._serving
        self.addresses, self._hosts, self._serving = self._started_with, [], None

    def _listen(self, hosts: list[str]) -> list[socket.socket]:
        listeners = []
        for host in hosts:
            with suppress(SetupError):  # an adapter that is down may still list its address
                listeners.append(listen(host, self._port))
        if not listeners:
            raise Refusal(409, "network.cannot_listen", host=hosts[0], port=self._port)
        return listeners


def home_hosts() -> list[str]:
    """Never an address on the internet itself."""
    return [host for host in network_hosts() if not ipaddress.ip_address(host).is_global]
