"""The charts on a subject's pages, as data that templates/charts.html sets out in SVG.

They are part of the page, so they take its colours and its width, and their dots are links.
What is unknown is not drawn.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from costlab.report.content.layout import sweeps_in
from costlab.report.content.names import Names
from costlab.report.content.tables import graded
from costlab.report.dashboard import scales
from costlab.report.dashboard.history import History, Point
from costlab.report.dashboard.scales import Scale
from costlab.results.metrics import METRICS
from costlab.results.records import Row
from costlab.results.summary import is_pair, outcome, time_ratio, worst_first
from costlab.support import units

_MAX_LANES, _MAX_SWEEPS, _MAX_SERIES, _MAX_MACHINES = 40, 6, 6, 4
_BYTES = ("alloc_bytes", "written_bytes")
_MAX_DOTTED_RUNS = 20


class Dot(NamedTuple):
    x: float
    y: float
    style: str
    tip: str
    row: Row
    interval: tuple[float, float, float, float] | None = None


class Plot(NamedTuple):
    x: Scale
    y: Scale
    dots: Sequence[Dot]
    lines: Sequence[Sequence[tuple[float, float]]] = ()
    bands: Sequence[tuple[float, float]] = ()
    title: str = ""
    has_lanes: bool = False
    """Whether the ticks of `y` are names, which stand above their lines."""


class Chart(NamedTuple):
    title: str
    caption: str
    plots: Sequence[Plot]
    legend: Sequence[str] = ()
    """A label for each of the lines."""


class _Quantity(NamedTuple):
    """Something that rows have, with an axis that holds it for all of them."""

    scale: Scale
    of: Callable[[Row], float | None]
    show: Callable[[float], str]
    interval: Callable[[Row], tuple[float, float] | None] = lambda _: None


def _interval(row: Row) -> tuple[float, float] | None:
    return (time.low, time.high) if (time := row.time) and time.low and time.high else None


def _median(row: Row) -> float | None:
    return (row.time.program.median_ns or None) if row.time and row.time.program else None


def _time(rows: Sequence[Row]) -> _Quantity | None:
    if medians := list(filter(None, map(_median, rows))):
        return _Quantity(scales.durations(medians), _median, units.duration)
    if not (ratios := list(filter(None, map(time_ratio, rows)))):
        return None
    ends = [end for row in rows for end in _interval(row) or ()]
    return _Quantity(scales.ratios([*ratios, *ends]), time_ratio, "{:.3g}x".format, _interval)


def _bytes(rows: Sequence[Row], key: str, of_changes: bool = True) -> _Quantity | None:
    metric, are_pairs = METRICS[key], is_pair(rows[0])
    of_changes = of_changes and are_pairs

    def amount(row: Row) -> float | None:
        old, new = metric.of(row.before) if of_changes else 0, metric.of(row.costs or row.after)
        return None if old is None or new is None else new - old

    if not (values := [value for value in map(amount, rows) if value is not None]):
        return None
    title = metric.label + (", after - before" if of_changes else ", after" if are_pairs else "")
    scale = scales.amounts(title, values, of_changes=of_changes)
    return _Quantity(scale, amount, lambda value: f"{value:{'+' * of_changes},} B")


def _dot(row: Row, label: str, quantity: _Quantity, at: float, is_upright: bool) -> Iterator[Dot]:
    """`at` is its position on the other axis."""
    if (value := quantity.of(row)) is None:
        return
    style, tip = f"{outcome(row)} {row.severity}", f"{label}: {graded(row)}, {quantity.show(value)}"
    place = quantity.scale.at(value)
    low, high = map(quantity.scale.at, quantity.interval(row) or (value, value))
    if is_upright:
        yield Dot(at, place, style, tip, row, (at, low, at, high) if low < high else None)
    else:
        yield Dot(place, at, style, tip, row, (low, at, high, at) if low < high else None)


def of_rows(rows: Sequence[Row], names: Names) -> Iterator[Chart]:
    if not (measured := [row for row in worst_first(rows) if row.status == "measured"]):
        return
    caption = "Bars are confidence intervals." if any(map(_interval, measured)) else ""
    if len(measured) > _MAX_LANES:
        caption += f" These are the worst {_MAX_LANES} of {len(measured):,} rows."
    yield Chart("Row by row", caption, list(_lanes(measured[:_MAX_LANES], names)))
    if len(timed := [row for row in measured if time_ratio(row)]) > 1:
        caption = "Each dot is one comparison. Lower left gains on both."
        yield Chart("Memory against time", caption, list(_tradeoffs(timed, names)))
    sweeps = sweeps_in(measured, names)
    for number, (label, sweep) in enumerate(list(sweeps.items())[:_MAX_SWEEPS], 1):
        plots = list(_sweep(sweep))
        caption = "A band is where the verdict crosses over." * any(p.bands for p in plots)
        if number == _MAX_SWEEPS < len(sweeps):
            caption += f" {len(sweeps) - number:,} more sweeps are in the table only."
        yield Chart(f"Sweep: {label}" if label else "Sweep", caption, plots)


def _time_and_bytes(rows: Sequence[Row]) -> list[_Quantity]:
    return list(filter(None, [_time(rows), *(_bytes(rows, key) for key in _BYTES)]))


def _lanes(rows: Sequence[Row], names: Names) -> Iterator[Plot]:
    places = [round(100 - 100 * (n + 0.7) / len(rows), 2) for n in range(len(rows))]
    lanes = list(zip(places, map(names.row, rows), strict=True))
    for quantity in _time_and_bytes(rows):
        dots = [
            dot
            for row, (place, label) in zip(rows, lanes, strict=True)
            for dot in _dot(row, label, quantity, place, is_upright=False)
        ]
        yield Plot(quantity.scale, Scale("", float, lanes), dots, has_lanes=True)


def _tradeoffs(rows: Sequence[Row], names: Names) -> Iterator[Plot]:
    time, *memories = _time_and_bytes(rows)
    for memory in memories:
        dots = [
            dot
            for row in reversed(rows)  # The worst end up on top.
            if (amount := memory.of(row)) is not None
            for dot in _dot(row, names.row(row), time, memory.scale.at(amount), is_upright=True)
        ]
        yield Plot(memory.scale, time.scale, dots)


def _sweep(rows: Sequence[Row]) -> Iterator[Plot]:
    x = scales.sizes([row.size or 0 for row in rows])
    steps = pairwise((x.at(row.size or 0), row.verdict) for row in rows if row.verdict)
    bands = [(left, right) for (left, old), (right, new) in steps if old != new]
    is_one_machine = len({row.time.host for row in rows if row.time}) <= 1
    for quantity in _time_and_bytes(rows):
        dots = [
            dot
            for row in rows
            for dot in _dot(row, f"size {row.size}", quantity, x.at(row.size or 0), is_upright=True)
        ]
        lines = [[(dot.x, dot.y) for dot in dots]] if is_one_machine else []
        yield Plot(x, quantity.scale, dots, lines, bands)


def of_history(history: History, names: Names) -> Iterator[Chart]:
    """The series that changed most often. Each machine has a plot of its own for their times."""
    repeated = [points for points in history.series.values() if points[1:]]
    ranked = sorted(repeated, key=lambda points: -sum(bool(point.marks) for point in points))
    if not (chosen := ranked[:_MAX_SERIES]):
        return
    caption = "A ring marks an exact change, or a significant change of time."
    if len(repeated) > len(chosen):
        caption += f" These are the {len(chosen)} of {len(repeated):,} that changed most often."
    x = scales.steps("", [run.label[:10] for run in history.runs])
    rows = [point.row for points in chosen for point in points]

    def plot(quantity: _Quantity, kind: str, machine: str | None = None) -> Plot:
        dots, lines = list[Dot](), []
        for number, points in enumerate(chosen):
            known = [(p, v) for p in points if (v := quantity.of(p.row)) is not None]
            known = [(p, v) for p, v in known if machine in (None, p.row.time and p.row.time.host)]
            lines.append([(x.at(point.run), quantity.scale.at(value)) for point, value in known])
            for (point, value), place in zip(known, lines[-1], strict=True):
                if (ring := _has(point, kind)) or len(known) <= _MAX_DOTTED_RUNS:
                    where = f"{names.row(point.row)} at {history.runs[point.run].label}"
                    style = f"series-{number}{' ring' * ring}"
                    dots.append(Dot(*place, style, f"{where}: {quantity.show(value)}", point.row))
        return Plot(x, quantity.scale, dots, lines, title=machine or "")

    memories = filter(None, (_bytes(rows, key, of_changes=False) for key in _BYTES))
    plots = [plot(memory, "exact") for memory in memories]
    if time := _time(rows):
        machines = Counter(row.time.host for row in rows if row.time and time.of(row))
        plots += [plot(time, "time", name) for name, _ in machines.most_common(_MAX_MACHINES)]
        if len(machines) > _MAX_MACHINES:
            caption += f" Times are from the {_MAX_MACHINES} busiest of {len(machines):,} machines."
    yield Chart("By revision", caption, plots, [names.row(points[0].row) for points in chosen])


def _has(point: Point, kind: str) -> bool:
    return any(mark.kind == kind for mark in point.marks)
