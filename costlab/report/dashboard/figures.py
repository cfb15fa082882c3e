"""The charts on a subject's pages. Each is drawn only when it is asked for."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from costlab.report.charts import panels, plots
from costlab.report.charts.axes import BAD, bytes_axis, ratio_axis, ticks, time_axis
from costlab.report.content.layout import sweeps_in
from costlab.report.content.names import Names
from costlab.report.dashboard.history import Point, Run
from costlab.results.records import Row
from costlab.results.summary import time_ratio, worst_first

_MAX_SWEEPS = 6
_MAX_SERIES = 8
_MAX_MACHINES = 4
_MARKERS = "osD^vP<>"


class Chart(NamedTuple):
    title: str
    caption: str
    draw: Callable[[], Figure]


def of_rows(rows: Sequence[Row], names: Names) -> Iterator[Chart]:
    measured = [row for row in worst_first(rows) if row.status == "measured"]
    if timed := [row for row in measured if time_ratio(row)]:
        caption = "Each mark is one comparison, with its interval. Lower left gains on both."
        yield Chart("Memory against time", caption, partial(_tradeoff, timed, names))
    if measured:
        caption = "Bars are confidence intervals." if timed else ""
        if len(measured) > plots.MAX_LINES:
            caption += f" These are the worst {plots.MAX_LINES} of {len(measured):,} rows."
        yield Chart("Row by row", caption, partial(plots.rows_figure, measured, names))
    sweeps = sweeps_in(measured, names)
    for number, (label, sweep) in enumerate(list(sweeps.items())[:_MAX_SWEEPS], 1):
        caption = "A shaded band is where the verdict crosses over."
        if number == _MAX_SWEEPS < len(sweeps):
            caption += f" {len(sweeps) - number:,} more sweeps are in the table only."
        title = f"Sweep: {label}" if label else "Sweep"
        yield Chart(title, caption, partial(plots.sweep_figure, {"": sweep}))


def _tradeoff(rows: Sequence[Row], names: Names) -> Figure:
    figure = Figure(figsize=(9, 3.4))
    figure.subplots_adjust(left=0.08, right=0.98, top=0.91, bottom=0.14, wspace=0.08)
    left, right = figure.subplots(1, 2, sharey=True)
    for axes, key in ((left, "alloc_bytes"), (right, "written_bytes")):
        panels.tradeoff(axes, rows, key)
        panels.name_extremes(axes, rows, key, names)
    left.legend().remove()
    right.set_ylabel("")
    return figure


def of_history(runs: Sequence[Run], series: Sequence[list[Point]], names: Names) -> Iterator[Chart]:
    """The series that changed most often: their bytes, and their times on each machine."""

    def changes(points: list[Point]) -> int:
        return sum(point.changed for point in points)

    repeated = [line for line in series if sum(p.row.status == "measured" for p in line) > 1]
    chosen = sorted(repeated, key=changes, reverse=True)[:_MAX_SERIES]
    if chosen:
        caption = "A ring marks an exact change, or a significant change of time."
        if len(repeated) > len(chosen):
            caption += f" These are the {len(chosen)} of {len(repeated):,} that changed most often."
        machines = {point.row.time.host for line in chosen for point in line if point.row.time}
        if len(machines) > _MAX_MACHINES:
            caption += f" Times are from the {_MAX_MACHINES} busiest of {len(machines):,} machines."
        lines = {names.row(points[0].row): points for points in chosen}
        yield Chart("By revision", caption, partial(history_figure, runs, lines))


def history_figure(runs: Sequence[Run], lines: dict[str, list[Point]]) -> Figure:
    """Each machine has a panel of its own, so no line joins the times of two."""
    machines: dict[str, dict[str, list[Point]]] = defaultdict(lambda: {key: [] for key in lines})
    for label, points in lines.items():
        for point in points:
            if point.row.time and panels.has_time(point.row):
                machines[point.row.time.host or ""][label].append(point)
    busiest = sorted(machines.items(), key=lambda item: -sum(map(len, item[1].values())))
    shown = busiest[:_MAX_MACHINES]

    height = 3.4 + 2.3 * len(shown)
    figure = Figure(figsize=(9, height))
    figure.subplots_adjust(0.09, 0.95 / height, 0.76, 1 - 0.2 / height, hspace=0.25)
    top, *below = figure.subplots(1 + len(shown), sharex=True, squeeze=False)[:, 0]
    of_pairs = not any(point.row.costs for points in lines.values() for point in points)
    _lines(top, lines, _allocated, lambda point: bool(point.exact_changes))
    bytes_axis(top, "y", "bytes allocated" + (", after" if of_pairs else ""), of_changes=False)
    labels = [panels.label(label, 30) for label in lines]
    top.legend(top.lines[::2], labels, loc="upper left", bbox_to_anchor=(1, 1))
    for axes, (machine, timed) in zip(below, shown, strict=True):
        _lines(axes, timed, panels.time_of, lambda point: point.time_change is not None)
        axes.set_title(panels.label(machine, 80), loc="left")
        if of_pairs:
            ratio_axis(axes, "y", "time, after / before")
        else:
            time_axis(axes, "y")
    marked = range(len(runs) - 1, -1, -math.ceil(len(runs) / 10))[::-1]
    ticks(top.xaxis, lambda at: panels.label(runs[round(at)].label[:16]), marked)
    for text in figure.axes[-1].get_xticklabels():
        text.set(rotation=35, ha="right")
    return figure


def _allocated(row: Row) -> float:
    costs = row.costs or row.after
    return math.nan if costs is None or costs.alloc_bytes is None else float(costs.alloc_bytes)


def _lines(
    axes: Axes,
    lines: dict[str, list[Point]],
    value: Callable[[Row], float],
    changed: Callable[[Point], bool],
) -> None:
    for number, points in enumerate(lines.values()):
        style = f"C{number}{_MARKERS[number]}-"
        axes.plot([p.run for p in points], [value(p.row) for p in points], style, ms=3, lw=1)
        rings = list(filter(changed, points))
        axes.plot(
            [p.run for p in rings], [value(p.row) for p in rings], "o", ms=9, mfc="none", mec=BAD
        )
