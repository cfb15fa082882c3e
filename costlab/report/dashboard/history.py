"""Saved results arranged by subject and by time, and what changed from one run to the next."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import median

from msgspec.structs import replace

from costlab.report.content import provenance
from costlab.report.content.document import Cell, Tone, tone_of_row
from costlab.report.content.names import lasting_files
from costlab.report.content.tables import graded
from costlab.results.keys import RowKey, row_key
from costlab.results.metrics import METRICS
from costlab.results.records import Held, Result, Row, SideTime, Timing
from costlab.support import units

# Two runs are not interleaved, so a program's own time drifts between them. It takes this much.
_DRIFT = 0.10
_FEWEST_PLACEMENTS = 4


@dataclass
class Run:
    """A saved result without its bulk, so that thousands fit in memory."""

    page: str
    result: Result

    @property
    def date(self) -> str:
        moment = provenance.created(self.result)
        return f"{moment:%Y-%m-%d %H:%M}" if moment else ""

    @property
    def label(self) -> str:
        return self.result.provenance.revision or self.date or "unlabelled"


@dataclass
class Point:
    """One row in the history of its series."""

    run: int
    row: Row
    exact_changes: list[Cell] = field(default_factory=list)
    time_change: Cell | None = None
    verdict_change: Cell | None = None

    @property
    def changed(self) -> bool:
        return bool(self.exact_changes or self.time_change or self.verdict_change)


def without_bulk(result: Result) -> Result:
    """Drops the IR and most samples. Each timing names its machine, and each file is shortened."""
    files, environment = lasting_files(result.results), result.environment

    def slim(time: Timing) -> Timing:
        machine = " / ".join(filter(None, [time.host or environment.host, environment.cpu]))
        program = time.program and replace(time.program, samples_ns=_medians(time.program))
        return replace(time, host=machine or "unknown", before=None, after=None, program=program)

    rows = (
        replace(row, file=files.get(row.file), ir=None, time=row.time and slim(row.time))
        for row in result.results
    )
    pattern = result.provenance.pattern and replace(result.provenance.pattern, source=None)
    origin = replace(result.provenance, pattern=pattern)
    return replace(result, provenance=origin, results=tuple(rows), held=Held())


def _medians(time: SideTime) -> tuple[tuple[float, ...], ...]:
    return tuple((median(batches),) for batches in time.samples_ns if batches)


def trace(runs: Sequence[Run]) -> dict[RowKey, list[Point]]:
    """Each row's key through these runs, which go from old to new."""
    series: dict[RowKey, list[Point]] = defaultdict(list)
    last_timing: dict[object, Timing] = {}
    for number, run in enumerate(runs):
        for row in run.result.results:
            key = row_key(row)
            point = Point(number, row)
            if series[key]:
                old = series[key][-1].row
                point.exact_changes = list(_exact_changes(old, row))
                if graded(old) != graded(row):
                    point.verdict_change = Cell(f"{graded(old)} → {graded(row)}", tone_of_row(row))
            if row.time and (row.time.ratio or row.time.identical_code or _median(row.time)):
                alike = key, row.time.host, row.inputs
                if earlier := last_timing.get(alike):
                    point.time_change = _time_change(earlier, row.time)
                last_timing[alike] = row.time
            series[key].append(point)
    return dict(series)


def _exact_changes(old: Row, new: Row) -> Iterator[Cell]:
    if old.inputs and new.inputs and old.inputs != new.inputs:
        yield Cell("other inputs", "mixed")
    for side in ("costs", "before", "after"):
        for metric in METRICS.values():
            was, now = metric.of(getattr(old, side)), metric.of(getattr(new, side))
            if was is not None and now is not None and was != now:
                figures = units.sizes(was, now) if metric.is_bytes else (f"{was:,}", f"{now:,}")
                what = metric.label + ("" if side == "costs" else f" ({side})")
                yield Cell(f"{what} {' → '.join(figures)}", _tone(was, now))


def _tone(was: float, now: float) -> Tone:
    return "bad" if now > was else "good"


def _median(time: Timing) -> float | None:
    return time.program.median_ns if time.program else None


def _range(time: Timing) -> tuple[float, float, float] | None:
    """The least, the estimate and the most that a run supports."""
    if time.ratio and time.low and time.high:
        return time.low, time.ratio, time.high
    if time.identical_code:
        return 1, 1, 1
    placements = [batches[0] for batches in time.program.samples_ns] if time.program else []
    if (middle := _median(time)) and len(placements) >= _FEWEST_PLACEMENTS:
        return min(placements), middle, max(placements)
    return None


def _time_change(old: Timing, new: Timing) -> Cell | None:
    """A change is significant when the two ranges are apart, and it is past the threshold."""
    if (first := _range(old)) is None or (second := _range(new)) is None:
        return None
    was, now = first[1], second[1]
    threshold = _DRIFT if new.program else new.threshold or 0
    if (first[0] <= second[2] and second[0] <= first[2]) or abs(now / was - 1) <= threshold:
        return None
    if new.program:
        return Cell(f"time {' → '.join(units.durations(was, now))}", _tone(was, now))
    return Cell(f"time ratio {' → '.join(units.ratios(was, now))}", _tone(was, now))
