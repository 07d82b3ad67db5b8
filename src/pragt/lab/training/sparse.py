"""The network's two sparse operations, for which PyTorch's own are slow on a CPU."""

from typing import Any

import numpy as np
import torch
from torch import Tensor

from pragt.kernel.arrays import Array
from pragt.kernel.compiler import compiled


@compiled
def _sum_rows(table: Array, rows: Array, sizes: Array, out: Array) -> None:
    for item in range(len(out)):
        for index in range(sizes[item]):
            source, target = table[rows[item, index]], out[item]
            for column in range(len(target)):
                target[column] += source[column]


@compiled
def _spread_rows(gradient: Array, rows: Array, sizes: Array, table: Array) -> None:
    for item in range(len(gradient)):
        for index in range(sizes[item]):
            source, target = gradient[item], table[rows[item, index]]
            for column in range(len(target)):
                target[column] += source[column]


@compiled
def _gather(cards: Array, gates: Array, rows: Array, out: Array) -> None:
    for item, slot, colour in np.ndindex(rows.shape):
        card, gate, target = cards[item, slot], gates[rows[item, slot, colour]], out[item, colour]
        for column in range(len(target)):
            target[column] += card[column] * gate[column]


@compiled
def _scatter(
    gradient: Array, cards: Array, gates: Array, rows: Array, to_cards: Array, to_gates: Array
) -> None:
    for item, slot, colour in np.ndindex(rows.shape):
        row, source = rows[item, slot, colour], gradient[item, colour]
        card, gate = cards[item, slot], gates[row]
        to_card, to_gate = to_cards[item, slot], to_gates[row]
        for column in range(len(source)):
            to_card[column] += source[column] * gate[column]
        for column in range(len(source)):
            to_gate[column] += source[column] * card[column]


def _array(tensor: Tensor) -> Array:
    array: Array = tensor.detach().contiguous().numpy()
    return array


class _SumRows(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(context: Any, table: Tensor, rows: Array, sizes: Array) -> Tensor:
        context.inputs = (table.shape, rows, sizes)
        out = torch.zeros(len(rows), table.shape[1])
        _sum_rows(_array(table), rows, sizes, out.numpy())
        return out

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        shape, rows, sizes = context.inputs
        to_table = torch.zeros(shape)
        _spread_rows(_array(gradient), rows, sizes, to_table.numpy())
        return to_table, None, None


class _Gather(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(context: Any, cards: Tensor, gates: Tensor, rows: Array) -> Tensor:
        context.inputs = (_array(cards), _array(gates), rows)
        out = torch.zeros(len(rows), rows.shape[2], cards.shape[2])
        _gather(_array(cards), _array(gates), rows, out.numpy())
        return out

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, Tensor, None]:
        cards, gates, rows = context.inputs
        to_cards, to_gates = torch.zeros(cards.shape), torch.zeros(gates.shape)
        _scatter(_array(gradient), cards, gates, rows, to_cards.numpy(), to_gates.numpy())
        return to_cards, to_gates, None


def sum_rows(table: Tensor, rows: Array, sizes: Array | None = None) -> Tensor:
    """For each list in the last axis of `rows`, the sum of the table's rows that it names.

    Only the first `sizes` of each list count, or all of them.
    """
    lists = np.ascontiguousarray(rows, np.int32).reshape(-1, rows.shape[-1])
    lengths = np.full(len(lists), lists.shape[1]) if sizes is None else sizes.ravel()
    return _SumRows.apply(table, lists, lengths.astype(np.int32)).view(*rows.shape[:-1], -1)


def gather_by_colour(cards: Tensor, gates: Tensor, rows: Array) -> Tensor:
    """For each colour, the sum over the slots of `cards[slot] * gates[rows[slot, colour]]`."""
    return _Gather.apply(cards, gates, np.ascontiguousarray(rows))
