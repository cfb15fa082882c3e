"""The runs of one subject: what changed in each, and which rows stand after the last."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from costlab.report.content.detail import time_change
from costlab.report.dashboard.marks import Mark, across_machines, is_timed, marks
from costlab.report.dashboard.runs import Run
from costlab.results.keys import RowKey, grouped, row_key, title
from costlab.results.records import Row
from costlab.results.summary import is_failure, is_pair, is_regression, is_unchecked, rank, urgency

# Their rows are findings, which the next search does not look for again.
SEARCHES = ("hunt", "guard")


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
                earlier = [each.row for each in self.series.get(key, ())]
                point.marks = marks(previous.row, earlier, point.row)
                if _repeats_elsewhere(run, self.runs[previous.run]):
                    point.marks = across_machines(point.marks)
            elif is_later and point.row.status != "no-match":
                point.marks = [Mark("presence", "added")]
            for old in replaced:
                self._live.pop(row_key(old.row), None)
            self._live[key] = self._by_host[key][run.host] = point
            if point.row.status == "measured":
                self.series[key].append(point)
            if point.marks:
                self.changes[number].append(point)

    def _ends_its_revision(self, number: int) -> bool:
        run, *following = self.runs[number : number + 2]
        return not (run.revision and following and following[0].revision == run.revision)

    def _remove_outdated(self, number: int) -> None:
        for key, point in list(self._live.items()):
            if _outdates(self.runs[number], self.runs[point.run]):
                del self._live[key]
                gone = Point(number, point.row, point.page, [Mark("presence", "removed")])
                self.changes[number].append(gone)

    def _as_it_stands(self, key: RowKey, point: Point) -> Point:
        """Of the machines that have measured this revision, the one where it does worst."""
        run, earlier = self.runs[point.run], self.series.get(key, ())
        others = (
            p for p in self._by_host[key].values() if _repeats_elsewhere(run, self.runs[p.run])
        )
        point = min([point, *others], key=lambda p: _gravity(p.row))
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
    if new is old:
        return False
    if new.result.provenance.job in SEARCHES or (new.revision and new.revision != old.revision):
        return True
    command = new.result.provenance.command
    return bool(command) and command == old.result.provenance.command


def _place(point: Point) -> Hashable:
    """A program that fails, or that nothing matches, has one row for all its sizes and firings."""
    key = row_key(point.row)
    return key._replace(program=key.program._replace(title=""), size=None, firing=None)


def _stands_for(old: Row, new: Row) -> bool:
    """For rows of one place. A file that does not parse has no function to name its row after."""
    if any(is_failure(row) and row.size is None and row.ir is None for row in (old, new)):
        return True
    return title(old) == title(new) and "no-match" in (old.status, new.status)
