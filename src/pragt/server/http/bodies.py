"""Reads what a request sends: within a size and a time, and with errors that name the field."""

import codecs
import re
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails
from starlette.requests import Request

from pragt.locale import Message
from pragt.rules.errors import quote
from pragt.server.errors import Refusal
from pragt.server.http.dependencies import dependencies_of
from pragt.server.tables import one_line

# By the start of pydantic's name for an error.
_FAULTS = {
    "missing": "missing",
    "union_tag_not_found": "missing",
    "int_": "whole_number",
    "float_": "number",
    "finite_": "number",
    "string_type": "text",
    "string_too_long": "too_long",
    "string_too_short": "missing",
    "list_": "list",
    "too_long": "too_many",
    "dict_": "object",
    "model_": "object",
    "greater_than_equal": "too_small",
    "less_than_equal": "too_large",
    "literal_error": "choice",
}


class Body(BaseModel):
    """Nothing is converted: `true` is no revision. Unknown keys are ignored."""

    model_config = ConfigDict(strict=True, frozen=True, allow_inf_nan=False, defer_build=True)


Shape = TypeVar("Shape", bound=Body)


async def read_body(request: Request, shape: type[Shape]) -> Shape:
    limit = dependencies_of(request).config.limits.body_bytes
    return parse(await read_bytes(request, limit), shape)


async def read_bytes(request: Request, limit: int) -> bytes:
    content = bytearray()
    size, more = float(request.headers.get("content-length", 0)), True
    while more and size <= limit:
        message = await request.receive()
        if message["type"] == "http.disconnect":  # also when `Connections` has timed it out
            raise Refusal(408, "server.too_slow")
        content += message.get("body", b"")
        size, more = len(content), message.get("more_body", False)
    if size > limit:
        raise Refusal(413, "server.body_too_large", limit=limit)
    return bytes(content)


def parse(content: bytes, shape: type[Shape]) -> Shape:
    try:
        return shape.model_validate_json(content.removeprefix(codecs.BOM_UTF8).strip() or b"{}")
    except ValidationError as error:
        raise _refusal(error.errors()[0]) from None


def read_query(request: Request, shape: type[Shape]) -> Shape:
    """The parameters in the address, which are all text and so must be converted."""
    try:
        return shape.model_validate(dict(request.query_params), strict=False)
    except ValidationError as error:
        raise _refusal(error.errors()[0]) from None


def query_number(request: Request, name: str) -> int | None:
    """A whole number from 0 up in the address, if it is there."""
    text = request.query_params.get(name)
    if text is not None and not (text.isdecimal() and len(text) < 10):
        raise bad_field(name, "whole_number")
    return None if text is None else int(text)


def bad_field(field: str, fault: str, **values: object) -> Refusal:
    cause = Message(f"server.field.{fault}", **values)
    return Refusal(422, "server.bad_field", field=field, cause=cause)


def clean_text(text: str, field: str, limit: int) -> str:
    """A name or a chat line as one line of text."""
    line = one_line(text)
    if len(line) > limit:
        raise bad_field(field, "too_long", max_length=limit)
    return line


def _refusal(error: ErrorDetails) -> Refusal:
    """Never repeats what was sent, as that may be a token."""
    kind, context = error["type"], error.get("ctx", {})
    if kind == "json_invalid":
        return Refusal(400, "server.bad_json", cause=context.get("error", ""))
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in error["loc"])
    fault = next((fault for start, fault in _FAULTS.items() if kind.startswith(start)), "invalid")
    context = {
        key: f"{one:.15g}" if isinstance(one, float) else one for key, one in context.items()
    }
    if "expected" in context:
        context["expected"] = re.findall(r"'(\w+)'", context["expected"])
    return bad_field(quote(path.lstrip(".")) or "JSON", fault, **context)
