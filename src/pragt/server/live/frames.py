"""A table as one holder sees it at one moment: whole, or as the change since an earlier frame."""

from collections.abc import Sequence
from typing import Any, Literal, cast

import orjson
from typing_extensions import TypedDict

from pragt.server.tables import Caller, Table, table_payload, wire


class TableChange(TypedDict):
    """What a compact socket sends after its first table.

    `changed` has the table's keys whose values are new, except `log`. The log is the first
    `log_kept` entries of the one before, and then these.
    """

    type: Literal["change"]
    changed: dict[str, Any]
    log_kept: int
    log: Sequence[wire.Entry]


class Frame:
    """Worked out when it is first wanted, and once for all the sockets that share it."""

    __slots__ = ("_caller", "_change", "_payload", "_seat", "_spectators", "_whole", "table")

    def __init__(
        self, table: Table, caller: Caller, spectators: int, seat: int | None = None
    ) -> None:
        self.table = table
        self._caller, self._spectators, self._seat = caller, spectators, seat
        self._payload: wire.Table | None = None
        self._whole: bytes | None = None
        self._change: tuple[wire.Table, str] | None = None

    @property
    def payload(self) -> wire.Table:
        if self._payload is None:
            self._payload = table_payload(self.table, self._caller, self._spectators, self._seat)
        return self._payload

    @property
    def whole(self) -> bytes:
        """The table as JSON."""
        if self._whole is None:
            self._whole = orjson.dumps(self.payload)
        return self._whole

    def change_since(self, known: wire.Table) -> str:
        """The JSON of what a reader who has `known` lacks."""
        if self._change is None or self._change[0] is not known:
            self._change = known, orjson.dumps(_difference(known, self.payload)).decode()
        return self._change[1]


def _difference(known: wire.Table, table: wire.Table) -> TableChange:
    old = cast(dict[str, Any], known)
    changed = {key: value for key, value in table.items() if key != "log" and value != old[key]}
    kept = _shared_length(known["log"], table["log"])
    return {"type": "change", "changed": changed, "log_kept": kept, "log": table["log"][kept:]}


def _shared_length(old: Sequence[wire.Entry], new: Sequence[wire.Entry]) -> int:
    most = min(len(old), len(new))
    # An entry is made once, when its move is played, so the same one has the same ones before it.
    if most == 0 or old[most - 1] is new[most - 1]:
        return most
    return next((ply for ply in range(most) if old[ply] != new[ply]), most)
