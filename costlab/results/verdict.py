"""From two sides' figures to one word."""

from typing import NamedTuple

from costlab.results.metrics import STAND_INS, VOTING, Metric
from costlab.results.records import Costs, Listing, Row, Verdict


class Change(NamedTuple):
    metric: Metric
    before: int
    after: int


def deciding_changes(before: Costs, after: Costs) -> list[Change]:
    """The exact costs that differ and have a vote."""
    changes = []
    for metric in VOTING:
        if None in (metric.of(before), metric.of(after)):
            metric = STAND_INS.get(metric.key, metric)
        old, new = metric.of(before), metric.of(after)
        if old is not None and new is not None and old != new:
            changes.append(Change(metric, old, new))
    return changes


def unknown_costs(row: Row) -> list[Metric]:
    """The costs that would have a vote in a pair's verdict, if both sides' were known."""
    return [metric for metric in VOTING if None in (metric.of(row.before), metric.of(row.after))]


def judge(row: Row) -> Verdict | None:
    """The row's verdict, or None when nothing known differs but something is unknown."""
    if row.status != "measured" or row.before is None or row.after is None:
        return None
    allowed = row.difference is not None and row.difference.allowed
    if row.outputs == "differ" or (row.outputs == "special" and not allowed):
        return "wrong"

    changes = deciding_changes(row.before, row.after)
    speed = row.time.verdict if row.time else None
    gains = speed == "faster" or any(change.after < change.before for change in changes)
    pays = speed == "slower" or any(change.after > change.before for change in changes)
    if gains or pays:
        return "tradeoff" if gains and pays else "better" if gains else "worse"

    ir = row.ir or Listing()
    same_buffers = ir.buffer_diff == "" if ir.same_buffers is None else ir.same_buffers
    return "same" if same_buffers or not unknown_costs(row) else None
