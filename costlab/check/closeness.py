"""Where two arrays differ, and by how much."""

from dataclasses import dataclass

import numpy as np

from costlab.runtime.elements import Array, is_inexact, largest


@dataclass(frozen=True)
class Gap:
    """The numbers at which two arrays of one shape are not bit for bit the same."""

    places: tuple[Array, ...]
    """Into `parts` of either array."""
    before: Array
    after: Array
    errors: Array
    """An infinity counts as the largest finite number here."""

    @property
    def positions(self) -> Array:
        """Into the flattened arrays. The two parts of a complex number share a position."""
        return self.places[0]

    @property
    def zero_signs(self) -> Array:
        return np.asarray((self.before == 0) & (self.after == 0))

    @property
    def is_finite(self) -> Array:
        return np.asarray(np.isfinite(self.before) & np.isfinite(self.after))

    def of(self, values: Array) -> Array:
        """The same numbers of another array of that shape, as doubles."""
        return parts(values)[self.places].astype(np.float64)


def same_bits(left: Array, right: Array) -> bool:
    """A shortcut for large arrays, which needs no contiguous copies."""
    bits = f"u{left.itemsize}"
    return left.dtype.kind != "c" and np.array_equal(left.view(bits), right.view(bits))


def mismatches(left: Array, right: Array) -> Array:
    """Shaped as `parts`. Any NaN matches any NaN."""
    left, right = parts(left), parts(right)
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
    old, new = parts(before)[places], parts(after)[places]
    if not is_inexact(before):
        return Gap(places, old, new, np.abs(old.astype(np.longdouble) - new).astype(np.float64))
    old, new, end = old.astype(np.float64), new.astype(np.float64), largest(before.dtype)
    return Gap(places, old, new, np.abs(old.clip(-end, end) - new.clip(-end, end)))


def distance(one: Array, other: Array) -> Array:
    """0 between equal infinities or two NaNs, and infinite between unlike ones."""
    are_same = (one == other) | (np.isnan(one) & np.isnan(other))
    return np.where(are_same, 0, np.nan_to_num(np.abs(one - other), nan=np.inf, posinf=np.inf))


def parts(values: Array) -> Array:
    """A row for each element, and a column for each real number in it."""
    flat = np.ascontiguousarray(values).reshape(-1, 1)
    return flat.view(flat.real.dtype) if flat.dtype.kind == "c" else flat
