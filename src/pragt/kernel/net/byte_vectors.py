"""Sixteen small counts as a single value, with arithmetic on all of them at once.

Numba's own vectoriser leaves such short loops alone, and they then take ten times as long.
A count lies between 0 and 127, and a matrix is an int8 field of a record with 16 columns.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils

from pragt.kernel.jit import intrinsic
from pragt.kernel.net.vectors import VectorType, call_llvm, chunkwise, lanewise, row_pointer

_LENGTH = 16
_BYTE, _LONG = ir.IntType(8), ir.IntType(32)
_BYTES = ir.VectorType(_BYTE, _LENGTH)
_VECTOR = VectorType(_BYTES, 1)

add = lanewise("sadd.sat")
excess = lanewise("usub.sat")  # the difference, but never below zero
minimum = lanewise("umin")
maximum = lanewise("umax")


@intrinsic
def load(_: Any, matrix: Any, row: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        pointer = row_pointer(context, builder, matrix, values, _BYTES)
        return cgutils.pack_array(builder, [builder.load(pointer, align=1)])

    return _VECTOR(matrix, types.intp), generate


@intrinsic
def store(_: Any, matrix: Any, row: Any, vector: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, values: Any) -> None:
        pointer = row_pointer(context, builder, matrix, values, _BYTES)
        builder.store(builder.extract_value(values[2], 0), pointer, 1)

    return types.void(matrix, types.intp, _VECTOR), generate


def _spread(builder: Any, count: Any) -> Any:
    one = builder.insert_element(_BYTES(None), count, _LONG(0))
    return builder.shuffle_vector(one, one, ir.VectorType(_LONG, _LENGTH)(None))


@intrinsic
def all_of(_: Any, count: Any) -> Any:
    def generate(_: Any, builder: Any, __: Any, values: Any) -> Any:
        return cgutils.pack_array(builder, [_spread(builder, values[0])])

    return _VECTOR(types.int8), generate


@intrinsic
def all_but(_: Any, place: Any) -> Any:
    """Zero in that place alone."""

    def generate(_: Any, builder: Any, __: Any, values: Any) -> Any:
        places = _BYTES(list(range(_LENGTH)))
        return cgutils.pack_array(builder, [builder.xor(places, _spread(builder, values[0]))])

    return _VECTOR(types.int8), generate


@intrinsic
def where(_: Any, condition: Any, first: Any, second: Any) -> Any:
    """The count of `first` where that of `condition` is not zero, and else that of `second`."""

    def generate(_: Any, builder: Any, __: Any, values: Any) -> Any:
        def choose(flags: Any, one: Any, other: Any) -> Any:
            return builder.select(builder.icmp_unsigned("!=", flags, _BYTES(None)), one, other)

        return chunkwise(builder, choose, *values)

    return _VECTOR(_VECTOR, _VECTOR, _VECTOR), generate


@intrinsic
def least(_: Any, vector: Any) -> Any:
    def generate(_: Any, builder: Any, __: Any, values: Any) -> Any:
        counts = builder.extract_value(values[0], 0)
        return call_llvm(builder, "vector.reduce.umin", counts, returns=_BYTE)

    return types.int8(_VECTOR), generate
