"""Tables with a line for each of many rows."""

from collections.abc import Callable, Hashable, Iterator, Sequence

from costlab.report.content.changes import in_brief, what_is_unknown
from costlab.report.content.detail import interval, time_change, unpraised
from costlab.report.content.document import Cell, Column, Table, tone_of_row
from costlab.report.content.names import Names
from costlab.results.keys import RowKey, grouped, row_key
from costlab.results.metrics import METRICS
from costlab.results.records import Row
from costlab.results.summary import is_regression, outcome
from costlab.support import units

# More variants than this go on in another table, so that each fits a terminal.
_MOST_COLUMNS = 4
_OUTPUTS: dict[str | None, str] = {
    "close": "outputs are close",
    "special": "outputs differ on special values",
    "differ": "outputs differ",
}


def pairs(rows: Sequence[Row], names: Names, *, intervals: bool = True) -> Table:
    """Each pair's verdict, and every change that has a vote in it."""
    columns: dict[Column, Callable[[Row], Cell]] = {
        _row_column(names): lambda row: Cell(names.row(row), row=row),
        Column("fired"): lambda row: Cell("" if row.matches is None else f"{row.matches:,}"),
        Column("verdict", "word"): lambda row: Cell(outcome(row), tone_of_row(row), row),
        Column("severity", "severity"): lambda row: Cell(_severity(row), tone_of_row(row)),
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
        return key, outcome(row), row.severity, time_change(row.time), what_changed(row)

    groups = list(grouped(rows, finding).values())
    table = pairs([group[0] for group in groups], names, intervals=False)
    lines = [
        [Cell(names.rows_alike(group)), *line[1:]]
        for group, line in zip(groups, table.rows, strict=True)
    ]
    return Table(table.columns, lines)


def _severity(row: Row) -> str:
    return (row.severity or units.UNKNOWN) if is_regression(row) else ""


def graded(row: Row) -> str:
    """As in "worse (minor)", where there is room for one label only."""
    is_telling = is_regression(row) and row.severity and row.verdict != "wrong"
    return outcome(row) + (f" ({row.severity})" if is_telling else "")


def verdict_cell(row: Row) -> Cell:
    """With the change in time, where there is one."""
    is_timed = row.time and row.time.verdict in ("faster", "slower")
    time = f" {time_change(row.time).text}" if is_timed else ""
    return Cell(graded(row) + time, tone_of_row(row), row)


def what_changed(row: Row) -> str:
    if row.before is None or row.after is None:
        return ""
    changes = in_brief(row)
    if row.status == "measured" and (unknown := what_is_unknown(row)):
        changes.append(unknown)
    if row.outputs in _OUTPUTS:
        changes.insert(0, _OUTPUTS[row.outputs])
    if row.time and row.time.identical_code:
        changes.append("identical machine code")
    return "; ".join(changes)


def programs(rows: Sequence[Row], names: Names) -> Table:
    """The main costs of programs that were measured on their own."""

    def cost(key: str) -> Callable[[Row], Cell]:
        metric = METRICS[key]
        if not metric.is_bytes:
            return lambda row: Cell(
                units.count(metric.of(row.costs)) if row.backend in metric.backends else ""
            )
        texts = units.size_column(metric.of(row.costs) for row in rows)
        return lambda row: Cell(texts[metric.of(row.costs)])

    def time(row: Row) -> Cell:
        median = row.time.program.median_ns if row.time and row.time.program else None
        return Cell("" if median is None else units.duration(median))

    keys = ("ops", "dispatches", "allocs", "alloc_bytes", "peak_bytes", "copy_bytes")
    columns = {
        _row_column(names): lambda row: Cell(names.row(row), row=row),
        **{Column(METRICS[key].short): cost(key) for key in keys},
        Column("time"): time,
        Column("outputs", "word"): lambda row: Cell(
            (row.outputs or "") if row.expectation else "", tone_of_row(row)
        ),
    }
    return _table(columns, rows)


def _row_column(names: Names) -> Column:
    if len(names.programs) > 1:
        return Column("program", "name")
    if names.variants:
        return Column("variant", "name")
    if names.are_backends:
        return Column("back end", "name")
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
        cells = {row.pipeline: Cell(graded(row), tone_of_row(row), row) for row in rows}
        body.append([Cell(label), *(cells.get(pipeline, Cell()) for pipeline in names.pipelines)])
    columns = [Column(name, "word") for name in names.pipelines]
    return Table([Column("program", "name"), *columns], body)


def variant_matrix(lines: dict[str, list[Row]], names: Names) -> Iterator[Table]:
    """Programs against variants: each verdict, with the change in time where there is one."""

    body = []
    for label, rows in lines.items():
        cells = {row.variant: verdict_cell(row) for row in rows}
        body.append([Cell(label), *(cells.get(variant, Cell()) for variant in names.variants)])
    columns = [Column(label, "word") for label in names.variants.values()]
    return in_parts(Table([Column("program", "name"), *columns], body), repeated=1)


def in_parts(table: Table, repeated: int) -> Iterator[Table]:
    for start in range(repeated, len(table.columns), _MOST_COLUMNS):
        kept = [*range(repeated), *range(start, len(table.columns))[:_MOST_COLUMNS]]
        body = [[line[n] for n in kept] for line in table.rows]
        yield Table(
            [table.columns[n] for n in kept], body, table.title if start == repeated else ""
        )
