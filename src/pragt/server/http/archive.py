"""A ZIP file of records, given out piece by piece so that its size costs no memory."""

import io
import json
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_LETTERS_OF_A_NAME = 12
_LETTERS_OF_AN_ID = 6  # enough to tell games apart; the whole id would be a link to the table


class _Pipe(io.RawIOBase):
    """`ZipFile` never goes back in a file that cannot seek."""

    def __init__(self) -> None:
        self._written = bytearray()

    def write(self, content: Any) -> int:
        self._written += content
        return len(content)

    def drain(self) -> bytes:
        content, self._written = bytes(self._written), bytearray()
        return content


class Archive:
    def __init__(self) -> None:
        self._pipe = _Pipe()
        self._zip = ZipFile(self._pipe, "w")

    def add(self, table_id: str, time: float, record: Mapping[str, Any]) -> bytes:
        """Named as "pragt-2026-03-14-201509-Ida-Bo-k3x9qa.json", in UTC."""
        when = datetime.fromtimestamp(time, UTC)
        names = [
            "".join(filter(str.isalnum, one))[:_LETTERS_OF_A_NAME] for one in record["players"]
        ]
        parts = ["pragt", f"{when:%Y-%m-%d-%H%M%S}", *names, table_id[:_LETTERS_OF_AN_ID]]
        entry = ZipInfo("-".join(filter(None, parts)) + ".json", when.timetuple()[:6])
        self._zip.writestr(entry, json.dumps(record, ensure_ascii=False) + "\n", ZIP_DEFLATED)
        return self._pipe.drain()

    def finish(self) -> bytes:
        self._zip.close()
        return self._pipe.drain()
