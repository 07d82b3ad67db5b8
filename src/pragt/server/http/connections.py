"""Keeps count of the open connections, and ends those that do not send, do not read or do not fit.

This lies below the application, which learns of a request only once its head has arrived.
"""

import asyncio
import logging
import time
from collections import Counter
from functools import partial
from http import HTTPStatus
from typing import Any

import httptools
from starlette.datastructures import Headers
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from pragt.server.config import Limits
from pragt.server.errors import Refusal
from pragt.server.http.client_address import address_of
from pragt.server.http.responses import error_response

logger = logging.getLogger(__name__)

_LOOK_SECONDS = 1
_GRACE_SECONDS = 1  # that a request always gets, as many arrive together after a restart
_OTHER_FILES = 128  # the database, pages, pipes to workers and so on
_MOST_BEING_REFUSED = 64
_HEAD_BYTES = 65_536
_MOST_PIPELINED = 32

_FULL = Refusal(503, "server.too_many_connections")


class Connections:
    """`descriptors` is how many files this process may have open."""

    def __init__(self, limits: Limits, descriptors: int) -> None:
        self.most = max(descriptors - _OTHER_FILES - _MOST_BEING_REFUSED, descriptors // 4)
        self.dropped: Counter[str] = Counter()  # by cause
        self._limits = limits
        self._open: dict[int, set[Any]] = {}  # uvicorn's protocols, WebSockets too, by server
        # With the time since when, the oldest first.
        self._unfinished: dict[LimitedProtocol, float] = {}
        self._idle: dict[LimitedProtocol, float] = {}
        self._unsent: dict[asyncio.Transport, tuple[int, float]] = {}  # and how many bytes
        self._next_look: asyncio.TimerHandle | None = None

    def __len__(self) -> int:
        return sum(map(len, self._open.values()))

    @property
    def socket_protocol(self) -> Any:
        return LeanSocketProtocol

    @property
    def protocol(self) -> Any:
        """What uvicorn is to make for each connection."""
        return partial(LimitedProtocol, self)

    def admit(self, newcomer: "LimitedProtocol") -> bool:
        """When there is no room, a connection that does nothing gives way, if there is one."""
        self._open[id(newcomer.connections)] = newcomer.connections
        self._next_look = self._next_look or newcomer.loop.call_later(_LOOK_SECONDS, self._look)
        self.began(newcomer)
        if len(self) <= self.most:
            return True
        logger.warning(
            "All %d connections are in use, so idle ones are closed and new ones may be refused. "
            "For more, raise the limit on open files",
            self.most,
        )
        for waiting in (self._unfinished, self._idle):
            oldest = next(iter(waiting), None)
            if oldest and time.monotonic() - waiting[oldest] > _GRACE_SECONDS:
                self.drop(oldest, "made_room")
                return True
        if len(self) > self.most + _MOST_BEING_REFUSED:
            self.drop(newcomer, "full", _FULL)
        return False

    def began(self, protocol: "LimitedProtocol") -> None:
        if protocol not in self._unfinished:
            self._idle.pop(protocol, None)
            self._unfinished[protocol] = time.monotonic()

    def is_unfinished(self, protocol: "LimitedProtocol") -> bool:
        return protocol in self._unfinished

    def rests(self, protocol: "LimitedProtocol") -> None:
        self._idle[protocol] = time.monotonic()

    def forget(self, protocol: "LimitedProtocol") -> None:
        self._unfinished.pop(protocol, None)
        self._idle.pop(protocol, None)

    def drop(self, protocol: "LimitedProtocol", cause: str, answer: Refusal | None = None) -> None:
        self.dropped[cause] += 1
        self.forget(protocol)
        protocol.hang_up(answer)

    def _look(self) -> None:
        now = time.monotonic()
        self._next_look = asyncio.get_running_loop().call_later(_LOOK_SECONDS, self._look)
        self._drop_unfinished(now)
        self._drop_unread(now)

    def _drop_unfinished(self, now: float) -> None:
        """An address that has too many keeps its latest."""
        held: Counter[str] = Counter()
        for protocol, since in reversed(list(self._unfinished.items())):
            address = address_of({"client": protocol.client})
            held[address] += 1
            if now - since > self._limits.request_seconds:
                self.drop(protocol, "too_slow", Refusal(408, "server.too_slow"))
            elif held[address] > self._limits.sockets_per_address and now - since > _GRACE_SECONDS:
                self.drop(protocol, "too_many", Refusal(429, "server.too_many_unfinished"))

    def _drop_unread(self, now: float) -> None:
        """Closing such a connection in the usual way would wait for ever for it to be read."""
        before, self._unsent = self._unsent, {}
        transports = [one.transport for protocols in self._open.values() for one in protocols]
        for transport in transports:
            if size := transport.get_write_buffer_size():
                earlier_size, since = before.get(transport, (0, now))
                since = now if size < earlier_size else since
                self._unsent[transport] = size, since
                if now - since > self._limits.request_seconds:
                    self.dropped["unread"] += 1
                    transport.abort()


class LimitedProtocol(HttpToolsProtocol):
    """uvicorn's quick HTTP parser, which by itself limits neither a request's head nor its time."""

    def __init__(self, counted_in: Connections, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._counted_in = counted_in
        self._admitted = True
        self._head_bytes = 0
        self._in_body = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._admitted = self._counted_in.admit(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._counted_in.forget(self)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._counted_in.began(self)
        self._unset_keepalive_if_required()
        self._head_bytes += len(data)
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserUpgrade as upgrade:
            self._upgrade(data[upgrade.args[0] :])
        except httptools.HttpParserError:
            self._counted_in.drop(self, "unreadable", Refusal(400, "server.bad_http"))
        else:
            if self._head_bytes > _HEAD_BYTES:
                refusal = Refusal(431, "server.body_too_large", limit=_HEAD_BYTES)
                self._counted_in.drop(self, "unreadable", refusal)

    def on_message_begin(self) -> None:
        self._counted_in.began(self)
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_bytes = 0
        if not self._admitted:
            self._counted_in.drop(self, "full", _FULL)
        if self.transport.is_closing() or len(self.pipeline) >= _MOST_PIPELINED:
            raise httptools.HttpParserError  # stops the parser
        if not self.parser.should_upgrade():
            super().on_headers_complete()
            self._in_body = True

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._counted_in.forget(self)
        if self._in_body:
            self._in_body = False
            super().on_message_complete()
            if self.cycle.response_complete:  # answered before all of it had come
                self.on_response_complete()

    def on_response_complete(self) -> None:
        more_to_do = self.pipeline or self._counted_in.is_unfinished(self)
        if not more_to_do and not self.transport.is_closing():
            self._counted_in.rests(self)
            # The finished request would stay in memory until the next.
            self.cycle = self.scope = self.headers = None  # type: ignore[assignment]
        super().on_response_complete()

    def hang_up(self, refusal: Refusal | None) -> None:
        """With the reason, unless that could be taken for the answer to an earlier request."""
        cycle = self.cycle
        may_answer = not cycle or cycle.response_complete
        if self._in_body:
            may_answer = not (cycle.response_started or self.pipeline)
        if refusal and may_answer and not self.transport.is_closing():
            self.transport.write(_spelled_out(refusal, Headers(raw=self.headers or [])))
        if cycle:
            cycle.disconnected = True
        self.transport.close()

    def _upgrade(self, rest: bytes) -> None:
        """Java and curl offer HTTP/2 in this way, and the parser would then skip their bodies."""
        method = self.parser.get_method()
        if self._should_upgrade():
            self.scope["method"] = method.decode()
            self.handle_websocket_upgrade()
            self.parser = None  # type: ignore[assignment]  # or the two keep each other in memory
        elif method == b"CONNECT":
            self._counted_in.drop(self, "unreadable", Refusal(405, "server.wrong_method"))
        else:
            headers = [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
            self.parser = httptools.HttpRequestParser(self)
            request_line = b"%s %s HTTP/1.1" % (method, self.url)
            self.data_received(b"\r\n".join([request_line, *headers, b"", rest]))


class LeanSocketProtocol(WebSocketsSansIOProtocol):
    """Lets go of the handshake when it is over, which would otherwise stay in memory."""

    def start_keepalive(self) -> None:
        super().start_keepalive()
        self.request.headers.clear()  # its parser holds on to the request itself
        del self.request, self.response


def _spelled_out(refusal: Refusal, request_headers: Headers) -> bytes:
    response = error_response(refusal, request_headers)
    status = f"HTTP/1.1 {refusal.status} {HTTPStatus(refusal.status).phrase}".encode()
    headers = [b"%s: %s" % header for header in response.raw_headers]
    return b"\r\n".join([status, *headers, b"connection: close", b"", response.body])
