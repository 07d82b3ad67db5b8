"""Listening, and working out which addresses lead to this server."""

import errno
import ipaddress
import os
import re
import socket
import sys
from contextlib import suppress
from dataclasses import dataclass

import ifaddr

from pragt.server.config import ServerConfig, web_address
from pragt.server.errors import SetupError

_PORTS_TO_TRY = 20
_MOST_FILES = 65_536
# The starts of interface names on Linux and macOS, and words in the descriptions on Windows.
_VIRTUAL_ADAPTER = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vbox|vmnet|u?tun|tap)|virtualbox|vmware|hyper-v", re.IGNORECASE
)


class PortTaken(SetupError):
    """Another program listens there."""


@dataclass(frozen=True)
class Addresses:
    """The ways to a listening server."""

    local: str  # from this machine
    shared: tuple[str, ...]  # from other devices, the likeliest first
    loopback_only: bool

    @classmethod
    def of(cls, listener: socket.socket, config: ServerConfig) -> "Addresses":
        host, port = listener.getsockname()[:2]
        bound = ipaddress.ip_address(host)
        if bound.is_unspecified:
            host, hosts = "127.0.0.1", network_hosts()
        else:
            hosts = [] if bound.is_loopback else [host]
        shared = [web_address(other, port) for other in hosts]
        return cls(
            local=web_address(host, port),
            shared=(config.public_url,) if config.public_url else tuple(shared),
            loopback_only=bound.is_loopback and not config.public_url,
        )


def network_hosts() -> list[str]:
    """This machine's IPv4 addresses, a home network's first. Nothing is sent to find them."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = bool(_VIRTUAL_ADAPTER.search(adapter.nice_name))
        for host in (entry.ip for entry in adapter.ips if isinstance(entry.ip, str)):
            address = ipaddress.ip_address(host)
            if not address.is_loopback and not address.is_link_local:
                found.append((virtual, not host.startswith("192.168."), address.is_global, host))
    return [host for *_, host in sorted(found)]


def listen(host: str, port: int) -> socket.socket:
    try:
        choices = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP)
    except (OSError, UnicodeError) as error:
        raise SetupError("serve.cannot_listen", host=host, port=port, cause=error) from None
    family, kind, protocol, _, address = min(choices, key=lambda one: one[0] != socket.AF_INET)
    try:
        _refuse_overlap(address[0], port)
        listener = _bind(socket.socket(family, kind, protocol), address)
        listener.listen(2048)
        return listener
    except OSError as error:
        # Windows answers EACCES for a port that it has set aside.
        if error.errno == errno.EADDRINUSE or (os.name == "nt" and error.errno == errno.EACCES):
            raise PortTaken("serve.port_taken", port=port) from None
        raise SetupError("serve.cannot_listen", host=host, port=port, cause=error) from None


def listen_nearby(host: str, port: int) -> socket.socket:
    """Listen on the first free port from `port` on, or failing that on any."""
    for candidate in range(port, min(port + _PORTS_TO_TRY, 65_536)):
        try:
            return listen(host, candidate)
        except PortTaken:
            continue
    return listen(host, 0)


def _refuse_overlap(host: object, port: int) -> None:
    """Only Linux refuses a port on one address while another program has it on all, or the reverse.

    The others do refuse the very same address, so those are bound for a moment, without listening.
    """
    if sys.platform == "linux" or not port:
        return
    for other in ("0.0.0.0", "::", *(["127.0.0.1"] if host in ("0.0.0.0", "::") else [])):
        try:
            _bind(
                socket.socket(socket.AF_INET6 if ":" in other else socket.AF_INET), (other, port)
            ).close()
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise


def _bind(unbound: socket.socket, address: tuple[object, ...]) -> socket.socket:
    # Not socket.create_server: it leaves the protocol at 0, and asyncio then keeps Nagle's delay.
    try:
        if os.name != "nt":  # where the option would let two programs share a port
            unbound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if unbound.family == socket.AF_INET6:
            unbound.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        unbound.bind(address)
    except OSError:
        unbound.close()
        raise
    return unbound


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def allow_many_sockets() -> int:
    """Raise this process's limit on open files as far as the system lets it, and return that."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)  # often 1,024, or 256 on macOS
        wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, _MOST_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
        return resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return _MOST_FILES
