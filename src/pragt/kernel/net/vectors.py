"""Whole rows of a matrix of 16-bit numbers as single values, so that sums stay in registers.

Numba's own vectoriser would write a sum to memory after every row. A vector here is a run of
64-byte chunks, which LLVM maps to whatever registers the processor has. A matrix must be a
two-dimensional int16 field of a record, as only then is its width known while compiling.

Sums of 16-bit numbers stop at the limits and never wrap round. Products are summed in 32 bits.
"""

from collections.abc import Callable
from functools import reduce
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import models, register_model

from pragt.kernel.jit import intrinsic

Vector = Any

_LANES = 32
_SHORT, _LONG = ir.IntType(16), ir.IntType(32)
_SHORTS = ir.VectorType(_SHORT, _LANES)
_LONGS = ir.VectorType(_LONG, _LANES // 2)
_WIDENED = ir.VectorType(_LONG, _LANES)
_ALIGNMENT = 2


class VectorType(types.Type):  # type: ignore[misc]
    def __init__(self, chunk: Any, chunks: int) -> None:
        self.chunk, self.chunks = chunk, chunks
        super().__init__(name=f"pragt.vector({chunks} x {chunk})")


@register_model(VectorType)
class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, vector: VectorType) -> None:
        super().__init__(manager, vector, ir.ArrayType(vector.chunk, vector.chunks))


def _row_type(matrix: Any, chunk: Any = _SHORTS) -> VectorType:
    return VectorType(chunk, matrix.shape[1] // _LANES)


def row_pointer(context: Any, builder: Any, matrix: Any, values: Any, kind: Any) -> Any:
    data = context.make_array(matrix)(context, builder, values[0]).data
    row = builder.gep(data, [builder.mul(values[1], values[1].type(matrix.shape[1]))])
    return builder.bitcast(row, kind.as_pointer())


def _chunk_pointers(context: Any, builder: Any, matrix: Any, values: Any) -> list[Any]:
    first = row_pointer(context, builder, matrix, values, _SHORTS)
    return [builder.gep(first, [_LONG(at)]) for at in range(_row_type(matrix).chunks)]


def chunkwise(builder: Any, operation: Callable[..., Any], *vectors: Any) -> Any:
    chunks = zip(*(cgutils.unpack_tuple(builder, vector) for vector in vectors), strict=True)
    return cgutils.pack_array(builder, [operation(*operands) for operands in chunks])


def call_llvm(builder: Any, name: str, *operands: Any, returns: Any = None) -> Any:
    kind = operands[0].type
    signature = ir.FunctionType(returns or kind, [operand.type for operand in operands])
    name = f"llvm.{name}.v{kind.count}{kind.element}"
    return builder.call(cgutils.get_or_insert_function(builder.module, signature, name), operands)


def _lanes(builder: Any, first: Any, second: Any, lanes: range | list[int]) -> Any:
    return builder.shuffle_vector(first, second, ir.VectorType(_LONG, len(lanes))(list(lanes)))


def _in_every_lane(builder: Any, number: Any) -> Any:
    one = builder.insert_element(_LONGS(None), number, _LONG(0))
    return _lanes(builder, one, one, [0] * _LONGS.count)


def _products(builder: Any, first: Any, second: Any) -> Any:
    return builder.mul(builder.sext(first, _WIDENED), builder.sext(second, _WIDENED))


def _paired_products(builder: Any, first: Any, second: Any) -> Any:
    """Multiplies, and adds each even lane to the next. LLVM makes this one instruction on x86."""
    products = _products(builder, first, second)
    even, odd = (_lanes(builder, products, products, range(at, _LANES, 2)) for at in (0, 1))
    return builder.add(even, odd)


def lanewise(name: str) -> Callable[..., Any]:
    def operation(_: Any, first: Any, second: Any) -> Any:
        def generate(_: Any, builder: Any, __: Any, values: Any) -> Any:
            return chunkwise(builder, lambda *chunks: call_llvm(builder, name, *chunks), *values)

        return first(first, first), generate

    return intrinsic(operation)


add = lanewise("sadd.sat")
maximum = lanewise("smax")


@intrinsic
def load(_: Any, matrix: Any, row: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        pointers = _chunk_pointers(context, builder, matrix, values)
        return cgutils.pack_array(builder, [builder.load(at, align=_ALIGNMENT) for at in pointers])

    return _row_type(matrix)(matrix, types.intp), generate


@intrinsic
def store(_: Any, matrix: Any, row: Any, vector: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, values: Any) -> None:
        for at, pointer in enumerate(_chunk_pointers(context, builder, matrix, values)):
            builder.store(builder.extract_value(values[2], at), pointer, _ALIGNMENT)

    return types.void(matrix, types.intp, _row_type(matrix)), generate


@intrinsic
def zeros(_: Any, matrix: Any) -> Any:
    """A vector as wide as the matrix."""
    vector = _row_type(matrix)
    return vector(matrix), lambda context, *_: context.get_value_type(vector)(None)


@intrinsic
def join(_: Any, first: Any, second: Any) -> Any:
    def generate(_: Any, builder: Any, __: Any, values: Any) -> Any:
        chunks = [chunk for vector in values for chunk in cgutils.unpack_tuple(builder, vector)]
        return cgutils.pack_array(builder, chunks)

    return VectorType(first.chunk, first.chunks + second.chunks)(first, second), generate


@intrinsic
def relu(_: Any, vector: Any) -> Any:
    def generate(_: Any, builder: Any, __: Any, values: Any) -> Any:
        return chunkwise(builder, lambda c: call_llvm(builder, "smax", c, _SHORTS(None)), values[0])

    return vector(vector), generate


@intrinsic
def quarter(_: Any, vector: Any) -> Any:
    """Of lanes that are not negative. It is rounded, or the errors of a sum would all add up."""

    def generate(_: Any, builder: Any, __: Any, values: Any) -> Any:
        two = _SHORTS([2] * _LANES)
        return chunkwise(builder, lambda c: builder.lshr(builder.add(c, two), two), values[0])

    return vector(vector), generate


@intrinsic
def high_product(_: Any, first: Any, second: Any) -> Any:
    """The upper 16 bits of each lane's product, rounded."""

    def generate(_: Any, builder: Any, __: Any, values: Any) -> Any:
        def high(one: Any, other: Any) -> Any:
            shifted = builder.lshr(_products(builder, one, other), _WIDENED([16] * _LANES))
            carry = builder.lshr(builder.mul(one, other), _SHORTS([15] * _LANES))
            return builder.add(builder.trunc(shifted, _SHORTS), carry)

        return chunkwise(builder, high, *values)

    return first(first, first), generate


@intrinsic
def dot(_: Any, first: Any, second: Any) -> Any:
    def generate(_: Any, builder: Any, __: Any, values: Any) -> Any:
        products = chunkwise(builder, lambda *c: _paired_products(builder, *c), *values)
        summed = reduce(builder.add, cgutils.unpack_tuple(builder, products))
        return call_llvm(builder, "vector.reduce.add", summed, returns=_LONG)

    return types.int32(first, first), generate


# A dense layer takes its inputs two at a time. So a row of its matrix holds the weights of a pair
# of inputs, side by side for each output.


@intrinsic
def live_pairs(_: Any, matrix: Any, row: Any) -> Any:
    """A bit for each pair of neighbours in the row, set unless both are zero."""

    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        pairs = ir.VectorType(_LONG, matrix.shape[1] // 2)
        row = builder.load(row_pointer(context, builder, matrix, values, pairs), align=_ALIGNMENT)
        bits = builder.bitcast(builder.icmp_signed("!=", row, pairs(None)), ir.IntType(pairs.count))
        return builder.zext(bits, ir.IntType(64))

    return types.int64(matrix, types.intp), generate


@intrinsic
def pair_at(_: Any, matrix: Any, row: Any, pair: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        first = row_pointer(context, builder, matrix, values, _LONG)
        return builder.load(builder.gep(first, [values[2]]), align=_ALIGNMENT)

    return types.int32(matrix, types.intp, types.intp), generate


@intrinsic
def no_sums(_: Any, matrix: Any) -> Any:
    """A 32-bit zero for each output of a dense layer."""
    sums = _row_type(matrix, _LONGS)
    return sums(matrix), lambda context, *_: context.get_value_type(sums)(None)


@intrinsic
def add_pair(_: Any, sums: Any, weights: Any, pair: Any) -> Any:
    def generate(_: Any, builder: Any, __: Any, values: Any) -> Any:
        inputs = builder.bitcast(_in_every_lane(builder, values[2]), _SHORTS)

        def weigh(running: Any, chunk: Any) -> Any:
            return builder.add(running, _paired_products(builder, chunk, inputs))

        return chunkwise(builder, weigh, values[0], values[1])

    return sums(sums, weights, types.int32), generate


@intrinsic
def narrow(_: Any, sums: Any, shift: Any) -> Any:
    """The sums without their lowest `shift` bits, as 16-bit numbers."""

    def generate(_: Any, builder: Any, __: Any, values: Any) -> Any:
        by = _in_every_lane(builder, values[1])
        halves = [builder.ashr(half, by) for half in cgutils.unpack_tuple(builder, values[0])]
        chunks = []
        for first, second in zip(halves[::2], halves[1::2], strict=True):
            whole = _lanes(builder, first, second, range(_LANES))
            whole = call_llvm(builder, "smin", whole, _WIDENED([2**15 - 1] * _LANES))
            whole = call_llvm(builder, "smax", whole, _WIDENED([-(2**15)] * _LANES))
            chunks.append(builder.trunc(whole, _SHORTS))
        return cgutils.pack_array(builder, chunks)

    return VectorType(_SHORTS, sums.chunks // 2)(sums, types.int32), generate
