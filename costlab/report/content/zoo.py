"""How often a rewrite fires in the zoo, by model and stage."""

from collections.abc import Iterator, Sequence

from costlab.model.zoo import ZooPath
from costlab.report.content.document import Block, Cell, Column, Paragraph, Table, tone_of_row
from costlab.report.content.names import Names
from costlab.results.keys import grouped
from costlab.results.records import Row
from costlab.results.summary import outcome
from costlab.support.units import plural, series


def firings(rows: Sequence[Row], names: Names) -> Iterator[Block]:
    """A table for each variant and pipeline. Nothing, unless several rows are of the zoo."""
    placed = [(place, row) for row in rows if (place := ZooPath.of(row.file)) and place.stage]
    groups = grouped(placed, lambda each: (each[1].variant, each[1].pipeline))
    for (variant, pipeline), some in groups.items():
        labels = names.variants.get(variant or ""), pipeline if names.pipelines[1:] else None
        # Of several sizes, the first stands for all.
        cells = {place: some[0][1] for place, some in grouped(some, lambda each: each[0]).items()}
        if len(cells) > 1:
            yield from _table(cells, ", ".join(filter(None, ("Firings in the zoo", *labels))))


def _table(rows: dict[ZooPath, Row], title: str) -> Iterator[Block]:
    models, stages = (list(dict.fromkeys(part)) for part in zip(*rows, strict=True))
    eventful = {place.model for place, row in rows.items() if row.status != "no-match"}
    if lines := [
        [Cell(model), *(_cell(rows.get(ZooPath(model, stage))) for stage in stages)]
        for model in models
        if model in eventful
    ]:
        columns = [Column("model", "name"), *(Column(stage, "word") for stage in stages)]
        yield Table(columns, lines, title)
    if lines and (idle := [model for model in models if model not in eventful]):
        yield Paragraph(f"It does not fire in {plural(len(idle), 'model')}: {series(idle)}.")


def _cell(row: Row | None) -> Cell:
    if row is None or row.status == "no-match":
        return Cell("-" if row else "", "quiet")
    count = f"{row.matches:,} " if row.matches else ""
    return Cell(count + outcome(row), tone_of_row(row), row)
