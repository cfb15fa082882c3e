"""Tables with a line for each of many rows."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

from costlab.report.content.detail import cost_change, interval, time_change, unpraised
from costlab.report.content.document import Cell, Column, Table, tone_of
from costlab.report.content.names import Names, program_key
from costlab.results.metrics import METRICS
from costlab.results.records import Row
from costlab.results.summary import geometric_means, outcome, unknown_costs
from costlab.results.verdict import deciding_changes
from costlab.support import units

_Key = TypeVar("_Key", bound=Hashable)


def grouped(rows: Iterable[Row], key: Callable[[Row], _Key]) -> dict[_Key, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return dict(groups)


def pairs(rows: Sequence[Row], names: Names, *, intervals: bool = True) -> Table:
    """Each pair's verdict, and every change that has a vote in it."""
    columns: dict[Column, Callable[[Row], Cell]] = {
        _row_column(names): lambda row: Cell(names.row(row), row=row),
        Column("fired"): lambda row: Cell("" if row.matches is None else f"{row.matches:,}"),
        Column("verdict", "word"): verdict_cell,
        Column("time"): lambda row: unpraised(time_change(row.time), row),
    }
    if intervals:
        columns[Column("interval", "word")] = lambda row: Cell(
            interval(row.time) if row.time else "", "quiet"
        )
    columns[Column("what else changed", "prose")] = lambda row: Cell(what_changed(row))
    return _table(columns, rows)


def folded_pairs(rows: Sequence[Row], names: Names) -> Table:
    """The same with less repetition: the pipelines that agree on a program share a line."""

    def finding(row: Row) -> Hashable:
        return program_key(row), row.size, outcome(row), time_change(row.time), what_changed(row)

    groups = list(grouped(rows, finding).values())
    table = pairs([group[0] for group in groups], names, intervals=False)
    lines = [
        [Cell(names.rows_alike(group)), *line[1:]]
        for group, line in zip(groups, table.rows, strict=True)
    ]
    return Table(table.columns, lines)


def verdict_cell(row: Row) -> Cell:
    return Cell(outcome(row), tone_of(outcome(row)), row)


def what_changed(row: Row) -> str:
    if row.before is None or row.after is None:
        return ""
    # Costs that move alike share a figure: "allocated/peak +97%".
    alike = defaultdict(list)
    for change in deciding_changes(row.before, row.after):
        metric = METRICS[change.metric]
        alike[cost_change(metric, change.before, change.after).text].append(metric.short)
    changes = [f"{'/'.join(metrics)} {text}" for text, metrics in alike.items()]
    if row.status == "measured" and (unknown := [metric.short for metric in unknown_costs(row)]):
        changes.append(f"{'/'.join(unknown) if len(unknown) <= 3 else 'some costs'} unknown")
    if row.outputs in ("close", "special", "differ"):
        changes.insert(0, f"outputs {row.outputs}")
    if row.time and row.time.identical_code:
        changes.append("identical machine code")
    return ", ".join(changes)


def programs(rows: Sequence[Row], names: Names) -> Table:
    """The main costs of programs that were measured on their own."""

    def cost(key: str) -> Callable[[Row], Cell]:
        metric = METRICS[key]
        if not metric.is_bytes:
            return lambda row: Cell(units.count(metric.of(row.costs)))
        texts = units.size_column(metric.of(row.costs) for row in rows)
        return lambda row: Cell(texts[metric.of(row.costs)])

    def time(row: Row) -> Cell:
        median = row.time.program.median_ns if row.time and row.time.program else None
        return Cell("" if median is None else units.duration(median))

    keys = ("ops", "allocs", "alloc_bytes", "peak_bytes", "copy_bytes")
    columns = {
        _row_column(names): lambda row: Cell(names.row(row), row=row),
        **{Column(METRICS[key].short): cost(key) for key in keys},
        Column("time"): time,
    }
    return _table(columns, rows)


def _row_column(names: Names) -> Column:
    if len(names.programs) > 1:
        return Column("program", "name")
    return Column("pipeline" if len(names.pipelines) > 1 else "", "name")


def _table(columns: dict[Column, Callable[[Row], Cell]], rows: Sequence[Row]) -> Table:
    """A column that no row fills is left out."""
    cells = {column: [cell(row) for row in rows] for column, cell in columns.items()}
    used = {column: down for column, down in cells.items() if any(cell.text for cell in down)}
    return Table(list(used), list(zip(*used.values(), strict=True)))


def across_pipelines(rows: Sequence[Row], names: Names) -> dict[str, Sequence[Row]]:
    """The rows of each program and size, under the label of that line of the matrix."""
    return {
        names.programs[key] + ("" if size is None else f", size {size}"): line
        for (key, size), line in grouped(rows, lambda row: (program_key(row), row.size)).items()
    }


def matrix(lines: dict[str, Sequence[Row]], names: Names) -> Table:
    body = []
    for label, rows in lines.items():
        cells = {row.pipeline: verdict_cell(row) for row in rows}
        body.append([Cell(label), *(cells.get(pipeline, Cell()) for pipeline in names.pipelines)])
    columns = [Column(name, "word") for name in names.pipelines.values()]
    return Table([Column("program", "name"), *columns], body)


def means(rows: Sequence[Row], names: Names) -> Table:
    """Geometric means of what changed anywhere. Pipelines are never averaged together."""
    title = "Geometric means of after / before"
    found = {
        names.pipelines[pipeline]: geometric_means(group)
        for pipeline, group in grouped(rows, lambda row: row.pipeline).items()
    }
    moved = [
        label
        for label in geometric_means([])
        if any(each[label].lower or each[label].higher for each in found.values())
    ]

    def ratio(value: float | None) -> Cell:
        return Cell("" if value is None else units.ratios(value)[0])

    if len(found) != 1:
        body = [[Cell(key), *(ratio(each[key].ratio) for each in found.values())] for key in moved]
        return Table([Column("", "name"), *map(Column, found)], body, title)
    (only,) = found.values()
    body = [
        [Cell(key), ratio(only[key].ratio), *(Cell(f"{n:,}") for n in only[key][1:])]
        for key in moved
    ]
    headings = ("mean", "rows in mean", "rows lower", "rows higher")
    return Table([Column("", "word"), *map(Column, headings)], body, title)
