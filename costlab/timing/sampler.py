"""Timing programs side by side, in one placement of code, stack, heap and inputs at a time."""

import ctypes
import math
import resource
import statistics
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

import numpy as np

from costlab.model.stages import Resets
from costlab.native.abi import CACHE_LINE, PAGE, Frame, Layout
from costlab.native.code import Linked, Slot
from costlab.native.loader import Loaded
from costlab.native.support import Batch, Packed, Reset, runtime
from costlab.native.weights import Weight
from costlab.runtime.inputs import Inputs
from costlab.support.steps import BASELINE, Phase, announce, working_on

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
class BatchSize:
    """A batch is `repeats` runs of `calls` calls, with the arguments reset before each run."""

    calls: int
    repeats: int
    call_ns: float
    page_faults: float


class Sampler:
    """Programs go by their variant's number, and the baseline is always among them."""

    def __init__(
        self,
        programs: dict[int, Linked],
        layout: Layout,
        inputs: Inputs,
        resets: Resets,
        seed: int,
        patience: float = 1,
    ) -> None:
        """A call may take `patience` times `--timeout`."""
        _settle_allocator()
        runtime().prepare()
        self._programs, self._layout, self._inputs, self._resets = programs, layout, inputs, resets
        self._patience = patience
        self._rng = np.random.default_rng(seed)
        self._move_inputs()
        self.sizes = {side: self._find_batch_size(side) for side in programs}
        # Sides of similar speed get equal batches, so that what a batch costs cancels out.
        usual = self.sizes[BASELINE].call_ns
        alike = {n: size for n, size in self.sizes.items() if 1 / 4 < size.call_ns / usual < 4}
        most = max(alike.values(), key=lambda size: size.calls * size.repeats)
        for side, size in alike.items():
            self.sizes[side] = replace(size, calls=most.calls, repeats=most.repeats)
        is_long = max(size.call_ns for size in self.sizes.values()) > _CPU_CLOCK_NS
        self._clock = _cpu_clock() if is_long else time.CLOCK_MONOTONIC

    def place_and_time(self, sides: Sequence[int]) -> dict[int, list[float]]:
        """For each of these programs, nanoseconds per call in each of its batches."""
        with self._shifted_heap():
            if time.monotonic() >= self._next_move:
                self._move_inputs()
            loaded, turns = self._load(sides), self._turns(sides)
            arguments = {n: Packed(self._frame.address, self.sizes[n].calls) for n in sides}
            nothing = Packed(self._frame.address, 0)
            schedule = [
                self._batch(loaded[side], arguments[side], self.sizes[side].repeats)
                for side, _ in turns
            ]
            empty = [Batch(loaded[BASELINE].address, nothing.address, 8)] * 3
            stack_offset = 16 * int(self._rng.integers(1, PAGE // 16, endpoint=True))
            times = runtime().time(schedule + empty, stack_offset, self._clock)

        clock_ns = statistics.median(times[len(schedule) :]) / 8
        samples: dict[int, list[float]] = {side: [] for side in sides}
        for (side, counts), elapsed in zip(turns, times, strict=False):
            size = self.sizes[side]
            if counts:
                samples[side].append(max(elapsed / size.repeats - clock_ns, 1) / size.calls)
        return samples

    def _turns(self, sides: Sequence[int]) -> list[tuple[int, bool]]:
        """Whose batch comes when, as in ABBA, and whether it counts or only warms up."""
        sizes = [self.sizes[side] for side in sides]
        round_ns = sum(size.call_ns * size.calls * size.repeats for size in sizes)
        cheap = self._programs[BASELINE].loads_quickly
        pair_ns = _PLACEMENT_NS if cheap else _RECOMPILED_PLACEMENT_NS
        rounds = math.ceil(max(len(sides) / 2, 1) * pair_ns / round_ns)
        order = self._rng.permutation(sides).tolist()
        turns = [(side, False) for side in order if self.sizes[side].call_ns < _SELF_WARMING_NS]
        if len(turns) == len(order):
            rounds += rounds % 2
        for _ in range(rounds):
            turns += [(side, True) for side in order]
            order.reverse()
        return turns

    def _load(self, sides: Sequence[int]) -> dict[int, Loaded]:
        # The offset within a cache line is random but shared. It can change a tight loop's speed
        # by half, and where it hits both sides alike, sharing it takes that out of the ratio.
        within_line = int(self._rng.integers(CACHE_LINE))
        loaded = {}
        for side in self._rng.permutation(sides).tolist():
            code_line, data_line = self._rng.integers(PAGE // CACHE_LINE, size=2).tolist()
            code_offset, data_offset = code_line * CACHE_LINE + within_line, data_line * CACHE_LINE
            loaded[side] = self._programs[side].load(code_offset, data_offset, self._weights)
        return loaded

    def _move_inputs(self) -> None:
        """Both sides use the same buffers: separate ones bias the ratio by several percent."""
        start = time.monotonic()
        self._frame = frame = Frame(self._layout, self._inputs, self._rng)
        self._move_weights()
        storages = [frame.storage(position) for position in self._resets.arguments]
        self._originals = [storage.copy() for storage in storages]
        self._reset_table = (Reset * len(storages))(
            *(
                Reset(storage.ctypes.data, original.ctypes.data, storage.size)
                for storage, original in zip(storages, self._originals, strict=True)
            )
        )
        # Small inputs move with every placement. Copying large ones would eat up the budget.
        self._next_move = start + (time.monotonic() - start) / _SHARE_FOR_MOVING_INPUTS

    def _move_weights(self) -> None:
        """Or one that only one side has would keep the luck of its addresses throughout."""
        self._weights: dict[Slot, Weight] = {}
        for program in self._programs.values():
            for slot in sorted(program.weights.keys() - self._weights.keys()):
                line = int(self._rng.integers(PAGE // CACHE_LINE))
                self._weights[slot] = program.weights[slot].moved_to(line)

    def _batch(self, loaded: Loaded, arguments: Packed, repeats: int) -> Batch:
        resets = ctypes.addressof(self._reset_table), len(self._reset_table)
        return Batch(loaded.address, arguments.address, repeats, *resets)

    def _find_batch_size(self, side: int) -> BatchSize:
        with working_on(side):
            loaded = self._programs[side].load(moved=self._weights)
            announce(Phase.TIME, timeout_factor=self._patience)

        def measure(total: int) -> BatchSize:
            calls = min(total, self._resets.calls or total)
            repeats, arguments = total // calls, Packed(self._frame.address, calls)
            batch, faults = self._batch(loaded, arguments, repeats), _page_faults()
            [elapsed] = runtime().time([batch])
            done = calls * repeats
            return BatchSize(
                calls, repeats, max(elapsed, 1) / done, (_page_faults() - faults) / done
            )

        measure(1)  # The first call grows the heap.
        total = 1
        while True:
            size = measure(total)
            if size.call_ns < _SELF_WARMING_NS:
                size = min(size, measure(total), measure(total), key=lambda each: each.call_ns)
            if size.call_ns * total >= _BATCH_NS:
                return size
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

    Blocks under 32 MiB are reused. `steady_malloc` has larger ones pay page faults each call.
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
