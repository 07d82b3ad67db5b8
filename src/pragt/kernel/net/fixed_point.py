"""A net in 16-bit whole numbers, which halves the memory to read and the multiplications to do."""

from math import prod
from typing import Protocol

import numpy as np

from pragt.kernel.jit import Array, new_record, record_type
from pragt.kernel.net.architecture import SHAPES, WIDTH, Weights
from pragt.kernel.net.features import FINISH_RACE

ONE = 2048  # so an activation lies between -16 and 16; trained nets stay within 10
VALUE_SLOTS = 32  # the values, padded to the narrowest vector

_LARGEST = 2**15 - 1
_MOST_SHIFT = 13  # leaves a 32-bit sum room for results up to 128
_DENSE = [name for name in SHAPES if name.endswith("_mix")]
# The sums of these layers would not fit AVX2's registers, so half of their outputs are stored, and
# worked out, before the other half.
_HALVED = ("trunk_mix", "deep_mix")


def _stored_shape(name: str) -> tuple[int, int]:
    rows, columns = SHAPES[name]
    columns = max(columns, VALUE_SLOTS)
    return (rows // 2, columns * 2) if name in _DENSE and name not in _HALVED else (rows, columns)


NET = record_type(
    *((name, np.int16, _stored_shape(name)) for name in SHAPES),
    *((f"{name}_shift", np.int32) for name in _DENSE),
    ("reads_plans", np.bool_),  # a net that was trained without them is spared the work
)


class Net(Protocol):
    """A record of type `NET`. A dense layer's weights are 2 ** its `_shift` times too large."""

    reads_plans: np.bool_

    def __getattr__(self, name: str) -> Array: ...


def build_net(weights: Weights) -> Net:
    matrices = {name: weights[name].astype(np.float64) for name in SHAPES}
    # Two inputs come in other units than ONE, and the weights that read them make up for it:
    # what a colour gathers through the gates, and the sum of the cards, which is quartered.
    gate_unit = _LARGEST / max(np.abs(matrices["gates"]).max(), 1)
    matrices["colour_mix"] *= 2**16 / gate_unit
    matrices["trunk_mix"][:WIDTH] *= 4
    net = new_record(NET)
    for name, matrix in matrices.items():
        matrix = np.pad(matrix, [(0, 0), (0, max(VALUE_SLOTS - matrix.shape[1], 0))])
        unit = gate_unit if name == "gates" else ONE
        if name in _DENSE:
            room = _LARGEST / max(np.abs(matrix).max(), 1)
            net[f"{name}_shift"] = shift = int(np.clip(np.log2(room), 0, _MOST_SHIFT))
            unit = 2**shift
            matrix = np.stack([matrix[::2], matrix[1::2]], axis=2).reshape(len(matrix) // 2, -1)
        if name in _HALVED:
            matrix = np.vstack(np.hsplit(matrix, 2))
        net[name][:] = np.clip(np.rint(matrix * unit), -_LARGEST, _LARGEST)
    net["reads_plans"] = weights["trunk_rows"][FINISH_RACE[0] :][: prod(FINISH_RACE[1:])].any()
    built: Net = net
    return built
