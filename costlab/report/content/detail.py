"""Everything about one row, as blocks of a document."""

import math
from collections.abc import Iterator, Sequence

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
from costlab.report.content.names import Names, where
from costlab.report.content.outputs import output_check
from costlab.results.metrics import METRICS, Metric
from costlab.results.records import Conflict, Costs, Row, SideTime, Site, Timing
from costlab.results.verdict import unknown_costs
from costlab.support import units
from costlab.support.units import plural, series

_CANONICALIZE = {
    "keeps": "canonicalize keeps the result",
    "undoes": "canonicalize undoes it",
    "does-already": "canonicalize does it already",
    "cycles": "in turn with canonicalize it never settles",
}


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
    if row.attribution:
        title = "Allocations and copies" + ("" if row.costs else " that only one side has")
        sites = [
            (f"{site.side}: " if site.side else "") + explain(site) for site in row.attribution
        ]
        yield Items(title, first(sites, room))
    if ops := list(_ops_that_changed(row, room)):
        yield Items("Ops that changed", ops)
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


def _worth_showing(metric: Metric, row: Row) -> bool:
    """Sites are shown only where they say something that the figures per call do not."""
    sides = [side for side in (row.costs, row.before, row.after) if side]
    if all(metric.of(side) is None for side in sides):
        return metric in unknown_costs(row)
    if not metric.key.endswith("_sites"):
        return True
    per_call = metric.stands_in_for
    return any(metric.of(side) != (getattr(side, per_call) if per_call else 0) for side in sides)


def _pair_table(row: Row, before: Costs, after: Costs) -> Table:
    lines = [
        _cost_line(metric, metric.of(before), metric.of(after))
        for metric in METRICS.values()
        if _worth_showing(metric, row)
    ]
    columns = [Column("", "word"), Column("before"), Column("after"), Column("change")]
    body = [[unpraised(cell, row) for cell in line] for line in (*lines, *_time_lines(row.time))]
    return Table([*columns, Column("", "prose")], body)


def unpraised(cell: Cell, row: Row) -> Cell:
    """What a wrong program saves is no gain, and is not coloured as one."""
    return Cell(cell.text) if row.verdict == "wrong" and cell.tone == "good" else cell


def _cost_line(metric: Metric, old: int | None, new: int | None) -> list[Cell]:
    texts, exact = (units.count(old), units.count(new)), ""
    if metric.is_bytes:
        rounded = units.sizes(old, new)
        if any(text.endswith("iB") for text in rounded):
            exact = " -> ".join(dict.fromkeys(texts))
        texts = rounded
    return [Cell(metric.label), *map(Cell, texts), cost_change(metric, old, new), _quiet(exact)]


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
        if _worth_showing(metric, row):
            value = metric.of(costs)
            text = units.size(value) if metric.is_bytes else units.count(value)
            lines.append((metric.label, text, units.count(value) if text.endswith("iB") else ""))
    if row.time and (time := row.time.program):
        timed = [
            ("time", units.duration(time.median_ns), "median"),
            ("page faults", units.mean_count(time.page_faults), ""),
            ("compile time", units.seconds(time.compile_seconds), ""),
        ]
        lines += [line for line in timed if line[1] != units.UNKNOWN]
    return Table(
        [Column("", "word"), Column("cost"), Column("", "prose")],
        [[Cell(label), Cell(text), _quiet(aside)] for label, text, aside in lines],
    )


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


def about_rewrite(row: Row) -> str:
    """How often and where the pattern fired, its compile time, and what canonicalize does."""
    facts, clauses = row.rewrite, []
    if row.matches:
        fired = "The rewrite fired " + ("once" if row.matches == 1 else f"{row.matches:,} times")
        if facts and facts.fired_at:
            fired += f", at {series(list(dict.fromkeys(map(where, facts.fired_at))), limit=4)}"
        if facts and facts.seconds is not None:
            fired += f", in {units.seconds(facts.seconds)} of compile time"
        clauses.append(fired)
    if facts and facts.canonicalize:
        clauses.append(_CANONICALIZE[facts.canonicalize])
    if facts and facts.cycle:
        clauses.append(f"{'the' if clauses else 'The'} cycle is: {' -> '.join(facts.cycle)}")
    return "; ".join(clauses) + "." if clauses else ""


def about_rewrites(rows: Sequence[Row], names: Names) -> str:
    """The same over several programs."""
    if len(rows) == 1 and not rows[0].variant:
        return about_rewrite(rows[0])
    who = names.variants.get(rows[0].variant or "", "The rewrite")
    text = f"{who} fired {plural(sum(row.matches or 0 for row in rows), 'time')}"
    text += f" in {plural(len(rows), 'program')}"
    times = [row.rewrite.seconds for row in rows if row.rewrite and row.rewrite.seconds is not None]
    if len(times) == len(rows):
        text += f", in {units.seconds(sum(times))} of compile time"
    for fate, clause in _CANONICALIZE.items():
        labels = [names.program(r) for r in rows if r.rewrite and r.rewrite.canonicalize == fate]
        if len(labels) == len(rows):
            text += f"; {clause}"
        elif labels and fate != "keeps":
            text += f"; {clause} in {series(labels, limit=3)}"
    return text + "."


def _quiet(text: str) -> Cell:
    return Cell(text, "quiet")
