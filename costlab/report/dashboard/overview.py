"""The front page: each subject's tally, and patterns against benchmarks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from costlab.report.content.document import Table
from costlab.report.content.means import in_a_word
from costlab.report.content.names import Names
from costlab.report.content.tables import pairs, programs
from costlab.report.dashboard.history import Run
from costlab.results.keys import grouped, program_key
from costlab.results.records import Row
from costlab.results.summary import (
    geometric_means,
    is_program,
    is_regression,
    tally,
    urgency,
    worst_first,
)

# One grid of every pattern against every benchmark would grow with the square of the results.
_PATTERNS_IN_A_GRID = 16


@dataclass
class Subject:
    """A pattern, or all the results of a job that has none."""

    name: str
    page: str
    runs: list[Run]
    rows: list[Row]
    """The newest of each program, pipeline and size."""

    @property
    def is_pattern(self) -> bool:
        return self.runs[-1].result.provenance.pattern is not None

    @property
    def tally(self) -> Counter[str]:
        return tally(self.rows)

    @property
    def listing(self) -> Table:
        """Its rows as a list, for a subject that has no column in the grid."""
        names = Names(self.rows)
        if measured := list(filter(is_program, self.rows)):
            return programs(measured, names)
        return pairs(worst_first(self.rows), names)

    @property
    def means(self) -> dict[str, str]:
        means = geometric_means(_main(self.rows))
        return {key: in_a_word(key, mean) for key, mean in means.items()}

    @property
    def worst(self) -> Row | None:
        return min(filter(is_regression, self.rows), key=urgency, default=None)


class Square(NamedTuple):
    row: Row
    varies: bool
    """Another pipeline or size has another verdict."""


class Grid(NamedTuple):
    subjects: Sequence[Subject]
    lines: list[tuple[str, list[Square | None]]]


def grids(subjects: Sequence[Subject]) -> Iterator[Grid]:
    patterns = [subject for subject in subjects if subject.is_pattern]
    for start in range(0, len(patterns), _PATTERNS_IN_A_GRID):
        columns = patterns[start : start + _PATTERNS_IN_A_GRID]
        names = Names([row for subject in columns for row in subject.rows])
        by_program = [grouped(subject.rows, program_key) for subject in columns]
        lines = [
            (label, [_square(rows[key]) if key in rows else None for rows in by_program])
            for key, label in names.programs.items()
        ]
        yield Grid(columns, sorted(lines, key=lambda line: _urgency(line[1])))


def _urgency(squares: Sequence[Square | None]) -> list[tuple[int, float]]:
    """Benchmarks with the worst regressions go first, and those where nothing fires last."""
    return sorted(urgency(square.row) for square in squares if square)


def _square(rows: Sequence[Row]) -> Square:
    """A regression shows under whichever pipeline it is."""
    candidates = [*_main(rows), *filter(is_regression, rows)]
    return Square(min(candidates, key=urgency), len({row.verdict for row in rows}) > 1)


def _main(rows: Sequence[Row]) -> list[Row]:
    """The rows under `plain`, or else under the first pipeline."""
    by_pipeline = grouped(rows, lambda row: row.pipeline)
    return by_pipeline.get("plain") or next(iter(by_pipeline.values()), [])
