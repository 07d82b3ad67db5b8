"""The arrays and records that Python hands to compiled code."""

from typing import Any

import numpy as np
from numba import types
from numba.core import cgutils
from numpy.typing import NDArray

from pragt.kernel.compiler import intrinsic

Array = NDArray[Any]

_CACHE_LINE = 64


def new_record(dtype: np.dtype[np.void]) -> Any:
    """One zeroed record, which starts on a cache line so that no vector load straddles two."""
    memory = np.zeros(dtype.itemsize + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    return memory[start : start + dtype.itemsize].view(dtype).view(np.recarray)[0]


def record_type(*fields: tuple[Any, ...]) -> np.dtype[np.void]:
    """A record's layout. Compiled code gets a pointer to it, and Python reads its attributes."""
    return np.dtype((np.record, np.dtype(list(fields), align=True)))


@intrinsic
def copy(_: Any, target: Any, source: Any) -> Any:
    """Overwrites one record with another, as one block where Numba would move single bytes."""

    def generate(context: Any, builder: Any, _: Any, pointers: Any) -> None:
        cgutils.raw_memcpy(builder, *pointers, context.get_constant(types.intp, target.size), 1)

    return types.void(target, source), generate


@intrinsic
def clear(_: Any, target: Any) -> Any:
    """Sets every byte of a record to zero."""

    def generate(context: Any, builder: Any, _: Any, pointers: Any) -> None:
        cgutils.memset(builder, pointers[0], context.get_constant(types.intp, target.size), 0)

    return types.void(target), generate
