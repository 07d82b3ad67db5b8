"""A real PostgreSQL of the tests' own, in a temporary folder and reached by a socket there."""

import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psutil
import psycopg

from tests.helpers import PATIENCE, wait_until


def _program(name):
    installed = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))  # where Debian puts them
    found = str(installed[-1]) if installed else shutil.which(name)
    assert found, "PostgreSQL is not installed. On Debian: sudo apt install postgresql"
    return found


class PostgresProcess:
    """With `durable` it syncs its commits, as it must to be timed or crashed."""

    def __init__(self, *, durable=False):
        self._folder = Path(tempfile.mkdtemp(prefix="pragt-"))  # a socket's path must be short
        self._user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        self._settings = [f"--fsync={'on' if durable else 'off'}", "--listen_addresses="]
        self._names = {}
        self.process = None

    def __enter__(self):
        if self._user:
            shutil.chown(self._folder, self._user)
        options = ("--username=pragt", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        assert self._run("initdb", *options).wait() == 0, self.output
        return self.start()

    def __exit__(self, *_):
        self.stop(crash=True)
        shutil.rmtree(self._folder)

    @property
    def output(self):
        return (self._folder / "log").read_text(encoding="utf-8")

    def cpu_seconds(self):
        """Of all its processes, also those that have ended."""
        main = psutil.Process(self.process.pid)
        return sum(sum(process.cpu_times()[:4]) for process in (main, *main.children()))

    def start(self):
        self.process = self._run("postgres", "-k", str(self._folder), *self._settings)
        wait_until(self._is_ready, "PostgreSQL to start")
        return self

    def stop(self, *, crash=False):
        """After a crash it recovers from its log at the next start."""
        self.process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
        self.process.wait(PATIENCE)

    def database_for(self, key):
        """The address of a database that is empty when the key is first given."""
        if key not in self._names:
            self._names[key] = f"test_{os.urandom(4).hex()}"
            self._execute(f"CREATE DATABASE {self._names[key]}")
        return self._address(self._names[key])

    def drop(self, key):
        if key in self._names:
            self._execute(f"DROP DATABASE {self._names.pop(key)} WITH (FORCE)")

    def _address(self, name):
        return f"postgresql://pragt@/{name}?host={self._folder}"

    def _execute(self, statement):
        with psycopg.connect(self._address("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _is_ready(self):
        assert self.process.poll() is None, self.output
        try:
            self._execute("SELECT 1")
        except psycopg.OperationalError:
            return False
        return True

    def _run(self, program, *arguments):
        with (self._folder / "log").open("ab") as log:
            command = [_program(program), "-D", str(self._folder / "data"), *arguments]
            return subprocess.Popen(
                command, user=self._user, cwd=self._folder, stdout=log, stderr=log
            )
