"""The runs of one subject: what changed in each, and which rows stand after the last."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from costlab.model import iree
from costlab.report.content.detail import time_change
from costlab.report.dashboard.marks import Mark, across_machines, explained, is_timed, marks
from costlab.report.dashboard.runs import Run
from costlab.results.keys import RowKey, grouped, row_key, title
from costlab.results.records import Row
from costlab.results.summary import is_failure, is_pair, is_regression, is_unchecked, rank, urgency

# Their rows are findings, which the next search does not look for again.
SEARCHES = ("hunt", "guard")
# Their counts depend on the CPU.
_FOR_ONE_CPU = (iree.PIPELINE, "tuned")


@dataclass(slots=True)
class Point:
    """One row in the history of its series."""

    run: int
    row: Row
    page: str | None
    marks: list[Mark] = field(default_factory=list)


class History:
    def __init__(self, runs: Sequence[Run]) -> None:
        """The runs go from old to new, and those of one revision are together."""
        self.runs = runs
        self.series: dict[RowKey, list[Point]] = defaultdict(list)
        """The measured rows of each key."""
        self.changes: dict[int, list[Point]] = defaultdict(list)
        """By the number of the run."""
        self._live: dict[RowKey, Point] = {}
        self._by_host: dict[RowKey, dict[str | None, Point]] = defaultdict(dict)
        self._not_run: set[RowKey] = set()
        """Of the live rows whose pipeline or back end a later revision has left out."""
        self._just_removed: list[Point] = []
        for number in range(len(runs)):
            self._add(number)
            if self._ends_its_revision(number) and runs[number].result.provenance.complete:
                self._remove_outdated(number)

    def standing(self) -> list[Point]:
        """The rows of the latest revision."""
        last = self.runs[-1]
        return [
            self._as_it_stands(key, point)
            for key, point in self._live.items()
            if not _outdates(last, self.runs[point.run])
        ]

    def unrepeated(self) -> list[Point]:
        """Regressions that are missing from the latest revision, which need not have cured them."""
        left_out = (point for key, point in self._live.items() if key in self._not_run)
        removed = (point for point in self._just_removed if row_key(point.row) not in self._live)
        return [point for point in (*left_out, *removed) if is_regression(point.row)]

    def _add(self, number: int) -> None:
        run = self.runs[number]
        rows = zip(run.result.results, run.row_pages, strict=True)
        fresh = {row_key(row): Point(number, row, page) for row, page in rows}
        absent = [point for key, point in self._live.items() if key not in fresh]
        by_place = grouped(absent, _place)
        is_later = number > 0 and _outdates(run, self.runs[0])
        for key, point in fresh.items():
            neighbours = by_place.get(_place(point), []) if absent else []
            replaced = [old for old in neighbours if _stands_for(old.row, point.row)]
            if previous := self._live.get(key) or next(iter(replaced), None):
                point.marks = self._marks(previous, self.series.get(key, ()), point)
            elif is_later and point.row.status != "no-match":
                point.marks = [Mark("presence", "added")]
            for old in replaced:
                self._live.pop(row_key(old.row), None)
            self._not_run.discard(key)
            self._live[key] = self._by_host[key][run.host] = point
            if point.row.status == "measured":
                self.series[key].append(point)
            if point.marks:
                self.changes[number].append(point)

    def _marks(self, previous: Point, earlier: Sequence[Point], point: Point) -> list[Mark]:
        run, old = self.runs[point.run], self.runs[previous.run]
        is_for_one_cpu = point.row.pipeline in _FOR_ONE_CPU
        if is_for_one_cpu:
            earlier = [each for each in earlier if self.runs[each.run].cpu == run.cpu]
        found = marks(previous.row, [each.row for each in earlier], point.row)
        if _repeats_elsewhere(run, old) or (is_for_one_cpu and run.cpu != old.cpu):
            return across_machines(found)
        if self._refutes(previous, point):
            return explained(found, "not fixed, as the programs are the same")
        return found

    def _refutes(self, old: Point, new: Point) -> bool:
        """Whether `new` passed its check by luck, as with another seed: `old` is the same pair."""
        if not (old.row.verdict == "wrong" and old.row.ir and new.row.ir and new.row.ir.after):
            return False

        def question(point: Point) -> tuple[object, ...]:
            environment, row = self.runs[point.run].result.environment, point.row
            return environment.costlab, environment.mlir, environment.iree, row.ir, row.given

        has_passed = new.row.verdict != "wrong" and not is_unchecked(new.row)
        return has_passed and question(old) == question(new)

    def _ends_its_revision(self, number: int) -> bool:
        run, *following = self.runs[number : number + 2]
        return not (run.revision and following and following[0].revision == run.revision)

    def _remove_outdated(self, number: int) -> None:
        run, self._just_removed = self.runs[number], []
        outdated, asked_for = {}, set(run.result.provenance.pipelines)
        for key, point in self._live.items():
            if _outdates(run, self.runs[point.run]):
                outdated[key] = point
            else:
                asked_for.add(point.row.pipeline)
        for key, point in outdated.items():
            if not asked_for or key.pipeline in asked_for:
                self._not_run.discard(key)
                self._just_removed.append(self._live.pop(key))
                mark = Mark("presence", "removed")
            elif key not in self._not_run:
                self._not_run.add(key)
                mark = Mark("gap", "not run")
            else:
                continue
            self.changes[number].append(Point(number, point.row, point.page, [mark]))

    def _as_it_stands(self, key: RowKey, point: Point) -> Point:
        """Of the machines that have measured this revision, the one where it does worst."""
        run, earlier = self.runs[point.run], self.series.get(key, ())
        others = (
            p for p in self._by_host[key].values() if _repeats_elsewhere(run, self.runs[p.run])
        )
        point = min([point, *others], key=lambda p: _gravity(p.row))
        if wrong := next((each for each in earlier if self._refutes(each, point)), None):
            return wrong
        if point.row.verdict in ("better", "same") and (doubt := self._doubt(point.row, earlier)):
            row = replace(point.row, verdict=None, severity=None, notes=(*point.row.notes, doubt))
            return Point(point.run, row, point.page, point.marks)
        return point

    def _doubt(self, row: Row, earlier: Sequence[Point]) -> str | None:
        """Harm that an earlier run found is not undone by a run that did not look for it."""
        checked = [each for each in earlier if is_pair(each.row) and not is_unchecked(each.row)]
        if is_unchecked(row) and checked and checked[-1].row.verdict == "wrong":
            return f"not checked, and it was wrong at {self.runs[checked[-1].run].label}"
        timed = [each for each in earlier if is_timed(each.row)]
        time = timed[-1].row.time if timed else None
        if not is_timed(row) and time and time.verdict == "slower":
            gap = "time is inconclusive" if row.time else "not timed"
            return f"{gap}, and it was {time_change(time).text} at {self.runs[timed[-1].run].label}"
        return None


def _gravity(row: Row) -> tuple[object, ...]:
    """A sort key, under which no machine's good result hides another's failure."""
    return not is_regression(row), not is_failure(row), rank(row), not is_timed(row), urgency(row)


def _repeats_elsewhere(new: Run, old: Run) -> bool:
    return new.revision is not None and new.revision == old.revision and new.host != old.host


def _outdates(new: Run, old: Run) -> bool:
    """Whether a row of the old run is gone if the new one lacks it."""
    if new is old or _repeats_elsewhere(new, old):
        return False
    if new.result.provenance.job in SEARCHES or (new.revision and new.revision != old.revision):
        return True
    if not new.revision and any(
        a and b and a != b for a, b in zip(new.version, old.version, strict=True)
    ):
        return True
    command = new.result.provenance.command
    return bool(command) and command == old.result.provenance.command


def _place(point: Point) -> Hashable:
    """A program that fails, or that nothing matches, has one row for all its sizes and firings."""
    key = row_key(point.row)
    return key.program._replace(title=""), key.pipeline


def _stands_for(old: Row, new: Row) -> bool:
    """For rows of one place. A file that does not parse has no function to name its row after."""
    if old.variant and new.variant and old.variant != new.variant:
        return False  # Only a row without one, as in an audit, stands for all variants.
    if any(is_failure(row) and row.size is None and row.ir is None for row in (old, new)):
        return True
    return title(old) == title(new) and "no-match" in (old.status, new.status)
