"""What an optimizing pipeline does to each side, in words."""

from collections.abc import Iterator

from costlab.report.content.causes import op_at
from costlab.results.attribution import Optimization
from costlab.results.records import Row
from costlab.support.units import series

_DONE = {"fused": "fused", "vectorized": "vectorized", "in-place": "bufferized in place"}
_HOW = {
    "applies": 'applies the rewrite to "before"',
    "undoes": 'undoes the rewrite in "after"',
    "merges": "makes one program of both sides",
}


def optimization_lines(row: Row) -> Iterator[str]:
    """Those in which the sides agree share a line."""
    alike = [each for each in row.optimizations if not (each.only_before or each.only_after)]
    yield from (_difference(each) for each in row.optimizations if each not in alike)
    if alike:
        yield "on both sides: " + series([f"{each.after:,} {_DONE[each.kind]}" for each in alike])


def enabled_or_blocked(row: Row) -> list[str]:
    """For a report of many rows. Fewer ops in place mostly means fewer ops, so that is left out."""
    changed = (each for each in row.optimizations if each.before != each.after)
    return [_difference(each) for each in changed if each.kind != "in-place"]


def how_sides_meet(row: Row) -> str | None:
    """What the pipeline does to make the sides equal."""
    return _HOW.get(row.meeting.how) if row.meeting else None


def _difference(optimization: Optimization) -> str:
    parts = [f"{_DONE[optimization.kind]} {optimization.before:,} -> {optimization.after:,}"]
    for side, ops in (("before", optimization.only_before), ("after", optimization.only_after)):
        if ops:
            parts.append(f"only {side}: {series(list(map(op_at, ops)), limit=3)}")
    return "; ".join(parts)
