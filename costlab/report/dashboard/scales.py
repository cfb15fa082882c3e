"""Axes in costlab's units. A position is a percentage, so a chart fits any width."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from costlab.support import units

# As many labels as fit side by side on a phone.
_MOST_TICKS = 5
_MARGIN = 6


class Scale(NamedTuple):
    title: str
    at: Callable[[float], float]
    ticks: list[tuple[float, str]]
    neutral: float | None = None
    """The position of "no change"."""


def _placing(warp: Callable[[float], float], values: Iterable[float]) -> Callable[[float], float]:
    warped = list(map(warp, values))
    low, span = min(warped), max(warped) - min(warped)
    if not span:
        return lambda _: 50
    return lambda value: round(_MARGIN + (100 - 2 * _MARGIN) * (warp(value) - low) / span, 2)


def _ticks(
    at: Callable[[float], float], candidates: Iterable[float], show: Callable[[float], str]
) -> list[tuple[float, str]]:
    """Each candidate that is on the axis and clear of those before it."""
    kept: dict[float, str] = {}
    for value in candidates:
        place = at(value)
        if 0 <= place <= 100 and all(abs(place - other) >= 100 / _MOST_TICKS for other in kept):
            kept[place] = show(value)
    return sorted(kept.items())


def ratios(values: Iterable[float]) -> Scale:
    """Halving and doubling are equally far from 1."""
    at = _placing(math.log, [*values, 0.98, 1.02])
    rises = [10, 100, 1000, 2, 4, 30, 1.5, 1.2, 1.1, 1.05, 1.02]
    falls = [0.1, 0.01, 0.001, 0.5, 0.25, 0.03, 0.7, 0.8, 0.9, 0.95, 0.98]
    ticks = _ticks(at, [1, *rises, *falls], lambda ratio: f"{ratio:g}x")
    return Scale("time, after / before", at, ticks, at(1))


def durations(values: Sequence[float]) -> Scale:
    at = _placing(math.log, [min(values) / 1.6, max(values) * 1.6])
    round_ones = (digit * 10.0**power for digit in (1, 2, 5) for power in range(13))
    return Scale("time per call", at, _ticks(at, round_ones, lambda ns: units.duration(ns, 1)))


def amounts(title: str, values: Sequence[float], *, of_changes: bool) -> Scale:
    """Of bytes. Logarithmic on both sides of 0, because a cost can appear or vanish."""
    ends = [min([*values, -64]), max([*values, 64])] if of_changes else [0, max([*values, 64])]
    if not of_changes and min(values, default=0) > 0:
        ends = [min(values) / 2, max(values) * 2]
    at = _placing(lambda value: math.asinh(value / 64), ends)
    powers = sorted(range(50), key=lambda power: (power % 10 > 0, power % 2, -power))
    candidates = [0, *(sign * 2**power for power in powers for sign in (1, -1)[: 1 + of_changes])]

    def show(value: float) -> str:
        sign = "-" if value < 0 else "+" if of_changes else ""
        return sign + units.size(int(abs(value))) if value else "0"

    return Scale(title, at, _ticks(at, candidates, show), at(0) if of_changes else None)


def sizes(values: Sequence[int]) -> Scale:
    at = _placing(math.asinh, values)
    return Scale("size of dynamic dimensions", at, _ticks(at, values, lambda size: f"{size:,}"))


def steps(title: str, labels: Sequence[str]) -> Scale:
    """The last is always named."""
    at = _placing(float, range(len(labels)))
    return Scale(title, at, _ticks(at, reversed(range(len(labels))), lambda n: labels[int(n)]))
