"""Figures about many rows: tallies, geometric means and an order."""

import math
import statistics
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from costlab.results.metrics import VOTING
from costlab.results.records import Row
from costlab.results.verdict import deciding_changes

FAILURES = ("invalid", "unsupported", "crashed", "timeout")
# From the most urgent to the least.
OUTCOMES = (
    *("wrong", "diverged", "worse", "tradeoff", "better", "same", "undecided"),
    *("measured", *FAILURES, "no-match"),
)
_LABELS = ("time", *(metric.label for metric in VOTING))


def is_pair(row: Row) -> bool:
    """Whether it has two sides with figures. A failed row has sides too, but blank ones."""
    return row.status == "measured" and row.before is not None and row.after is not None


def is_program(row: Row) -> bool:
    """Whether it has the figures of one program on its own."""
    return row.status == "measured" and row.costs is not None


def is_failure(row: Row) -> bool:
    return row.status in (*FAILURES, "diverged")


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
    """For time and each cost that votes, over the pairs that are not wrong."""
    pairs = [_moves(row) for row in rows if is_pair(row) and row.verdict != "wrong"]
    return {label: _mean([moves[label] for moves in pairs]) for label in _LABELS}


def common_means(lines: Sequence[Sequence[Row]]) -> dict[str, list[Mean]]:
    """The same for each variant, where a line is one program's row for each of them.

    Means of different programs cannot be compared. So a program counts in all variants' means of
    a metric, or in none.
    """
    usable = [
        list(map(_moves, line))
        for line in lines
        if all(
            (is_pair(row) or row.status == "no-match") and row.verdict != "wrong" for row in line
        )
    ]
    means = {}
    for label in _LABELS:
        common = [[moves[label] for moves in line] for line in usable]
        for line in common:
            if not all(move.ratio for move in line):
                line[:] = [move._replace(ratio=None) for move in line]
        means[label] = [_mean(column) for column in zip(*common, strict=True)]
    return means


class _Move(NamedTuple):
    ratio: float | None
    direction: int


def _moves(row: Row) -> dict[str, _Move]:
    if row.status == "no-match":  # The variant is the baseline.
        return dict.fromkeys(_LABELS, _Move(1.0, 0))
    speed = row.time.verdict if row.time else None
    moves = {"time": _Move(time_ratio(row), (speed == "slower") - (speed == "faster"))}
    for metric in VOTING:
        old, new = metric.of(row.before), metric.of(row.after)
        if old is None or new is None:
            moves[metric.label] = _Move(None, 0)
        else:
            ratio = 1.0 if old == new else new / old if old and new else None
            moves[metric.label] = _Move(ratio, new - old)
    return moves


def _mean(moves: Sequence[_Move]) -> Mean:
    ratios = [move.ratio for move in moves if move.ratio]
    return Mean(
        round(statistics.geometric_mean(ratios), 12) if ratios else None,
        len(ratios),
        lower=sum(move.direction < 0 for move in moves),
        higher=sum(move.direction > 0 for move in moves),
    )
