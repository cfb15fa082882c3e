"""Sparse tensors as dense arrays, and as the buffers that compiled code takes and gives."""

import math
from collections.abc import Sequence
from itertools import takewhile

import numpy as np
from numpy.random import Generator

from costlab.model.sparse import Encoding, Level
from costlab.runtime.elements import Array, element
from costlab.support.errors import Failure

# In turn, after the stated one. Two thin patterns seldom meet, and a thick one has no empty row.
_OTHER_DENSITIES = (0.5, 1.0, 0.25, 0.75)


def thinned(values: Array, density: float, rng: Generator, is_first: bool) -> Array:
    """With zeros in all but that share of the places. Only the first call keeps to it."""
    share = density if is_first else rng.choice([density, *_OTHER_DENSITIES])
    is_kept = np.zeros(values.size, bool)
    is_kept[rng.choice(values.size, math.ceil(round(share * values.size, 6)), replace=False)] = True
    return np.where(is_kept.reshape(values.shape), values, np.zeros((), values.dtype))


def pack(values: Array, encoding: Encoding, with_zeros: bool = False) -> list[Array]:
    """Its buffers, and then its sizes. `with_zeros` stores a third of the zeros too."""
    bytes_of = np.ascontiguousarray(values).reshape(-1, 1).view(np.uint8)
    is_stored = bytes_of.any(axis=1)  # So -0.0 is stored.
    if with_zeros:
        is_stored |= np.random.default_rng(0).random(values.size) < 1 / 3
    sizes = [_level_size(level, values.shape) for level in encoding.levels]
    places = np.nonzero(is_stored.reshape(values.shape))
    coordinates = np.array([_coordinates(level, places) for level in encoding.levels])
    # What a ragged edge leaves outside the last whole block cannot be stored.
    order = np.lexsort(coordinates[::-1])
    order = order[(coordinates.T[order] < sizes).all(axis=1)]
    coordinates = coordinates[:, order]

    stored: dict[tuple[str, int], Array] = {}
    parents, count = np.zeros(order.size, np.int64), 1
    for number, (level, own) in enumerate(zip(encoding.levels, coordinates, strict=True)):
        if level.format == "dense":
            parents, count = parents * sizes[number] + own, count * sizes[number]
            continue
        # A level that may repeat has an entry for each one of the singletons below it.
        below = takewhile(lambda each: each.format == "singleton", encoding.levels[number + 1 :])
        key = np.vstack([parents, coordinates[number : number + 1 + len(list(below))]])
        is_new = np.diff(key, prepend=-1).any(axis=0)
        stored["coordinates", number] = own[is_new]
        starts = np.searchsorted(parents[is_new], np.arange(count + 1))
        is_loose = level.format == "loose_compressed"
        stored["positions", number] = starts.repeat(2)[1:-1] if is_loose else starts
        parents, count = np.cumsum(is_new) - 1, int(is_new.sum())
    numbers = np.zeros(count, values.dtype)
    numbers[parents] = values[places][order]

    buffers = []
    for field in encoding.fields[:-1]:
        flat = np.stack([stored[field.kind, n] for n in field.levels], axis=-1).ravel()
        is_position = field.kind == "positions"
        buffers.append(
            _fitted(flat, encoding.position_type if is_position else encoding.coordinate_type)
        )
    buffers.append(numbers)
    return [*buffers, np.array([*sizes, *(each.size for each in buffers)], np.int64)]


def unpack(parts: Sequence[Array], encoding: Encoding, shape: Sequence[int | None]) -> Array:
    """The inverse of `pack`. `shape` is the type's."""
    try:
        return _unpack(parts, encoding, shape)
    except (IndexError, ValueError):
        problem = "the program made a sparse tensor whose positions or coordinates are out of range"
        raise Failure("unsupported", problem) from None


def _unpack(parts: Sequence[Array], encoding: Encoding, declared: Sequence[int | None]) -> Array:
    *buffers, numbers, sizes = parts
    stored: dict[tuple[str, int], Array] = {}
    for field, buffer in zip(encoding.fields, buffers, strict=False):
        unsigned = buffer.view(f"u{buffer.itemsize}").astype(np.int64)
        for column, number in enumerate(field.levels):
            stored[field.kind, number] = unsigned[column :: len(field.levels)]

    at, places = np.zeros(1, np.int64), np.zeros((len(declared), 1), np.int64)
    found = [1] * len(declared)
    for number, level in enumerate(encoding.levels):
        assert level.dimension is not None
        size = int(sizes[number])
        found[level.dimension] *= size
        if level.format == "dense":
            starts, counts = at * size, np.full(at.size, size)
        elif level.format == "singleton":
            starts, counts = at, np.ones_like(at)
        else:
            positions = stored["positions", number]
            first = 2 * at if level.format == "loose_compressed" else at
            starts, counts = positions[first], positions[first + 1] - positions[first]
            if counts.sum() > stored["coordinates", number].size:
                raise IndexError
        within = np.arange(counts.sum()) - (np.cumsum(counts) - counts).repeat(counts)
        at, places = starts.repeat(counts) + within, places.repeat(counts, axis=1)
        own = within if level.format == "dense" else stored["coordinates", number][at]
        places[level.dimension] += own * level.floordiv
    shape = [size if fixed is None else fixed for fixed, size in zip(declared, found, strict=True)]
    values = np.zeros(shape, numbers.dtype)
    values[tuple(places)] = numbers[at]
    return values


def _level_size(level: Level, shape: Sequence[int]) -> int:
    assert level.dimension is not None
    return level.mod or shape[level.dimension] // level.floordiv


def _coordinates(level: Level, places: Sequence[Array]) -> Array:
    assert level.dimension is not None
    own = places[level.dimension]
    return own % level.mod if level.mod else own // level.floordiv


def _fitted(numbers: Array, type: str) -> Array:
    integer = element(type)
    if numbers.size and int(numbers.max()) >> integer.bits:
        problem = f"a sparse argument needs a position or coordinate of {numbers.max()}"
        raise Failure("unsupported", f"{problem}, which {type} cannot hold; use a smaller --input")
    return numbers.astype(integer.dtype)
