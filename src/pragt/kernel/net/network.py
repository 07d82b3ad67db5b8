"""The network: from features to each seat's chances and the mover's taste for each action.

1. Every card becomes a vector, the sum of its feature rows.
2. Every colour gathers the cards that cost it or give it, through gates, and adds its own rows.
3. The cards and colours are pooled into a trunk of two layers, which gives the values.
4. An action is scored from the trunk and from the cards and colours that it touches.

`pragt.lab.training.model` is the same network in PyTorch and in floats, and a test holds the two
equal but for rounding.
"""

from typing import Protocol

import numpy as np

from pragt.kernel.game.actions import MOST_LEGAL
from pragt.kernel.game.lanes import GEM_COLOURS, count
from pragt.kernel.jit import Array, compiled, index_of, inlined, lowest_bit, record_type, wide
from pragt.kernel.net import features as f
from pragt.kernel.net import vectors as v
from pragt.kernel.net.architecture import POOLS, TRUNK, VALUES, WIDTH
from pragt.kernel.net.features import Features
from pragt.kernel.net.fixed_point import ONE, VALUE_SLOTS, Net
from pragt.kernel.net.vectors import Vector

_CARD_SUM, _CARD_MAXIMUM, _COLOUR_SUM = range(POOLS)
_PER_ONE = np.float32(1 / ONE)


class Activations(Protocol):
    """The fields of `ACTIVATIONS`. `values` and `logits` are the network's answer."""

    parts: Array
    gathered: Array
    pools: Array
    trunk: Array
    whole_values: Array
    values: Array
    logits: Array  # by index into the legal actions


ACTIVATIONS = record_type(
    ("parts", np.int16, (f.PARTS, WIDTH)),
    ("gathered", np.int16, (GEM_COLOURS, WIDTH)),
    ("pools", np.int16, (POOLS, WIDTH)),
    ("trunk", np.int16, (1, TRUNK)),
    ("whole_values", np.int16, (1, VALUE_SLOTS)),
    ("values", np.float32, VALUES),
    ("logits", np.float32, MOST_LEGAL),
)


@inlined
def _add_rows(start: Vector, matrix: Array, rows: Array, size: int) -> Vector:
    for index in range(size):
        start = v.add(start, v.load(matrix, rows[index]))
    return start


@inlined
def _read_stage(matrix: Array, features: Features) -> Vector:
    return _add_rows(v.zeros(matrix), matrix, features.stage[:], features.stage_size)


@inlined
def _mix(matrix: Array, start: int, shift: Array, inputs: Array, first: int, rows: int) -> Vector:
    """A dense layer over those rows of `inputs`, laid end to end. Pairs of zeros are skipped.

    Its weights begin at row `start` of the matrix.
    """
    sums, pairs_in_row = v.no_sums(matrix), inputs.shape[1] // 2
    for row in range(rows):
        left = v.live_pairs(inputs, first + row)
        while left:
            pair = lowest_bit(left)
            left &= left - 1
            weights = v.load(matrix, start + row * pairs_in_row + pair)
            sums = v.add_pair(sums, weights, v.pair_at(inputs, first + row, pair))
    return v.narrow(sums, shift)


@inlined
def _mix_in_halves(matrix: Array, shift: Array, inputs: Array) -> Vector:
    rows, middle = wide(inputs.shape[0]), wide(matrix.shape[0] // 2)
    first = _mix(matrix, wide(0), shift, inputs, wide(0), rows)
    return v.join(first, _mix(matrix, middle, shift, inputs, wide(0), rows))


@inlined
def _read_cards(net: Net, features: Features, out: Activations) -> None:
    stage = _read_stage(net.card_stage, features)
    for index in range(features.filled_size):
        slot = index_of(features.filled[index])
        rows, size = features.cards[slot], features.card_sizes[slot]
        v.store(out.parts, slot, v.relu(_add_rows(stage, net.card_rows, rows, size)))
    summed = largest = v.zeros(out.parts)
    for index in range(features.filled_size):
        card = v.load(out.parts, features.filled[index])
        summed, largest = v.add(summed, v.quarter(card)), v.maximum(largest, card)
    v.store(out.pools, _CARD_SUM, summed)
    v.store(out.pools, _CARD_MAXIMUM, largest)


@inlined
def _read_colours(net: Net, features: Features, out: Activations) -> None:
    for colour in range(GEM_COLOURS):
        gathered = v.zeros(out.parts)
        for index in range(features.filled_size):
            slot = index_of(features.filled[index])
            gate = v.load(net.gates, count(features.gates[slot], colour))
            gathered = v.add(gathered, v.high_product(v.load(out.parts, slot), gate))
        v.store(out.gathered, colour, gathered)
    # A loop of its own, so that `colour_mix` stays in the nearest cache.
    for colour in range(GEM_COLOURS):
        mixed = _mix(net.colour_mix, wide(0), net.colour_mix_shift, out.gathered, colour, wide(1))
        v.store(out.parts, f.FIRST_COLOUR_PART + colour, mixed)
    summed, stage = v.zeros(out.parts), _read_stage(net.colour_stage, features)
    for colour in range(GEM_COLOURS):
        part = v.add(stage, v.load(out.parts, f.FIRST_COLOUR_PART + colour))
        rows, size = features.colours[colour], features.colour_sizes[colour]
        part = v.relu(_add_rows(part, net.colour_rows, rows, size))
        v.store(out.parts, f.FIRST_COLOUR_PART + colour, part)
        summed = v.add(summed, part)
    v.store(out.pools, _COLOUR_SUM, summed)


@inlined
def _mix_trunk(matrix: Array, shift: Array, out: Activations) -> Vector:
    return _mix(matrix, wide(0), shift, out.trunk, wide(0), wide(1))


@inlined
def _read_whole(net: Net, features: Features, out: Activations) -> None:
    trunk = _mix_in_halves(net.trunk_mix, net.trunk_mix_shift, out.pools)
    trunk = v.add(trunk, _read_stage(net.trunk_stage, features))
    trunk = _add_rows(trunk, net.trunk_rows, features.game[:], features.game_size)
    v.store(out.trunk, 0, v.relu(trunk))
    deep = _mix_in_halves(net.deep_mix, net.deep_mix_shift, out.trunk)
    deep = v.add(deep, v.load(net.deep_bias, 0))
    v.store(out.trunk, 0, v.add(v.load(out.trunk, 0), v.relu(deep)))
    values = _mix_trunk(net.value_mix, net.value_mix_shift, out)
    v.store(out.whole_values, 0, v.add(values, v.load(net.value_bias, 0)))
    for index in range(VALUES):
        out.values[index] = out.whole_values[0, index] * _PER_ONE


@inlined
def _score_actions(net: Net, features: Features, out: Activations) -> None:
    context = _mix_trunk(net.context_mix, net.context_mix_shift, out)
    for index in range(features.legal_size):
        action = v.add(context, v.load(net.action_rows, features.actions[index, 0]))
        action = v.add(action, v.load(net.action_rows, features.actions[index, 1]))
        action = _add_rows(action, out.parts, features.parts[index], features.part_sizes[index])
        score = v.dot(v.relu(action), v.load(net.action_scores, features.kinds[index]))
        out.logits[index] = np.float32(score) * (_PER_ONE * _PER_ONE)


@compiled
def run_net(net: Net, features: Features, out: Activations) -> None:
    _read_cards(net, features, out)
    _read_colours(net, features, out)
    _read_whole(net, features, out)
    _score_actions(net, features, out)
