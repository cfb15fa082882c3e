"""Tables that sum up many pairs. No row that changed is left out of a figure."""

from collections.abc import Iterator, Sequence

from costlab.report.content.document import Block, Cell, Column, Paragraph, Table
from costlab.report.content.names import Names
from costlab.report.content.tables import in_parts
from costlab.results.keys import grouped, variant_lines
from costlab.results.metrics import METRICS
from costlab.results.records import Row
from costlab.results.summary import Mean, common_means, geometric_means, is_pair
from costlab.support import units

_NO_MEAN = "A cost that comes from or goes to zero has no geometric mean, so its total is given."


def of_pairs(rows: Sequence[Row]) -> Iterator[Block]:
    """What changed anywhere. Pipelines are never averaged together."""
    by_pipeline = grouped(rows, lambda row: row.pipeline)
    found = {pipeline: geometric_means(group) for pipeline, group in by_pipeline.items()}
    lines = {
        key: means
        for key in geometric_means([])
        if any(map(_moved, means := [each[key] for each in found.values()]))
    }
    if not lines:
        return
    title = "Geometric means of after / before"
    if any(row.verdict == "wrong" for row in rows):
        title += ", without the wrong rows"
    if len(found) > 1:
        columns = list(map(Column, found))
        sizes = [sum(row.verdict != "wrong" for row in group) for group in by_pipeline.values()]
        body = [
            [_covering(key, mean, size) for mean, size in zip(means, sizes, strict=True)]
            for key, means in lines.items()
        ]
    else:
        columns = list(map(Column, ("mean", "rows in mean", "rows lower", "rows higher")))
        body = [
            [_figure(key, mean), *map(units.count, (mean.rows, mean.lower, mean.higher))]
            for key, (mean,) in lines.items()
        ]
    cells = [[_label(key), *map(Cell, line)] for key, line in zip(lines, body, strict=True)]
    yield Table([Column("", "word"), *columns], cells, title)
    yield from _about_totals(lines)


def of_variants(rows: Sequence[Row], names: Names) -> Iterator[Block]:
    """What changed anywhere, over the programs that some variant changes."""
    shown: dict[str, list[Mean]] = {}
    for pipeline, group in grouped(rows, lambda row: row.pipeline).items():
        lines = [line for line in variant_lines(group).values() if any(map(is_pair, line))]
        found = common_means([line for line in lines if len(line) == len(names.variants)])
        body = []
        for key, means in found.items():
            if any(map(_moved, means)):
                programs = Cell(f"{means[0].rows} of {len(lines)}")
                body.append([_label(key), programs, *(Cell(in_a_word(key, m)) for m in means)])
                shown.setdefault(key, []).extend(means)
        title = "Geometric means of variant / baseline, each line over the same programs"
        title += f" (pipeline {pipeline})" if len(names.pipelines) > 1 else ""
        columns = [Column("", "word"), Column("programs"), *map(Column, names.variants.values())]
        yield from in_parts(Table(columns, body, title), repeated=2) if body else ()
    yield from _about_totals(shown)


def in_a_word(key: str, mean: Mean) -> str:
    """For a table with no room to count the rows that moved, which may cancel out."""
    has_cancelled = mean.ratio == 1 if mean.ratio else len(set(mean.totals or ())) == 1
    moves = f" ({mean.higher:,} up, {mean.lower:,} down)" if has_cancelled and _moved(mean) else ""
    return _figure(key, mean) + moves


def _covering(key: str, mean: Mean, rows: int) -> str:
    return in_a_word(key, mean) + (f" in {mean.rows} of {rows}" if 0 < mean.rows < rows else "")


def _figure(key: str, mean: Mean) -> str:
    if mean.ratio:
        return units.ratios(mean.ratio)[0]
    if mean.totals is None:
        return ""
    if METRICS[key].is_bytes:
        return f"total {units.change(*mean.totals, is_bytes=True)}"
    return f"total {' -> '.join(map(units.count, mean.totals))}"


def _moved(mean: Mean) -> bool:
    return bool(mean.lower or mean.higher)


def _label(key: str) -> Cell:
    return Cell(METRICS[key].label if key in METRICS else key)


def _about_totals(lines: dict[str, list[Mean]]) -> Iterator[Block]:
    if any(mean.totals and not mean.ratio for means in lines.values() for mean in means):
        yield Paragraph(_NO_MEAN, "quiet")
