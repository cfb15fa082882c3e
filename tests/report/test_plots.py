from xml.etree import ElementTree

import pytest
from msgspec.structs import replace
from report.samples import (
    AWKWARD,
    costs,
    failure,
    growth,
    pair,
    program,
    result,
    timing,
    two_slices,
)

from costlab.report.charts import plots
from costlab.report.content.names import Names
from costlab.results.records import SideTime, Timing
from costlab.support.errors import UsageError

pytestmark = pytest.mark.slow

ALONE = Timing(program=SideTime(median_ns=2e3, samples_ns=((2e3,), (2.1e3,))))


def swept(size, ratio, **fields):
    time = timing(ratio, "slower" if ratio > 1 else "faster", **fields)
    return growth("f", size, size, size=size, time=time)


def texts(saved, tmp_path):
    plots.save_plot(saved, tmp_path / "plot.svg")
    return " ".join(" ".join(ElementTree.parse(tmp_path / "plot.svg").getroot().itertext()).split())


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (
            [two_slices(time=timing(2, "slower", warnings=("busy",)))],
            ["125.7 MiB", "warning: busy"],
        ),
        ([pair(before=costs(copy_bytes=None))], ["unknown"]),
        ([program(time=ALONE)], ["4.00 KiB", "placement"]),
        ([program("a", time=ALONE), program("b")], ["time per call", "bytes per call"]),
        ([swept(16, 0.5), swept(256, 30)], ["crosses over", "time, after / before", "256"]),
        ([program(size=size, time=ALONE) for size in (0, 8)], ["time per call"]),
        ([growth(f"f{n}", None, n) for n in range(50)], ["The first 40 of 50 rows"]),
        ([failure()], ["Invalid"]),
        ([two_slices(name="foo", after_name="bar")], ["foo -> bar; pipeline plain", "Worse"]),
        ([two_slices(name=name) for name in AWKWARD], ["@octocat #12 $x^{$", AWKWARD[0]]),
    ],
)
def test_what_a_plot_says(rows, words, tmp_path):
    text = texts(result(*rows), tmp_path)
    assert [word for word in words if word not in text] == []


def test_points_and_intervals_are_where_the_figures_say():
    rows = [two_slices(), replace(growth("g", 64, 16), time=timing(0.5, "faster"))]
    times, sizes = plots.rows_figure(rows, Names(rows)).axes
    bars = [bar.get_segments()[0].ravel().tolist() for bar in times.collections]
    assert bars == [pytest.approx([1.862, 0, 1.938, 0]), pytest.approx([0.49, 1, 0.51, 1])]
    (allocated,) = [line for line in sizes.lines if line.get_label() == "allocated"]
    assert list(allocated.get_xdata()) == [64_880_640, -48]


def test_a_sweep_joins_no_times_from_two_hosts():
    rows = [swept(1, 2, host="a"), swept(2, 3, host="b"), swept(3, 4, host="a")]
    lines = plots.sweep_figure({"": rows}).axes[0].lines
    assert [list(line.get_xdata()) for line in lines if line.get_marker() == "."] == [[1, 3], [2]]


def test_the_name_chooses_the_format(tmp_path):
    plots.save_plot(result(pair()), tmp_path / "plot.PNG")
    assert (tmp_path / "plot.PNG").read_bytes().startswith(b"\x89PNG")
    with pytest.raises(UsageError, match=r"\.png"):
        plots.save_plot(result(pair()), tmp_path / "plot.mlir")
