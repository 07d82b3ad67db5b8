import json
from importlib.util import find_spec

import numpy as np
import pytest

from pragt import Game, PragtError
from pragt.kernel.game import POSITION, load_view
from pragt.kernel.net import build_net
from pragt.kernel.net.weights import load_weights, save_weights, shipped_path
from pragt.kernel.search.searcher import Searcher
from tests.helpers import ROOT, case

FIXTURE = ROOT / "tests/fixtures/net-v1.npz"
CASES = ("three to return", "choice of nobles", "several ways to pay")
# Seat 0's chance and the highest prior in each case, as the release of version 1 gave them.
ANSWERS = [0.50204, 0.20258, 0.63489, 0.50047, 0.23702, 0.04067]


@pytest.mark.skipif(not find_spec("torch"), reason="needs the extra `train`")
def test_a_net_of_version_1_still_means_the_same():
    """Guards the numbering of the features too, which the file's shapes do not show."""
    from pragt.lab.training.model import Model

    model, answers = Model(load_weights(FIXTURE)), []
    for game in map(case, CASES):
        view = game.view(game.turn)
        values, logits = model(np.array([load_view(view)], POSITION))
        chances = values[0, : len(view.players)].softmax(0).roll(view.turn)
        answers += [chances[0].item(), (0.8 * logits[0]).softmax(0).max().item()]
    assert answers == pytest.approx(ANSWERS, abs=1e-4)


def test_a_net_of_version_1_plays_the_same_but_for_rounding_to_16_bits():
    net, answers = build_net(load_weights(FIXTURE)), []
    for game in map(case, CASES):
        searcher = Searcher(game.view(game.turn), net, seed=1, capacity=1)
        answers += [searcher.first_impression[0], searcher.candidates()[0].prior]
    assert answers == pytest.approx(ANSWERS, abs=3e-3)


def test_a_net_of_version_2_still_means_the_same_under_each_option():
    net, answers = build_net(load_weights(ROOT / "tests/fixtures/net-v2.npz")), []
    for options in (None, {"expansion": "cities"}, {"expansion": "trading_posts"}, {"target": 21}):
        searcher = Searcher(Game(2, "classic", 1, options).view(0), net, seed=1, capacity=1)
        answers += [searcher.first_impression[0], searcher.candidates()[0].prior]
    recorded = [0.49951, 0.10778, 0.4978, 0.11731, 0.50171, 0.12131, 0.49207, 0.11584]
    assert answers == pytest.approx(recorded, abs=1e-4)


def restated(tmp_path, change):
    """A file of version 2, with its matrices and its stated architecture changed."""
    save_weights(tmp_path / "net.npz", load_weights(shipped_path(2)))
    stored = dict(np.load(tmp_path / "net.npz"))
    architecture = json.loads(str(stored["architecture"]))
    change(stored, architecture)
    np.savez(tmp_path / "net.npz", **stored | {"architecture": json.dumps(architecture)})
    return tmp_path / "net.npz"


def test_features_that_a_file_lacks_are_zeros_and_the_others_keep_their_rows(tmp_path):
    def without_the_first_block(stored, architecture):
        del architecture["features"]["colour_rows"]["bank"]
        stored["colour_rows"] = stored["colour_rows"][24:]

    rows = load_weights(restated(tmp_path, without_the_first_block))["colour_rows"]
    assert not rows[:24].any()
    assert np.array_equal(rows[24:], load_weights(shipped_path(2))["colour_rows"][24:])


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda _, stated: stated.update(trunk=256), "trunk"),
        (lambda _, stated: stated["features"]["card_rows"].update(orient=[4]), "orient"),
        (lambda _, stated: stated["features"]["colour_rows"].update(bank=[8, 3]), "bank"),
    ],
)
def test_a_net_that_is_built_otherwise_is_refused_by_name(tmp_path, change, named):
    with pytest.raises(PragtError, match=f"“{named}” differs"):
        load_weights(restated(tmp_path, change))


def test_saving_and_loading_changes_nothing(tmp_path):
    weights = load_weights(shipped_path(2))
    save_weights(tmp_path / "net.npz", weights)
    loaded = load_weights(tmp_path / "net.npz")
    assert all(np.array_equal(loaded[name], matrix) for name, matrix in weights.items())


def test_the_shipped_nets_are_small():
    assert sum(path.stat().st_size for path in shipped_path(2).parent.rglob("*.npz")) <= 5_000_000


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 3}, "newer"),
        ({"version": 2}, "foreign"),
        ({"format": "other"}, "foreign"),
        ({"padding": np.zeros(2_000_000)}, "foreign"),
        ({"gates": np.zeros((2, 2))}, "bad_matrix"),
        ({"deep_bias": np.full((1, 128), np.nan)}, "bad_matrix"),
        ({"gates": np.array([{"pickled": True}])}, "unreadable"),
    ],
)
def test_a_wrong_net_is_refused(tmp_path, change, cause):
    np.savez(tmp_path / "net.npz", **dict(np.load(FIXTURE)) | change)
    with pytest.raises(PragtError) as refused:
        load_weights(tmp_path / "net.npz")
    assert refused.value.code == f"kernel.weights.{cause}"


@pytest.mark.parametrize("length", [0, 10, 100_000])
def test_a_net_cut_short_is_refused(tmp_path, length):
    (tmp_path / "net.npz").write_bytes(FIXTURE.read_bytes()[:length])
    with pytest.raises(PragtError, match="cannot be read"):
        load_weights(tmp_path / "net.npz")
