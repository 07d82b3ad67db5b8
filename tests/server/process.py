"""A real server in a process of its own, which tests and benchmarks start, kill and restart."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, NullPool, create_engine, make_url

from pragt.server.folder import DataFolder
from tests.helpers import PATIENCE, wait_until


class ServerProcess:
    """`pragt serve` on a free loopback port, with its data and its output under `folder`.

    with ServerProcess(tmp_path, limits={"tables_per_minute": 1000}) as server:
        httpx.get(server.url)
        server.restart()

    `database` is a PostgreSQL address, for servers that are to share one.
    """

    postgres = None  # set by `pytest --postgres`

    def __init__(
        self,
        folder: Path,
        *options: str,
        limits=None,
        command="serve",
        env=None,
        module="pragt",
        database=None,
    ):
        self.data = DataFolder(folder / "data")
        if database is None and self.postgres and command == "serve":
            database = self.postgres.database_for(folder)
        self.database = database or self.data.database  # what `Database` opens
        options += ("--database", database) if database else ()
        self.url = ""
        self.port = 0
        self.process = None
        self._module = module
        self._log = folder / "server.log"
        self._arguments = [*filter(None, [command]), "--data", str(self.data.path), *options]
        self._arguments += [f"--limit={name}={value}" for name, value in (limits or {}).items()]
        self._env = {"PRAGT_LANGUAGE": "en", "PYTHONUTF8": "1"} | (env or {})
        folder.mkdir(parents=True, exist_ok=True)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    @property
    def output(self) -> str:
        """All that the server has printed, over all its runs."""
        return self._log.read_text(encoding="utf-8")

    @property
    def owner_url(self) -> str:
        """The address that `pragt` would open in the browser."""
        return f"{self.url}/#owner={self.data.owner_key()}"

    @contextmanager
    def connection(self):
        """A transaction on its database, behind its back."""
        if isinstance(self.database, Path):
            url = URL.create("sqlite", database=str(self.database))
        else:
            url = make_url(self.database).set(drivername="postgresql+psycopg")
        with create_engine(url, poolclass=NullPool).begin() as connection:
            yield connection

    def start(self, port=None):
        """Start on the same port as last time, or on another: 0 takes any that is free.

        Returns once the server listens. The first request waits for the rest of its start.
        """
        (self.data.path / "server.address").unlink(missing_ok=True)
        port = self.port if port is None else port
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", self._module, *self._arguments, "--port", str(port)],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=os.environ | self._env,
            )
        self.url = wait_until(self._address, "the server to listen")
        self.port = int(self.url.rpartition(":")[2])
        return self

    def kill(self):
        """End it with no warning, as a crash would."""
        self.process.kill()
        self.process.wait()

    def stop(self) -> int:
        """Ask it to stop, and return its exit status."""
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def restart(self, port=None):
        self.kill()
        return self.start(port)

    def _address(self):
        assert self.process.poll() is None, f"the server ended:\n{self.output}"
        return self.data.announced_address()
