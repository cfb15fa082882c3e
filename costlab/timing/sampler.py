"""Timing native code side by side, in one placement of code, stack, heap and inputs at a time."""

import ctypes
import statistics
import time
from collections.abc import Sequence

import numpy as np

from costlab.model.stages import Resets
from costlab.native.abi import CACHE_LINE, PAGE, Frame, Layout
from costlab.native.code import Linked, Slot
from costlab.native.loader import Loaded
from costlab.native.support import Batch, Packed, Reset, runtime
from costlab.native.threads import SPIN_MS
from costlab.native.weights import Weight
from costlab.runtime.inputs import Inputs
from costlab.support.steps import BASELINE, Phase, announce, working_on
from costlab.timing import batches, heap
from costlab.timing.batches import BatchSize, Turn

_RECOMPILED_PLACEMENT_NS = 50_000_000
_RECOMPILED = "the code could not be moved by loading it, so each placement was compiled anew"
# A batch whose function is `usleep`, and whose argument is the number of microseconds.
_PAUSE = Batch(ctypes.cast(heap.libc.usleep, ctypes.c_void_p), 1500 * SPIN_MS, 1)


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
        is_threaded: bool = False,
    ) -> None:
        """A call may take `patience` times `--timeout`."""
        heap.settle_allocator()
        runtime().prepare()
        self._programs, self._layout, self._inputs, self._resets = programs, layout, inputs, resets
        self.patience, self._is_threaded = patience, is_threaded
        self.warnings = () if programs[BASELINE].loads_quickly else (_RECOMPILED,)
        self._rng = np.random.default_rng(seed)
        self._rota = batches.Rota(self._rng)
        self._move_inputs()
        self.sizes = batches.evened({side: self._find_batch_size(side) for side in programs})
        self._clock = batches.clock_for(self.sizes, is_threaded)

    def page_faults(self, side: int) -> float:
        return self.sizes[side].page_faults

    def place_and_time(self, sides: Sequence[int]) -> dict[int, list[float]]:
        """For each of these programs, nanoseconds per call in each of its batches."""
        with heap.shifted_heap(self._rng):
            if time.monotonic() >= self._next_move:
                self._move_inputs()
            loaded, turns = self._load(sides), self._turns(sides)
            arguments = {n: Packed(self._frame.address, self.sizes[n].calls) for n in sides}
            nothing = Packed(self._frame.address, 0)
            schedule = [
                self._batch(loaded[turn.side], arguments[turn.side], self.sizes[turn.side].repeats)
                if turn
                else _PAUSE
                for turn in turns
            ]
            empty = [Batch(loaded[BASELINE].address, nothing.address, 8)] * 3
            stack_offset = 16 * int(self._rng.integers(1, PAGE // 16, endpoint=True))
            times = runtime().time(schedule + empty, stack_offset, self._clock)

        clock_ns = statistics.median(times[len(schedule) :]) / 8
        samples: dict[int, list[float]] = {side: [] for side in sides}
        for turn, elapsed in zip(turns, times, strict=False):
            if turn and turn.counts:
                size = self.sizes[turn.side]
                samples[turn.side].append(max(elapsed / size.repeats - clock_ns, 1) / size.calls)
        return samples

    def _turns(self, sides: Sequence[int]) -> Sequence[Turn | None]:
        is_cheap = self._programs[BASELINE].loads_quickly
        pair_ns = batches.PLACEMENT_NS if is_cheap else _RECOMPILED_PLACEMENT_NS
        arrange = batches.turns_apart if self._is_threaded else batches.turns
        return arrange(self._rota.next_order(sides), self.sizes, pair_ns)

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
        self._next_move = start + (time.monotonic() - start) / batches.SHARE_FOR_MOVING_INPUTS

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
            announce(Phase.TIME, timeout_factor=self.patience)

        def measure(total: int) -> BatchSize:
            calls = min(total, self._resets.calls or total)
            repeats, arguments = total // calls, Packed(self._frame.address, calls)
            batch, faults = self._batch(loaded, arguments, repeats), heap.page_faults()
            [elapsed] = runtime().time([batch])
            done = calls * repeats
            return BatchSize(
                calls, repeats, max(elapsed, 1) / done, (heap.page_faults() - faults) / done
            )

        return batches.find_batch_size(measure, self._is_threaded)
