"""What a headline rests on: how much was run, checked and timed."""

from collections.abc import Callable, Sequence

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
    if not (measured := _measured(rows)):
        return ""
    total, are_pairs, counts = len(measured), is_pair(measured[0]), _shortfalls(measured)
    done = {
        "checked" if are_pairs else "run": not counts["not run"] + counts["unchecked"],
        "timed": not counts["not timed"] + counts["identical in machine code"],
    }
    praise = series([word for word, is_done in done.items() if is_done])
    everywhere = [gap for gap, count in counts.items() if count == total]
    in_all = series(everywhere)
    if counts["not run"] == total and everywhere[1:]:
        in_all = f"not run, so {series(everywhere[1:])}"
    in_some = series([f"{count:,} {gap}" for gap, count in counts.items() if 0 < count < total])
    things = plural(total, "pair" if are_pairs else "program")
    if not (of_all := ", and ".join(filter(None, [praise, in_all]))):
        return f"Of the {things}: {in_some}."
    verb = "was" if total == 1 else "were"
    return f"The {things} {verb} {of_all}{f' ({in_some})' if in_some else ''}."


def in_brief(rows: Sequence[Row]) -> str:
    """Only what was left undone, as in "3 unchecked, 3 not timed"."""
    counts = _shortfalls(_measured(rows))
    del counts["identical in machine code"]
    return ", ".join(f"{count:,} {gap}" for gap, count in counts.items() if count)


def _measured(rows: Sequence[Row]) -> list[Row]:
    return list(filter(is_pair, rows)) or list(filter(is_program, rows))


def _shortfalls(rows: Sequence[Row]) -> dict[str, int]:
    tests: dict[str, Callable[[Row], object]] = {
        "not run": lambda row: not _was_run(row),
        "unchecked": is_unchecked,
        "not timed": lambda row: not _was_timed(row),
        "identical in machine code": lambda row: row.time and row.time.identical_code,
        "inconclusive in time": _is_inconclusive,
        "only partly checked": reservation,
        "only partly counted": lambda row: unknown_costs(row) and not has_same_buffers(row),
    }
    return {gap: sum(1 for row in rows if test(row)) for gap, test in tests.items()}


def _was_run(row: Row) -> bool:
    return row.outputs != "unchecked" or row.inputs is not None or row.time is not None


def _was_timed(row: Row) -> bool:
    time = row.time
    return time is not None and bool(time.verdict or time.identical_code or time.program)


def _is_inconclusive(row: Row) -> bool:
    return row.time is not None and row.time.verdict == "inconclusive"
