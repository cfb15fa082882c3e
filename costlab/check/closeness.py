"""How two arrays differ: not at all, by rounding, on special values, or plainly."""

from dataclasses import dataclass

import numpy as np

from costlab.runtime.elements import Array, epsilon, is_inexact


@dataclass(frozen=True)
class Gap:
    """The elements at which two arrays of one shape are not bit for bit the same."""

    positions: Array
    """Into the flattened arrays. The two parts of a complex number share a position."""
    before: Array
    after: Array
    scale: float
    """The typical magnitude of the whole "before" array."""

    @property
    def errors(self) -> Array:
        if not is_inexact(self.before):
            return np.asarray(np.abs(self.before.astype(np.longdouble) - self.after), np.float64)
        with np.errstate(invalid="ignore", over="ignore"):
            return np.asarray(np.abs(self.before - self.after))

    @property
    def zero_signs(self) -> Array:
        return np.asarray((self.before == 0) & (self.after == 0))


def same_bits(left: Array, right: Array) -> bool:
    """A shortcut for large arrays, which needs no contiguous copies."""
    bits = f"u{left.itemsize}"
    return left.dtype.kind != "c" and np.array_equal(left.view(bits), right.view(bits))


def mismatches(left: Array, right: Array) -> Array:
    """Per element, flattened. Any NaN matches any NaN."""
    left, right = _parts(left), _parts(right)
    bits = f"u{left.itemsize}"
    differing: Array = left.view(bits) != right.view(bits)
    if is_inexact(left) and differing.any():
        differing &= ~(np.isnan(left) & np.isnan(right))
    return differing


def gap_between(before: Array, after: Array, undefined: Array | None = None) -> Gap | None:
    differing = mismatches(before, after)
    if undefined is not None:
        differing &= ~undefined
    if not differing.any():
        return None
    places = np.nonzero(differing)
    old, new = _parts(before), _parts(after)
    if not is_inexact(before):
        return Gap(places[0], old[places], new[places], 0.0)
    typical = np.abs((old if undefined is None else old[~undefined]).astype(np.float64))
    typical = typical[np.isfinite(typical) & (typical > 0)]
    # The median, as one huge element must not excuse errors in all the others.
    scale = float(np.median(typical[:: 1 + typical.size // 10_000])) if typical.size else 0.0
    return Gap(places[0], old[places].astype(np.float64), new[places].astype(np.float64), scale)


def is_whole(values: Array) -> bool:
    """Whether they are whole numbers, too small to have been rounded on the way."""
    if not is_inexact(values):
        return True
    parts = _parts(values).astype(np.float64)
    return bool(np.all((parts == np.rint(parts)) & (np.abs(parts) < 1 / epsilon(values.dtype))))


def distance(one: Array, other: Array, positions: Array) -> Array:
    wide = np.complex128 if one.dtype.kind == "c" else np.float64
    with np.errstate(invalid="ignore", over="ignore"):
        left, right = (each.ravel()[positions].astype(wide) for each in (one, other))
        return np.asarray(np.abs(left - right))


def _parts(values: Array) -> Array:
    """A row for each element, and a column for each real number in it."""
    flat = np.ascontiguousarray(values).reshape(-1, 1)
    return flat.view(flat.real.dtype) if flat.dtype.kind == "c" else flat
