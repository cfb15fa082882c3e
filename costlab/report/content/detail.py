"""Everything about one row, as blocks of a document."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from costlab.report.content import causes, instructions
from costlab.report.content.document import (
    Block,
    Cell,
    Column,
    Items,
    Paragraph,
    Table,
    Tone,
    tone_of,
)
from costlab.report.content.optimizations import optimization_lines
from costlab.report.content.outputs import output_check
from costlab.report.content.rewrites import about_rewrite
from costlab.results.metrics import METRICS, Metric
from costlab.results.records import Costs, Row, SideTime, Timing
from costlab.results.verdict import unknown_costs
from costlab.support import units
from costlab.support.units import series

# Most programs have none of these.
_RARE = ("const_bytes", "stack_bytes")


def describe(row: Row, *, room: int) -> Iterator[Block]:
    """A row's figures and findings, with at most `room` entries in each list."""
    if table := figures(row):
        yield table
    if table and row.outputs:
        yield Paragraph(output_check(row), "bad" if row.verdict == "wrong" else "plain")
    if row.time and row.time.verdict == "inconclusive":
        yield Paragraph(f"Time is inconclusive; {what_would_settle([row.time])}")
    if row.returned:
        values = [f"{one.output}: {one.type} {', '.join(one.head)}" for one in row.returned]
        yield Items("Results (first elements)", first(values, room))
    if work := causes.work_lines(row):
        yield Items("Work by op" if row.costs else "Work that changed, by op", first(work, room))
    if row.attribution:
        title = "Allocations and copies" + ("" if row.costs else " that only one side has")
        sites = [
            (f"{site.side}: " if site.side else "") + causes.explain(site)
            for site in row.attribution
        ]
        yield Items(title, first(sites, room))
    if peak := list(causes.peak_lines(row)):
        yield Items("Live at the peak", peak)
    if optimized := list(optimization_lines(row)):
        yield Items("Ops that the pipeline optimized", optimized)
    if ops := list(_ops_that_changed(row, room)):
        yield Items("Ops that changed", ops)
    if machine := list(instructions.instruction_lines(row)):
        yield Items(instructions.TITLE, machine)
    if facts := about_rewrite(row):
        yield Paragraph(facts)


def figures(row: Row) -> Table | None:
    if row.status != "measured":
        return None
    if row.before and row.after:
        return _pair_table(row, row.before, row.after)
    return _program_table(row, row.costs) if row.costs else None


def first(items: Sequence[str], room: int) -> list[str]:
    """The first few, and how many more there are."""
    if len(items) <= room + 1:
        return list(items)
    return [*items[:room], f"and {len(items) - room:,} more, which --format json lists"]


def worth_showing(metric: Metric, row: Row) -> bool:
    """Some are shown only where they say something that the others do not."""
    sides = [side for side in (row.costs, row.before, row.after) if side]
    if all(metric.of(side) is None for side in sides):
        return metric in unknown_costs(row)
    if metric.key in _RARE:
        return any(metric.of(side) != 0 for side in sides)
    if metric.key == "min_peak_bytes":
        return any(metric.of(side) != side.peak_bytes for side in sides)
    if not metric.key.endswith("_sites"):
        return True
    per_call = metric.stands_in_for
    return any(metric.of(side) != (getattr(side, per_call) if per_call else 0) for side in sides)


def _pair_table(row: Row, before: Costs, after: Costs) -> Table:
    lines = [
        _cost_line(metric, metric.of(before), metric.of(after))
        for metric in METRICS.values()
        if worth_showing(metric, row)
    ]
    columns = [Column("", "word"), Column("before"), Column("after"), Column("change")]
    body = [[unpraised(cell, row) for cell in line] for line in (*lines, *_time_lines(row.time))]
    return Table([*columns, Column("", "prose")], body)


def unpraised(cell: Cell, row: Row) -> Cell:
    """What a wrong program saves is no gain, and is not coloured as one."""
    return Cell(cell.text) if row.verdict == "wrong" and cell.tone == "good" else cell


@lru_cache(maxsize=4096)
def _cost_line(metric: Metric, old: int | None, new: int | None) -> Sequence[Cell]:
    """Most counts stay the same from one of a dashboard's revisions to the next."""
    texts, exact = (units.count(old), units.count(new)), ""
    if metric.is_bytes:
        rounded = units.sizes(old, new)
        if any(text.endswith("iB") for text in rounded):
            exact = " -> ".join(dict.fromkeys(texts))
        texts = rounded
    return Cell(metric.label), *map(Cell, texts), cost_change(metric, old, new), _quiet(exact)


def cost_change(metric: Metric, old: int | None, new: int | None) -> Cell:
    if old is None or new is None:
        return Cell()
    tone: Tone = "quiet" if old == new else "bad" if new > old else "good"
    if old != new and not metric.symptom:
        tone = "plain"  # It has no vote.
    return Cell(units.change(old, new, is_bytes=metric.is_bytes), tone)


def _time_lines(time: Timing | None) -> Iterator[list[Cell]]:
    if time is None:
        return
    old, new = time.before or SideTime(), time.after or SideTime()
    if time.identical_code and time.ratio is None:
        yield [Cell("time"), Cell(), Cell(), _quiet("same"), _quiet("identical machine code")]
    elif time.verdict:
        change = time_change(time)
        medians = units.durations(old.median_ns, new.median_ns)
        yield [Cell("time"), *map(Cell, medians), change, _quiet(time_evidence(time))]
    for label, show, values in (
        ("page faults", units.mean_count, (old.page_faults, new.page_faults)),
        ("pipeline time", units.seconds, (old.pipeline_seconds, new.pipeline_seconds)),
        ("compile time", units.seconds, (old.compile_seconds, new.compile_seconds)),
    ):
        if values != (None, None):
            yield [Cell(label), *(Cell(show(value)) for value in values), Cell(), Cell()]


def time_change(time: Timing | None) -> Cell:
    """A percentage only for a change that is significant."""
    if time is None or (time.verdict is None and not time.identical_code):
        return Cell()
    if time.verdict in ("faster", "slower") and time.ratio is not None:
        return Cell(units.relative(time.ratio), tone_of(time.verdict))
    return _quiet("~" if time.verdict == "inconclusive" else "same")


def interval(time: Timing) -> str:
    if time.low is None or time.high is None:
        return ""
    return " to ".join(units.ratios(time.low, time.high))


def time_evidence(time: Timing) -> str:
    """As in "slower: 1.80x to 2.00x (99%)"."""
    text = ": ".join(filter(None, [time.verdict, interval(time)]))
    if time.confidence and interval(time):
        text += f" ({time.confidence * 100:.6g}% CI)"
    return text + ("; identical machine code" if time.identical_code else "")


def what_would_settle(times: Sequence[Timing]) -> str:
    needs = [(time.more_seconds, time.seconds or 0) for time in times if time.more_seconds]
    if not needs:
        return "a larger --budget may settle it."
    more, spent = sorted(needs)[(len(needs) - 1) // 2]
    which = "it" if len(times) == 1 else "half of them"
    budget = math.ceil(more + spent)
    return f"about {math.ceil(more):,} s more would settle {which} (--budget {budget})."


def _program_table(row: Row, costs: Costs) -> Table:
    lines = []
    for metric in METRICS.values():
        if worth_showing(metric, row):
            value = metric.of(costs)
            text = units.size(value) if metric.is_bytes else units.count(value)
            lines.append((metric.label, text, units.count(value) if text.endswith("iB") else ""))
    if row.time and (time := row.time.program):
        timed = [
            ("time", units.duration(time.median_ns), "median"),
            ("page faults", units.mean_count(time.page_faults), ""),
            ("pipeline time", units.seconds(time.pipeline_seconds), ""),
            ("compile time", units.seconds(time.compile_seconds), ""),
        ]
        lines += [line for line in timed if line[1] != units.UNKNOWN]
    return Table(
        [Column("", "word"), Column("cost"), Column("", "prose")],
        [[Cell(label), Cell(text), _quiet(aside)] for label, text, aside in lines],
    )


def _ops_that_changed(row: Row, room: int) -> Iterator[str]:
    if row.before is None or row.after is None:
        return
    for stage, old, new in (
        ("before bufferization", row.before.op_histogram, row.after.op_histogram),
        ("after bufferization", row.before.buffer_op_histogram, row.after.buffer_op_histogram),
    ):
        if old is None or new is None:
            continue
        counts = {op: (old.get(op, 0), new.get(op, 0)) for op in sorted(old.keys() | new.keys())}
        moved = sorted(counts.items(), key=lambda item: -abs(item[1][1] - item[1][0]))
        if changes := [f"{op} {a:,} -> {b:,}" for op, (a, b) in moved if a != b]:
            yield f"{stage}: {series(changes, limit=2 * room)}"


def _quiet(text: str) -> Cell:
    return Cell(text, "quiet")
