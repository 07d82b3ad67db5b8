"""Players' browsers, cut down to the bytes that they send and the little that is read of replies.

A library's client would use more of the shared processor than the server that it is to measure.
"""

import asyncio
import json
import re
import time
from collections.abc import Callable

REVISION = re.compile(rb'"revision":(\d+)')
LENGTH = re.compile(rb"content-length: (\d+)")
TEXT, PING, PONG = 1, 9, 10


class Line(asyncio.Protocol):
    """A connection whose replies may arrive in pieces."""

    def __init__(self):
        self.ready = asyncio.get_running_loop().create_future()
        self.received = 0  # bytes
        self._buffer = b""

    def connection_made(self, transport):
        self.transport = transport

    def data_received(self, data):
        self.received += len(data)
        self._buffer += data
        while self._buffer and (used := self.read(self._buffer)):
            self._buffer = self._buffer[used:]

    def read(self, data: bytes) -> int:
        """Deal with the first reply and return its size, or 0 if it is not all there."""
        raise NotImplementedError


class Requests(Line):
    def __init__(self):
        super().__init__()
        self.refusals = []

    def read(self, data):
        body = data.find(b"\r\n\r\n") + 4
        if body < 4 or len(data) < (end := body + int(LENGTH.search(data, 0, body)[1])):
            return 0
        if not self.ready.done():
            self.ready.set_result(None)
        elif not data.startswith(b"HTTP/1.1 200"):
            self.refusals.append(data[body:end])
        return end


class Socket(Line):
    def __init__(self, greeting: bytes):
        super().__init__()
        self.on_revision: Callable[[int, float], object] = lambda revision, at: None
        self._greeting = greeting

    def read(self, data):
        if self._greeting:
            end = data.find(b"\r\n\r\n") + 4
            if end < 4:
                return 0
            self._send(TEXT, self._greeting)
            self._greeting = b""
            return end
        start, size = 2, data[1] if len(data) > 1 else 0
        if size > 125:
            start = 4 if size == 126 else 10
            size = int.from_bytes(data[2:start])
        if len(data) < (end := start + size):
            return 0
        if data[0] & 15 == PING:
            self._send(PONG, data[start:end])
        elif found := REVISION.search(data, start, end):
            if not self.ready.done():
                self.ready.set_result(None)
            self.on_revision(int(found[1]), time.perf_counter())
        return end

    def _send(self, opcode: int, content: bytes):
        """Short, and with a mask of zeros."""
        self.transport.write(bytes([128 | opcode, 128 | len(content), 0, 0, 0, 0]) + content)


class Browser:
    """A socket for frames, and a kept-alive connection for moves."""

    def __init__(self, port: int, table_id: str, token: str, compact: bool):
        self._port, self._path = port, f"/api/tables/{table_id}"
        self._greeting = json.dumps({"token": token, "compact": compact}).encode()
        self._headers = (
            f"Host: 127.0.0.1\r\nAuthorization: Bearer {token}\r\nAccept-Language: en\r\n"
            + ("Prefer: return=minimal\r\n" if compact else "")
        )

    async def arrive(self):
        connect = asyncio.get_running_loop().create_connection
        line, self.socket = await connect(lambda: Socket(self._greeting), "127.0.0.1", self._port)
        line.write(
            f"GET {self._path}/events HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\n"
            "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        await self.socket.ready

    async def get_ready_to_move(self):
        connect = asyncio.get_running_loop().create_connection
        line, self.requests = await connect(Requests, "127.0.0.1", self._port)
        line.write(f"GET /favicon.ico HTTP/1.1\r\n{self._headers}\r\n".encode())
        await self.requests.ready

    def move(self, revision: int, move: str):
        if self.requests.transport.is_closing():  # idle for too long
            self._reconnecting = asyncio.create_task(self.get_ready_to_move())
            self._reconnecting.add_done_callback(lambda _: self.move(revision, move))
            return
        body = f'{{"revision":{revision},"move":"{move}"}}'
        self.requests.transport.write(
            f"POST {self._path}/moves HTTP/1.1\r\n{self._headers}"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )

    def leave(self):
        self.socket.transport.abort()
        self.requests.transport.abort()
