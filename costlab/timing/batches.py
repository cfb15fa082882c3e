"""How long the batches of a placement are, in what order they come, and on which clock."""

import math
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from costlab.support.steps import BASELINE

PLACEMENT_NS = 1_000_000
SHARE_FOR_MOVING_INPUTS = 0.1
"""Small inputs move with every placement. Copying large ones would eat up the budget."""

# Long enough to dwarf reading the clock, and short enough that most batches see no interrupt.
_BATCH_NS = 20_000
# A call that lasts this long warms up its own caches.
_SELF_WARMING_NS = 2_000_000
# Speeds within this factor are similar.
_SIMILAR = 4
# One wait for a core cannot make a call seem this long.
_STEADY_ON_THE_WALL_NS = 200_000_000
# Batches this long are often preempted, and can afford the slower clock that leaves that out.
_CPU_CLOCK_NS = 200_000


@dataclass(frozen=True)
class BatchSize:
    """A batch is `repeats` runs of `calls` calls, with the arguments reset before each run."""

    calls: int
    repeats: int
    call_ns: float
    page_faults: float


class Turn(NamedTuple):
    side: int
    counts: bool
    """Or else it only warms up."""


class Rota:
    """Who goes first: by lot, and in the next placement the other way round.

    Slow programs get one turn in a placement, and going first can be worth a few percent. Left to
    chance alone, a few placements could all favour one side.
    """

    def __init__(self, rng: np.random.Generator) -> None:
        self._rng, self._owed = rng, list[int]()

    def next_order(self, sides: Sequence[int]) -> list[int]:
        order, self._owed = [side for side in self._owed if side in sides], []
        if len(order) < len(sides):
            order = self._rng.permutation(sides).tolist()
            self._owed = order[::-1]
        return order


def find_batch_size(measure: Callable[[int], BatchSize], is_threaded: bool) -> BatchSize:
    """`measure` times a batch of about that many calls."""
    measure(1)  # The first call grows the heap.
    total = 1
    while True:
        size = measure(total)
        if size.call_ns < (_STEADY_ON_THE_WALL_NS if is_threaded else _SELF_WARMING_NS):
            size = min(size, measure(total), measure(total), key=lambda each: each.call_ns)
        if size.call_ns * total >= _BATCH_NS:
            return size
        total *= 2


def evened(sizes: Mapping[int, BatchSize]) -> dict[int, BatchSize]:
    """Sides of similar speed get equal batches, so that what a batch costs cancels out."""
    usual = sizes[BASELINE].call_ns
    alike = {n: size for n, size in sizes.items() if 1 / _SIMILAR < size.call_ns / usual < _SIMILAR}
    most = max(alike.values(), key=lambda size: size.calls * size.repeats)
    even = {n: replace(size, calls=most.calls, repeats=most.repeats) for n, size in alike.items()}
    return {**sizes, **even}


def turns(order: Sequence[int], sizes: Mapping[int, BatchSize], pair_ns: float) -> list[Turn]:
    """As in ABBA, for about `pair_ns` for each two sides."""
    rounds = _rounds(order, sizes, pair_ns)
    # Sides of similar speed all get a warm-up if one does, or that one would have the advantage.
    is_any_short = min(sizes[side].call_ns for side in order) < _SELF_WARMING_NS
    longest = _SIMILAR * _SELF_WARMING_NS if is_any_short else 0
    found = [Turn(side, counts=False) for side in order if sizes[side].call_ns < longest]
    if len(found) == len(order):
        rounds += rounds % 2
    for _ in range(rounds):
        found += [Turn(side, counts=True) for side in order]
        order = order[::-1]
    return found


def turns_apart(
    order: Sequence[int], sizes: Mapping[int, BatchSize], pair_ns: float
) -> list[Turn | None]:
    """ABBA once, with a run of batches for each letter, and before it a pause, which is None.

    In the pause, the threads that one side left spinning fall asleep. They would take time from a
    side that has no use for them, which would look like a gain. Waking them is left to warm-ups,
    which all sides get if any does.
    """
    rounds = _rounds(order, sizes, pair_ns / 2)
    warm_ups = 2 if min(sizes[side].call_ns for side in order) < _SELF_WARMING_NS else 0
    found: list[Turn | None] = []
    for side in (*order, *reversed(order)):
        found += [None, *[Turn(side, counts=False)] * warm_ups, *[Turn(side, counts=True)] * rounds]
    return found


def _rounds(sides: Sequence[int], sizes: Mapping[int, BatchSize], pair_ns: float) -> int:
    round_ns = sum(sizes[n].call_ns * sizes[n].calls * sizes[n].repeats for n in sides)
    return math.ceil(max(len(sides) / 2, 1) * pair_ns / round_ns)


def clock_for(sizes: Mapping[int, BatchSize], is_threaded: bool) -> int:
    """A thread's CPU time would leave out the work of the others, and the wait for them."""
    if is_threaded or max(size.call_ns for size in sizes.values()) <= _CPU_CLOCK_NS:
        return time.CLOCK_MONOTONIC
    # Some sandboxes count a thread's CPU time in whole ticks, and then it is of no use.
    readings = {time.thread_time_ns() for _ in range(100)}
    return time.CLOCK_THREAD_CPUTIME_ID if len(readings) > 50 else time.CLOCK_MONOTONIC
