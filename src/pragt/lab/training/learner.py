"""Gradient descent on self-play samples."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from pragt.kernel.game import SEATS
from pragt.kernel.jit import Array
from pragt.kernel.net import FINISH, Weights
from pragt.lab.training.model import ILLEGAL, Model
from pragt.lab.training.muon import Muon

_BATCH = 1024
_RISING, _FALLING = 0.03, 0.7  # the shares of a generation's steps in which the rate does so
_WEIGHT_DECAY = 0.05
# A long search soon overrules its priors, but never knows better than its values.
_VALUE_WEIGHT = 20.0
_FINISH_WEIGHT = 5.0
_ALL_BUT_NO_CHANCE = 0.001
_HIDDEN_LAYERS = ("colour_mix", "trunk_mix", "deep_mix", "context_mix")


class Losses(NamedTuple):
    """How far the net is from its targets. The first two are Kullback-Leibler divergences."""

    policy: float
    value: float
    finish: float


@contextmanager
def _without_subnormals() -> Iterator[None]:
    """The momentum of a rare feature fades to such tiny numbers, which are slow.

    The setting is the processor's, so it would change all later arithmetic on this thread.
    """
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)


class Learner:
    def __init__(self, weights: Weights, learning_rate: float, seed: int) -> None:
        # The other cores play games meanwhile, and a batch is too small to share.
        torch.set_num_threads(1)
        self._model = Model(weights)
        rest = dict(self._model.unscaled)
        hidden = [rest.pop(name) for name in _HIDDEN_LAYERS]
        self._optimisers = (
            Muon(hidden, learning_rate, _WEIGHT_DECAY),
            torch.optim.AdamW(rest.values(), learning_rate, weight_decay=_WEIGHT_DECAY, fused=True),
        )
        self._learning_rate = learning_rate
        self._random = np.random.default_rng(seed)

    @_without_subnormals()
    def learn(self, window: Sequence[Array], samples: int) -> tuple[Weights, Losses]:
        """Learns from that many samples, drawn from the window.

        The rate falls to zero on the way: at a steady one, the last steps' noise hides the gain.
        """
        steps = max(samples // _BATCH, 1)
        summed = np.zeros(len(Losses._fields))
        for step in range(steps):
            pace = min((step + 1) / steps / _RISING, 1, (1 - step / steps) / _FALLING)
            policy, value, finish = self._losses(self._draw(window))
            self._model.zero_grad()
            (policy + _VALUE_WEIGHT * value + _FINISH_WEIGHT * finish).backward()
            for optimiser in self._optimisers:
                optimiser.param_groups[0]["lr"] = pace * self._learning_rate
                optimiser.step()
            summed += policy.item(), value.item(), finish.item()
        return self._model.weights(), Losses(*(summed / steps).tolist())

    def _draw(self, window: Sequence[Array]) -> Array:
        # Copied as plain bytes: NumPy takes nested records apart field by field.
        opaque = np.dtype((np.void, window[0].itemsize))
        sizes = np.array([len(samples) for samples in window])
        counts = self._random.multinomial(_BATCH, sizes / sizes.sum())
        drawn = [
            samples.view(opaque)[self._random.integers(len(samples), size=count)]
            for samples, count in zip(window, counts, strict=True)
        ]
        return np.concatenate(drawn).view(window[0].dtype)

    def _losses(self, batch: Array) -> tuple[Tensor, Tensor, Tensor]:
        values, logits = self._model(batch["position"])
        policy, chances, finishes = (
            torch.from_numpy(batch[name].copy()) for name in ("policy", "chances", "finishes")
        )
        seated = torch.from_numpy(np.arange(SEATS) < batch["position"]["players"][:, None])
        finish_error = (values[:, FINISH : FINISH + SEATS] - finishes)[seated]
        return (
            _divergence(logits, policy),
            _divergence(values[:, :SEATS].masked_fill(~seated, ILLEGAL), chances),
            finish_error.square().mean(),
        )


def _divergence(logits: Tensor, target: Tensor) -> Tensor:
    """A chance with the luck taken out is right only on average, and may lie outside 0 to 1.

    One below zero stops pulling once the net is all but sure, or the loss would fall for ever.
    """
    likely, logs = target.clamp(0, 1), logits.log_softmax(1)
    logs = torch.where(target < 0, logs.clamp(min=math.log(_ALL_BUT_NO_CHANCE)), logs)
    return (torch.xlogy(likely, likely) - target * logs).sum() / len(target)
