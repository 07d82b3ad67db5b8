"""Takes the busiest routes past FastAPI's middleware and router, of which they need nothing.

Those layers are a tenth of a move's cost, and every open socket would keep them in memory.
"""

from collections.abc import Callable, Sequence

from fastapi import FastAPI
from starlette.requests import Request
from starlette.routing import BaseRoute, Match, Route, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from pragt.locale import PragtError
from pragt.server.http.responses import error_response


class Application(FastAPI):
    """FastAPI behind middleware of our own, which may answer without it."""

    def put_behind(self, *layers: Callable[[ASGIApp], ASGIApp]) -> None:
        """The first is the outermost."""
        self._front: ASGIApp = super().__call__
        for layer in reversed(layers):
            self._front = layer(self._front)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope["app"] = self
        await self._front(scope, receive, send)


class Shortcut:
    """The endpoints of `routes` take only their request or socket."""

    def __init__(self, app: ASGIApp, routes: Sequence[BaseRoute]) -> None:
        self._app = app
        self._routes = routes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        for route in self._routes:
            match, found = route.matches(scope)
            if match is Match.FULL:
                scope.update(found)
                if isinstance(route, WebSocketRoute):
                    await route.endpoint(WebSocket(scope, receive, send))
                elif isinstance(route, Route):
                    await _answer(route, scope, receive, send)
                return
        await self._app(scope, receive, send)


async def _answer(route: Route, scope: Scope, receive: Receive, send: Send) -> None:
    request = Request(scope, receive)
    try:
        response = await route.endpoint(request)
    except PragtError as error:
        response = error_response(error, request.headers)
    await response(scope, receive, send)
