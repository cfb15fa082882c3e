"""Seeded argument values, ordinary and special."""

import math
from collections.abc import Sequence
from enum import Enum

import numpy as np
from numpy.random import Generator

from costlab.model.case import InputSpec
from costlab.runtime.arrays import from_npy
from costlab.runtime.elements import Array, Element, element, epsilon, is_inexact


class InputKind(Enum):
    ORDINARY = "ordinary"
    """Floats between -1 and 1; integers of either sign up to 100, but not 0."""
    WHOLE = "small whole numbers"
    """From -3 to 3. Float sums and products of these are exact in any order."""
    WIDE = "wide-ranging"
    """Many magnitudes, and the program's own constants with their neighbours."""
    SORTED = "sorted, of one sign"
    """A maximum then comes last, or first, and lies on one side of any wrong starting value."""
    ZEROS = "signed zeros"
    INFINITIES = "infinities"
    NANS = "NaNs"
    EXTREMES = "extreme integers"


FLOAT_SPECIALS = (InputKind.ZEROS, InputKind.INFINITIES, InputKind.NANS)
SPECIALS = (*FLOAT_SPECIALS, InputKind.EXTREMES)


def generate(
    specs: Sequence[InputSpec],
    seed: int,
    kind: InputKind = InputKind.ORDINARY,
    round: int = 0,
    constants: Sequence[float] = (),
) -> list[Array]:
    """Each argument has a stream of its own, so changing one spec leaves the others' values."""
    stream = [seed, list(InputKind).index(kind), round]
    return [
        _values(spec, np.random.default_rng([*stream, position]), kind, round, constants)
        for position, spec in enumerate(specs)
    ]


def nudged(values: Sequence[Array], seed: int, steps: int) -> list[Array]:
    """Floats moved by about `steps` units in the last place, the same way for the same seed."""
    rng = np.random.default_rng(seed)
    return [
        np.asarray(
            array * (1 + rng.choice([-steps, steps], array.shape) * epsilon(array.dtype))
        ).astype(array.dtype)
        if is_inexact(array)
        else array
        for array in values
    ]


def _values(
    spec: InputSpec, rng: Generator, kind: InputKind, round: int, constants: Sequence[float]
) -> Array:
    type, count = element(spec.element), math.prod(spec.shape)
    if spec.file:
        return from_npy(spec.content, spec.element)
    if spec.values is not None:
        flat = np.resize(np.array(spec.values), count)
    elif spec.between:
        flat = rng.integers(*spec.between, count, endpoint=True)
    elif type.kind == "bool":
        flat = rng.integers(0, 2, count)
    elif type.kind == "integer":
        flat = _integers(type, count, rng, kind, round, constants)
    elif type.kind == "float":
        flat = _floats(count, rng, kind, round, constants)
    else:
        parts = [_floats(count, rng, kind, round, constants) for _ in ("real", "imaginary")]
        flat = np.stack(parts, axis=-1).view(np.complex128)
    with np.errstate(over="ignore"):
        return type.from_memory(flat.astype(type.dtype).reshape(spec.shape))


def _floats(
    count: int, rng: Generator, kind: InputKind, round: int, constants: Sequence[float]
) -> Array:
    if kind is InputKind.WHOLE:
        return rng.choice([-3.0, -2.0, -1.0, 1.0, 2.0, 3.0], count)
    values = rng.uniform(-1, 1, count)
    if kind is InputKind.SORTED:
        return _sorted(1 + np.abs(values), round) * (300 if round % 3 == 2 else 1)
    if kind is InputKind.WIDE:
        landmarks = [c * k for k in (1, -1, 2, -2, 0.5, -0.5) for c in (*constants, 0.5, 2.5)]
        return _with_landmarks(values * 10 ** rng.uniform(-2, 2, count), landmarks, round, rng)
    if kind not in FLOAT_SPECIALS or count == 0:
        return values
    # Specials crowd into one part of the array. Everywhere, they would mask every row of a sum.
    place = (np.arange(count) / count + (rng.random() if round else 0)) % 1
    if kind is InputKind.ZEROS:
        values = _mixed(values, [0.0, -0.0], np.where(place < 0.5, 1, 0.25), rng)
        return np.where(place < 0.25, -0.0, values)
    pool = [np.nan] if kind is InputKind.NANS else [np.inf, -np.inf, np.inf, -np.inf, 0.0]
    return _mixed(values, pool, np.where(place < 0.5, 0.6, min(2 / count, 0.1)), rng)


def _integers(
    type: Element,
    count: int,
    rng: Generator,
    kind: InputKind,
    round: int,
    constants: Sequence[float],
) -> Array:
    least, greatest = type.limits
    if kind is InputKind.EXTREMES:
        anything = rng.integers(least, greatest, count, dtype=type.dtype, endpoint=True)
        ends = np.array([least, least + 1, greatest - 1, greatest], dtype=type.dtype)
        return _mixed(anything, ends, 0.5, rng)
    if kind is InputKind.WHOLE:
        return rng.integers(max(least, -3), min(greatest, 3), count, endpoint=True)
    # Below the square root of the range, a product of two does not overflow. That is for EXTREMES.
    reach = math.isqrt(greatest) if kind is InputKind.WIDE else min(math.isqrt(greatest), 100)
    signs: Array = rng.choice([-1, 1] if least < 0 else [1], count)
    if kind is not InputKind.WIDE:
        sizes = rng.integers(1, reach, count, endpoint=True)
        return (
            _sorted(sizes, round if least < 0 else 1) if kind is InputKind.SORTED else signs * sizes
        )
    values = signs * np.rint(reach ** rng.random(count)).astype(np.int64)
    near = [sign * int(c) + step for step in (0, 1, -1) for sign in (1, -1) for c in constants]
    return _with_landmarks(
        values, [n for n in near if n and least // 2 < n < greatest // 2], round, rng
    )


def _with_landmarks(values: Array, landmarks: Sequence[float], round: int, rng: Generator) -> Array:
    mixed = _mixed(values, landmarks, 0.25, rng)
    if landmarks and round % 2:  # A scalar has too few draws to leave the likeliest to chance.
        mixed[:1] = landmarks[round // 2 % len(landmarks)]
    return mixed


def _sorted(sizes: Array, round: int) -> Array:
    falling = np.sort(sizes)[::-1]
    return falling if round % 3 == 1 else -falling


def _mixed(
    values: Array, pool: Sequence[float] | Array, share: float | Array, rng: Generator
) -> Array:
    if len(pool) == 0:
        return values
    return np.where(rng.random(values.size) < share, rng.choice(pool, values.size), values)
