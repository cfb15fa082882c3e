"""Numbers in, intervals out.

The samples are log ratios of time, one for each placement. Calls within a placement share its
luck, so they are not samples of their own.
"""

import itertools
import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from costlab.results.records import TimeVerdict

ERROR_RATE = 0.01
"""How often an interval may miss, over all the looks that a test takes."""

# Looking at a fixed-size test again and again would multiply its errors, so each look gets its own
# share of the error rate.
LAST_LOOK = 0
# Consecutive samples are averaged in blocks, because the machine's state drifts and neighbours
# in time are not independent.
_BLOCKS = 24
_TRIMMED = 0.1
# Unlike programs answer differently to the machine's state, which changes too slowly for one run
# to see. Between runs, log ratios vary by a few percent of themselves, and at worst by a tenth.
# For no difference, allowing for that adds nothing.
DRIFT = 0.15


@dataclass(frozen=True)
class Estimate:
    """Of a log ratio."""

    mean: float
    noise: float
    """The part of the margin that more samples would shrink."""
    p_value: float
    """Against "no difference", and already corrected for the looks."""

    @property
    def margin(self) -> float:
        return math.hypot(self.noise, DRIFT * min(abs(self.mean), 1))

    def verdict(self, threshold: float) -> TimeVerdict:
        limit, size = math.log1p(threshold), abs(self.mean)
        if size + self.margin < limit:
            return "same"
        # A difference that is real but far below the threshold is not worth an alarm.
        if size > self.margin and size >= limit / 2:
            return "slower" if self.mean > 0 else "faster"
        return "inconclusive"

    def is_settled(self, threshold: float) -> bool:
        """Whether more samples would change neither the verdict nor, by much, the figure."""
        limit, size = math.log1p(threshold), abs(self.mean)
        clear = size - self.margin > limit and self.noise < size / 3
        return self.verdict(threshold) == "same" or clear or self.noise < limit / 8

    def samples_to_settle(self, threshold: float) -> float:
        """As a multiple of the samples so far, if the mean stays where it is."""
        limit, size = math.log1p(threshold), abs(self.mean)
        return max(1, (self.margin / max(limit - size, size)) ** 2)


def estimate(samples: Sequence[float], look: int) -> Estimate | None:
    """`look` counts early looks from 1. None for too few samples to tell their spread."""
    if len(samples) < 3:
        return None
    count = min(len(samples), _BLOCKS)
    edges = [len(samples) * block // count for block in range(count + 1)]
    blocks = [_block_mean(samples[start:end]) for start, end in itertools.pairwise(edges)]
    mean, error, freedom = _yuen(blocks)
    share = 0.5 ** (look + 1)  # Half for the last look, then a quarter, an eighth...
    student = distributions()
    noise = error * float(student.stdtrit(freedom, 1 - ERROR_RATE * share / 2))
    p_value = 2 * float(student.stdtr(freedom, -abs(mean) / error)) if error else float(mean == 0)
    return Estimate(mean, noise, min(1.0, p_value / share))


def distributions() -> Any:
    import scipy.special  # A fifth of a second, which jobs without timing save.

    return scipy.special


def _block_mean(values: Sequence[float]) -> float:
    """Slow programs have short blocks. Unless those too lose their ends, one stall spoils each."""
    return _trimmed_mean(values, min(math.ceil(_TRIMMED * len(values)), (len(values) - 1) // 2))


def _trimmed_mean(values: Sequence[float], cut: int) -> float:
    return statistics.fmean(sorted(values)[cut : len(values) - cut])


def _yuen(values: Sequence[float]) -> tuple[float, float, int]:
    """A trimmed mean, with its standard error and degrees of freedom."""
    ordered, cut = sorted(values), int(_TRIMMED * len(values))
    kept = len(values) - 2 * cut
    winsorized = [min(max(value, ordered[cut]), ordered[-1 - cut]) for value in values]
    spread = statistics.variance(winsorized) * (len(values) - 1)
    return _trimmed_mean(values, cut), math.sqrt(spread / (kept * (kept - 1))), kept - 1
