"""Records as files: read however they were saved, and written whole or not at all."""

import codecs
import json
import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from pragt.locale import Message, PragtError
from pragt.rules.errors import BadRecord, quote
from pragt.rules.record import DEEPEST_NESTING

MAX_RECORD_BYTES = 1_000_000

FilePath = str | os.PathLike[str]

_REASONS: dict[type[Exception], str] = {
    FileNotFoundError: "file.missing",
    NotADirectoryError: "file.not_a_folder",
    FileExistsError: "file.in_the_way",
    IsADirectoryError: "file.is_folder",
    PermissionError: "file.forbidden",
}


def read_bytes(path: FilePath) -> bytes:
    """The file's content, but no more than it takes to see that it is too large."""
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_RECORD_BYTES + 1)
    except (OSError, TypeError, ValueError) as error:
        raise BadRecord(Message("file.unreadable", path=path, reason=file_fault(error))) from error


def read_text(content: bytes) -> str:
    """A file's text, from any usual encoding and line ending."""
    if not isinstance(content, bytes | bytearray):
        raise BadRecord(Message("record.not_text"))
    if len(content) > MAX_RECORD_BYTES:
        raise BadRecord(Message("record.too_large"))
    text = _decode(content).lstrip("\ufeff").rstrip("\x1a\0").replace("\r\n", "\n")
    if not text.strip():
        raise BadRecord(Message("record.empty"))
    return text.replace("\r", "\n")


def parse_json(content: bytes) -> Any:
    text = read_text(content)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise BadRecord(_syntax_fault(error)) from error
    except RecursionError:
        raise BadRecord(Message("record.too_deep", limit=DEEPEST_NESTING)) from None
    except ValueError as error:  # Python's own limit on the digits of a number
        raise BadRecord(Message("record.long_number")) from error


def write_json(path: FilePath, record: Mapping[str, object]) -> None:
    """Write a record with one key a line."""
    lines = [
        f" {json.dumps(key, ensure_ascii=False)}: {json.dumps(value, ensure_ascii=False)}"
        for key, value in record.items()
    ]
    write_file(path, "{\n" + ",\n".join(lines) + "\n}\n")


def write_file(path: FilePath, content: str | bytes) -> None:
    """Write a new file, and only then put it in the place of the old one."""
    try:
        _replace(Path(path), content.encode() if isinstance(content, str) else content)
    except (OSError, TypeError, ValueError) as error:
        raise PragtError(Message("file.unwritable", path=path, reason=file_fault(error))) from error


def make_folder(path: Path) -> Path:
    """With the folders above it, unless it is there already."""
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise PragtError(Message("file.unwritable", path=path, reason=file_fault(error))) from error
    return path


def file_fault(error: Exception) -> Message | str:
    """Why the system refused a file, in the reader's language where the cause is a usual one."""
    key = _REASONS.get(type(error))
    return Message(key) if key else getattr(error, "strerror", None) or str(error)


def _replace(target: Path, content: bytes) -> None:
    if target.exists() and not target.is_file() and not target.is_dir():
        target.write_bytes(content)  # a device or a pipe is written to, never replaced
        return
    target = Path(os.path.realpath(target))  # a link stays a link
    draft = target.with_name(f".pragt-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _decode(content: bytes) -> str:
    # The json module tells UTF-8, UTF-16 and UTF-32 apart, with or without a byte-order mark.
    encoding = json.detect_encoding(content)
    with suppress(UnicodeDecodeError):
        return content.decode(encoding)
    if encoding.startswith("utf-8"):
        with suppress(UnicodeDecodeError):
            return content.removeprefix(codecs.BOM_UTF8).decode("cp1252")
    raise BadRecord(Message("record.not_text"))


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Keeping the last of two "moves", as JSON readers do, would silently lose a game."""
    data: dict[str, object] = {}
    for key, value in pairs:
        if key in data:
            raise BadRecord(Message("record.repeated_key", key=quote(key)))
        data[key] = value
    return data


def _syntax_fault(error: json.JSONDecodeError) -> Message:
    rest = error.doc[error.pos :].strip()
    if not rest or error.msg.startswith("Unterminated"):
        return Message("record.cut_short", line=error.lineno, column=error.colno)
    near = quote(rest.splitlines()[0][:20])
    begins_like_json = error.doc.lstrip().startswith(("{", "["))
    preface = "" if begins_like_json else Message("record.bad_json.preface")
    return Message(
        "record.bad_json", preface=preface, line=error.lineno, column=error.colno, near=near
    )
