"""What a headline rests on: how much was run, checked and timed."""

from collections.abc import Sequence

from costlab.report.content.outputs import reservation
from costlab.results.records import Row
from costlab.results.summary import is_pair, is_program, is_unchecked
from costlab.results.verdict import has_same_buffers, may_be_slower, unknown_costs
from costlab.support.units import plural, series


def of_row(row: Row) -> str:
    """Words for brackets after a measured row's finding. None are needed if all was done."""
    if not _was_run(row):
        return "not run, so unchecked and not timed" if is_pair(row) else "not run"
    limits = ["outputs unchecked"] if is_unchecked(row) else []
    if row.time and row.time.identical_code:
        limits.append("identical machine code")
    elif not _was_timed(row):
        limits.append("not timed")
    elif _is_inconclusive(row):
        limits.append("time is inconclusive" + (", and may be slower" * may_be_slower(row)))
    return "; ".join(limits)


def of_rows(rows: Sequence[Row]) -> str:
    """A sentence about the measured rows. Empty if there are none."""
    pairs = list(filter(is_pair, rows))
    if not (measured := pairs or list(filter(is_program, rows))):
        return ""
    total = len(measured)
    gaps = {
        "not run": sum(not _was_run(row) for row in measured),
        "unchecked": sum(map(is_unchecked, measured)),
        "not timed": sum(not _was_timed(row) for row in measured),
        "inconclusive in time": sum(map(_is_inconclusive, measured)),
        "only partly checked": sum(bool(reservation(row)) for row in pairs),
        "only partly counted": sum(
            bool(unknown_costs(row)) and not has_same_buffers(row) for row in measured
        ),
    }
    things = plural(total, "pair" if pairs else "program")
    subject = f"The {things} {'was' if total == 1 else 'were'}"
    in_all = [gap for gap, count in gaps.items() if count == total]
    in_some = [f"{count:,} {gap}" for gap, count in gaps.items() if 0 < count < total]
    if in_all:
        return f"{subject} {series(in_all)}{f'; {series(in_some)}' if in_some else ''}."
    if in_some:
        return f"Of the {things}: {series(in_some)}."
    return f"{subject} {'checked' if pairs else 'run'} and timed."


def _was_run(row: Row) -> bool:
    return row.outputs != "unchecked" or row.inputs is not None or row.time is not None


def _was_timed(row: Row) -> bool:
    time = row.time
    return time is not None and bool(time.verdict or time.identical_code or time.program)


def _is_inconclusive(row: Row) -> bool:
    return row.time is not None and row.time.verdict == "inconclusive"
