"""Bots and the coach on a real Dask scheduler, and what happens as its parts are lost."""

import re

import psutil
import pytest

from tests.dask_cluster import DaskCluster
from tests.helpers import posix_only, run_pragt, wait_until
from tests.server.client import Api, accepted
from tests.server.process import ServerProcess

pytest.importorskip("distributed")

# Loaded into a worker. It notes each job of the server's, and hangs in one when it is told to.
WATCHER = """
import os, pathlib, time
from pragt.bots import live
from pragt.coach import analysis

folder = pathlib.Path({folder!r})

def note(module, name):
    work = getattr(module, name)
    def noted(*arguments, **keywords):
        with (folder / "jobs").open("a") as jobs:
            print(name, os.getpid(), file=jobs)
        try:
            (folder / "hang").rename(folder / f"hanging-{{os.getpid()}}")
        except FileNotFoundError:
            return work(*arguments, **keywords)
        time.sleep(600)
    setattr(module, name, noted)

def dask_setup(worker):
    note(live, "create")
    note(analysis, "review_moment")
"""


@posix_only
@pytest.mark.parametrize("comes_back", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_play_goes_on_as_workers_are_killed_in_mid_thought_and_the_scheduler_goes(
    tmp_path, compiled_engine, comes_back
):
    watcher, jobs = tmp_path / "watcher.py", tmp_path / "jobs"
    watcher.write_text(WATCHER.format(folder=str(tmp_path)))
    jobs.touch()

    def threads_are(count):
        def latest():
            told = re.findall(r"Threads on the cluster at \S+ (\d+)|No worker", server.output)
            return told and int(told[-1] or 0) == count

        wait_until(latest, f"{count} threads")

    def bot_moves(*, killed=False):
        """Opens a game. Returns its person, and the workers that began to think of the move."""
        jobs.write_text("")
        if killed:
            (tmp_path / "hang").touch()
        ida = api.create(seats=[{"kind": "bot", "bot": "grandmaster"}, {"kind": "human"}])
        if killed:
            hanging = wait_until(lambda: next(tmp_path.glob("hanging-*"), None))
            hanging.unlink()
            workers.pop(int(hanging.name.partition("-")[2])).kill()
        ida.when(lambda table: table["can"]["move"])
        return ida, [int(pid) for pid in re.findall(r"create (\d+)", jobs.read_text())]

    with DaskCluster(tmp_path) as dask:
        scheduler = dask.start_scheduler()
        workers = {one.pid: one for one in (dask.start_worker("--preload", watcher) for _ in "ab")}
        server = ServerProcess(tmp_path, "--cluster", dask.address, "--log-level", "info")
        with server, Api(server) as api:
            threads_are(2)
            ida, thinkers = bot_moves()
            assert len(thinkers) == 1
            while not accepted(ida.get("/review?since=1"))["complete"]:
                pass
            assert jobs.read_text().count("review_moment") == 1
            assert not psutil.Process(server.process.pid).children()

            assert bot_moves(killed=True)[1][0] not in workers
            threads_are(1)
            assert bot_moves()[1] == list(workers)

            scheduler.kill()
            assert bot_moves()[1] == []
            threads_are(0)

            if comes_back:
                assert accepted(ida.get("/hints"))["hints"]
                workers.popitem()[1].kill()
                dask.start_scheduler()
                workers = {(last := dask.start_worker("--preload", watcher)).pid: last}
                threads_are(1)
                assert bot_moves(killed=True)[1] == [last.pid]  # and then here: no worker is left
            assert server.stop() == 0
    assert "ERROR" not in server.output
    assert "Traceback" not in server.output


def test_an_address_that_is_none_is_refused(tmp_path):
    result = run_pragt("serve", "--port", 0, "--data", tmp_path, "--cluster", "127.0.0.1")
    assert result.returncode == 1
    assert "An address looks like" in result.stderr
