"""Timing programs side by side, in one placement of code, stack, heap and inputs at a time."""

import ctypes
import math
import resource
import statistics
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np

from costlab.model.stages import Drift
from costlab.native.abi import CACHE_LINE, PAGE, Frame
from costlab.native.compile import TimedBuild
from costlab.native.loader import Loaded
from costlab.native.support import Batch, Packed, Reset, runtime
from costlab.runtime.elements import Array

# Long enough to dwarf reading the clock, and short enough that most batches see no interrupt.
_BATCH_NS = 20_000
_PLACEMENT_NS = 1_000_000
_RECOMPILED_PLACEMENT_NS = 50_000_000
# A call that lasts this long warms up its own caches.
_SELF_WARMING_NS = 2_000_000
# Batches this long are often preempted, and can afford the slower clock that leaves that out.
_CPU_CLOCK_NS = 200_000
_SHARE_FOR_MOVING_INPUTS = 0.1
_HEAP_PADS = 16

_libc = ctypes.CDLL(None)
_libc.malloc.restype, _libc.malloc.argtypes = ctypes.c_void_p, [ctypes.c_size_t]
_libc.free.restype, _libc.free.argtypes = None, [ctypes.c_void_p]
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


@dataclass(frozen=True)
class Pace:
    """A batch is `repeats` runs of `calls` calls, with the arguments reset before each run."""

    calls: int
    repeats: int
    call_ns: float
    page_faults: float


class Bench:
    def __init__(
        self, builds: Sequence[TimedBuild], values: Sequence[Array], drift: Drift, seed: int
    ) -> None:
        _settle_allocator()
        runtime().prepare()
        self._builds, self._values, self._drift = builds, values, drift
        self._rng = np.random.default_rng(seed)
        self._move_inputs()
        paces = [self._find_pace(build.code.loaded) for build in builds]
        # Sides of similar speed get equal batches, so that what a batch costs cancels out.
        most = max(paces, key=lambda pace: pace.calls * pace.repeats)
        alike = all(most.call_ns * 4 > pace.call_ns for pace in paces)
        self.paces = [
            Pace(most.calls, most.repeats, pace.call_ns, pace.page_faults) if alike else pace
            for pace in paces
        ]
        is_long = max(pace.call_ns for pace in paces) > _CPU_CLOCK_NS
        self._clock = _cpu_clock() if is_long else time.CLOCK_MONOTONIC

    def place_and_time(self) -> list[list[float]]:
        """For each program, nanoseconds per call in each of its batches."""
        with self._shifted_heap():
            if time.monotonic() >= self._next_move:
                self._move_inputs()
            loaded = self._load_all()
            turns = self._turns()
            arguments = [Packed(self._frame.address, pace.calls) for pace in self.paces]
            nothing = Packed(self._frame.address, 0)
            schedule = [
                self._batch(loaded[side], arguments[side], self.paces[side].repeats)
                for side, _ in turns
            ]
            empty = [Batch(loaded[0].address, nothing.address, 8)] * 3
            stack_offset = 16 * int(self._rng.integers(1, PAGE // 16, endpoint=True))
            times = runtime().time(schedule + empty, stack_offset, self._clock)

        clock_ns = statistics.median(times[len(schedule) :]) / 8
        samples: list[list[float]] = [[] for _ in self._builds]
        for (side, counts), elapsed in zip(turns, times, strict=False):
            pace = self.paces[side]
            if counts:
                samples[side].append(max(elapsed / pace.repeats - clock_ns, 1) / pace.calls)
        return samples

    def _turns(self) -> list[tuple[int, bool]]:
        """Whose batch comes when, as in ABBA, and whether it counts or only warms up."""
        round_ns = sum(pace.call_ns * pace.calls * pace.repeats for pace in self.paces)
        cheap = all(build.code.loads_quickly for build in self._builds)
        rounds = math.ceil((_PLACEMENT_NS if cheap else _RECOMPILED_PLACEMENT_NS) / round_ns)
        order = self._rng.permutation(len(self._builds)).tolist()
        turns = [(side, False) for side in order if self.paces[side].call_ns < _SELF_WARMING_NS]
        if len(turns) == len(order):
            rounds += rounds % 2
        for _ in range(rounds):
            turns += [(side, True) for side in order]
            order.reverse()
        return turns

    def _load_all(self) -> list[Loaded]:
        # The offset within a cache line is random but shared. It can change a tight loop's speed
        # by half, and where it hits both sides alike, sharing it takes that out of the ratio.
        within_line = int(self._rng.integers(CACHE_LINE))
        loaded = {}
        for side in self._rng.permutation(len(self._builds)).tolist():
            code_line, data_line = self._rng.integers(PAGE // CACHE_LINE, size=2).tolist()
            offsets = code_line * CACHE_LINE + within_line, data_line * CACHE_LINE
            loaded[side] = self._builds[side].code.load(*offsets)
        return [loaded[side] for side in sorted(loaded)]

    def _move_inputs(self) -> None:
        """Both sides use the same buffers: separate ones bias the ratio by several percent."""
        start = time.monotonic()
        self._frame = frame = Frame(self._builds[0].layout, self._values, self._rng)
        storages = [frame.storage(position) for position in self._drift.arguments]
        self._originals = [storage.copy() for storage in storages]
        self._resets = (Reset * len(storages))(
            *(
                Reset(storage.ctypes.data, original.ctypes.data, storage.size)
                for storage, original in zip(storages, self._originals, strict=True)
            )
        )
        # Small inputs move with every placement. Copying large ones would eat up the budget.
        self._next_move = start + (time.monotonic() - start) / _SHARE_FOR_MOVING_INPUTS

    def _batch(self, loaded: Loaded, arguments: Packed, repeats: int) -> Batch:
        resets = ctypes.addressof(self._resets), len(self._resets)
        return Batch(loaded.address, arguments.address, repeats, *resets)

    def _find_pace(self, loaded: Loaded) -> Pace:
        def measure(total: int) -> Pace:
            calls = min(total, self._drift.calls or total)
            repeats, arguments = total // calls, Packed(self._frame.address, calls)
            batch, faults = self._batch(loaded, arguments, repeats), _page_faults()
            [elapsed] = runtime().time([batch])
            done = calls * repeats
            return Pace(calls, repeats, max(elapsed, 1) / done, (_page_faults() - faults) / done)

        measure(1)  # The first call grows the heap.
        total = 1
        while True:
            pace = measure(total)
            if pace.call_ns < _SELF_WARMING_NS:
                pace = min(pace, measure(total), measure(total), key=lambda each: each.call_ns)
            if pace.call_ns * total >= _BATCH_NS:
                return pace
            total *= 2

    @contextmanager
    def _shifted_heap(self) -> Iterator[None]:
        """Holds blocks of many sizes, so that the program's own land somewhere new."""
        sizes = 2 ** self._rng.uniform(4, 20, _HEAP_PADS)
        pads = [_libc.malloc(int(size)) for size in sizes]
        try:
            yield
        finally:
            for pad in pads:
                _libc.free(pad)


def _settle_allocator() -> None:
    """Fix glibc's policy where it ends up by itself, as it would otherwise change mid-run.

    Blocks under 32 MiB are reused. Larger ones are mapped afresh, and pay page faults each call.
    """
    if hasattr(_libc, "mallopt"):
        _libc.mallopt(_M_MMAP_THRESHOLD, 32 << 20)
        _libc.mallopt(_M_TRIM_THRESHOLD, 1 << 30)


def _cpu_clock() -> int:
    """Some sandboxes count a thread's CPU time in whole ticks, and then it is of no use."""
    readings = {time.thread_time_ns() for _ in range(100)}
    return time.CLOCK_THREAD_CPUTIME_ID if len(readings) > 50 else time.CLOCK_MONOTONIC


def _page_faults() -> int:
    usage = resource.getrusage(resource.RUSAGE_SELF)
    return usage.ru_minflt + usage.ru_majflt
