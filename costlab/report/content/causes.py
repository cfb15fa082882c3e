"""Which ops are behind a row's costs, in words."""

from collections.abc import Iterator, Sequence

from costlab.report.content.names import where
from costlab.results.attribution import Conflict, OpPosition, Site, Work
from costlab.results.keys import grouped
from costlab.results.metrics import METRICS
from costlab.results.records import Row
from costlab.results.severity import weight
from costlab.results.verdict import changes_in, votes
from costlab.support import units
from costlab.support.units import plural, series

_OPS_NAMED = 2
_AMOUNTS = {
    "arith_ops": "{} arithmetic ops",
    "read_bytes": "{} read",
    "written_bytes": "{} written",
    "executed_ops": "{} executed ops",
}


def explain(site: Site) -> str:
    """Where an allocation or copy comes from, what it costs, and why it is there."""
    amount = "an unknown number of bytes" if site.bytes is None else plural(site.bytes, "byte")
    often = {None: "", 1: " once"}.get(site.count, f" over {units.count(site.count)} runs")
    verb = "allocates" if site.kind == "alloc" else "copies"
    text = f"{where(site.origin)} {site.origin.op} {verb} {amount}{often}"
    if reason := site.reason or (site.conflict and _conflict(site.conflict)):
        text += f"; {reason}"
    return text


def _conflict(conflict: Conflict) -> str | None:
    if conflict.write is None or conflict.read is None:
        return None
    write, read = (f"{op.op} ({where(op)})" for op in (conflict.write, conflict.read))
    return f"{write} would overwrite a value that {read} reads"


def op_at(op: OpPosition) -> str:
    return f"{where(op)} {op.op}"


def recomputation(row: Row) -> list[str]:
    """For the first lines of a report, if that is most of a rise in arithmetic."""
    rises = {c.metric.key: c.after - c.before for c in votes(row) if c.rises}
    groups = _alike([work for work in row.work if work.reason], ["arith_ops"])
    added = [sum(work.change("arith_ops") or 0 for work in group) for group in groups]
    if row.verdict == "wrong" or not 0 < rises.get("arith_ops", 0) <= 2 * sum(added):
        return []
    largest = sorted(zip(added, groups, strict=True), key=lambda each: -each[0])[:_OPS_NAMED]
    return [
        f"{units.count(amount)} more ops at {_ops(group)}: {group[0].reason}"
        for amount, group in largest
    ]


def work_lines(row: Row) -> list[str]:
    """Of a pair, only for the metrics that change in all: the rest has merely moved."""
    changed = {change.metric.key for change in changes_in(row)}
    keys = [key for key in _AMOUNTS if row.costs or key in changed]
    told = "\n".join(recomputation(row))
    return [_explain_work(group, keys, told) for group in _alike(row.work, keys)]


def extra_work(row: Row) -> list[str]:
    """What adds most to the worst rise in traffic, arithmetic or executed ops."""
    rises = [change for change in votes(row) if change.rises and change.metric.key in _AMOUNTS]
    if not rises:
        return []
    worst = max(rises, key=lambda change: weight(change, row)).metric.key
    keys = [key for key in _AMOUNTS if key in (change.metric.key for change in rises)]
    groups = _alike([work for work in row.work if (work.change(worst) or 0) > 0], keys)
    groups.sort(key=lambda group: -len(group) * (group[0].change(worst) or 0))
    return [_explain_work(group, keys) for group in groups[:1]]


def _alike(ops: Sequence[Work], keys: Sequence[str]) -> list[list[Work]]:
    """A model repeats its layers. Ops of which no change is known are left out."""
    known = (work for work in ops if any(map(work.change, keys)))
    groups = grouped(known, lambda w: (w.origin.op, _side(w), *map(w.change, keys)))
    return list(groups.values())


def _ops(group: Sequence[Work]) -> str:
    return op_at(group[0].origin) + (f" and {len(group) - 1:,} like it" if group[1:] else "")


def _side(work: Work) -> str:
    if work.costs or (work.before and work.after):
        return ""
    return "after: " if work.after else "before: "


def _explain_work(group: Sequence[Work], keys: Sequence[str], told: str = "") -> str:
    work, amounts = group[0], []
    for key in keys:
        if change := work.change(key):
            size = (units.size if METRICS[key].is_bytes else units.count)(abs(change))
            sign = "" if work.costs else "+" if change > 0 else "-"
            noun = _AMOUNTS[key].removesuffix("s" * (abs(change) == 1))
            amounts.append(noun.format(sign + size))
    reason = f"; {work.reason}" if work.reason and work.reason not in told else ""
    return (
        f"{_side(work)}{_ops(group)}{', each' if group[1:] else ''}: {', '.join(amounts)}{reason}"
    )


def peak_lines(row: Row) -> Iterator[str]:
    """Of a pair, only if the peak changes."""
    if not row.costs and "peak_bytes" not in (change.metric.key for change in changes_in(row)):
        return
    for side, costs in ((None, row.costs), ("before", row.before), ("after", row.after)):
        if not (costs and costs.peak_bytes and row.live_at_peak):
            continue
        live = [each for each in row.live_at_peak if each.side == side]
        named, rest = live[:_OPS_NAMED], live[_OPS_NAMED:]
        if len(rest) == 1:
            named, rest = live, []
        parts = [f"{units.size(each.bytes)} from {op_at(each.origin)}" for each in named]
        if rest:
            parts.append(f"{units.size(sum(e.bytes for e in rest))} from {len(rest):,} more sites")
        yield (f"{side}: " if side else "") + (series(parts) or units.UNKNOWN)
