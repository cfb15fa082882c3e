"""Figures about many rows: tallies, geometric means and an order."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from costlab.results.metrics import METRICS, Metric
from costlab.results.records import Row
from costlab.results.verdict import PER_CALL, deciding_changes

FAILURES = ("invalid", "unsupported", "crashed", "timeout")
# From the most urgent to the least.
OUTCOMES = (
    *("wrong", "diverged", "worse", "tradeoff", "better", "same", "undecided"),
    *("measured", *FAILURES, "no-match"),
)


def is_pair(row: Row) -> bool:
    """Whether it has two sides with figures. A failed row has sides too, but blank ones."""
    return row.status == "measured" and row.before is not None and row.after is not None


def is_program(row: Row) -> bool:
    """Whether it has the figures of one program on its own."""
    return row.status == "measured" and row.costs is not None


def unknown_costs(row: Row) -> list[Metric]:
    """The costs that would have a vote in a pair's verdict, if both sides' were known."""
    metrics = (METRICS[key] for key in PER_CALL)
    return [metric for metric in metrics if None in (metric.of(row.before), metric.of(row.after))]


def outcome(row: Row) -> str:
    """A row in one word: its verdict, or else its status."""
    if row.status != "measured":
        return row.status
    return row.verdict or ("undecided" if is_pair(row) else "measured")


def tally(rows: Iterable[Row]) -> Counter[str]:
    """How many rows have each outcome, with the kinds of failure counted together."""
    return Counter("failed" if row.status in FAILURES else outcome(row) for row in rows)


def time_ratio(row: Row) -> float | None:
    """After / before. Identical machine code needs no timing to be 1."""
    if row.time is None:
        return None
    return 1.0 if row.time.ratio is None and row.time.identical_code else row.time.ratio


def worst_first(rows: Iterable[Row]) -> list[Row]:
    """By outcome; then the largest regression first, or the largest gain."""

    def urgency(row: Row) -> tuple[int, float]:
        moves = _log_ratios(row)
        size = -min(moves, default=0) if row.verdict == "better" else max(moves, default=0)
        return OUTCOMES.index(outcome(row)), -size

    return sorted(rows, key=urgency)


def _log_ratios(row: Row) -> list[float]:
    changes = deciding_changes(row.before, row.after) if row.before and row.after else []
    # Half a unit stands for zero, so that a cost that appears ranks by its size.
    moves = [math.log(c.after or 0.5) - math.log(c.before or 0.5) for c in changes]
    if row.time and row.time.ratio and row.time.verdict in ("faster", "slower"):
        moves.append(math.log(row.time.ratio))
    return moves


class Mean(NamedTuple):
    ratio: float | None
    """The geometric mean of after / before; None if no row has a ratio."""
    rows: int
    """How many it covers. A cost that comes from zero or goes to zero has no ratio."""
    lower: int
    higher: int


def geometric_means(rows: Sequence[Row]) -> dict[str, Mean]:
    """For time and each cost per call, over the pairs that are not wrong."""
    pairs = [row for row in rows if is_pair(row) and row.verdict != "wrong"]
    speeds = Counter(row.time.verdict for row in pairs if row.time)
    times = [ratio for row in pairs if (ratio := time_ratio(row))]
    means = {"time": _mean(times, speeds["faster"], speeds["slower"])}
    for metric in (METRICS[key] for key in PER_CALL):
        known = [
            (old, new)
            for row in pairs
            if (old := metric.of(row.before)) is not None
            and (new := metric.of(row.after)) is not None
        ]
        means[metric.label] = _mean(
            [new / old if old else 1.0 for old, new in known if bool(old) == bool(new)],
            lower=sum(new < old for old, new in known),
            higher=sum(new > old for old, new in known),
        )
    return means


def _mean(ratios: Sequence[float], lower: int, higher: int) -> Mean:
    mean = math.exp(math.fsum(map(math.log, ratios)) / len(ratios)) if ratios else None
    return Mean(mean and round(mean, 12), len(ratios), lower, higher)
