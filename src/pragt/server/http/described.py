"""What a route tells the schema about itself.

Routes read their own bodies, within limits, and encode their own answers, so FastAPI cannot see
the shapes in their signatures.
"""

from collections.abc import Mapping
from typing import Any

from fastapi import Response

from pragt.server.http.bodies import Body
from pragt.server.http.responses import Problem

SCHEMA_REFERENCE = "#/components/schemas/{model}"
REQUEST_BODIES: list[type[Body]] = []


def described(
    answer: object,
    body: type[Body] | str | None = None,
    *,
    status: int = 200,
    query: Mapping[str, str] | type[Body] | None = None,
) -> dict[str, Any]:
    """The arguments for a route's decorator.

    `answer` and `body` are models, or the media types of what is not JSON. `query` gives the
    JSON type of each optional parameter in the address, or is a model of them.
    """
    if isinstance(query, type):
        schemas = query.model_json_schema()["properties"]
    else:
        schemas = {name: {"type": kind} for name, kind in (query or {}).items()}
    extra: dict[str, Any] = {
        "parameters": [
            {"name": name, "in": "query", "schema": schema} for name, schema in schemas.items()
        ]
    }
    if isinstance(body, str):
        extra["requestBody"] = {"content": {body: {"schema": {"type": "string"}}}}
    elif body:
        REQUEST_BODIES.append(body)
        extra["requestBody"] = {"content": json_content(body.__name__)}
    refusal = {"description": "A refusal", "content": json_content(Problem.__name__)}
    responses: dict[int | str, Any] = {"default": refusal}
    route = {"status_code": status, "responses": responses, "openapi_extra": extra}
    if isinstance(answer, str):
        responses[status] = {"content": {answer: {"schema": {"type": "string"}}}}
        return route | {"response_class": Response}
    return route | {"response_model": answer}


def json_content(model: str) -> dict[str, Any]:
    return {"application/json": {"schema": {"$ref": SCHEMA_REFERENCE.format(model=model)}}}
