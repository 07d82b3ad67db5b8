"""Nets as files: a NumPy `.npz` archive of half-precision matrices, with no pickle."""

import io
import json
import zipfile
import zlib
from collections.abc import Callable
from functools import cache, lru_cache, partial
from math import prod
from pathlib import Path

import numpy as np
from pydantic import TypeAdapter, ValidationError
from typing_extensions import TypedDict

from pragt.kernel.jit import Array
from pragt.kernel.net.architecture import FEATURE_TABLES, SHAPES, TRUNK, WIDTH, Weights
from pragt.kernel.net.fixed_point import Net, build_net
from pragt.locale import Message, PragtError
from pragt.rules.errors import quote
from pragt.rules.files import FilePath, file_fault, write_file

FORMAT = "pragt-net"
VERSION = 2

_SHIPPED = Path(__file__).parents[1] / "nets"
_LARGEST_BYTES = 10_000_000  # unpacked


class _Architecture(TypedDict):
    width: int
    trunk: int
    features: dict[str, dict[str, tuple[int, ...]]]  # by matrix: its blocks and their dimensions


def _architecture(version: int) -> _Architecture:
    features = {
        matrix: {
            name: block[1:] for name, (block, since) in table.blocks.items() if since <= version
        }
        for matrix, table in FEATURE_TABLES.items()
    }
    return {"width": WIDTH, "trunk": TRUNK, "features": features}


def shipped_path(players: int, steady: bool = False) -> Path:
    """The strongest net for that many players, or the steady one, which training never changes."""
    name = "two-players.npz" if players == 2 else "more-players.npz"
    return _SHIPPED / "steady" / name if steady else _SHIPPED / name


def shipped_net(players: int, steady: bool = False) -> Net:
    return _built(shipped_path(players, steady))


def net_source(path: FilePath | None, steady: bool = False) -> Callable[[int], Net]:
    """Gives the net for a number of players: the one in that file, or with None a shipped one."""
    if path is None:
        return partial(shipped_net, steady=steady)
    try:
        file = Path(path).stat()
    except (OSError, TypeError, ValueError) as error:
        raise _unreadable(path, error) from error
    net = _built_as_of(Path(path), (file.st_ino, file.st_mtime_ns, file.st_size))
    return lambda _: net


@lru_cache(maxsize=16)
def _built_as_of(path: Path, stamp: tuple[int, int, int]) -> Net:
    """Reading takes longer than a small search. A file that has changed gets another stamp."""
    return build_net(load_weights(path))


@cache
def _built(path: Path) -> Net:
    return build_net(load_weights(path))


def save_weights(path: FilePath, weights: Weights) -> None:
    matrices = {name: weights[name].astype(np.float16) for name in SHAPES}
    stated = np.array(json.dumps(_architecture(VERSION)))
    archive = io.BytesIO()
    np.savez_compressed(
        archive, allow_pickle=False, format=FORMAT, version=VERSION, architecture=stated, **matrices
    )
    write_file(path, archive.getvalue())


def load_weights(path: FilePath) -> Weights:
    """The file's net, with zeros for the features that it was made without."""
    try:
        stored = _read_archive(Path(path))
    except (
        OSError,
        TypeError,
        ValueError,
        EOFError,
        MemoryError,
        zipfile.BadZipFile,
        zlib.error,
    ) as error:
        raise _unreadable(path, error) from error
    features = _stated_architecture(stored, path)["features"]
    weights = {}
    for name, shape in SHAPES.items():
        rows = _rows_of(name, features.get(name, {}), path)
        matrix = stored.get(name, np.empty(0))
        fits = matrix.shape == (len(rows), shape[1]) and matrix.dtype.kind == "f"
        if not (fits and np.isfinite(matrix).all()):
            raise PragtError(Message("kernel.weights.bad_matrix", path=path, name=name))
        weights[name] = np.zeros(shape, matrix.dtype)
        weights[name][rows] = matrix
    return weights


def _unreadable(path: FilePath, error: Exception) -> PragtError:
    return PragtError(Message("kernel.weights.unreadable", path=path, cause=file_fault(error)))


def _stated_architecture(stored: dict[str, Array], path: FilePath) -> _Architecture:
    version = stored.get("version", np.array(None)).tolist()
    if str(stored.get("format")) != FORMAT or not isinstance(version, int):
        raise PragtError(Message("kernel.weights.foreign", path=path))
    if version > VERSION:
        raise PragtError(Message("kernel.weights.newer", path=path, version=version, known=VERSION))
    if version <= 1:
        return _architecture(1)
    try:
        stated = TypeAdapter(_Architecture).validate_json(str(stored.get("architecture")))
    except ValidationError:
        raise PragtError(Message("kernel.weights.foreign", path=path)) from None
    for size, known in (("width", WIDTH), ("trunk", TRUNK)):
        if dict(stated)[size] != known:
            raise PragtError(Message("kernel.weights.unknown_part", path=path, name=size))
    return stated


def _rows_of(name: str, blocks: dict[str, tuple[int, ...]], path: FilePath) -> list[int]:
    """Where each of a stored matrix's rows belongs."""
    if name not in FEATURE_TABLES:
        return list(range(SHAPES[name][0]))
    rows: list[int] = []
    for block_name, dimensions in blocks.items():
        known = FEATURE_TABLES[name].blocks.get(block_name)
        if known is None or known.block[1:] != dimensions:
            raise PragtError(
                Message("kernel.weights.unknown_part", path=path, name=quote(block_name))
            )
        rows += range(known.block[0], known.block[0] + prod(dimensions))
    return rows


def _read_archive(path: Path) -> dict[str, Array]:
    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > _LARGEST_BYTES:
            raise PragtError(Message("kernel.weights.foreign", path=path))
        return {
            name.removesuffix(".npy"): np.lib.format.read_array(archive.open(name))
            for name in archive.namelist()
        }
