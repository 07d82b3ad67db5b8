"""The answer to a move or an action: the table, or a receipt for one whose socket brings that."""

from typing import Literal

from starlette.requests import Request
from starlette.responses import Response
from typing_extensions import TypedDict

from pragt.server.http.responses import json_response
from pragt.server.live import Frame


class Receipt(TypedDict):
    """The answer to a change that was sent with `Prefer: return=minimal`. It is stored."""

    type: Literal["receipt"]
    revision: int
    serial: int


def answer_to_change(request: Request, frame: Frame) -> Response:
    if "return=minimal" not in request.headers.get("prefer", ""):
        return json_response(frame.whole)
    table = frame.table
    return json_response(Receipt(type="receipt", revision=table.revision, serial=table.serial))
