"""What every request passes first: the Host and Origin checks, the rate, and safe headers."""

import ipaddress
import re
import socket
from collections.abc import Callable
from functools import lru_cache

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pragt.server.config import ServerConfig
from pragt.server.errors import Refusal
from pragt.server.http.client_address import address_of
from pragt.server.http.responses import error_response
from pragt.server.live import Rates
from pragt.server.network import is_loopback

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),  # a table's address is its invitation
    (b"cross-origin-resource-policy", b"same-origin"),
]
_HOST = re.compile(r"(?:\[(?P<ipv6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9_.-]+))(?::[0-9]{1,5})?")


class Guard:
    def __init__(
        self,
        app: ASGIApp,
        config: ServerConfig,
        rates: Rates,
        opened: Callable[[], bool] = lambda: False,
    ) -> None:
        """`opened` says whether a server on loopback has let the home network in for now."""
        self._app = app
        self._rates = rates
        self._check = lru_cache(maxsize=256)(self._check_names)  # refusals are not kept
        self._public_url = config.public_url
        self._loopback = is_loopback(config.host)
        self._names = {"localhost"}
        self._opened = opened
        machine = socket.gethostname().lower()
        self._network_names = {config.host.lower(), machine, machine.partition(".")[0] + ".local"}
        self._public_hosts: tuple[str, ...] = ()
        if config.public_url:
            public_host = config.public_url.partition("://")[2]
            self._names.add(_host_name(public_host))
            self._public_hosts = (public_host, _host_name(public_host))  # proxies may drop the port

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
                if all(name != b"cache-control" for name, _ in message["headers"]):
                    message["headers"].append((b"cache-control", b"no-store"))
            await send(message)

        headers = Headers(scope=scope)
        try:
            on_network = not self._loopback or self._opened()
            if scope["path"] != "/healthz":  # a load balancer asks by a name of its own
                self._check(headers.get("host", "").lower(), headers.get("origin"), on_network)
            if scope["type"] == "http":  # a socket is counted where it can be told why not
                is_file = scope["path"].startswith("/static/")
                (self._rates.files if is_file else self._rates.requests).take(address_of(scope))
        except Refusal as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})  # answers the handshake with 403
            return await error_response(refusal, headers)(scope, receive, send_with_headers)
        return await self._app(scope, receive, send_with_headers)

    def _check_names(self, host: str, origin: str | None, on_network: bool) -> None:
        if not self._is_ours(_host_name(host), on_network):
            raise Refusal(403, "server.foreign_host")
        # Browsers name the origin of whatever could change or read anything; programs need not.
        direct = None if host in self._public_hosts else f"http://{host}"
        if origin is not None and origin.lower() not in (self._public_url, direct):
            raise Refusal(403, "server.foreign_origin")

    def _is_ours(self, name: str, on_network: bool) -> bool:
        """Another site can point a name of its own at this server, but never a numeric address."""
        if name in self._names or (on_network and name in self._network_names):
            return True
        try:
            return ipaddress.ip_address(name).is_loopback or on_network
        except ValueError:
            return False


def _host_name(host: str) -> str:
    match = _HOST.fullmatch(host)
    return (match["ipv6"] or match["name"]) if match else ""
