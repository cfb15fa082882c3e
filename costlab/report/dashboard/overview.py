"""The front page: the worst regressions, each subject's tally, and patterns against benchmarks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from costlab.report.content import causes
from costlab.report.content.backends import natives
from costlab.report.content.document import Block
from costlab.report.content.layout import Space, compose
from costlab.report.content.means import in_a_word
from costlab.report.content.names import Names
from costlab.report.content.optimizations import enabled_or_blocked
from costlab.report.content.outputs import output_check
from costlab.report.dashboard.history import SEARCHES, Point
from costlab.report.dashboard.identity import is_of_firings
from costlab.report.dashboard.runs import Run
from costlab.results.keys import grouped, program_key
from costlab.results.records import Result, Row
from costlab.results.summary import (
    Mean,
    geometric_means,
    is_failure,
    is_pair,
    is_regression,
    tally,
    urgency,
)
from costlab.results.verdict import changes_in, significant_ratio

# One grid of every pattern against every benchmark would grow with the square of the results.
_PATTERNS_IN_A_GRID = 16


@dataclass
class Subject:
    """A pattern, a pair of files, or all the results of a job that has neither."""

    name: str
    page: str
    runs: list[Run]
    points: list[Point]
    """Those that stand at its latest revision."""
    unrepeated: list[Point]
    """Earlier regressions that it has no row for."""

    @cached_property
    def result(self) -> Result:
        """The evidence of a search refers to rows by position, so it stays as it was saved."""
        latest = self.runs[-1].result
        return latest if self.job in SEARCHES else replace(latest, results=tuple(self.rows))

    @property
    def is_inquiry(self) -> bool:
        """Whether its rows were picked to answer a question, so that their mean says nothing."""
        return self.job in ("audit", *SEARCHES)

    @property
    def conclusion(self) -> Block:
        return compose(self.result, Space(items=1, rows=1))[0]

    @property
    def job(self) -> str | None:
        return self.runs[-1].result.provenance.job

    @property
    def is_pattern(self) -> bool:
        return self.runs[-1].result.provenance.pattern is not None and self.job in (None, "eval")

    @cached_property
    def rows(self) -> list[Row]:
        return [point.row for point in self.points]

    @cached_property
    def names(self) -> Names:
        return Names(self.rows)

    @property
    def tally(self) -> Counter[str]:
        return tally(self.rows)

    @property
    def benchmarks(self) -> str:
        """What a filter finds it by, beside its name."""
        fired = (row for row in self.rows if row.status != "no-match")
        return " ".join(dict.fromkeys(map(self.names.row, fired)))

    @cached_property
    def means(self) -> dict[str, tuple[str, float | None]]:
        """Each as it reads, and as it sorts. Variants and firings have none in common."""
        if len(self.names.variants) > 1 or is_of_firings(self.result):
            return {}
        means = geometric_means(_main(self.rows))
        return {key: (in_a_word(key, mean), _factor(mean)) for key, mean in means.items()}

    @property
    def way(self) -> str:
        """What its means are under, unless all is under `plain`."""
        if not (main := _main(self.rows)) or self.names.pipelines == ["plain"]:
            return ""
        way = "on IREE" if main[0].backend == "iree" else f"under {main[0].pipeline}"
        if self.names.pipelines[1:]:
            return f"means {way}" if self.means and any(map(is_pair, main)) else ""
        return way

    @property
    def only_way(self) -> str:
        """The pipeline or back end, where the labels of its rows do not name it."""
        return "" if self.names.pipelines[1:] else self.way

    @cached_property
    def worst(self) -> Row | None:
        return min(filter(is_regression, self.rows), key=urgency, default=None)

    def label(self, row: Row, *, with_variant: bool = True) -> str:
        """With the program, even if there is only one."""
        row = row if with_variant else replace(row, variant=None)
        label, program = self.names.row(row), self.names.program(row)
        return label if label.startswith(program) else f"{program}, {label}"


def _factor(mean: Mean) -> float | None:
    return mean.ratio or (mean.totals[1] / max(mean.totals[0], 1) if mean.totals else None)


def worst_subjects_first(subject: Subject) -> tuple[object, ...]:
    worst = subject.worst
    return worst is None, worst and urgency(worst), subject.name


def tallied(subjects: Sequence[Subject]) -> list[str]:
    """The outcomes that get a column, from the worst."""
    seen = {word for subject in subjects if not subject.is_inquiry for word in subject.tally}
    words = ("wrong", "diverged", "worse", "tradeoff", "failed", "undecided", "same", "better")
    return [word for word in words if word in seen]


class Finding(NamedTuple):
    subject: Subject
    point: Point

    @property
    def why(self) -> str:
        """The op that is most to blame, as far as that is known."""
        row = self.point.row
        if row.verdict == "wrong":
            return output_check(row)
        extra = [causes.explain(site) for site in row.attribution if site.side == "after"]
        found = [*causes.recomputation(row), *extra, *causes.extra_work(row)]
        if any(change.rises for change in changes_in(row)):
            # Where the time has outvoted a rise, that may still be what explains it.
            return next(iter([*found, *causes.work_lines(row)]), "")
        if significant_ratio(row) is None:
            return ""
        return next(iter(enabled_or_blocked(row)), "No count rises, so none explains the time.")


def regressions(subjects: Sequence[Subject]) -> list[Finding]:
    """The worst row of each program that a rewrite harms, the worst first."""
    found = [Finding(s, point) for s in subjects for point in s.points if is_regression(point.row)]
    found.sort(key=lambda each: urgency(each.point.row))
    alike = grouped(
        found, lambda f: (f.subject.page, program_key(f.point.row), f.point.row.variant)
    )
    return [some[0] for some in alike.values()]


def failures(subjects: Sequence[Subject]) -> list[Finding]:
    return [Finding(s, point) for s in subjects for point in s.points if is_failure(point.row)]


class Square(NamedTuple):
    row: Row
    rows: Sequence[Row]
    """All those of its pattern and program."""

    @property
    def varies(self) -> bool:
        return len({(row.status, row.verdict) for row in self.rows}) > 1


class Grid(NamedTuple):
    subjects: Sequence[Subject]
    lines: list[tuple[str, list[Square | None]]]
    unmatched: int
    """The benchmarks that have no line, as none of these patterns fires on them."""


def grids(subjects: Sequence[Subject]) -> Iterator[Grid]:
    patterns = [subject for subject in subjects if subject.is_pattern]
    for start in range(0, len(patterns), _PATTERNS_IN_A_GRID):
        columns = patterns[start : start + _PATTERNS_IN_A_GRID]
        every = [row for subject in columns for row in subject.rows]
        names, fired = Names(every), {program_key(r) for r in every if r.status != "no-match"}
        by_program = [grouped(subject.rows, program_key) for subject in columns]
        lines = [
            (label, [_square(rows[key]) if key in rows else None for rows in by_program])
            for key, label in names.programs.items()
            if key in fired
        ]
        lines.sort(key=lambda line: sorted(urgency(square.row) for square in line[1] if square))
        yield Grid(columns, lines, len(names.programs) - len(lines))


def _square(rows: Sequence[Row]) -> Square:
    """A regression shows under whichever pipeline it is."""
    return Square(min([*_main(rows), *filter(is_regression, rows)], key=urgency), rows)


def _main(rows: Sequence[Row]) -> list[Row]:
    """The rows under `plain`, or else under the first pipeline. IREE's come last."""
    by_pipeline = grouped(natives(rows) or rows, lambda row: row.pipeline)
    return by_pipeline.get("plain") or next(iter(by_pipeline.values()), [])
