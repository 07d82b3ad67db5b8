"""Opponents that the host adds with `--opponent`."""

import pickle
import shutil

import pytest

from pragt import Game, PragtError, bots
from pragt.bots.budget import Budget
from pragt.bots.hosted import read_opponents
from tests.helpers import ROOT
from tests.server.client import Api, accepted, refused
from tests.server.process import ServerProcess

UNTRAINED = ROOT / "tests/fixtures/net-v1.npz"
NAME = "Søs 2.0"


def test_an_opponent_is_offered_plays_and_is_played_for_when_it_is_gone(tmp_path, compiled_engine):
    net = shutil.copy(UNTRAINED, tmp_path / "secret=place.npz")
    with ServerProcess(tmp_path, "--opponent", f"{NAME}={net}") as server, Api(server) as api:
        net.unlink()
        assert accepted(info := api.get("/api/info"))["bots"][-1] == NAME
        words = accepted(api.get("/api/messages/da"))
        assert words[f"bot.{NAME}.name"] == NAME and "værten" in words[f"bot.{NAME}.about"]
        by_path = {"seats": [{"kind": "human"}, {"kind": "bot", "bot": str(UNTRAINED)}]}
        assert NAME in refused(api.post("/api/tables", by_path), 422, "bot.unknown")
        ida = api.create(seats=[{"kind": "human"}, {"kind": "bot", "bot": NAME}])
        ida.play()
        assert ida.when(lambda table: table["view"]["ply"] == 2)["seats"][1]["name"] == NAME
        saved = ida.get("/record")
        assert accepted(saved)["bots"] == [None, NAME] and "secret" not in saved.text + info.text
        assert api.create(record=saved.json()).table()["seats"][1]["bot"] == NAME
    assert "WARNING" not in server.output and "ERROR" not in server.output

    with ServerProcess(tmp_path) as server, Api(server) as api:
        ida.api = api
        ida.play("reserve deck 1")
        assert ida.when(lambda table: table["view"]["ply"] == 4)["seats"][1]["name"] == NAME
        assert api.create(record=saved.json()).table()["seats"][1]["kind"] == "human"
    assert server.output.count(f"no --opponent '{NAME}'") == 1 and "ERROR" not in server.output


def test_an_opponent_takes_its_net_along_to_a_worker(tmp_path, monkeypatch):
    net = shutil.copy(UNTRAINED, tmp_path / "mine.npz")
    [opponent] = pickle.loads(pickle.dumps(read_opponents([f" Ada = {net}"])))
    net.unlink()
    monkeypatch.setattr("pragt.bots.hosted.Budget", lambda time_ms: Budget(simulations=30))
    views = [Game(seed=seed).view(0) for seed in range(5)]

    def moves(bot):
        return list(map(bot.choose, views))

    own = moves(opponent.create(1, None))
    assert own == moves(bots.create("grandmaster", 1, simulations=30, net=UNTRAINED))
    assert own != moves(bots.create("grandmaster", 1, simulations=30))


@pytest.mark.parametrize(
    ("assignments", "cause"),
    [
        (["best.npz"], "NAME=NET"),
        (["=best.npz"], "NAME=NET"),
        (["my:Bot=best.npz"], "NAME=NET"),
        (["{count}=best.npz"], "NAME=NET"),
        (["A" * 31 + "=best.npz"], "at most 30"),
        ([f"Master={UNTRAINED}"], "already"),
        ([f"Ada={UNTRAINED}", f"ADA={UNTRAINED}"], "already"),
        (["Ada=no-such.npz"], "no-such.npz"),
        ([f"Ada={ROOT / 'README.md'}"], "README.md"),
    ],
)
def test_a_bad_opponent_is_refused_at_the_start(assignments, cause):
    with pytest.raises(PragtError, match=cause):
        read_opponents(assignments)
