"""Results as pictures. Importing this module loads matplotlib."""

import io
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from textwrap import fill

import matplotlib
from matplotlib.backend_bases import FigureCanvasBase
from matplotlib.figure import Figure

from costlab.report.charts import panels
from costlab.report.charts.axes import SEVERITY_COLOURS, STYLE
from costlab.report.content.document import Headline, printable
from costlab.report.content.layout import Space, compose, setting, sweeps_in
from costlab.report.content.names import Names
from costlab.report.content.tables import graded
from costlab.results.records import Result, Row
from costlab.results.summary import regressions_first, worst_first
from costlab.support.errors import UsageError
from costlab.support.files import PathName, write_atomically

MAX_LINES = 40
_MAX_SWEEPS = 6


def save_plot(result: Result, path: PathName) -> None:
    """Draw the result in the format that the file's ending names, or else as PNG."""
    format = plot_format(path)
    with drawing():
        figure = _draw(result)
        figure.suptitle(_title(result), x=0.01, ha="left", weight="bold")
        write_atomically(path, to_bytes(figure, format))


def plot_format(path: PathName) -> str:
    format = Path(path).suffix.lower().removeprefix(".") or "png"
    if format not in FigureCanvasBase.get_supported_filetypes() or format == "pgf":
        raise UsageError(f"cannot draw {path}. End its name in .png, .svg or .pdf.")
    return format


@contextmanager
def drawing() -> Iterator[None]:
    """costlab's style, in which a label is never read as mathematics."""
    with matplotlib.rc_context(STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield


def to_bytes(figure: Figure, format: str) -> bytes:
    picture = io.BytesIO()
    undated = {"metadata": {"Date": None}} if format == "svg" else {}
    figure.savefig(picture, format=format, dpi=150, **undated)  # type: ignore[arg-type]
    return picture.getvalue()


def _title(result: Result) -> str:
    """What was measured and the finding, since a picture is passed on without its report."""
    headline = compose(result, Space(items=1, rows=1))[0]
    assert isinstance(headline, Headline)
    lines = [setting(result), headline.text] if result.results else [headline.text]
    return "\n".join(fill(printable(line), 100, max_lines=5) for line in lines)


def _draw(result: Result) -> Figure:
    names = Names(result.results)
    rows = [row for row in result.results if row.status == "measured"]
    if not rows:
        return Figure(figsize=(9, 1))
    if sweeps := sweeps_in(rows, names):
        figure = sweep_figure(dict(list(sweeps.items())[:_MAX_SWEEPS]))
        remarks = _part_shown(_MAX_SWEEPS, len(sweeps), "sweeps")
    elif len(rows) == 1:
        figure, remarks = _row_figure(rows[0]), []
    else:
        ranked = regressions_first if len(names.programs) == 1 else worst_first
        figure = rows_figure(ranked(rows), names)
        remarks = _part_shown(MAX_LINES, len(rows), "rows")
    spoilers = dict.fromkeys(text for row in rows if row.time for text in row.time.warnings)
    remarks += [f"Timing warning: {text}" for text in list(spoilers)[:3]]
    if remarks:
        text = "\n".join(fill(printable(remark), 130, max_lines=2) for remark in remarks)
        figure.supxlabel(text, x=0.01, ha="left", fontsize=8)
    return figure


def _part_shown(limit: int, total: int, what: str) -> list[str]:
    return [f"The first {limit} of {total:,} {what}."] if total > limit else []


def _row_figure(row: Row) -> Figure:
    figure = Figure(figsize=(9, 3.8), layout="constrained")
    timed = panels.has_samples(row)
    axes = figure.subplots(1, 1 + timed, squeeze=False)[0]
    panels.bytes_of_row(axes[0], row)
    if timed:
        panels.samples(axes[1], row)
    return figure


def rows_figure(rows: Sequence[Row], names: Names) -> Figure:
    """A line for each row: its time, with the interval, beside its bytes."""
    rows = rows[:MAX_LINES]
    figure = Figure(figsize=(9, 2.1 + 0.25 * len(rows)), layout="constrained")
    timed = any(map(panels.has_time, rows))
    axes = figure.subplots(1, 1 + timed, sharey=True, squeeze=False)[0]
    if timed:
        panels.time_by_row(axes[0], rows)
    panels.bytes_by_row(axes[-1], rows)
    labels = [
        panels.label(names.row(row)) + ("" if row.costs else f": {graded(row)}") for row in rows
    ]
    axes[0].set_yticks(range(len(rows)), labels)
    for text, row in zip(axes[0].get_yticklabels(), rows, strict=True):
        text.set_color(SEVERITY_COLOURS.get(row.severity, "black"))
    axes[0].set_ylim(len(rows) - 0.5, -0.5)
    return figure


def sweep_figure(sweeps: dict[str, list[Row]]) -> Figure:
    """A line of panels for each sweep: time and bytes against size."""
    figure = Figure(figsize=(9, 0.6 + 3 * len(sweeps)), layout="constrained")
    timed = any(panels.has_time(row) for rows in sweeps.values() for row in rows)
    grid = figure.subplots(len(sweeps), 1 + timed, squeeze=False)
    for axes, (title, rows) in zip(grid, sweeps.items(), strict=True):
        if timed:
            panels.time_by_size(axes[0], rows)
        panels.bytes_by_size(axes[-1], rows)
        axes[0].set_title(panels.label(title), loc="left")
    return figure
