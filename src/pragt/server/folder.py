"""The data folder: the database, the owner key, and the lock that keeps a second server out."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

from pragt.locale import Message
from pragt.server.errors import SetupError
from pragt.server.tokens import new_token


class FolderInUse(SetupError):
    """Another server has the folder."""


def default_folder() -> Path:
    chosen = os.environ.get("PRAGT_DATA")
    return _expanded(chosen) if chosen else platformdirs.user_data_path("pragt", appauthor=False)


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = _expanded(path)
        self.database = self.path / "pragt.sqlite3"
        self._key_file = self.path / "owner.key"
        self._address_file = self.path / "server.address"

    @contextmanager
    def claim(self) -> Iterator[None]:
        """Hold the folder. The system lets go of the lock however the process ends."""
        lock = FileLock(self.path / "server.lock", timeout=0)
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock.acquire()
            self._address_file.unlink(missing_ok=True)
        except Timeout:
            raise FolderInUse("serve.folder_in_use", folder=self.path) from None
        except OSError as error:
            raise self._unusable(error) from None
        try:
            yield
        finally:
            with suppress(OSError):
                self._address_file.unlink()
            lock.release()

    def owner_key(self) -> str:
        """The key, which is made at first use. A new one finds the same games."""
        key = _read(self._key_file)
        if not key:
            self.keep_owner_key(key := new_token())
        return key

    def keep_owner_key(self, key: str) -> None:
        try:
            if key != _read(self._key_file):
                _write_private(self._key_file, key)
        except OSError as error:
            raise self._unusable(error) from None

    def announce(self, address: str) -> None:
        """Leave word of where this server listens, for a second `pragt` to open."""
        with suppress(OSError):  # a full disk should not keep anyone from looking at their games
            _write_private(self._address_file, address)

    def announced_address(self) -> str:
        """Where the server that holds the folder listens; empty while it is starting."""
        return _read(self._address_file)

    def _unusable(self, error: OSError) -> SetupError:
        return SetupError("serve.bad_folder", folder=self.path, cause=error.strerror)


def _expanded(path: str | Path) -> Path:
    try:
        return Path(path).expanduser()
    except RuntimeError:  # "~name", and no such user
        raise SetupError("serve.bad_folder", folder=path, cause=Message("file.missing")) from None


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="ascii", errors="ignore").strip()
    except OSError:
        return ""


def _write_private(path: Path, text: str) -> None:
    unfinished = path.with_suffix(".new")
    with os.fdopen(os.open(unfinished, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
        file.write(text + "\n")
    unfinished.replace(path)
