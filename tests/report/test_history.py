import pytest
from report.samples import growth, pair, program, result, timing

from costlab.report.dashboard import figures, history
from costlab.results.records import SideTime, Timing


def runs_of(*results):
    return [history.Run("", history.without_bulk(each)) for each in results]


def points(*results):
    (only,) = history.trace(runs_of(*results)).values()
    return only


def timed(ratio, host="one"):
    return result(pair(time=timing(ratio, "slower")), host=host)


def test_an_exact_change_is_marked_across_checkouts_and_machines():
    old = result(growth("f", 8, 8, file="/a/kernels/f.mlir"))
    new = result(growth("f", 8, 9, file="/b/kernels/f.mlir"), host="two")
    marks = [[cell.text for cell in point.exact_changes] for point in points(old, new, new)]
    assert marks == [[], ["bytes allocated (after) 8 B → 9 B"], []]
    assert points(old, new)[1].verdict_change.text == "same → worse (major)"


def test_time_is_marked_only_where_intervals_part_on_one_machine():
    line = points(timed(1.5), timed(1.52), timed(3, host="two"), timed(2))
    marks = [point.time_change and point.time_change.text for point in line]
    assert marks == [None, None, None, "time ratio 1.52x → 2.00x"]


@pytest.mark.parametrize(("later", "marked"), [(105, False), (200, True)])
def test_a_program_may_drift_between_runs(later, marked):
    def run(ns):
        time = SideTime(median_ns=ns, samples_ns=((ns,),) * 4)
        return result(program(time=Timing(program=time)))

    assert (points(run(100), run(later))[1].time_change is not None) == marked


def test_times_from_two_machines_never_share_a_line():
    runs = runs_of(timed(2), timed(3, host="two"), timed(4), timed(5, host="two"))
    (line,) = history.trace(runs).values()
    _, *panels = figures.history_figure(runs, {"f": line}).axes
    drawn = {axes.get_title("left"): list(axes.lines[0].get_ydata()) for axes in panels}
    assert drawn == {"one / A CPU": [2, 4], "two / A CPU": [3, 5]}
