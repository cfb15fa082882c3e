"""From two sides' figures to one word."""

from typing import NamedTuple

from costlab.results.metrics import METRICS, STAND_INS, VOTING, Metric, voting_on
from costlab.results.records import Costs, Listing, Row, Verdict

# An inconclusive time that is estimated at this ratio or more may well be a regression.
_SUSPECT_TIME = 1.1
_COPYING_OPS = (
    *("memref.copy", "tensor.insert_slice", "tensor.parallel_insert_slice", "tensor.pad"),
    *("tensor.concat", "bufferization.materialize_in_destination", "bufferization.clone"),
)


class Change(NamedTuple):
    metric: Metric
    before: int
    after: int

    @property
    def rises(self) -> bool:
        return self.after > self.before


def deciding_changes(before: Costs, after: Costs) -> list[Change]:
    """The exact costs that differ and have a vote."""
    changes = []
    for metric in VOTING:
        old, new = getattr(before, metric.key), getattr(after, metric.key)
        if old is None or new is None:
            metric = STAND_INS.get(metric.key, metric)
            old, new = metric.of(before), metric.of(after)
        if old is not None and new is not None and old != new:
            changes.append(Change(metric, old, new))
    if _moves_the_same_bytes(before, after):
        others = [change for change in changes if change.metric.symptom != "copies"]
        is_forced = _forced_copies(after) > max(_forced_copies(before), 0)
        return others or [change for change in changes if is_forced and change.rises]
    return changes


def _forced_copies(costs: Costs) -> int:
    """The copy ops that bufferization added, which are no respelling of any in the program."""
    written = sum((costs.op_histogram or {}).get(op, 0) for op in _COPYING_OPS)
    return (costs.buffer_op_histogram or {}).get("memref.copy", 0) - written


def _moves_the_same_bytes(before: Costs, after: Costs) -> bool:
    """What counts as a copy is then only a matter of spelling.

    Rows that are older than `executed_ops` were judged without this rule, and keep their words.
    """
    traffic = [(side.read_bytes, side.written_bytes) for side in (before, after)]
    return traffic[0] == traffic[1] and all(traffic[0]) and before.executed_ops is not None


def changes_in(row: Row) -> list[Change]:
    return deciding_changes(row.before, row.after) if row.before and row.after else []


def significant_ratio(row: Row) -> float | None:
    """The time of "after" over that of "before", if it is `faster` or `slower`."""
    return row.time.ratio if row.time and row.time.verdict in ("faster", "slower") else None


def is_outranked(metric: Metric, row: Row) -> bool:
    return metric.stands_in_for_time and significant_ratio(row) is not None


def votes(row: Row) -> list[Change]:
    """The changes that count, once the time has had its say."""
    return [change for change in changes_in(row) if not is_outranked(change.metric, row)]


def unknown_costs(row: Row) -> list[Metric]:
    """The costs with a vote that a side lacks. One that is newer than the row is not among them."""
    if row.unknown_costs is not None:
        return [METRICS[key] for key in row.unknown_costs if key in METRICS]
    sides = [row.costs] if row.costs else [row.before, row.after]
    return [each for each in voting_on(row.backend) if any(each.of(s) is None for s in sides)]


def has_same_buffers(row: Row) -> bool:
    """Then every cost is equal, known or not."""
    ir = row.ir or Listing()
    return ir.buffer_diff == "" if ir.same_buffers is None else ir.same_buffers


def doubts(row: Row, of_a_rise: bool) -> list[Metric]:
    """The unknown costs that would have a vote and could have changed, or could have risen."""
    if row.backend == "iree" and row.time:
        return []  # IREE counts little, so its time always has to speak for the rest.
    return [
        metric
        for metric in ([] if has_same_buffers(row) else unknown_costs(row))
        if not is_outranked(metric, row) and not (of_a_rise and metric.of(row.after) == 0)
    ]


def may_be_slower(row: Row) -> bool:
    time = row.time
    if time is None or time.verdict != "inconclusive" or time.identical_code:
        return False
    return (time.ratio or 1) >= _SUSPECT_TIME


def judge(row: Row) -> Verdict | None:
    """The row's verdict. None stands for a `better` or `same` that would be a guess."""
    if row.status != "measured" or row.before is None or row.after is None:
        return "wrong" if row.expectation and row.outputs == "differ" else None
    allowed = row.difference is not None and row.difference.allowed
    if row.outputs == "differ" or (row.outputs == "special" and not allowed):
        return "wrong"

    changes, speed = votes(row), row.time.verdict if row.time else None
    gains = speed == "faster" or any(not change.rises for change in changes)
    if speed == "slower" or any(change.rises for change in changes):
        return "tradeoff" if gains else "worse"

    if doubts(row, of_a_rise=gains) or may_be_slower(row):
        return None
    return "better" if gains else "same"
