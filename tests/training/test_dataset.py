"""`pragt dataset`, read as docs/datasets.md describes it."""

import json

import numpy as np
import pytest
from typer.testing import CliRunner

import pragt.rl
from pragt import Game, PragtError, bots, load
from pragt.bots.pace import without_dragging
from pragt.cli.app import app
from pragt.lab.dataset import Teacher, from_record, from_self_play
from pragt.rules import variant
from tests.helpers import ROOT, case, random_game, run_pragt

FIXTURE = ROOT / "tests/fixtures/dataset-v1.npz"
SOURCE = ROOT / "tests/fixtures/record-v1.json"
QUICK = Teacher(8, None)


def write(path, *arguments):
    done = run_pragt("dataset", path, *arguments, "--simulations", 8, "--workers", 1)
    assert done.returncode == 0, done.stderr
    return np.load(path)


def test_a_record_gives_what_version_1_did_but_for_the_nets_opinion(tmp_path):
    stored, new = np.load(FIXTURE), write(tmp_path / "new.npz", SOURCE)
    assert (stored["format"], stored["version"]) == ("pragt-dataset", 1)
    for name in stored:
        assert (new[name].shape, new[name].dtype) == (stored[name].shape, stored[name].dtype)
        if name not in ("policies", "chances"):
            np.testing.assert_array_equal(new[name], stored[name])


def test_each_row_is_a_decision_as_its_mover_saw_it():
    game = random_game(3, 3, options={"expansion": "trading_posts"})
    rows = from_record(QUICK, game.to_record(), "game.json").rows
    assert rows["plies"].tolist() == list(range(len(game.moves)))
    for row in rows[::7]:
        view = game.view(game.mover(row["plies"]), row["plies"])
        found, order = bots.evaluate(view, 8), np.roll(range(3), -view.seat)
        actions = {pragt.rl.action_of(view, move): share for move, share in found.policy.items()}
        assert row["seats"] == view.seat
        assert (row["observations"] == pragt.rl.observe(view)).all()
        assert row["masks"].nonzero()[0].tolist() == sorted(actions)
        assert row["policies"].tolist() == pytest.approx([actions.get(n, 0) for n in range(80)])
        assert row["actions"] == pragt.rl.action_of(view, game.moves[view.ply])
        assert row["chances"].tolist() == pytest.approx([found.chances[seat] for seat in order])
        assert row["results"].tolist() == [seat in game.winners for seat in order]


def test_a_game_without_a_winner_has_no_results_and_an_unseen_hand_no_rows():
    game = load(ROOT / "tests/rules/cases/unknown-blind-card.json")
    for _ in range(4):
        game.play(game.legal_moves()[0])
    rows = from_record(QUICK, game.to_record(), "").rows
    assert np.isnan(rows["results"]).all() and 0 < len(rows) < len(game.moves)
    for row in rows:
        mover = game.view(int(row["seats"]), row["plies"]).mover
        assert len(mover.hand) == len(mover.reserved)


def test_self_play_follows_its_policy_and_repeats_from_the_listed_seed(tmp_path):
    data = write(tmp_path / "own.npz", "--games", 2, "--seed", 1, "--option", "target=10")
    games = json.loads(str(data["about"]))["games"]
    assert [(game["options"], game["ending"]) for game in games] == [({"target": 10}, "points")] * 2
    replays = [Game(2, "pragt", game["seed"], game["options"]) for game in games]
    for number, policy, action in zip(
        data["games"], data["policies"], data["actions"], strict=True
    ):
        view = replays[number].view(replays[number].turn)
        moves = without_dragging(view).legal_moves
        allowed = {pragt.rl.action_of(view, move): move for move in moves}
        assert policy[action] == policy[list(allowed)].max()
        replays[number].play(allowed[action])
    assert np.allclose(data["policies"].sum(axis=1), 1) and np.allclose(data["results"].sum(1), 1)
    again = from_self_play(QUICK, variant("pragt", 2, {"target": 10}), games[1]["seed"]).rows
    assert (again["observations"] == data["observations"][data["games"] == 1]).all()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("two.json", "exists already"),
        ("none/out.npz", "none"),
        ("out.npz two.json --games 3", "records decide"),
        ("out.npz .", "another number of players"),
        ("out.npz empty", "no .json files"),
        ("out.npz missing.json", "missing.json"),
        ("out.npz --net two.json", "two.json"),
        ("out.npz --option target=3", "target"),
    ],
)
def test_bad_input_is_refused_before_any_work(tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty").mkdir()
    case("three to return").save("two.json")
    random_game(1, 3, moves=1).save("three.json")
    before = {path: path.stat().st_size for path in tmp_path.glob("*.*")}
    with pytest.raises(PragtError, match=cause):
        CliRunner().invoke(app, ["dataset", *arguments.split()], catch_exceptions=False)
    assert {path: path.stat().st_size for path in tmp_path.glob("*.*")} == before
