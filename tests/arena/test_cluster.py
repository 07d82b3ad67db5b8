"""A match on a real Dask scheduler and two workers, all on loopback."""

import psutil
import pytest

from pragt import PragtError
from pragt.lab.arena import Match, Tournament, run_match, run_tournament
from pragt.lab.arena.players import end_programs
from pragt.lab.arena.referee import play_game
from pragt.parallel import open_job_pool
from tests.arena.support import assert_all_ended, program
from tests.dask_cluster import DaskCluster
from tests.helpers import PATIENCE, posix_only, wait_until

distributed = pytest.importorskip("distributed")


@pytest.fixture
def cluster(tmp_path):
    """The scheduler's address, and the workers' processes."""
    with DaskCluster(tmp_path) as dask:
        dask.start_scheduler()
        workers = [dask.start_worker() for _ in range(2)]
        with distributed.Client(dask.address, timeout=PATIENCE) as client:
            client.wait_for_workers(2, timeout=PATIENCE)
        yield dask.address, workers


@posix_only
def test_no_game_is_lost_or_counted_twice_when_a_worker_is_killed(cluster, tmp_path):
    address, workers = cluster
    match = Match(bots=[program("hang-once", tmp_path), "greedy"], games=12, seed=4, timeout=600)
    played = []

    def kill_the_worker_that_is_in_the_middle_of_game_0(game, _):
        played.append(game)
        if len(played) == 1:
            wait_until(
                lambda: (tmp_path / "hanging").exists() and (tmp_path / "hanging").read_text()
            )
            parents = {
                p.pid for p in psutil.Process(int((tmp_path / "hanging").read_text())).parents()
            }
            [victim] = [worker for worker in workers if worker.pid in parents]
            victim.kill()

    report = run_match(
        match, cluster=address, on_game=kill_the_worker_that_is_in_the_middle_of_game_0
    )

    assert sorted(worker.poll() is None for worker in workers) == [False, True]
    assert report.games == 12
    assert report.bots[0].forfeits == []
    assert_all_ended(tmp_path)
    try:
        here = [play_game(match, "here", number).record for number in range(12)]
    finally:
        end_programs("here")
    assert [game.record for game in sorted(played, key=lambda game: game.number)] == here

    tournament = Tournament(bots=["random", "greedy", "random"], games=1, seed=4)
    table = run_tournament(tournament, cluster=address).cross_table()
    assert table[1] == [1, None, 1]


@pytest.mark.parametrize("address", ["", "nonsense://127.0.0.1:1"])
def test_an_address_that_is_none_is_refused(address):
    with pytest.raises(PragtError, match="No Dask scheduler"), open_job_pool(cluster=address):
        pass
