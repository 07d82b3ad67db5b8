import json
import shutil
import subprocess
from dataclasses import replace
from importlib.util import find_spec

import numpy as np
import pytest

from pragt import PragtError
from pragt.kernel.game import POSITION, deal, new_box
from pragt.kernel.game.scoring import share_win
from pragt.kernel.jit import new_record, new_rng
from pragt.kernel.net import build_net, shipped_net
from pragt.kernel.net.encoding import encode
from pragt.kernel.net.features import FEATURES
from pragt.kernel.net.network import ACTIVATIONS, run_net
from pragt.kernel.net.weights import load_weights, shipped_path
from pragt.kernel.search import SearchSettings, new_self_play, new_tree, self_play_game
from pragt.lab.training.folder import RunFolder
from pragt.lab.training.games import SelfPlaySettings, challenge, self_play
from pragt.lab.training.variety import GameKind
from pragt.rules import variant
from tests.helpers import PRAGT, ROOT, run_pragt, wait_until

needs_extra = pytest.mark.skipif(not find_spec("torch"), reason="needs the extra `train`")
TINY = ["--games", "6", "--simulations", "8", "--match-deals", "2", "--workers", "1"]
KINDS = [
    GameKind(2, "classic"),
    GameKind(3, "pragt"),
    GameKind(4, "classic"),
    GameKind(2, "pragt", {"expansion": "cities"}),
    GameKind(4, "classic", {"expansion": "trading_posts", "target": 21}),
]


@pytest.fixture(scope="module")
def weights():
    return load_weights(shipped_path(4))


@pytest.fixture(scope="module")
def samples(weights):
    return self_play(weights, KINDS, len(KINDS), SelfPlaySettings(16, 0.8), seed=1)


def test_self_play_gives_distributions_to_learn_from(samples):
    assert set(samples["position"]["players"]) == {2, 3, 4}
    assert samples["policy"].sum(axis=1) == pytest.approx(1, abs=1e-4)
    assert samples["chances"].sum(axis=1) == pytest.approx(1, abs=1e-4)
    assert not samples["chances"][samples["position"]["players"] == 2, 2:].any()


def test_taking_out_the_luck_leaves_targets_right_on_average_and_less_noisy():
    """With full trust in the future, the first position's target is the result less the luck."""
    rng, plan = new_rng(1), new_self_play(16, 1.0)
    tree, position = new_tree(100, shipped_net(2), SearchSettings()), new_record(POSITION)
    results, luck = [], []
    for _ in range(150):
        deal(position, new_box(variant("pragt", 2)), rng)
        forecasts = plan.forecasts[: self_play_game(tree, position, plan, rng)]
        share_win(position, shares := np.zeros(2))
        results.append(shares[0])
        luck.append(forecasts["luck"][:, 0].sum())
        cost = (forecasts["best"] - forecasts["played"])[:, 0].sum()
        assert plan.samples["chances"][0, 0] == pytest.approx(
            results[-1] - luck[-1] + cost, abs=1e-4
        )
    assert np.mean(luck) == pytest.approx(0, abs=0.08)
    assert np.var(np.subtract(results, luck)) < 0.8 * np.var(results)


def test_odd_opponents_buy_more_cards_and_other_options_are_played(weights):
    def played(**variety):
        settings = SelfPlaySettings(16, 0.8, **variety)
        return self_play(weights, [GameKind(2, "classic")], 40, settings, seed=1)["position"]

    def cards_by_round_20(positions):
        then = positions[positions["round_number"] == 20]
        return np.ascontiguousarray(then["bonuses"]).view(np.uint8).sum() / len(then)

    plain, with_options = played(), played(other_options=1)
    assert cards_by_round_20(played(odd_opponents=1)) > cards_by_round_20(plain) + 0.5
    assert set(plain["expansion"]) == {0}
    assert set(with_options["expansion"]) == {0, 1, 2}
    assert 21 in with_options["goal"]


def test_a_trained_net_beats_one_that_knows_nothing(weights):
    blank = {name: np.zeros_like(matrix) for name, matrix in weights.items()}
    assert challenge(weights, blank, KINDS[:2], deals=2, simulations=16, seed=1) == [
        [1, 1],
        [1, 1, 1],
    ]


def test_a_log_of_version_1_opens(tmp_path):
    shutil.copy(ROOT / "tests/fixtures/training-log-v1.json", tmp_path / "log.json")
    assert [(g.number, g.games) for g in RunFolder(tmp_path).history()] == [(1, 600), (2, 600)]


@pytest.mark.parametrize(
    ("log", "cause"),
    [("{", "bad_log"), ("[]", "bad_log"), ('{"format": "pragt-training", "version": 2}', "newer")],
)
def test_a_bad_log_is_refused(tmp_path, log, cause):
    (tmp_path / "log.json").write_text(log)
    with pytest.raises(PragtError) as refused:
        RunFolder(tmp_path).history()
    assert refused.value.code == f"train.{cause}"


@needs_extra
def test_the_compiled_net_is_the_trained_net(weights, samples):
    from pragt.lab.training.model import Model

    values, logits = (out.detach().numpy() for out in Model(weights)(samples["position"]))
    net, features, out = build_net(weights), new_record(FEATURES), new_record(ACTIVATIONS)
    for index, position in enumerate(samples["position"].copy()):
        encode(position, features, True)
        run_net(net, features, out)
        legal = slice(features.legal_size)
        assert out.values == pytest.approx(values[index], abs=0.03)
        assert out.logits[legal] == pytest.approx(logits[index, legal], abs=0.06)


@needs_extra
def test_the_gradients_are_the_slopes(weights, samples):
    import torch

    from pragt.lab.training.model import ILLEGAL, Model

    model, step = Model(weights), 1e-3

    def loss():
        values, logits = model(samples["position"][::5])
        return values.double().square().sum() + logits[logits > ILLEGAL].double().square().sum()

    loss().backward()
    with torch.no_grad():
        for name, matrix in model.unscaled.items():
            slope = matrix.grad.norm()
            matrix += step * matrix.grad / slope
            higher = loss()
            matrix -= 2 * step * matrix.grad / slope
            measured = (higher - loss()) / (2 * step)
            matrix += step * matrix.grad / slope
            assert float(measured) == pytest.approx(float(slope), rel=0.03), name


@needs_extra
def test_targets_outside_0_to_1_do_not_drive_the_values_without_bound(weights, samples):
    from pragt.lab.training.learner import Learner

    beyond = samples[samples["position"]["players"] == 2][:8].copy()
    beyond["chances"] = (1.2, -0.2, 0, 0)
    learner = Learner(weights, learning_rate=0.01, seed=1)
    learner.learn([beyond], 20 * 1024)
    _, losses = learner.learn([beyond], 1)
    assert losses.value == pytest.approx(0.2 * np.log(0.001), abs=0.01)


@needs_extra
def test_learning_leaves_the_programs_other_arithmetic_as_it_was(weights, samples):
    from pragt.lab.training.learner import Learner

    Learner(weights, learning_rate=0.01, seed=1).learn([samples], 1)
    assert np.finfo(float).smallest_normal / 2 > 0


@needs_extra
def test_only_a_new_net_begins_by_trusting_the_results_alone():
    from pragt.lab.training.run import Plan

    new = Plan(KINDS, 100, 10, SelfPlaySettings(16, 0.8), 1, 0.002, 4, 20, 0, start_from=None)
    trust = [new.self_play_at(number).trust_in_future for number in (1, 11, 21, 100)]
    assert trust == pytest.approx([1, 0.9, 0.8, 0.8])
    assert replace(new, start_from=shipped_path(2)).self_play_at(1) == new.self_play


@needs_extra
def test_games_played_before_a_stop_are_not_played_again(tmp_path, samples):
    folder = RunFolder(tmp_path)
    folder.save_samples(1, samples[:50])
    resumed = run_pragt("train", tmp_path, *TINY, "--generations", 2)
    assert resumed.returncode == 0, resumed.stderr
    first, second = folder.history()
    assert first.samples == 50 < second.samples


@needs_extra
def test_a_tiny_run_resumes_after_a_kill(tmp_path):
    log = tmp_path / "log.json"
    with subprocess.Popen([*PRAGT, "train", tmp_path, *TINY, "--generations", "999"]) as run:
        wait_until(lambda: log.exists() or run.poll() is not None)
        run.kill()
    before = json.loads(log.read_text())["generations"]

    resumed = run_pragt("train", tmp_path, *TINY, "--generations", len(before) + 2)
    assert resumed.returncode == 0, resumed.stderr
    after = json.loads(log.read_text())["generations"]
    assert after[:-2] == before
    assert all(generation["kept"] == (generation["score"] > 0.5) for generation in after)
    assert load_weights(tmp_path / "best.npz")
    assert (tmp_path / "curve.png").read_bytes().startswith(b"\x89PNG")
