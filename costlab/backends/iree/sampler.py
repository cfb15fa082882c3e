"""Timing IREE modules side by side, in one placement of code, heap and inputs at a time."""

import time
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from costlab.backends.iree.call import Arguments, Loaded, refusals
from costlab.model.iree import IreeModule
from costlab.native.call import MODEL_PATIENCE
from costlab.runtime.inputs import Inputs
from costlab.support.steps import BASELINE, Phase, announce, working_on
from costlab.timing import batches, heap
from costlab.timing.batches import BatchSize

# Loading a module takes about a millisecond, so a placement lasts longer than a native one.
_PLACEMENT_NS = 4 * batches.PLACEMENT_NS


class Sampler:
    warnings = ()
    patience = MODEL_PATIENCE

    def __init__(
        self,
        modules: Mapping[int, IreeModule],
        device: Any,
        inputs: Inputs,
        seed: int,
        is_threaded: bool,
    ) -> None:
        heap.settle_allocator()
        self._modules, self._device, self._inputs = modules, device, inputs
        self._is_threaded = is_threaded
        self._rng = np.random.default_rng(seed)
        self._rota = batches.Rota(self._rng)
        self._written: frozenset[int] = frozenset()
        for side in modules:
            self._written |= self._written_by(side)
        self._move_inputs()
        self._sizes = batches.evened({side: self._find_batch_size(side) for side in modules})
        self._clock = batches.clock_for(self._sizes, is_threaded)

    def page_faults(self, side: int) -> float:
        return self._sizes[side].page_faults

    def place_and_time(self, sides: Sequence[int]) -> dict[int, list[float]]:
        samples: dict[int, list[float]] = {side: [] for side in sides}
        with refusals(), heap.shifted_heap(self._rng):
            if time.monotonic() >= self._next_move:
                self._move_inputs()
            loaded = {side: self._load(side) for side in self._rng.permutation(sides).tolist()}
            order = self._rota.next_order(sides)
            for side, counts in batches.turns(order, self._sizes, _PLACEMENT_NS):
                call_ns = self._call_ns(loaded[side], self._sizes[side].calls, self._clock)
                samples[side] += [call_ns] if counts else []
        return samples

    def _load(self, side: int) -> Loaded:
        """A first call records its commands, however long the module's calls take."""
        loaded = Loaded(self._modules[side], self._device)
        self._call_ns(loaded, 1, self._clock)
        return loaded

    def _call_ns(self, loaded: Loaded, calls: int, clock: int) -> float:
        """Arguments that calls change are put back before each, off the clock."""
        repeats, elapsed = calls if self._written else 1, 0
        for _ in range(repeats):
            for number, original in self._originals.items():
                self._arguments.storages[number][:] = original
            start = time.clock_gettime_ns(clock)
            loaded.repeat(self._arguments, calls // repeats)
            elapsed += time.clock_gettime_ns(clock) - start
        return max(elapsed, 1) / calls

    def _move_inputs(self) -> None:
        """Both sides use the same buffers."""
        start, signature = time.monotonic(), self._modules[BASELINE].signature
        self._arguments = Arguments(self._device, signature, self._inputs, self._rng)
        self._originals = {n: self._arguments.storages[n].copy() for n in self._written}
        self._next_move = start + (time.monotonic() - start) / batches.SHARE_FOR_MOVING_INPUTS

    def _written_by(self, side: int) -> frozenset[int]:
        module = self._modules[side]
        with working_on(side), refusals():
            announce(Phase.TIME, timeout_factor=self.patience)
            used, fresh = (
                Arguments(self._device, module.signature, self._inputs) for _ in range(2)
            )
            Loaded(module, self._device).repeat(used, 1)
        pairs = enumerate(zip(used.storages, fresh.storages, strict=True))
        return frozenset(number for number, pair in pairs if not np.array_equal(*pair))

    def _find_batch_size(self, side: int) -> BatchSize:
        def measure(calls: int) -> BatchSize:
            faults = heap.page_faults()
            call_ns = self._call_ns(loaded, calls, time.CLOCK_MONOTONIC)
            return BatchSize(calls, 1, call_ns, (heap.page_faults() - faults) / calls)

        with working_on(side), refusals():
            announce(Phase.TIME, timeout_factor=self.patience)
            loaded = Loaded(self._modules[side], self._device)
            return batches.find_batch_size(measure, self._is_threaded)
