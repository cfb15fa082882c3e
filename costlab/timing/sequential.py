"""The sequential test: a variant is timed until its verdict is settled or its time is up."""

import itertools
import math
import statistics
from collections.abc import Sequence

from costlab.results.records import Timing
from costlab.timing import intervals

# An earlier stop would describe one moment of a shared machine.
LEAST_SECONDS = 0.4
# These are enough to settle a plain difference.
_FIRST_LOOK = 4
# Slow programs may overrun the budget by this factor, to get so many placements if they need them.
FEWEST_PLACEMENTS, _OVERRUN = 6, 10


class SequentialTest:
    def __init__(self, threshold: float, budget: float) -> None:
        self._threshold, self._budget = threshold, budget
        self._ratios: list[float] = []
        self._looks = itertools.count(1)
        self._next_look = _FIRST_LOOK
        self._seconds = 0.0

    def add(self, before: Sequence[float], after: Sequence[float], seconds: float) -> Timing | None:
        """Takes the batches of one placement, and its cost. Returns any conclusion that is due."""
        ratios, pairs = self._ratios, zip(before, after, strict=True)
        ratios.append(statistics.median(math.log(new / old) for old, new in pairs))
        self._seconds += seconds
        if self._seconds >= self._budget * (1 if len(ratios) >= FEWEST_PLACEMENTS else _OVERRUN):
            final = intervals.estimate(ratios, intervals.LAST_LOOK)
            return self._conclusion(final) if final else self._too_few()
        if len(ratios) >= self._next_look and self._seconds >= LEAST_SECONDS:
            self._next_look = 2 * len(ratios)
            early = intervals.estimate(ratios, next(self._looks))
            if early and early.is_settled(self._threshold):
                return self._conclusion(early)
        return None

    def _too_few(self) -> Timing:
        return Timing(
            ratio=math.exp(statistics.fmean(self._ratios)),
            verdict="inconclusive",
            threshold=self._threshold,
            seconds=self._seconds,
            more_seconds=self._seconds * (FEWEST_PLACEMENTS / len(self._ratios) - 1),
        )

    def _conclusion(self, estimate: intervals.Estimate) -> Timing:
        verdict = estimate.verdict(self._threshold)
        more = self._seconds * (estimate.samples_to_settle(self._threshold) - 1)
        return Timing(
            ratio=math.exp(estimate.mean),
            low=math.exp(estimate.mean - estimate.margin),
            high=math.exp(estimate.mean + estimate.margin),
            verdict=verdict,
            confidence=1 - intervals.ERROR_RATE,
            p_value=estimate.p_value,
            threshold=self._threshold,
            seconds=self._seconds,
            more_seconds=more if verdict == "inconclusive" else None,
        )
