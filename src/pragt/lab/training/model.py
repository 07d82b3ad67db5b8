"""The network of `pragt.kernel.net` in PyTorch, for learning its weights."""

import numpy as np
import torch
from torch import Tensor, nn

from pragt.kernel.actions import MOST_LEGAL
from pragt.kernel.arrays import Array
from pragt.kernel.encoding import encode_all
from pragt.kernel.features import CARD_SLOTS, FEATURES, FIRST_COLOUR_PART
from pragt.kernel.lanes import GEM_COLOURS
from pragt.kernel.net import SHAPES, WIDTH
from pragt.kernel.position import HAND_LIMIT, PLACES
from pragt.kernel.weights import Weights
from pragt.lab.training.sparse import gather_by_colour, sum_rows

ILLEGAL = -1e9

# A weight is its parameter times this. Sums over many cards would otherwise learn too fast.
_SCALES = {
    "gates": torch.tensor(1.0),
    "colour_mix": torch.tensor(0.25),
    "trunk_mix": torch.tensor([0.06, 0.4, 0.2]).repeat_interleave(WIDTH)[:, None],
    "value_mix": torch.tensor(0.3),
}


def fresh_weights(seed: int) -> Weights:
    """Feature rows start at zero, so one that is seldom seen adds no noise."""
    random = np.random.default_rng(seed)
    weights = {}
    for name, shape in SHAPES.items():
        mean, spread = 0.0, 0.0
        if name.endswith("_mix"):
            spread = shape[0] ** -0.5
        elif name.endswith("_stage"):
            mean, spread = 0.02, 0.03
        elif name in ("gates", "action_scores"):
            spread = 0.5 if name == "gates" else 0.05
        weights[name] = random.normal(mean, spread, shape) * np.asarray(_SCALES.get(name, 1))
    return weights


class Model(nn.Module):  # type: ignore[misc]
    def __init__(self, weights: Weights) -> None:
        super().__init__()
        self.unscaled = nn.ParameterDict(
            {name: torch.tensor(weights[name]).float() / _SCALES.get(name, 1) for name in SHAPES}
        )

    def matrices(self) -> dict[str, Tensor]:
        return {
            name: matrix * _SCALES[name] if name in _SCALES else matrix
            for name, matrix in self.unscaled.items()
        }

    def weights(self) -> Weights:
        """Rounded as in a file, so that the net that wins a match is the net that is saved."""
        return {name: matrix.detach().half().numpy() for name, matrix in self.matrices().items()}

    def forward(self, positions: Array) -> tuple[Tensor, Tensor]:
        """The values, and a logit for each legal action with `ILLEGAL` after the last."""
        features = np.zeros(len(positions), FEATURES)
        encode_all(np.ascontiguousarray(positions), features)
        slots = PLACES + HAND_LIMIT * int(positions["players"].max())
        net = self.matrices()
        cards, colours = _read_parts(net, features, slots)
        pools = torch.cat([cards.sum(1), cards.max(1).values, colours.sum(1)], 1)
        trunk = sum_rows(net["trunk_stage"], features["stage"])
        trunk = trunk + sum_rows(net["trunk_rows"], features["game"], features["game_size"])
        trunk = torch.addmm(trunk, pools, net["trunk_mix"]).relu()
        trunk = trunk + torch.addmm(net["deep_bias"], trunk, net["deep_mix"]).relu()
        values = torch.addmm(net["value_bias"], trunk, net["value_mix"])
        parts = torch.cat([(trunk @ net["context_mix"])[:, None], cards, colours], 1)
        return values, _score_actions(net, features, parts)


def _read_parts(net: dict[str, Tensor], features: Array, slots: int) -> tuple[Tensor, Tensor]:
    sizes = features["card_sizes"][:, :slots]
    cards = sum_rows(net["card_rows"], features["cards"][:, :slots], sizes)
    cards = cards + sum_rows(net["card_stage"], features["stage"])[:, None]
    cards = cards.mul_(torch.from_numpy(sizes > 0).float()[..., None]).relu_()
    lanes = np.ascontiguousarray(features["gates"]).view(np.uint8).reshape(-1, CARD_SLOTS, 8)
    gathered = gather_by_colour(cards, net["gates"], lanes[:, :slots, :GEM_COLOURS])
    colours = sum_rows(net["colour_rows"], features["colours"], features["colour_sizes"])
    colours = colours + sum_rows(net["colour_stage"], features["stage"])[:, None]
    return cards, (colours + gathered @ net["colour_mix"]).relu_()


def _score_actions(net: dict[str, Tensor], features: Array, parts: Tensor) -> Tensor:
    """`parts` holds each position's context, then its cards, then its colours."""
    legal = np.arange(MOST_LEGAL) < features["legal_size"][:, None]
    touched = features["parts"][legal].astype(np.int32)
    slots = parts.shape[1] - 1 - GEM_COLOURS
    touched = 1 + touched - (touched >= FIRST_COLOUR_PART) * (CARD_SLOTS - slots)
    # One table holds the action rows and every position's parts, so one sum serves all.
    table = torch.cat([net["action_rows"], parts.flatten(0, 1)])
    context = len(net["action_rows"]) + legal.nonzero()[0][:, None] * parts.shape[1]
    rows = np.hstack([features["actions"][legal], context, context + touched])
    fixed = rows.shape[1] - touched.shape[1]
    actions = sum_rows(table, rows, fixed + features["part_sizes"][legal]).relu()
    kinds = torch.from_numpy(features["kinds"][legal]).long()
    scores = (actions @ net["action_scores"].T).gather(1, kinds[:, None])
    return torch.full(legal.shape, ILLEGAL).masked_scatter(torch.from_numpy(legal), scores)
