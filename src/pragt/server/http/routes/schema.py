"""`/openapi.json`: every route, with its request and answer, and the socket's frames."""

import asyncio
import re
from functools import cache
from importlib.metadata import version
from typing import Any

from fastapi import APIRouter, FastAPI, Request, Response
from pydantic import TypeAdapter
from pydantic_core import to_json

from pragt.server.http.assets import Asset
from pragt.server.http.described import REQUEST_BODIES, SCHEMA_REFERENCE, described, json_content
from pragt.server.http.responses import Problem
from pragt.server.http.routes import ROUTERS, events

router = APIRouter()


@router.get("/openapi.json", **described(dict[str, Any]))
async def get_schema(request: Request) -> Response:
    return (await asyncio.to_thread(_encoded_schema)).response(request)


@cache
def _encoded_schema() -> Asset:
    return Asset.of(to_json(api_schema()), "application/json")


def api_schema() -> dict[str, Any]:
    app = FastAPI(title="Pragt", version=version("pragt"))
    for included in (*ROUTERS, router):
        app.include_router(included)
    schema = app.openapi()
    schema["paths"][events.PATH] = {"get": _socket_operation()}
    for path, operations in schema["paths"].items():
        for operation in operations.values():
            in_query = [one for one in operation["parameters"] if one["in"] == "query"]
            operation["parameters"] = [*_path_parameters(path), *in_query]
    components = schema["components"]
    components["schemas"] = dict(sorted((_other_shapes() | components["schemas"]).items()))
    components["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    return schema | {"security": [{}, {"token": []}]}


def _path_parameters(path: str) -> list[dict[str, Any]]:
    return [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
        for name in re.findall(r"{(\w+)}", path)
    ]


def _socket_operation() -> dict[str, Any]:
    """OpenAPI has no WebSockets, so this is the request that opens one."""
    return {
        "summary": "Events",
        "operationId": "events",
        "description": "A WebSocket. Send a Greeting first, and then a Ping or Visibility at will.",
        "parameters": [],
        "responses": {"101": {"description": "Each frame", "content": json_content("Frame")}},
    }


def _other_shapes() -> dict[str, Any]:
    """Those that are no route's response model."""
    frames = (events.Greeting, events.Ping, events.Visibility, events.Frame)
    shapes: tuple[Any, ...] = (*REQUEST_BODIES, Problem, *frames)
    _, found = TypeAdapter.json_schemas(
        [(index, "validation", TypeAdapter(shape)) for index, shape in enumerate(shapes)],
        ref_template=SCHEMA_REFERENCE,
    )
    definitions: dict[str, Any] = found["$defs"]
    return definitions
