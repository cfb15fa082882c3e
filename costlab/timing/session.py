"""Timing a baseline and its variants together, or a program on its own."""

import gc
import itertools
import math
import statistics
import time
from collections.abc import Sequence

from msgspec.structs import replace

from costlab.model.options import Options
from costlab.model.stages import Resets
from costlab.native.call import MODEL_PATIENCE
from costlab.native.code import Linked
from costlab.native.compile import TimedBuild
from costlab.results.host import host_name
from costlab.results.records import SideTime, Timing
from costlab.runtime.inputs import Inputs
from costlab.support.steps import BASELINE, Phase, announce
from costlab.timing import intervals
from costlab.timing.conditions import Watch
from costlab.timing.sampler import Sampler
from costlab.timing.sequential import FEWEST_PLACEMENTS, LEAST_SECONDS, SequentialTest

_RECOMPILED = "the code could not be moved by loading it, so each placement was compiled anew"


def time_variants(
    builds: Sequence[TimedBuild], inputs: Inputs, resets: Resets, options: Options
) -> list[Timing]:
    """The first build is the baseline. A variant leaves the placements once it is settled."""
    session = _Session(builds, inputs, resets, options.seed)
    baseline, *others = (program.fingerprint() for program in session.programs)
    identical = {side: fingerprint == baseline for side, fingerprint in enumerate(others, 1)}
    same = Timing(verdict="same", identical_code=True, threshold=options.threshold)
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


def time_alone(build: TimedBuild, inputs: Inputs, resets: Resets, options: Options) -> Timing:
    session, elapsed = _Session([build], inputs, resets, options.seed), 0.0
    for count in itertools.count(1):
        elapsed += session.place(BASELINE)[1]
        if elapsed > options.budget or (count >= FEWEST_PLACEMENTS and elapsed > LEAST_SECONDS):
            break
    return replace(session.describe(Timing(seconds=elapsed)), program=session.times(BASELINE))


class _Session:
    """A sampler, started when it is first needed, and all the samples taken with it."""

    def __init__(
        self, builds: Sequence[TimedBuild], inputs: Inputs, resets: Resets, seed: int
    ) -> None:
        self.programs = [Linked(build.code) for build in builds]
        self._patience = MODEL_PATIENCE if builds[BASELINE].code.kernels else 1
        self._builds = builds
        self._workload = builds[BASELINE].layout, inputs, resets, seed, self._patience
        self._taken: list[dict[int, list[float]]] = []

    def place(self, *sides: int) -> tuple[dict[int, list[float]], float]:
        """One more placement of these programs, and the seconds that it took."""
        if not self._taken:
            gc.collect()
            intervals.distributions()  # Before the clock starts.
            self._sampler = Sampler({n: self.programs[n] for n in sides}, *self._workload)
            self._watch, self._announced = Watch(), -math.inf
        start = time.monotonic()
        if start - self._announced > 1:  # Each sign of life renews the time limit.
            announce(Phase.TIME, timeout_factor=self._patience * max(len(sides) / 2, 1))
            self._announced = start
        self._taken.append(self._sampler.place_and_time(sides))
        return self._taken[-1], time.monotonic() - start

    def describe(self, timing: Timing) -> Timing:
        warnings = self._watch.warnings()
        if not self.programs[BASELINE].loads_quickly:
            warnings += (_RECOMPILED,)
        return replace(timing, placements=len(self._taken), host=host_name(), warnings=warnings)

    def times(self, side: int) -> SideTime:
        build = self._builds[side]
        compiled = SideTime(compile_seconds=build.seconds, code_bytes=build.code.machine_bytes())
        if not (samples := [placement[side] for placement in self._taken]):
            return compiled
        return replace(
            compiled,
            median_ns=statistics.median(map(statistics.median, samples)),
            page_faults=self._sampler.sizes[side].page_faults,
            samples_ns=tuple(tuple(float(f"{ns:.5g}") for ns in batch) for batch in samples),
        )
