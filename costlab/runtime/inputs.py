"""Seeded argument values, ordinary and special."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum

import numpy as np
from numpy.random import Generator

from costlab.model.case import InputSpec
from costlab.runtime.arrays import from_npy
from costlab.runtime.elements import Array, Element, element, is_inexact, largest, smallest
from costlab.runtime.sparse import thinned


class InputKind(Enum):
    ORDINARY = "ordinary"
    """Floats between -1 and 1; integers of either sign up to 100, but not 0."""
    WHOLE = "small whole numbers"
    """From -3 to 3. Float sums and products of these are exact in any order."""
    WIDE = "wide-ranging"
    """Many magnitudes, halves, and multiples of the program's own constants."""
    SORTED = "sorted, of one sign"
    """A maximum then comes last, or first, and lies on one side of any wrong starting value."""
    ZEROS = "signed zeros"
    INFINITIES = "infinities"
    NANS = "NaNs"
    EXTREMES = "extreme integers"
    BOUNDARIES = "the programs' constants and their neighbours"
    HUGE = "large floats"
    """Up to the largest that is finite."""
    TINY = "tiny and denormal floats"


FLOAT_SPECIALS = (InputKind.ZEROS, InputKind.INFINITIES, InputKind.NANS)
SPECIALS = (*FLOAT_SPECIALS, InputKind.EXTREMES)
FOR_FLOATS = (*FLOAT_SPECIALS, InputKind.HUGE, InputKind.TINY)
_LARGEST_LANDMARK = 2**16


class Spread(Enum):
    """How the strides and offsets that a memref's type leaves open are chosen."""

    TIGHT = "contiguous"
    PADDED = "padded strides and an offset"
    REVERSED = "column-major strides and an offset"


@dataclass(frozen=True, eq=False)
class Inputs:
    """All that a caller decides about a call."""

    values: Sequence[Array]
    kind: InputKind = InputKind.ORDINARY
    label: str = InputKind.ORDINARY.value
    """What a report calls them."""
    spread: Spread = Spread.TIGHT
    aliased: tuple[int, ...] = ()
    """These arguments are one buffer, with the values of the first."""
    reach: Mapping[int, int] = field(default_factory=dict)
    """By argument, how many elements its buffer must have for a view of more than its shape."""
    earlier: tuple["Inputs", ...] = ()
    """Calls that are made first, for what they leave in the globals."""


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


def nearby(values: Array, element_name: str, rng: Generator) -> Array:
    """Floats within a factor of two, and integers within three."""
    with np.errstate(all="ignore"):
        if is_inexact(values):
            moved = values * rng.uniform(0.5, 2, values.shape)
        else:
            moved = values + rng.integers(-3, 4, values.shape).astype(values.dtype)
        return element(element_name).from_memory(np.asarray(moved).astype(values.dtype))


def _values(
    spec: InputSpec, rng: Generator, kind: InputKind, round: int, constants: Sequence[float]
) -> Array:
    type, count = element(spec.element), math.prod(spec.shape)
    if spec.file:
        return from_npy(spec.content, spec.element)
    if spec.values is not None:
        flat = np.resize(np.array(spec.values), count)
    elif spec.mask:
        flat = _mask(spec.shape, rng) == (spec.mask == "mask")
    elif spec.between and type.kind == "float":
        flat = _floats_between(spec.between, type, count, rng, kind, round, constants)
    elif spec.between:
        low, high = map(int, spec.between)
        flat = rng.integers(low, high, count, np.int64 if high < 2**63 else np.uint64, True)
    elif type.kind == "bool":
        flat = rng.integers(0, 2, count)
    elif type.kind == "integer":
        flat = _integers(type, count, rng, kind, round, constants)
    elif type.kind == "float":
        flat = _floats(type, count, rng, kind, round, constants)
    else:
        parts = [_floats(type, count, rng, kind, round, constants) for _ in ("real", "imaginary")]
        flat = np.stack(parts, axis=-1).view(np.complex128)
    with np.errstate(over="ignore"):
        values = type.cast(flat.reshape(spec.shape))
    is_first = kind is InputKind.ORDINARY and round == 0
    return values if spec.density is None else thinned(values, spec.density, rng, is_first)


def _mask(shape: Sequence[int], rng: Generator) -> Array:
    """Padding at the end, so that even under a causal mask each token sees the first."""
    *rows, length = shape or [1]
    kept = rng.integers(max((length + 1) // 2, 1), max(length, 2), (*rows, 1))
    return np.asarray(np.arange(length) < kept)


def _floats_between(
    ends: tuple[float, float],
    type: Element,
    count: int,
    rng: Generator,
    kind: InputKind,
    round: int,
    constants: Sequence[float],
) -> Array:
    """Of that kind, as far as the range has such values."""
    (low, high), share = ends, rng.random(count)
    uniform = np.clip(low * (1 - share) + high * share, low, high)  # Its width may overflow.
    if kind is InputKind.ORDINARY:
        return uniform
    special = _floats(type, count, rng, kind, round, (*constants, low, high))
    is_inside = (low <= special) & (special <= high) & (~np.signbit(special) | (low < 0))
    return np.where(is_inside, special, uniform)


def _floats(
    type: Element,
    count: int,
    rng: Generator,
    kind: InputKind,
    round: int,
    constants: Sequence[float],
) -> Array:
    if kind is InputKind.WHOLE:
        return rng.choice([-3.0, -2.0, -1.0, 1.0, 2.0, 3.0], count)
    values = rng.uniform(-1, 1, count)
    if kind is InputKind.SORTED:
        return _sorted(1 + np.abs(values), round) * (300 if round % 4 >= 2 else 1)
    if kind is InputKind.WIDE:
        moderate = (*_moderate(constants), 0.5, 2.5)
        landmarks = [c * k for k in (1, -1, 2, -2, 0.5, -0.5) for c in moderate]
        return _with_landmarks(values * 10 ** rng.uniform(-2, 2, count), landmarks, round, rng)
    if kind is InputKind.BOUNDARIES:
        return _at_boundaries(values, _float_boundaries(type, constants), round, rng)
    if kind in (InputKind.HUGE, InputKind.TINY):
        end = (largest if kind is InputKind.HUGE else smallest)(type.dtype)
        return np.copysign(_magnitudes_towards(end, count, round, rng), values)
    if kind not in FLOAT_SPECIALS or count == 0:
        return values
    # Specials crowd into one part of the array. Everywhere, they would mask every row of a sum.
    place = (np.arange(count) / count + (rng.random() if round else 0)) % 1
    if kind is InputKind.ZEROS:
        values = _mixed(values, [0.0, -0.0], np.where(place < 0.5, 1, 0.25), rng)
        return np.where(place < 0.25, -0.0, values)
    # With both signs, every sum is NaN.
    infinities = [[np.inf, -np.inf, np.inf, -np.inf, 0.0], [np.inf], [-np.inf]][round % 3]
    pool = [np.nan] if kind is InputKind.NANS else infinities
    return _mixed(values, pool, np.where(place < 0.5, 0.6, min(2 / count, 0.1)), rng)


def _magnitudes_towards(end: float, count: int, round: int, rng: Generator) -> Array:
    """They drift from 1 to `end` along the array, so that each row has a scale of its own.

    In every other round they keep to one scale, as the largest would swamp a sum of them all.
    """
    place = (np.arange(count) + rng.random(count)) / max(count, 1)
    place = (place * (round % 2 == 0) + (rng.random() if round else 0)) % 1
    # Squaring spends half of the array on the exponents at which `exp` and its kin give out.
    # The last sixteenth stays at the very end, where even a sum of two overflows.
    share = np.minimum(place * 16 / 15, 1) ** 2
    low, high = (0.5, 1) if end > 1 else (1, 16)
    return np.asarray(end**share * rng.uniform(low, high, count))


def _float_boundaries(type: Element, constants: Sequence[float]) -> Array:
    dtype = np.empty(0, type.dtype).real.dtype
    with np.errstate(over="ignore"):
        exact = np.array([sign * c for c in (*constants, 1) for sign in (1, -1)], float).astype(
            dtype
        )
    bits = exact[exact != 0].view(f"u{dtype.itemsize}")
    near = np.concatenate([(bits + 1).view(dtype), (bits - 1).view(dtype)]).astype(float)
    pool = np.concatenate([exact.astype(float), near])
    is_usable = np.isfinite(pool) & (np.abs(pool) >= smallest(dtype))
    return np.append(pool[is_usable], 0)


def _integer_boundaries(type: Element, constants: Sequence[float]) -> Array:
    least, greatest = type.limits
    whole = [int(constant) for constant in (*constants, 0)]
    near = (sign * c + step for sign in (1, -1) for step in (0, -1, 1) for c in whole)
    return np.array([n for n in dict.fromkeys(near) if least <= n <= greatest], type.dtype)


def _at_boundaries(values: Array, pool: Array, round: int, rng: Generator) -> Array:
    mixed = _mixed(values, pool, 0.8, rng)
    if rng.random() < 0.5:  # Go through them in turn, as chance would miss some.
        turn = round * values.size + np.arange(min(values.size, pool.size))
        mixed[: turn.size] = pool[turn % pool.size]
    return mixed


def _moderate(constants: Sequence[float]) -> list[float]:
    return sorted({abs(c) for c in constants if 1 / _LARGEST_LANDMARK < abs(c) < _LARGEST_LANDMARK})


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
        # Of every length, but mostly within a few bits of the longest.
        anything >>= (type.bits * rng.random(count) ** 4).astype(type.dtype)
        ends = [least, least, least + 1, max(least, -1), greatest - 1, greatest, greatest]
        return _mixed(anything, np.array(ends, dtype=type.dtype), 0.4, rng)
    if kind is InputKind.BOUNDARIES:
        small = _integers(type, count, rng, InputKind.ORDINARY, round, ()).astype(type.dtype)
        return _at_boundaries(small, _integer_boundaries(type, constants), round, rng)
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
    near = [
        sign * int(c) + step
        for step in (0, 1, -1)
        for sign in (1, -1)
        for c in _moderate(constants)
    ]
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
    return falling if round % 2 else -falling


def _mixed(
    values: Array, pool: Sequence[float] | Array, share: float | Array, rng: Generator
) -> Array:
    if len(pool) == 0:
        return values
    return np.where(rng.random(values.size) < share, rng.choice(pool, values.size), values)
