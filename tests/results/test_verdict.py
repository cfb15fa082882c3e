"""Verdicts and severities. Each test of a kind of metric covers all that the table has of it."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from report.samples import costs, growth, pair, result, timing

from costlab.report.formats.render import render
from costlab.results import store
from costlab.results.metrics import METRICS, VOTING, voting_on
from costlab.results.records import Listing

MIB = 1 << 20
FOR_TIME = [metric.key for metric in VOTING if metric.stands_in_for_time]
OTHERS = [metric.key for metric in voting_on("native") if not metric.stands_in_for_time]
HELD_BYTES = [key for key in OTHERS if METRICS[key].is_bytes]


def moving(key, old, new, beside=None, **fields):
    beside = beside or {}
    return pair("f", costs(**{**beside, key: old}), costs(**{**beside, key: new}), **fields)


@pytest.mark.parametrize("key", FOR_TIME)
def test_time_outranks_what_stands_in_for_it(key):
    slower = moving(key, 5, 4, time=timing(54, "slower"))
    faster = moving(key, 4, 400, time=timing(0.5, "faster"))
    assert (slower.verdict, slower.severity) == ("worse", "severe")
    assert (faster.verdict, faster.severity) == ("better", "none")
    assert moving(key, 4, 5, time=timing(1, "same")).verdict == "worse"
    assert moving(key, None, 5, time=timing(0.5, "faster")).verdict == "better"


@pytest.mark.parametrize("key", OTHERS)
def test_time_outranks_nothing_else(key):
    assert moving(key, 5, 4, time=timing(54, "slower")).verdict == "tradeoff"
    assert moving(key, None, 5, time=timing(0.5, "faster")).verdict is None


@pytest.mark.parametrize(
    ("ratio", "severity"), [(1.025, "minor"), (1.1, "major"), (1.99, "major"), (2, "severe")]
)
def test_the_severity_of_time(ratio, severity):
    assert pair(time=timing(ratio, "slower")).severity == severity


@pytest.mark.parametrize("key", [key for key in HELD_BYTES if key != "copy_bytes"])
@pytest.mark.parametrize(("new", "severity"), [(16, "minor"), (MIB, "major"), (2 * MIB, "severe")])
def test_bytes_are_judged_against_all_that_the_program_handles(key, new, severity):
    assert moving(key, 0, new, {"read_bytes": MIB, "written_bytes": MIB}).severity == severity


def test_traffic_that_doubles_is_severe():
    sides = (costs(read_bytes=n, written_bytes=n) for n in (MIB, 2 * MIB))
    assert pair("f", *sides).severity == "severe"


def test_a_count_is_judged_by_its_bytes():
    before = costs(allocs=1, alloc_bytes=MIB)
    assert pair("f", before, costs(allocs=2, alloc_bytes=MIB + 4)).severity == "minor"
    assert pair("f", before, costs(allocs=2, alloc_bytes=2 * MIB)).severity == "severe"


def test_a_first_op_among_megabytes_is_minor():
    assert moving("arith_ops", 0, 1, {"read_bytes": MIB}).severity == "minor"
    assert moving("arith_ops", MIB, 5 * MIB, {"read_bytes": MIB}).severity == "severe"


def test_a_rise_of_unknown_size_is_not_called_minor():
    sides = (costs(alloc_sites=n, allocs=None, alloc_bytes=None) for n in (1, 2))
    row = pair("f", *sides)
    assert (row.verdict, row.severity) == ("worse", None)
    assert "regression is of unknown severity (f): it has 1 more alloc site" in " ".join(
        str(result(pair("g"), row)).split()
    )


def test_wrong_is_severe():
    assert growth("f", 2, 1, outputs="differ").severity == "severe"


def test_a_time_that_may_be_far_slower_leaves_a_gain_undecided():
    assert growth("f", 2, 1, time=timing(3, "inconclusive", spread=0.9)).verdict is None
    assert growth("f", 2, 1, time=timing(1.01, "inconclusive")).verdict == "better"


def test_the_same_buffers_cost_the_same_whatever_that_is():
    assert growth("f", None, None, ir=Listing(same_buffers=True)).verdict == "same"
    unsure = growth("f", None, None, ir=Listing(same_buffers=False))
    assert (unsure.verdict, unsure.severity) == (None, None)


FIGURES = st.fixed_dictionaries({metric.key: st.sampled_from([0, 1, 1, 1]) for metric in VOTING})


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    FIGURES,
    st.dictionaries(st.sampled_from(OTHERS + FOR_TIME), st.integers(0, 2), max_size=3),
    st.sets(st.tuples(st.integers(0, 1), st.sampled_from(OTHERS + FOR_TIME)), max_size=3),
)
def test_hiding_figures_never_makes_a_false_better_or_same(before, changes, hidden):
    sides = [before, {**before, **changes}]
    truth = pair("f", *(costs(**side) for side in sides)).verdict
    seen = [
        costs(**{key: None if (number, key) in hidden else value for key, value in side.items()})
        for number, side in enumerate(sides)
    ]
    verdict = pair("f", *seen).verdict
    assert verdict not in ("better", "same") or verdict == truth


def test_a_row_of_the_first_release_keeps_its_verdict_and_gains_a_severity(tmp_path):
    document = json.loads(Path(__file__).with_name("schema-1.json").read_text())
    row = document["results"][0]
    # One op fewer at 54 times the time, as that release judged it.
    row["after"] = row["before"] | {"arith_ops": 4}
    row["before"]["arith_ops"], row["time"]["ratio"], row["verdict"] = 5, 54, "tradeoff"
    (tmp_path / "old.json").write_text(json.dumps(document))
    saved = store.read(tmp_path / "old.json")
    assert [(row.verdict, row.severity) for row in saved.results] == [
        ("tradeoff", "severe"),
        (None, "none"),
    ]
    assert "unknown" not in render(saved, "markdown")


LOOP = """
func.func @f(%a: memref<?xf32>, %v: f32) {{
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = memref.dim %a, %c0 : memref<?xf32>
  {outside}
  scf.for %i = %c0 to %n step %c1 {{
    {inside}
    memref.store %v, %t[%c0] : memref<1024xf32>
    %x = memref.load %t[%c0] : memref<1024xf32>
    memref.store %x, {second}[%c1] : memref<1024xf32>
    %y = memref.load {second}[%c1] : memref<1024xf32>
    memref.store %y, %a[%i] : memref<?xf32>
  }}
  return
}}"""


def test_an_allocation_moved_into_a_loop_of_unknown_length(lab):
    t, u = (f"%{name} = memref.alloc() : memref<1024xf32>" for name in "tu")
    before = LOOP.format(outside=f"{t}\n{u}", inside="", second="%u")
    after = LOOP.format(outside="", inside=t, second="%t")
    assert lab.row(before, after, run=False).verdict is None
    known = lab.row(before, after, run=False, inputs=["100xf32"])
    assert (known.after.allocs, known.severity) == (100, "severe")
