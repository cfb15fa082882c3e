"""Figures about many rows: tallies, geometric means and an order."""

import statistics
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from costlab.results.metrics import VOTING
from costlab.results.records import Result, Row, Timing
from costlab.results.severity import SEVERITIES, gain, regression

FAILURES = ("invalid", "unsupported", "crashed", "timeout")
# From the most urgent to the least.
OUTCOMES = (
    *("wrong", "diverged", "worse", "tradeoff", "undecided", "better", "same"),
    *("measured", *FAILURES, "no-match"),
)
_KEYS = ("time", *(metric.key for metric in VOTING))


def is_pair(row: Row) -> bool:
    """Whether it has two sides with figures. A failed row has sides too, but blank ones."""
    return row.status == "measured" and row.before is not None and row.after is not None


def is_program(row: Row) -> bool:
    """Whether it has the figures of one program on its own."""
    return row.status == "measured" and row.costs is not None


def is_unchecked(row: Row) -> bool:
    return (is_pair(row) or row.expectation is not None) and row.outputs in (None, "unchecked")


def is_failure(row: Row) -> bool:
    return row.status in (*FAILURES, "diverged")


def has_only_failures(result: Result) -> bool:
    """What a hunt finds is evidence, even if it is nothing, or nothing but crashes."""
    job = result.provenance.job
    if job in ("hunt", "guard") or (job == "audit" and not result.results):
        return False
    return all(row.status in FAILURES for row in result.results)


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


def is_regression(row: Row) -> bool:
    return row.verdict in ("wrong", "worse", "tradeoff") and row.severity != "none"


def rank(row: Row) -> int:
    """From 0 for the most urgent. Severity comes before the verdict, but for `wrong`."""
    word = outcome(row)
    if word == "tradeoff":
        word = "worse"
    grade = SEVERITIES.index(row.severity or ("minor" if is_regression(row) else "none"))
    return (OUTCOMES.index(word) + 1) * len(SEVERITIES) - 1 - grade


def urgency(row: Row) -> tuple[int, float]:
    """A sort key: by rank, then the largest regression first, or the largest gain."""
    if not is_pair(row):
        return rank(row), 0
    return rank(row), -(gain(row) if row.verdict == "better" else regression(row) or 0)


def worst_first(rows: Iterable[Row]) -> list[Row]:
    return sorted(rows, key=urgency)


def regressions_first(rows: Sequence[Row]) -> list[Row]:
    """The other rows keep their order."""
    return [*worst_first(filter(is_regression, rows)), *(r for r in rows if not is_regression(r))]


class Mean(NamedTuple):
    ratio: float | None
    """The geometric mean of after / before. There is none if a row comes from or goes to zero."""
    rows: int
    """How many it covers: those in which both sides are known."""
    lower: int
    higher: int
    totals: tuple[int, int] | None = None
    """Of an exact cost over those rows, before and after."""


def geometric_means(rows: Sequence[Row]) -> dict[str, Mean]:
    """For time and each cost that votes, over the pairs that are not wrong."""
    pairs = [_moves(row) for row in rows if is_pair(row) and row.verdict != "wrong"]
    return {key: _mean([moves[key] for moves in pairs if key in moves]) for key in _KEYS}


def common_means(lines: Sequence[Sequence[Row]]) -> dict[str, list[Mean]]:
    """The same for each variant, where a line is one program's row for each of them.

    Means of different programs cannot be compared. So a program counts in all variants' means of
    a metric, or in none; and if one variant has only totals, so have all.
    """
    usable = [
        _with_unmatched(line)
        for line in lines
        if any(map(is_pair, line))
        and all(
            (is_pair(row) or row.status == "no-match") and row.verdict != "wrong" for row in line
        )
    ]
    means = {}
    for key in _KEYS:
        common = [[each[key] for each in line] for line in usable if all(key in m for m in line)]
        found = [_mean(column) for column in zip(*common, strict=True)]
        if not all(mean.ratio for mean in found):
            found = [mean._replace(ratio=None) for mean in found]
        means[key] = found
    return means


class _Move(NamedTuple):
    ratio: float | None
    direction: int
    sides: tuple[int, int] | None = None


def _with_unmatched(line: Sequence[Row]) -> list[dict[str, _Move]]:
    """A variant that does not fire is the baseline, whose figures another row has."""
    baseline = next(row for row in line if is_pair(row))
    idle = replace(baseline, after=baseline.before, time=Timing(identical_code=True))
    return [_moves(row if is_pair(row) else idle) for row in line]


def _moves(row: Row) -> dict[str, _Move]:
    """Of the figures that are known."""
    moves = {}
    if row.time and (ratio := time_ratio(row)):
        speed = row.time.verdict
        moves["time"] = _Move(ratio, (speed == "slower") - (speed == "faster"))
    for metric in VOTING:
        old, new = metric.of(row.before), metric.of(row.after)
        if old is not None and new is not None:
            ratio = 1.0 if old == new else new / old if old and new else None
            moves[metric.key] = _Move(ratio, new - old, (old, new))
    return moves


def _mean(moves: Sequence[_Move]) -> Mean:
    ratios = [move.ratio for move in moves if move.ratio]
    sides = [move.sides for move in moves if move.sides]
    return Mean(
        round(statistics.geometric_mean(ratios), 12) if 0 < len(ratios) == len(moves) else None,
        len(moves),
        lower=sum(move.direction < 0 for move in moves),
        higher=sum(move.direction > 0 for move in moves),
        totals=(sum(old for old, _ in sides), sum(new for _, new in sides)) if sides else None,
    )
