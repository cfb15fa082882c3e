"""How much a row's changes matter, on one scale: the factor by which a cost grows."""

import math

from msgspec.structs import replace

from costlab.results.metrics import METRICS, VOTING, Metric
from costlab.results.records import Costs, Row, Severity
from costlab.results.verdict import Change, doubts, judge, significant_ratio, unknown_costs, votes

SEVERITIES: tuple[Severity, ...] = ("none", "minor", "major", "severe")
_MAJOR, _SEVERE = 1.1, 2.0
# Moving a cache line is at least one op's work, so a first op among megabytes is no doubling.
_BYTES_PER_OP = 64
_TRAFFIC = [metric for metric in VOTING if metric.symptom == "traffic"]
_SIZES = [metric for metric in VOTING if metric.is_bytes]


def judged(row: Row) -> Row:
    """With all that follows from its figures."""
    if row.status == "measured":
        row = replace(row, unknown_costs=tuple(metric.key for metric in unknown_costs(row)))
    row = replace(row, verdict=judge(row))
    return replace(row, severity=severity(row))


def severity(row: Row) -> Severity | None:
    """None where `none` or `minor` would be a guess."""
    if row.verdict == "wrong":
        return "severe"
    if row.status != "measured":
        return "none" if row.status == "no-match" else None
    if (factor := regression(row)) is None:
        return "none" if row.verdict else None
    if factor >= _MAJOR:
        return "severe" if factor >= _SEVERE else "major"
    return None if doubts(row, of_a_rise=True) else "minor"


def regression(row: Row) -> float | None:
    """The factor of the worst rise that has a vote, if there is one."""
    factors = [weight(change, row) for change in votes(row) if change.rises]
    if (time := significant_ratio(row)) and time > 1:
        factors.append(time)
    return max(factors, default=None)


def gain(row: Row) -> float:
    """The same for the largest fall."""
    factors = [weight(change, row) for change in votes(row) if not change.rises]
    return max([1 / (significant_ratio(row) or 1), *factors])


def weight(change: Change, row: Row) -> float:
    """At least 1. A fall weighs what the rise that undid it would."""
    assert row.before and row.after
    less, more = (row.before, row.after) if change.rises else (row.after, row.before)
    metric = METRICS.get(change.metric.stands_in_for or "", change.metric)
    metric = METRICS.get(metric.sized_by or "", metric)
    if metric.is_bytes:
        base: float = _bytes_handled(less)
        together = _TRAFFIC if metric in _TRAFFIC else [metric]
        rise = sum(_rise(each, less, more) for each in together)
    else:
        least = _bytes_handled(less) / _BYTES_PER_OP if metric.stands_in_for_time else 0
        base, rise = max(metric.of(less) or 0, least), _rise(metric, less, more)
    if not base:
        return math.inf if rise else 1
    return (base + rise) / base


def _rise(metric: Metric, less: Costs, more: Costs) -> int:
    old, new = metric.of(less), metric.of(more)
    return 0 if old is None or new is None else max(new - old, 0)


def _bytes_handled(costs: Costs) -> int:
    """Its reads and writes. The other figures count those bytes again, so they are not added."""
    traffic = sum(metric.of(costs) or 0 for metric in _TRAFFIC)
    return max(traffic, *(metric.of(costs) or 0 for metric in _SIZES))
