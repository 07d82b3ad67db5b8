"""A table's WebSocket: a token comes in, and the table goes out after each change."""

import asyncio
from contextlib import suppress
from typing import Literal

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import to_json
from typing_extensions import TypeAliasType, TypedDict

from pragt.locale import PragtError
from pragt.server.errors import Refusal, status_of
from pragt.server.http.bodies import Body, Shape, parse
from pragt.server.http.client_address import address_of
from pragt.server.http.dependencies import dependencies_of, find_table
from pragt.server.http.responses import Problem, explain
from pragt.server.live import FrameQueue, TableChange
from pragt.server.tables import wire

router = APIRouter()

PATH = "/api/tables/{table_id}/events"

_GREETING_SECONDS = 10
_FIRST_OWN_CLOSE_CODE = 4000


class Greeting(Body):
    token: str | None = None
    compact: bool = False


class Ping(Body):
    type: Literal["ping"]


class Visibility(Body):
    type: Literal["visibility"]
    hidden: bool


class Pong(TypedDict):
    type: Literal["pong"]


class ErrorFrame(Problem):
    type: Literal["error"]


Frame = TypeAliasType("Frame", wire.Table | TableChange | ErrorFrame | Pong)

_PONG = to_json(Pong(type="pong")).decode()


@router.websocket(PATH)
async def events(socket: WebSocket) -> None:
    # Sending on a socket that has just been closed is a RuntimeError to uvicorn and Starlette.
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.accept()
        try:
            with dependencies_of(socket).rates.socket(address_of(socket.scope)):
                await _serve_socket(socket)
        except PragtError as error:
            await _refuse(socket, error)


async def _refuse(socket: WebSocket, error: PragtError) -> None:
    await socket.send_json(ErrorFrame(type="error", **explain(error, socket.headers)))
    await socket.close(_FIRST_OWN_CLOSE_CODE + status_of(error))


async def _serve_socket(socket: WebSocket) -> None:
    try:
        async with asyncio.timeout(_GREETING_SECONDS):
            greeting = parse(await _receive(socket), Greeting)
    except TimeoutError:
        raise Refusal(408, "server.too_slow") from None
    live_table, holder = await find_table(socket, greeting.token)
    live_table.require_space(holder, dependencies_of(socket).config.limits.spectators_per_table)
    with live_table.watch(holder, compact=greeting.compact) as queue:
        sender = asyncio.create_task(_send_frames(socket, queue))
        try:
            while True:
                content = await _receive(socket)
                if _parsed(content, Ping):
                    queue.post_unless_busy(_PONG)
                elif visibility := _parsed(content, Visibility):
                    live_table.hide(queue, visibility.hidden)
        finally:
            sender.cancel()


async def _send_frames(socket: WebSocket, queue: FrameQueue) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            while True:
                await socket.send_text(await queue.next_frame())
        except Refusal as refusal:
            await _refuse(socket, refusal)


async def _receive(socket: WebSocket) -> bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    dependencies_of(socket).rates.requests.take(address_of(socket.scope))
    content: bytes = message.get("bytes") or (message.get("text") or "").encode()
    return content


def _parsed(content: bytes, shape: type[Shape]) -> Shape | None:
    try:
        return parse(content, shape)
    except Refusal:
        return None
