"""Timing a pair until the verdict is settled or the time is up."""

import gc
import itertools
import math
import statistics
import time
from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from costlab.model.options import Settings
from costlab.model.stages import Drift
from costlab.native.compile import TimedBuild
from costlab.results.host import host_name
from costlab.results.records import SideTime, Timing
from costlab.runtime.elements import Array
from costlab.support.steps import doing
from costlab.timing import intervals
from costlab.timing.conditions import Watch
from costlab.timing.sampler import Bench

Placement = list[list[float]]
"""For each program, nanoseconds per call in each batch."""

# An earlier stop would describe one moment of a shared machine.
_LEAST_SECONDS = 0.4
# Slow programs may overrun the budget by this factor to get the fewest placements of any use.
_FEWEST_PLACEMENTS = intervals.LOOKS[0]
_OVERRUN = 10


def time_pair(
    builds: Sequence[TimedBuild], values: Sequence[Array], drift: Drift, settings: Settings
) -> Timing:
    before, after = builds
    identical = before.code.fingerprint() == after.code.fingerprint()
    if identical and not settings.always_time:
        return Timing(
            verdict="same",
            identical_code=True,
            threshold=settings.threshold,
            before=SideTime(compile_seconds=before.seconds),
            after=SideTime(compile_seconds=after.seconds),
        )
    sampler = _Sampler(builds, values, drift, settings.seed)
    timing = compare_sequentially(sampler.placements(), settings.threshold, settings.budget)
    return replace(
        sampler.describe(timing),
        identical_code=identical,
        before=sampler.side(0),
        after=sampler.side(1),
    )


def time_alone(
    build: TimedBuild, values: Sequence[Array], drift: Drift, settings: Settings
) -> Timing:
    sampler, start = _Sampler([build], values, drift, settings.seed), time.monotonic()
    for count, _ in enumerate(sampler.placements(), start=1):
        elapsed = time.monotonic() - start
        if elapsed > settings.budget or (count >= _FEWEST_PLACEMENTS and elapsed > _LEAST_SECONDS):
            break
    return replace(sampler.describe(Timing(seconds=elapsed)), program=sampler.side(0))


def compare_sequentially(
    placements: Iterator[Placement],
    threshold: float,
    budget: float,
    clock: Callable[[], float] = time.monotonic,
) -> Timing:
    start, ratios, looks = clock(), [], itertools.count(1)
    for before, after in placements:
        ratios.append(statistics.median(map(_log_ratio, before, after)))
        elapsed = clock() - start
        if elapsed >= budget * (1 if len(ratios) >= _FEWEST_PLACEMENTS else _OVERRUN):
            break
        if len(ratios) in intervals.LOOKS and elapsed >= _LEAST_SECONDS:
            early = intervals.estimate(ratios, next(looks))
            if early and early.is_settled(threshold):
                return _conclusion(early, threshold, elapsed)
    if final := intervals.estimate(ratios, intervals.LAST_LOOK):
        return _conclusion(final, threshold, elapsed)
    return Timing(
        ratio=math.exp(statistics.fmean(ratios)),
        verdict="inconclusive",
        threshold=threshold,
        seconds=elapsed,
        more_seconds=elapsed * (_FEWEST_PLACEMENTS / len(ratios) - 1),
    )


def _log_ratio(before: float, after: float) -> float:
    return math.log(after / before)


def _conclusion(estimate: intervals.Estimate, threshold: float, seconds: float) -> Timing:
    verdict = estimate.verdict(threshold)
    more = seconds * (estimate.samples_to_settle(threshold) - 1)
    return Timing(
        ratio=math.exp(estimate.mean),
        low=math.exp(estimate.mean - estimate.margin),
        high=math.exp(estimate.mean + estimate.margin),
        verdict=verdict,
        confidence=1 - intervals.ERROR_RATE,
        p_value=estimate.p_value,
        threshold=threshold,
        seconds=seconds,
        more_seconds=more if verdict == "inconclusive" else None,
    )


class _Sampler:
    """A bench, and all the samples taken on it."""

    def __init__(
        self, builds: Sequence[TimedBuild], values: Sequence[Array], drift: Drift, seed: int
    ) -> None:
        doing("timing")
        gc.collect()
        intervals.distributions()  # Before the clock starts.
        self._builds = builds
        self._bench = Bench(builds, values, drift, seed)
        self._taken: list[Placement] = []
        self._watch = Watch()

    def placements(self) -> Iterator[Placement]:
        announced = time.monotonic()
        while True:
            self._taken.append(self._bench.place_and_time())
            yield self._taken[-1]
            if time.monotonic() - announced > 1:  # Each sign of life renews the time limit.
                doing("timing")
                announced = time.monotonic()

    def describe(self, timing: Timing) -> Timing:
        warnings = self._watch.warnings()
        return replace(timing, placements=len(self._taken), host=host_name(), warnings=warnings)

    def side(self, number: int) -> SideTime:
        samples = [placement[number] for placement in self._taken]
        return SideTime(
            median_ns=statistics.median(map(statistics.median, samples)),
            page_faults=self._bench.paces[number].page_faults,
            compile_seconds=self._builds[number].seconds,
            samples_ns=tuple(tuple(float(f"{ns:.5g}") for ns in batch) for batch in samples),
        )
