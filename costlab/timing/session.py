"""Timing a baseline and its variants together, or a program on its own."""

import gc
import itertools
import math
import statistics
import time
from collections.abc import Sequence
from typing import Any, Generic

from msgspec.structs import replace

from costlab.model.options import Options
from costlab.results.host import host_name
from costlab.results.records import SideTime, Timing
from costlab.runtime.backend import Backend, Built
from costlab.runtime.inputs import Inputs
from costlab.support.steps import BASELINE, Phase, announce
from costlab.timing import intervals
from costlab.timing.conditions import Watch
from costlab.timing.sequential import FEWEST_PLACEMENTS, LEAST_SECONDS, SequentialTest


def time_variants(
    backend: Backend[Any, Built], builds: Sequence[Built], inputs: Inputs, options: Options
) -> list[Timing]:
    """The first build is the baseline. A variant leaves the placements once it is settled."""
    session = _Session(backend, builds, inputs, options.threads)
    baseline, *others = (build.fingerprint for build in builds)
    identical = {side: fingerprint == baseline for side, fingerprint in enumerate(others, 1)}
    same = Timing(
        verdict="same", identical_code=True, threshold=options.threshold, threads=options.threads
    )
    timings = {
        side: replace(same, before=session.times(BASELINE), after=session.times(side))
        for side in identical
    }
    tests = {
        side: SequentialTest(options.threshold, options.budget)
        for side in identical
        if options.always_time or not identical[side]
    }
    while tests:
        samples, seconds = session.place(BASELINE, *tests)
        for side in list(tests):
            # Each row gets as many samples for its budget as a pair on its own would.
            share = seconds * 2 / len(samples)
            if timing := tests[side].add(samples[BASELINE], samples[side], share):
                del tests[side]
                timings[side] = replace(
                    session.describe(timing),
                    identical_code=identical[side],
                    before=session.times(BASELINE),
                    after=session.times(side),
                )
    return list(timings.values())


def time_alone(
    backend: Backend[Any, Built], build: Built, inputs: Inputs, options: Options
) -> Timing:
    session, elapsed = _Session(backend, [build], inputs, options.threads), 0.0
    for count in itertools.count(1):
        elapsed += session.place(BASELINE)[1]
        if elapsed > options.budget or (count >= FEWEST_PLACEMENTS and elapsed > LEAST_SECONDS):
            break
    return replace(session.describe(Timing(seconds=elapsed)), program=session.times(BASELINE))


class _Session(Generic[Built]):
    """A sampler, started when it is first needed, and all the samples taken with it."""

    def __init__(
        self, backend: Backend[Any, Built], builds: Sequence[Built], inputs: Inputs, threads: int
    ) -> None:
        self._backend, self._builds, self._inputs, self._threads = backend, builds, inputs, threads
        self._taken: list[dict[int, list[float]]] = []

    def place(self, *sides: int) -> tuple[dict[int, list[float]], float]:
        """One more placement of these programs, and the seconds that it took."""
        if not self._taken:
            gc.collect()
            intervals.distributions()  # Before the clock starts.
            builds = {side: self._builds[side] for side in sides}
            self._sampler = self._backend.sampler(builds, self._inputs)
            self._watch, self._announced = Watch(self._threads), -math.inf
        start = time.monotonic()
        if start - self._announced > 1:  # Each sign of life renews the time limit.
            announce(Phase.TIME, timeout_factor=self._sampler.patience * max(len(sides) / 2, 1))
            self._announced = start
        self._taken.append(self._sampler.place_and_time(sides))
        return self._taken[-1], time.monotonic() - start

    def describe(self, timing: Timing) -> Timing:
        return replace(
            timing,
            placements=len(self._taken),
            threads=self._threads,
            host=host_name(),
            warnings=self._watch.warnings() + self._sampler.warnings,
        )

    def times(self, side: int) -> SideTime:
        build = self._builds[side]
        compiled = SideTime(
            compile_seconds=build.seconds, code_bytes=build.code_bytes, parallel=build.is_parallel
        )
        if not (samples := [placement[side] for placement in self._taken]):
            return compiled
        return replace(
            compiled,
            median_ns=statistics.median(map(statistics.median, samples)),
            page_faults=self._sampler.page_faults(side),
            samples_ns=tuple(tuple(float(f"{ns:.5g}") for ns in batch) for batch in samples),
        )
