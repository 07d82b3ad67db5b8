"""A table as one holder sees it at one moment: whole, or as the change since an earlier frame."""

from collections.abc import Sequence
from typing import Any, Literal, cast

import orjson
from typing_extensions import TypedDict

from pragt.server.tables import Caller, Table, table_payload, wire

# What is remembered of a frame, to tell what the next one changes. It is the table, except that
# the two largest parts are known by the revision and the seats, from which they follow.
Gist = dict[str, Any]


class TableChange(TypedDict):
    """What a compact socket sends after its first table.

    `changed` has the table's keys whose values may be new, except `log`. The log is the first
    `log_kept` entries of the one before, and then these.
    """

    type: Literal["change"]
    changed: dict[str, Any]
    log_kept: int
    log: Sequence[wire.Entry]


class Frame:
    """Worked out when it is first wanted, and once for all the sockets that share it."""

    __slots__ = (
        "_caller",
        "_change",
        "_gist",
        "_payload",
        "_seat",
        "_spectators",
        "_whole",
        "table",
    )

    def __init__(
        self, table: Table, caller: Caller, spectators: int, seat: int | None = None
    ) -> None:
        self.table = table
        self._caller, self._spectators, self._seat = caller, spectators, seat
        self._payload: wire.Table | None = None
        self._whole: bytes | None = None
        self._change: tuple[Gist, str] | None = None
        self._gist: Gist | None = None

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

    @property
    def gist(self) -> Gist:
        if self._gist is None:
            payload = self.payload
            moment = payload["revision"], payload["yours"]
            self._gist = {**payload, "view": moment, "choices": moment}
        return self._gist

    def change_since(self, known: Gist) -> str:
        """The JSON of what a reader lacks who has had the frame with that gist."""
        if self._change is None or self._change[0] is not known:
            self._change = known, orjson.dumps(self._difference(known)).decode()
        return self._change[1]

    def _difference(self, known: Gist) -> TableChange:
        table, gist = cast(dict[str, Any], self.payload), self.gist
        changed = {key: table[key] for key in gist if key != "log" and gist[key] != known[key]}
        kept = _shared_length(known["log"], table["log"])
        return {"type": "change", "changed": changed, "log_kept": kept, "log": table["log"][kept:]}


def _shared_length(old: Sequence[wire.Entry], new: Sequence[wire.Entry]) -> int:
    most = min(len(old), len(new))
    # An entry is made once, when its move is played, so the same one has the same ones before it.
    if most == 0 or old[most - 1] is new[most - 1]:
        return most
    return next((ply for ply in range(most) if old[ply] != new[ply]), most)
