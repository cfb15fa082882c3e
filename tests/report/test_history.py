"""Which runs share a history, what it marks, and what stands at its end."""

import random

import pytest
from msgspec.structs import replace
from report.samples import failure, growth, pair, program, result, timing

from costlab.report.content.names import Names
from costlab.report.dashboard import figures
from costlab.report.dashboard.history import History
from costlab.report.dashboard.lineages import lineages
from costlab.report.dashboard.runs import Run
from costlab.results.records import (
    GivenInput,
    Held,
    HeldSource,
    Listing,
    OpPosition,
    PatternRecord,
    RewriteFacts,
    Row,
    SideTime,
    Snapshot,
    Timing,
    Tool,
)
from costlab.results.summary import outcome


def histories(*results):
    """They are made a day apart."""
    runs = []
    for day, each in enumerate(results, 1):
        provenance = replace(each.provenance, created=f"2026-01-{day:02}T00:00:00Z")
        runs.append(Run.of(replace(each, provenance=provenance), "", [None] * len(each.results)))
    found = lineages(runs).values()
    return {label: History(runs) for namesakes in found for label, runs in namesakes.items()}


def history(*results):
    (only,) = histories(*results).values()
    return only


def marks(history):
    """For each run after the first."""
    return [
        [f"{point.row.name}: {mark.text}" for point in history.changes[n] for mark in point.marks]
        for n in range(1, len(history.runs))
    ]


def standing(history):
    return {point.row.name: outcome(point.row) for point in history.standing()}


def at(revision, *rows, **provenance):
    return result(*rows, pattern="p", revision=revision, **provenance)


def good(name, **fields):
    return growth(name, 2, 1, file=f"suite/{name}.mlir", **fields)


def timed(ratio, host="one"):
    return at(None, pair(time=timing(ratio, "slower")), host=host)


def test_a_break_a_fix_and_a_removal():
    unparsed = failure("a.mlir", file="suite/a.mlir")
    line = history(
        at("1", good("a"), good("b")), at("2", unparsed, good("b")), at("3", good("a"), good("c"))
    )
    assert marks(line) == [
        ["a.mlir: broken: better → invalid"],
        ["a: fixed: invalid → better", "c: added", "b: removed"],
    ]
    assert standing(line) == {"a": "better", "c": "better"}


def test_an_audit_has_one_row_for_a_broken_file_and_one_for_each_pattern_otherwise():
    whole = [good("a", variant=name) for name in "PQ"]
    unparsed = failure("a", file="suite/a.mlir")
    line = history(at("1", *whole), at("2", unparsed), at("3", *whole))
    assert marks(line) == [["a: broken: better → invalid"], ["a: fixed: invalid → better"] * 2]
    crashed = failure("a", "crashed", file="suite/a.mlir", variant="P")
    assert marks(history(at("1", *whole), at("2", crashed)))[0][1:] == ["a: removed"]


def test_a_revision_may_come_in_parts_and_an_unfinished_run_removes_nothing():
    parts = [at("2", good(name), command=("costlab", name)) for name in "ab"]
    line = history(at("1", good("a"), good("b")), *parts)
    assert (marks(line), set(standing(line))) == ([[], []], {"a", "b"})
    line = history(at("1", good("a"), good("b")), at("2", good("a"), complete=False))
    assert marks(line) == [[]]


def test_a_run_that_is_not_timed_cures_nothing():
    line = history(at("1", good("a", time=timing(4.9, "slower"))), at("2", good("a")))
    assert marks(line) == [["a: not timed"]]
    (point,) = line.standing()
    assert (point.row.verdict, point.row.notes) == (None, ("not timed, and it was +390% at 1",))


def test_a_run_that_is_not_checked_cures_nothing():
    line = history(at("1", good("a", outputs="differ")), at("2", good("a", outputs="unchecked")))
    assert (marks(line), standing(line)) == ([["a: not checked"]], {"a": "undecided"})


def test_two_ideas_for_one_file_are_two_entries():
    def idea(file, size):
        return result(growth("f", 8, size), command=("costlab", "compare", "base.mlir", file))

    found = histories(idea("a.mlir", 16), idea("b.mlir", 4), idea("./a.mlir", 16))
    assert {label: marks(line) for label, line in found.items()} == {
        "base.mlir → a.mlir": [[]],
        "base.mlir → b.mlir": [],
    }


def test_patterns_of_one_name_are_told_apart_but_an_edit_is_not_another_pattern():
    def run(path, text):
        saved = result(good("a"), job="eval", command=("costlab", "eval", path))
        pattern = PatternRecord(name="mine", kind="python", sha256=text)
        return replace(saved, provenance=replace(saved.provenance, pattern=pattern))

    found = histories(run("a/mine.py", "1"), run("b/mine.py", "2"), run("a/mine.py", "3"))
    lengths = {label: len(line.runs) for label, line in found.items()}
    assert lengths == {"mine (a/mine.py)": 2, "mine (b/mine.py)": 1}


def test_prepared_programs_and_single_firings_have_their_own_histories():
    prepared = at(None, growth("a", 1, 2), options=("--prepare", "tiled"))
    firings = at(None, good("a"), command=("costlab", "eval", "p", "--each-firing"))
    found = histories(at(None, good("a")), prepared, firings)
    assert set(found) == {"p", "p --prepare tiled", "p --each-firing"}


def on(saved, **environment):
    return replace(saved, environment=replace(saved.environment, **environment))


def pasted(text):
    row = growth("f", 2, 1, file="<stdin>")
    return replace(at(None, row), held=Held(sources=(HeldSource(file="<stdin>", text=text),)))


def asked(**provenance):
    return at(None, good("a"), **provenance)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (asked(options=("--may-alias",)), asked()),
        (asked(options=("--threshold", "50%")), asked()),
        (asked(options=("--expect", "y.npy")), asked()),
        tuple(asked(options=("--input", "8xf32", "--input", last)) for last in ("f32=0", "f32=1")),
        tuple(asked(pipelines={"custom": ("cse",) * count}) for count in (20, 21)),
        (on(asked(), tools=(Tool(role="base-opt", path="old"),)), asked()),
        (pasted("one program"), pasted("another")),
    ],
    ids=["aliasing", "threshold", "expect", "inputs", "pipelines", "base-opt", "stdin"],
)
def test_another_question_is_another_entry(one, other):
    assert sorted(len(line.runs) for line in histories(one, other, one).values()) == [1, 2]


def test_an_input_file_may_move():
    assert history(*(asked(options=("--input", f"@{folder}/x.npy")) for folder in "ab"))


def test_a_luckier_check_of_the_same_programs_cures_nothing():
    def run(after, outputs):
        sides = Listing(before=Snapshot(sha256="0"), after=Snapshot(sha256=after))
        return at(None, good("a", outputs=outputs, ir=sides))

    line = history(run("1", "differ"), run("1", "equal"), run("1", "equal"))
    assert standing(line) == {"a": "wrong"}
    assert marks(line) == [["a: not fixed, as the programs are the same: wrong → better"], []]
    for cure in (run("2", "equal"), on(run("1", "equal"), mlir="newer")):
        assert standing(history(run("1", "differ"), cure)) == {"a": "better"}


def test_a_back_end_that_is_not_run_is_not_removed_and_its_harm_is_remembered():
    native, iree = growth("a", 1, 9), growth("a", 1, 1, pipeline="iree", backend="iree")
    runs = [at("1", native, iree), at("2", iree), at("3", iree), at("4", growth("a", 1, 1))]
    line = history(*runs[:3])
    assert marks(line) == [["a: not run"], []]
    assert (standing(line), [point.row for point in line.unrepeated()]) == ({"a": "same"}, [native])
    line = history(*runs)
    assert "a: worse (severe) → same" in marks(line)[-1] and not line.unrepeated()


def test_harm_that_leaves_with_its_row_is_remembered_for_one_revision():
    runs = [at("1", good("a"), growth("b", 1, 9)), at("2", good("a")), at("3", good("a"))]
    assert [len(history(*runs[:count]).unrepeated()) for count in (1, 2, 3)] == [0, 1, 0]


@pytest.mark.parametrize("way", [{"pipeline": "tuned"}, {"pipeline": "iree", "backend": "iree"}])
def test_counts_that_depend_on_the_cpu_are_compared_on_one_cpu(way):
    old, new = (at(str(size), growth("f", 8, size, **way)) for size in (9, 8))
    assert marks(history(old, on(new, cpu="wider"))) == [
        ["f: differs by machine: worse (major) → same"]
    ]
    assert "f: bytes allocated (after) 9 B → 8 B" in marks(history(old, on(new, host="two")))[0]


def test_a_verdict_says_when_it_is_about_something_else():
    def firing(size, line=1, spec="8xf32"):
        facts = RewriteFacts(fired_at=(OpPosition(op="x", file="f.mlir", line=line),))
        given = (GivenInput(spec=spec),)
        return at(None, growth("f", 8, size, firing=0, rewrite=facts, given=given))

    changes = marks(history(firing(9), firing(8, line=5), firing(9, line=5, spec="4xf32")))
    assert [each[0] for each in changes] == [
        "f: worse (major) → same, at another place",
        "f: same → worse (major), on other inputs",
    ]


@pytest.mark.parametrize("changed", ["pattern", "build"])
def test_without_labels_an_edit_outdates_the_rows_that_are_not_repeated(changed):
    def run(version, *names):
        saved = at(None, *map(good, names), command=("costlab", "eval", "p", *names))
        if changed == "build":
            return on(saved, tools=(Tool(role="opt", path="opt", sha256=version),))
        pattern = replace(saved.provenance.pattern, sha256=version)
        return replace(saved, provenance=replace(saved.provenance, pattern=pattern))

    assert set(standing(history(run("1", "a", "b"), run("1", "a")))) == {"a", "b"}
    assert set(standing(history(run("1", "a", "b"), run("2", "a")))) == {"a"}


def test_a_row_that_only_one_machine_has_stays_at_that_revision():
    line = history(at("1", good("a"), growth("b", 1, 9)), at("1", good("a"), host="two"))
    assert standing(line) == {"a": "better", "b": "worse"}


@pytest.mark.parametrize("path", ["/b/kernels/f.mlir", "../kernels/f.mlir", "./f.mlir"])
def test_an_exact_change_is_marked_across_paths_and_machines(path):
    old = at("1", growth("f", 8, 8, file="/a/kernels/f.mlir"))
    line = history(old, at("2", growth("f", 8, 9, file=path), host="two"))
    assert marks(line) == [["f: same → worse (major)", "f: bytes allocated (after) 8 B → 9 B"]]
    assert len(line.standing()) == 1


def test_a_change_is_marked_across_a_revision_that_does_not_match():
    unmatched = Row(name="f", pipeline="plain", status="no-match")
    line = history(at("1", growth("f", 8, 8)), at("2", unmatched), at("3", growth("f", 8, 9)))
    assert "f: bytes allocated (after) 8 B → 9 B" in marks(line)[1]


def test_time_is_marked_only_where_intervals_part_on_one_machine():
    line = history(timed(1.5), timed(1.52), timed(3, host="two"), timed(1.8))
    assert marks(line) == [[], [], ["f: time ratio 1.52x → 1.80x"]]


@pytest.mark.parametrize(
    "bad", [good("a", outputs="differ"), failure("a", "crashed", file="suite/a.mlir")]
)
def test_one_machine_does_not_fix_what_another_found_at_that_revision(bad):
    line = history(at("1", bad), at("1", good("a"), host="two"))
    assert standing(line) == {"a": outcome(bad)}
    assert marks(line)[0][0].startswith("a: differs by machine:")


@pytest.mark.parametrize(("later", "marked"), [(105, False), (200, True)])
def test_a_program_may_drift_between_runs(later, marked):
    def run(ns):
        time = SideTime(median_ns=ns, samples_ns=((ns,),) * 4)
        return result(program(time=Timing(program=time)))

    assert bool(marks(history(run(100), run(later)))[0]) == marked


def test_times_from_two_machines_never_share_a_line():
    line = history(timed(2), timed(3, host="two"), timed(4), timed(5, host="two"))
    (chart,) = figures.of_history(line, Names([pair()]))
    drawn = {p.title: [dot.tip.split()[-1] for dot in p.dots] for p in chart.plots if p.title}
    assert drawn == {"one / A CPU": ["2x", "4x"], "two / A CPU": ["3x", "5x"]}


@pytest.mark.parametrize("seed", range(20))
def test_the_last_revision_is_what_stands(seed):
    chance = random.Random(seed)

    def rows_of(name):
        file = f"suite/{name}.mlir"
        return chance.choice(
            [
                [],
                [good(name)],
                [good(name, size=size) for size in (4, 8)],
                [failure(f"{name}.mlir", file=file)],
                [Row(name=name, pipeline="plain", status="no-match", file=file)],
            ]
        )

    runs = [at(str(n), *(row for name in "abc" for row in rows_of(name))) for n in range(6)]
    rows = [point.row for point in history(*runs).standing()]
    assert sorted(rows, key=repr) == sorted(runs[-1].results, key=repr)
