"""Single charts, each drawn on the axes that it is given.

A verdict has a shape, and a regression the colour of its severity. What is unknown is not drawn.
"""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from statistics import median
from typing import Any

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from costlab.report.charts.axes import (
    BAD,
    BLUE,
    GOOD,
    GREY,
    MIXED,
    SEVERITY_COLOURS,
    bytes_axis,
    ratio_axis,
    ticks,
    time_axis,
)
from costlab.report.content.detail import worth_showing
from costlab.report.content.document import printable
from costlab.results.keys import grouped
from costlab.results.metrics import METRICS
from costlab.results.records import Costs, Row, SideTime
from costlab.results.summary import time_ratio
from costlab.support import units

_MARKS = {
    **dict.fromkeys(("better", "faster"), (GOOD, "v")),
    **dict.fromkeys(("worse", "slower"), (BAD, "^")),
    "tradeoff": (MIXED, "D"),
    "wrong": ("#82071e", "X"),
    "same": (GREY, "s"),
}
_BYTES = {
    "alloc_bytes": (BLUE, "o"),
    "written_bytes": (MIXED, "x"),
    "copy_bytes": ("#8250df", "+"),
}


def label(text: str, longest: int = 44) -> str:
    text = printable(text)
    return text if len(text) <= longest else f"{text[:12]}...{text[15 - longest :]}"


def _mark(word: str | None, severity: str | None) -> dict[str, Any]:
    colour, marker = _MARKS.get(word or "", (GREY, "o"))
    if severity in SEVERITY_COLOURS and word in ("worse", "tradeoff", "slower"):
        colour, word = SEVERITY_COLOURS[severity], f"{word}, {severity}"
    return {"color": colour, "marker": marker, "linestyle": "none", "label": word}


def _speed(row: Row) -> tuple[str | None, str | None]:
    word = row.time.verdict if row.time else None
    return word, row.severity if word == "slower" else None


def _sides(row: Row) -> dict[str, tuple[Costs | None, SideTime | None]]:
    time = row.time
    if row.costs:
        return {"": (row.costs, time.program if time else None)}
    return {
        "before": (row.before, time.before if time else None),
        "after": (row.after, time.after if time else None),
    }


def _median(row: Row) -> float | None:
    return row.time.program.median_ns if row.time and row.time.program else None


def time_of(row: Row) -> float:
    """A pair's ratio, or a program's nanoseconds."""
    return time_ratio(row) or _median(row) or math.nan


def has_time(row: Row) -> bool:
    return not math.isnan(time_of(row))


def has_samples(row: Row) -> bool:
    return any(time and time.samples_ns for _, time in _sides(row).values())


def _errors(rows: Sequence[Row]) -> list[list[float]]:
    """How far each interval reaches below and above its ratio."""
    spans = [
        (max(0, t.ratio - t.low), max(0, t.high - t.ratio))
        if (t := row.time) and t.ratio and t.low and t.high
        else (0, 0)
        for row in rows
    ]
    return [[low for low, _ in spans], [high for _, high in spans]]


def _legend(axes: Axes) -> None:
    if axes.get_legend_handles_labels()[0]:
        axes.legend(loc="lower right", bbox_to_anchor=(1, 1), ncols=3, borderaxespad=0)


def bytes_of_row(axes: Axes, row: Row) -> None:
    metrics = [each for each in METRICS.values() if each.is_bytes and worth_showing(each, row)]
    sides = _sides(row)
    height = 0.8 / len(sides)
    for number, (side, (costs, _)) in enumerate(sides.items()):
        values = [metric.of(costs) for metric in metrics]
        bars = axes.barh(
            [line - 0.4 + height * (number + 0.5) for line in range(len(metrics))],
            [float(value or 0) for value in values],
            height,
            color="#afb8c1" if side == "before" else BLUE,
            label=side,
        )
        axes.bar_label(bars, [units.size(value) for value in values], padding=3, fontsize=8)
    axes.set_yticks(range(len(metrics)), [metric.label for metric in metrics])
    axes.set(xticks=[], xlim=(0, axes.get_xlim()[1] * 1.2), xlabel="per call")
    axes.invert_yaxis()
    axes.grid(False)
    _legend(axes)


def samples(axes: Axes, row: Row) -> None:
    """Each placement's median, since placements are the unit of the statistics."""
    for side, (_, time) in _sides(row).items():
        medians = [median(batches) for batches in (time.samples_ns if time else ()) if batches]
        colour, marker = (GREY, "o") if side == "before" else (BLUE, "D")
        axes.plot(range(1, len(medians) + 1), medians, marker, color=colour, ms=3, label=side)
    axes.set(xlabel="placement", ylabel="time per call", ylim=(0, axes.get_ylim()[1] * 1.05))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    ticks(axes.yaxis, units.duration)
    _legend(axes)


def _ratio_points(axes: Axes, rows: Sequence[Row], at: Callable[[Row], float], which: str) -> None:
    timed = [row for row in rows if time_ratio(row)]
    for kind, group in grouped(timed, _speed).items():
        ratios, places = [time_ratio(row) or 1 for row in group], [at(row) for row in group]
        x, y = (ratios, places) if which == "x" else (places, ratios)
        style = {f"{which}err": _errors(group), **_mark(*kind)}
        axes.errorbar(x, y, **style, ms=5, capsize=2)
    ratio_axis(axes, which, "time, after / before")
    _legend(axes)


def time_by_row(axes: Axes, rows: Sequence[Row]) -> None:
    if any(map(_median, rows)):
        axes.plot(list(map(time_of, rows)), range(len(rows)), "o", color=BLUE)
        time_axis(axes, "x")
    else:
        lines = {id(row): line for line, row in enumerate(rows)}
        _ratio_points(axes, rows, lambda row: lines[id(row)], "x")


def _amount(row: Row, key: str) -> float:
    """A program's cost, or a pair's change in it."""
    cost = METRICS[key].of
    old, new = (0, cost(row.costs)) if row.costs else (cost(row.before), cost(row.after))
    return math.nan if old is None or new is None else float(new - old)


def bytes_by_row(axes: Axes, rows: Sequence[Row]) -> None:
    # Costs are often equal, so each has a lane of its own within the line.
    for lane, (key, (colour, marker)) in zip((-0.22, 0, 0.22), _BYTES.items(), strict=True):
        amounts, lines = [_amount(row, key) for row in rows], [n + lane for n in range(len(rows))]
        axes.hlines(lines, 0, amounts, color=colour, linewidth=0.8, alpha=0.5)
        axes.plot(amounts, lines, marker, color=colour, label=METRICS[key].short, ms=4)
    axes.axvline(0, color=GREY, linewidth=0.8)
    paired = rows[0].costs is None
    bytes_axis(axes, "x", "bytes per call" + ", after - before" * paired, of_changes=paired)
    _legend(axes)


def _size_axis(axes: Axes, rows: Sequence[Row]) -> None:
    """Sizes, with a band wherever the verdict crosses over."""
    sizes = [row.size or 0 for row in rows]
    axes.set(xscale="log" if min(sizes) > 0 else "linear", xlabel="size of dynamic dimensions")
    ticks(axes.xaxis, lambda size: f"{size:.0f}", sizes[:: math.ceil(len(sizes) / 8)])
    for small, large in pairwise(row for row in rows if row.verdict):
        if small.verdict != large.verdict:
            axes.axvspan(small.size or 0, large.size or 0, color=MIXED, alpha=0.1, linewidth=0)


def time_by_size(axes: Axes, rows: Sequence[Row]) -> None:
    timed = [row for row in rows if has_time(row)]
    for line in grouped(timed, lambda row: row.time and row.time.host).values():
        axes.plot([row.size or 0 for row in line], list(map(time_of, line)), ".-", color=GREY)
    if any(map(_median, rows)):
        time_axis(axes, "y")
    else:
        _ratio_points(axes, rows, lambda row: row.size or 0, "y")
    _size_axis(axes, rows)


def bytes_by_size(axes: Axes, rows: Sequence[Row]) -> None:
    for key, (colour, marker) in _BYTES.items():
        for side in _sides(rows[0]):
            values = [METRICS[key].of(_sides(row)[side][0]) for row in rows]
            if any(values):
                axes.plot(
                    [row.size or 0 for row in rows],
                    [math.nan if value is None else float(value) for value in values],
                    color=colour,
                    marker=marker,
                    linestyle=":" if side == "before" else "-",
                    label=f"{METRICS[key].short} {side}",
                )
    bytes_axis(axes, "y", "bytes per call", of_changes=False)
    _size_axis(axes, rows)
    if axes.get_legend_handles_labels()[0]:
        axes.legend(loc="best")
