"""The look of costlab's charts, and axes in its units."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.ticker import FixedLocator, FuncFormatter, MaxNLocator, NullLocator

from costlab.support import units

STYLE: dict[Any, Any] = {
    "text.parse_math": False,
    "text.usetex": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "costlab",
    "font.size": 9,
    "figure.titlesize": 10,
    "axes.titlesize": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#8c959f",
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.color": "#eaeef2",
    "legend.frameon": False,
    "legend.fontsize": 8,
    "legend.columnspacing": 1,
    "legend.handletextpad": 0.3,
}
GOOD, BAD, MIXED, GREY, BLUE = "#1a7f37", "#cf222e", "#bf8700", "#6e7781", "#0969da"
SEVERITY_COLOURS: dict[str | None, str] = {"minor": MIXED, "major": BAD, "severe": "#6e0114"}


def ticks(axis: Axis, show: Callable[[float], str], at: Sequence[float] | None = None) -> None:
    axis.set_major_formatter(FuncFormatter(lambda value, _: show(value)))
    axis.set_minor_locator(NullLocator())
    if at is not None:
        axis.set_major_locator(FixedLocator(at))


def ratio_axis(axes: Axes, which: str, title: str) -> None:
    """A logarithmic axis, on which halving and doubling are equally far from 1."""
    axis = axes.xaxis if which == "x" else axes.yaxis
    (axes.axvline if which == "x" else axes.axhline)(1, color=GREY, linewidth=0.8, zorder=1)
    low, high = axis.get_data_interval()
    low, high = min(low, 0.98), max(high, 1.02)
    margin = (high / low) ** 0.08
    low, high = low / margin, high * margin
    axes.set(**{f"{which}scale": "log", f"{which}label": title})
    axes.set(**{f"{which}lim": (low, high)})
    if high / low < 5:
        at = list(MaxNLocator(7, steps=[1, 2, 5, 10]).tick_values(low, high))
    else:
        step = math.ceil(math.log2(high / low) / 6)
        at = [2.0 ** (step * power) for power in range(-7, 8)]
    ticks(axis, lambda v: f"{v:.4g}x" if v >= 0.1 else f"1/{1 / v:.0f}", [v for v in at if v > 0])


def time_axis(axes: Axes, which: str) -> None:
    axis = axes.xaxis if which == "x" else axes.yaxis
    low, high = axis.get_data_interval()
    limits = 10 ** math.floor(math.log10(low * 0.9)), 10 ** math.ceil(math.log10(high * 1.1))
    axes.set(**{f"{which}scale": "log", f"{which}label": "time per call"})
    axes.set(**{f"{which}lim": limits})
    ticks(axis, lambda nanoseconds: units.duration(nanoseconds, 1))


def bytes_axis(axes: Axes, which: str, title: str, *, of_changes: bool) -> None:
    """Logarithmic on both sides of 0, because a cost can appear or vanish."""
    axis = axes.xaxis if which == "x" else axes.yaxis
    low, high = axis.get_data_interval()
    if of_changes or not 0 < low <= high:
        low, high = min(low * 4, -64 if of_changes else -16), max(high * 4, 100)
        span = math.log2(high) + math.log2(-low) - 8
    else:
        low, high = low / 2, high * 2
        span = math.log2(high / low)
    step = next((step for step in (1, 2, 5, 10) if span <= 6.5 * step), 20)
    powers = [2.0**power for power in range(0, 70, step) if low > 0 or power > 5]
    (axes.set_xscale if which == "x" else axes.set_yscale)("symlog", linthresh=64, base=4)
    axes.set(**{f"{which}label": title, f"{which}lim": (low, high)})

    def show(value: float) -> str:
        sign = "-" if value < 0 else "+" if of_changes else ""
        return sign + units.size(int(abs(value))) if value else "0"

    ticks(axis, show, sorted([0, *powers, *(-power for power in powers)]))
