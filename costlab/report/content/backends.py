"""Where the back ends' verdicts differ."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from costlab.report.content.document import Block, Cell, Column, Paragraph, Table
from costlab.report.content.names import Names
from costlab.report.content.tables import verdict_cell, what_changed
from costlab.results.keys import across, row_key
from costlab.results.records import Row
from costlab.results.summary import is_pair, outcome, urgency
from costlab.support.units import plural


class _Match(NamedTuple):
    """The rows of one pair. Each native pipeline makes a match of its own."""

    native: Row
    iree: Row

    @property
    def differs(self) -> bool:
        return outcome(self.native) != outcome(self.iree)


def natives(rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if row.backend == "native"]


def how_it_ran(rows: Sequence[Row]) -> Iterator[str]:
    """What all rows share, for the line that says what was measured."""
    if len(pipelines := {row.pipeline for row in rows}) == 1:
        yield f"pipeline {pipelines.pop()}" if natives(rows) else "on IREE"
    if len(threads := {row.time.threads for row in rows if row.time}) == 1 and threads != {1}:
        yield f"timed on {threads.pop()} threads, by the wall clock"


def finding(rows: Sequence[Row], names: Names) -> str | None:
    """None unless some pair was measured on both."""
    if not (matches := _matches(rows)):
        return None
    differing = [match for match in matches if match.differs]
    if len(matches) > 1:
        where = f"differ for {len(differing):,} of" if differing else "agree for all of"
        return f"The back ends' verdicts {where} the {len(matches):,} pairs that both measured."
    native, iree = map(outcome, matches[0])
    which = f" for {label}" if len(rows) > 2 and (label := _label(matches[0], names)) else ""
    if differing:
        return f"The verdict{which} differs with the back end: {native} natively, {iree} on IREE."
    return f"The verdict{which} is {native}, both natively and on IREE."


def differences(rows: Sequence[Row], names: Names, max_rows: int) -> Iterator[Block]:
    """The gravest first, on whichever back end that is."""
    differing = [match for match in _matches(rows) if match.differs]
    differing.sort(key=lambda match: min(map(urgency, match)))
    columns = [Column("program", "name"), Column("native", "word"), Column("iree", "word")]
    lines = [
        [
            Cell(_label(match, names) or names.program(match.native)),
            *map(verdict_cell, match),
            Cell(what_changed(match.iree)),
        ]
        for match in differing[:max_rows]
    ]
    if lines:
        yield Table([*columns, Column("on IREE", "prose")], lines, "Where the back ends differ")
    if (others := len(differing) - max_rows) > 0:
        yield Paragraph(f"Left out: {plural(others, 'more pair')}, which --format csv lists.")


def _matches(rows: Sequence[Row]) -> list[_Match]:
    return [
        _Match(native, iree)
        for line in across(filter(is_pair, rows), "pipeline").values()
        for native in natives(line)
        for iree in line
        if iree.backend == "iree"
    ]


def _label(match: _Match, names: Names) -> str:
    key = row_key(match.native)
    return names.key(key._replace(pipeline=None) if names.are_backends else key)
