"""Tables with a line for each of many rows."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence

from costlab.report.content.detail import cost_change, interval, time_change, unpraised
from costlab.report.content.document import Cell, Column, Table, tone_of
from costlab.report.content.names import Names
from costlab.results.keys import RowKey, grouped, row_key, variant_lines
from costlab.results.metrics import METRICS
from costlab.results.records import Row
from costlab.results.summary import common_means, geometric_means, is_pair, outcome
from costlab.results.verdict import deciding_changes, unknown_costs
from costlab.support import units

# More variants than this go on in another table, so that each fits a terminal.
_MOST_COLUMNS = 4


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
        key = row_key(row)._replace(pipeline=None)
        return key, outcome(row), time_change(row.time), what_changed(row)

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
        alike[cost_change(*change).text].append(change.metric.short)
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
    if names.variants:
        return Column("variant", "name")
    return Column("pipeline" if len(names.pipelines) > 1 else "", "name")


def _table(columns: dict[Column, Callable[[Row], Cell]], rows: Sequence[Row]) -> Table:
    """A column that no row fills is left out."""
    cells = {column: [cell(row) for row in rows] for column, cell in columns.items()}
    used = {column: down for column, down in cells.items() if any(cell.text for cell in down)}
    return Table(list(used), list(zip(*used.values(), strict=True)))


def labelled(lines: dict[RowKey, list[Row]], names: Names) -> dict[str, list[Row]]:
    return {names.key(key) or names.programs[key.program]: line for key, line in lines.items()}


def pipeline_matrix(lines: dict[str, list[Row]], names: Names) -> Table:
    body = []
    for label, rows in lines.items():
        cells = {row.pipeline: verdict_cell(row) for row in rows}
        body.append([Cell(label), *(cells.get(pipeline, Cell()) for pipeline in names.pipelines)])
    columns = [Column(name, "word") for name in names.pipelines]
    return Table([Column("program", "name"), *columns], body)


def variant_matrix(lines: dict[str, list[Row]], names: Names) -> Iterator[Table]:
    """Programs against variants: each verdict, with the change in time where there is one."""

    def cell(row: Row) -> Cell:
        is_timed = row.time and row.time.verdict in ("faster", "slower")
        time = f" {time_change(row.time).text}" if is_timed else ""
        return Cell(outcome(row) + time, tone_of(outcome(row)), row)

    body = []
    for label, rows in lines.items():
        cells = {row.variant: cell(row) for row in rows}
        body.append([Cell(label), *(cells.get(variant, Cell()) for variant in names.variants)])
    columns = [Column(label, "word") for label in names.variants.values()]
    return _in_parts(Table([Column("program", "name"), *columns], body), repeated=1)


def variant_means(rows: Sequence[Row], names: Names) -> Iterator[Table]:
    """Of what changed anywhere, over the programs that some variant changes."""
    for pipeline, group in grouped(rows, lambda row: row.pipeline).items():
        lines = [line for line in variant_lines(group).values() if any(map(is_pair, line))]
        found = common_means([line for line in lines if len(line) == len(names.variants)])
        body = [
            [
                Cell(label),
                Cell(f"{means[0].rows} of {len(lines)}"),
                *(_ratio(m.ratio) for m in means),
            ]
            for label, means in found.items()
            if any(mean.lower or mean.higher for mean in means)
        ]
        title = "Geometric means of variant / baseline, each line over the same programs"
        title += f" (pipeline {pipeline})" if len(names.pipelines) > 1 else ""
        columns = [Column("", "word"), Column("programs"), *map(Column, names.variants.values())]
        yield from _in_parts(Table(columns, body, title), repeated=2) if body else ()


def _in_parts(table: Table, repeated: int) -> Iterator[Table]:
    for start in range(repeated, len(table.columns), _MOST_COLUMNS):
        kept = [*range(repeated), *range(start, len(table.columns))[:_MOST_COLUMNS]]
        body = [[line[n] for n in kept] for line in table.rows]
        yield Table(
            [table.columns[n] for n in kept], body, table.title if start == repeated else ""
        )


def _ratio(value: float | None) -> Cell:
    return Cell("" if value is None else units.ratios(value)[0])


def means(rows: Sequence[Row], names: Names) -> Table:
    """Geometric means of what changed anywhere. Pipelines are never averaged together."""
    title = "Geometric means of after / before"
    found = {
        pipeline: geometric_means(group)
        for pipeline, group in grouped(rows, lambda row: row.pipeline).items()
    }
    moved = [
        label
        for label in geometric_means([])
        if any(each[label].lower or each[label].higher for each in found.values())
    ]

    if len(found) != 1:
        body = [[Cell(key), *(_ratio(each[key].ratio) for each in found.values())] for key in moved]
        return Table([Column("", "name"), *map(Column, found)], body, title)
    (only,) = found.values()
    body = [
        [Cell(key), _ratio(only[key].ratio), *(Cell(f"{n:,}") for n in only[key][1:])]
        for key in moved
    ]
    headings = ("mean", "rows in mean", "rows lower", "rows higher")
    return Table([Column("", "word"), *map(Column, headings)], body, title)
