"""A real Dask scheduler and its workers, each in a process of its own, all on loopback."""

import json
import subprocess
import sys
from contextlib import ExitStack

from tests.helpers import wait_until

_ON_LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class DaskCluster(ExitStack):
    """Leaving it kills all that it has started."""

    def __init__(self, folder):
        super().__init__()
        self._folder = folder
        self.address = "tcp://127.0.0.1:0"

    def start_scheduler(self):
        """On the same port as last time, if there was one."""
        file = self._folder / "scheduler.json"
        file.unlink(missing_ok=True)
        port = self.address.rpartition(":")[2]
        scheduler = self._start("scheduler", "--port", port, "--scheduler-file", file)
        wait_until(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        self.address = json.loads(file.read_text())["address"]
        return scheduler

    def start_worker(self, *options):
        one_thread = ["--nthreads", "1", "--no-nanny", "--local-directory", self._folder / "work"]
        return self._start("worker", self.address, *one_thread, *options)

    def _start(self, part, *arguments):
        command = [sys.executable, "-m", f"distributed.cli.dask_{part}", *arguments, *_ON_LOOPBACK]
        process = self.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
        self.callback(process.kill)
        return process
