"""Several variants against one baseline: each row is what a pair on its own would give."""

import csv
import io
import json
from collections import Counter

import pytest
from programs import comparable, fills

import costlab
from costlab.results.records import Cause
from costlab.support import steps
from costlab.support.shipped import BENCHMARKS
from costlab.support.steps import BASELINE, Phase
from costlab.workers.pool import Executor

CONTEXTS = BENCHMARKS / "contexts"
ONE, TWO, PADS = (
    CONTEXTS / f"{name}.mlir" for name in ("fill_one_slice", "fill_overlapping_slices", "pad_twice")
)
ALWAYS, ONE_USE = "extract-slice-of-fill", "extract-slice-of-fill-one-use"
WRONG = fills(4).replace("return %y", "%z = arith.negf %y : f32\nreturn %z")
TRAP = '"llvm.intr.trap"() : () -> ()'
UNBUFFERIZABLE = """%t = tensor.splat %x : tensor<4xf32>
    %u = tosa.custom %t {operator_name = "a", domain_name = "b", implementation_attrs = ""}
        : (tensor<4xf32>) -> tensor<4xf32>"""
FOR_AGES = """%flag = memref.alloca() : memref<index>
    affine.for %n = 0 to 4000000000000 { memref.store %n, %flag[] : memref<index> }"""


@pytest.fixture
def files(write):
    return lambda *texts: [
        write(text, f"{name}.mlir") for name, text in zip("abcdef", texts, strict=False)
    ]


def test_each_row_is_that_of_the_pair_alone(files):
    baseline, *variants = files(fills(8), fills(2, "other"), WRONG, fills(32))
    rows = costlab.compare(baseline, *variants, time=False).results
    alone = [costlab.compare(baseline, each, time=False).results[0] for each in variants]
    assert [row.verdict for row in rows] == ["better", "wrong", "worse"]
    assert [row.variant for row in rows] == list(map(str, variants))
    assert [row.variant for row in alone] == [None] * 3
    assert list(map(comparable, rows)) == list(map(comparable, alone))


@pytest.mark.slow
def test_the_baseline_is_bufferized_and_compiled_once(lab, context, monkeypatch):
    class InThisProcess(Executor):
        slots = 1

        def run(self, task, alone=False):
            return task()

        def close(self):
            pass

    def counted(*texts):
        seen = []
        monkeypatch.setattr(steps, "listeners", [seen.append])
        type(lab)(InThisProcess()).rows(*texts, time=True, budget=0.05, always_time=True)
        return Counter((step.phase, step.subject, step.variant) for step in seen)

    texts = [fills(8, name) for name in ("base", "one", "two", "three")]
    pair, several = counted(*texts[:2]), counted(*texts)
    for step in (Phase.PASS, "one-shot-bufferize"), (Phase.COMPILE, "@base"):
        assert several[*step, BASELINE] == pair[*step, BASELINE] > 0
    assert len({several[Phase.PASS, "one-shot-bufferize", n] for n in (1, 2, 3)}) == 1


@pytest.mark.slow
@pytest.mark.parametrize(("text", "status", "kind"), [
    ("func.func @f(", "invalid", "error"),
    ("func.func @f(%x: f64) -> f64 { return %x : f64 }", "invalid", "error"),
    (fills(4, first=TRAP), "crashed", "death"),
    (fills(4, first=UNBUFFERIZABLE), "unsupported", "error"),
], ids=["syntax", "signature", "crash", "pipeline"])  # fmt: skip
def test_a_variant_that_fails_leaves_the_others_whole(files, text, status, kind):
    baseline, first, bad, last = files(fills(8), fills(2), text, fills(32))
    one, failed, other = costlab.compare(baseline, first, bad, last, time=False).results
    assert (failed.status, failed.variant, failed.verdict) == (status, str(bad), None), failed.notes
    assert failed.cause.kind == kind
    assert [(row.verdict, row.outputs, row.cause, row.notes) for row in (one, other)] == [
        ("better", "equal", None, ()),
        ("worse", "equal", None, ()),
    ]
    assert [row.after.written_bytes for row in (one, other)] == [8, 128]


@pytest.mark.slow
@pytest.mark.parametrize(("before", "after", "cause"), [
    (fills(8), "func.func @f(", Cause(kind="error", phase="parse", side="after")),
    ("func.func @f(", fills(8), Cause(kind="error", phase="parse")),
    (fills(8), fills(4, first=TRAP), Cause(kind="death", phase="call", side="after")),
    (fills(8), fills(4, first=UNBUFFERIZABLE), Cause(kind="error", phase="pass", side="after")),
], ids=["syntax", "baseline's syntax", "crash", "pipeline"])  # fmt: skip
def test_a_cause_says_whose_failure_it_is(files, before, after, cause):
    rows = costlab.compare(*files(before, after, fills(2)), time=False).results
    assert rows[0].cause == cause


@pytest.mark.slow
def test_a_variant_that_never_ends_leaves_the_others_whole(files):
    paths = files(fills(8), fills(2), fills(4, first=FOR_AGES), fills(32))
    one, endless, other = costlab.compare(*paths, time=False, timeout=3).results
    assert (endless.status, endless.cause) == (
        "timeout",
        Cause(kind="hang", phase="call", side="after"),
    )
    assert [(row.verdict, row.outputs, row.notes) for row in (one, other)] == [
        ("better", "equal", ()),
        ("worse", "equal", ()),
    ]


def test_a_baseline_that_crashes_fails_every_row_and_blames_no_variant(lab):
    rows = lab.rows(fills(8, first=TRAP), fills(2), fills(32))
    assert [row.cause for row in rows] == [Cause(kind="death", phase="call")] * 2
    assert [row.after.alloc_bytes for row in rows] == [8, 128]


@pytest.mark.slow
def test_patterns_that_crash_or_hang_leave_the_others_whole(pattern_file):
    def doing(statement, name):
        return pattern_file(
            f"""
            import os, time

            @pattern("linalg.fill")
            def misbehave(op, rewriter):
                {statement}
            """,
            name,
        )

    also = [doing("os.abort()", "dies.py"), doing("time.sleep(300)", "hangs.py"), ONE_USE]
    rows = costlab.evaluate(ALWAYS, ONE, also=also, time=False, timeout=3).results
    assert [(row.name, row.variant, row.status, row.cause) for row in rows] == [
        ("fill_one_slice", ALWAYS, "measured", None),
        ("fill_one_slice", "dies", "crashed", Cause(kind="death", phase="rewrite", side="after")),
        ("fill_one_slice", "hangs", "timeout", Cause(kind="hang", phase="rewrite", side="after")),
        ("fill_one_slice", ONE_USE, "measured", None),
    ]
    whole = costlab.evaluate(ALWAYS, ONE, also=ONE_USE, time=False).results
    assert [comparable(rows[0]), comparable(rows[3])] == list(map(comparable, whole))


@pytest.mark.slow
def test_also_gives_the_rows_of_separate_runs():
    patterns, programs = [ALWAYS, ONE_USE, "pad-of-pad"], [ONE, TWO, PADS]
    rows = costlab.evaluate(patterns[0], *programs, also=patterns[1:], time=False).results
    assert [row.variant for row in rows] == patterns * 3
    assert [row.verdict or row.status for row in rows] == [
        *("better", "better", "no-match"),
        *("worse", "no-match", "no-match"),
        *("no-match", "no-match", "better"),
    ]
    for number, pattern in enumerate(patterns):
        alone = costlab.evaluate(pattern, *programs, time=False).results
        assert list(map(comparable, rows[number::3])) == list(map(comparable, alone))


@pytest.mark.parametrize("opt", [None, "mlir-opt-22"])
def test_base_passes_make_the_baseline_alone(tool, write, opt):
    program = write("""func.func @f(%x: f32) -> f32 {
      %a = arith.mulf %x, %x : f32
      %b = arith.mulf %x, %x : f32
      %c = arith.addf %a, %b : f32
      return %c : f32
    }""")
    options = {"also": "passes:cse", "base_passes": "cse", "opt": opt and tool(opt), "run": False}
    result = costlab.evaluate("passes:canonicalize", program, **options)
    without, alike = result.results
    assert (without.before.arith_ops, without.after.arith_ops, without.verdict) == (2, 3, "worse")
    assert (alike.variant, alike.status) == ("passes:cse", "no-match")
    assert result.provenance.base_passes == "cse"


def test_variants_of_one_name_stay_apart(files, write):
    baseline, variant = files(fills(8), fills(2))
    rows = costlab.compare(baseline, variant, variant, run=False).results
    assert len({row.variant for row in rows}) == 2

    paths = [write("canonicalize", "x/mine.passes"), write("cse", "y/mine.passes")]
    rows = costlab.evaluate(
        paths[0], PADS, also=[paths[1], "pad-of-pad", "pad-of-pad"], run=False
    ).results
    assert [row.variant for row in rows[:2]] == list(map(str, paths))
    assert len({row.variant for row in rows}) == 4


@pytest.mark.slow
def test_resuming_keeps_a_program_s_rows_until_one_of_its_variants_changes(cli, write, tmp_path):
    saved, mine = tmp_path / "saved.json", write("canonicalize", "mine.passes")
    arguments = ["eval", ALWAYS, ONE, PADS, "--no-run", "--save", saved]

    def kept():
        result = json.loads(saved.read_text())
        for row in result["results"]:
            row["notes"] = ["earlier"]
        saved.write_text(json.dumps(result))
        rows = cli.json(*arguments, "--also", mine, "--resume")["results"]
        assert [row["variant"] for row in rows] == [ALWAYS, "mine"] * 2
        return [row["notes"] == ["earlier"] for row in rows]

    cli(*arguments, "--also", mine, check=True)
    assert kept() == [True] * 4
    mine.write_text("canonicalize,linalg-generalize-named-ops")
    assert kept() == [False, False, True, True]
    assert "another command" in cli(*arguments, "--also", ONE_USE, "--resume").stderr


def test_the_baseline_is_dumped_once_and_each_variant_apart(files, tmp_path):
    costlab.compare(*files(fills(8), fills(2), fills(32)), run=False, dump_ir=tmp_path / "ir")
    sizes = {"before": 8, "after1-b": 2, "after2-c": 32}
    assert len(list((tmp_path / "ir").iterdir())) == 4 * len(sizes)
    for side, size in sizes.items():
        assert (
            f"memref<{size}xf32>" in (tmp_path / "ir" / f"f.{side}.1-bufferized.mlir").read_text()
        )


@pytest.mark.slow
def test_the_recorded_command_reproduces_the_result(cli, files, tmp_path):
    for result in (
        costlab.compare(*files(fills(8), fills(2), fills(32)), time=False, seed=3),
        costlab.evaluate(
            ALWAYS,
            ONE,
            PADS,
            also=[ONE_USE, "passes:--cse"],
            base_passes="--canonicalize",
            run=False,
        ),
    ):
        again = cli.json(*result.provenance.command[1:])
        assert again["provenance"]["command"] == list(result.provenance.command)
        assert [row["variant"] for row in again["results"]] == [
            row.variant for row in result.results
        ]
        result.save(tmp_path / "first.json")
        first = json.loads((tmp_path / "first.json").read_text())
        assert list(map(comparable, again["results"])) == list(map(comparable, first["results"]))


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    file = tmp_path_factory.mktemp("saved") / "result.json"
    costlab.evaluate(ALWAYS, ONE, TWO, also=ONE_USE, run=False).save(file)
    return file


def test_csv_and_frame_have_the_variant(cli, saved):
    lines = csv.DictReader(io.StringIO(cli("report", saved, "--format=csv").stdout))
    assert [line["variant"] for line in lines] == [ALWAYS, ONE_USE] * 2
    assert costlab.load(saved)["variant"].tolist() == [ALWAYS, ONE_USE] * 2


@pytest.mark.slow
def test_a_pattern_keeps_its_series_whatever_it_ran_beside(cli, saved, tmp_path):
    for pattern in (ALWAYS, ONE_USE):
        costlab.evaluate(pattern, ONE, TWO, run=False).save(tmp_path / f"{pattern}.json")
    together = json.loads(cli("report", saved, "--format=bmf").stdout)
    assert len(together) == 2 * 3
    assert together == json.loads(cli("report", tmp_path, "--format=bmf").stdout)


@pytest.mark.slow
def test_the_dashboard_has_each_pattern_on_its_own(cli, saved, tmp_path):
    cli("dashboard", saved.parent, "--out", tmp_path, check=True)
    index = (tmp_path / "index.html").read_text()
    assert f">{ALWAYS}<" in index and f">{ONE_USE}<" in index


DOUBLE = "func.func @f(%a: tensor<?xf32>) -> tensor<?xf32> { %r = arith.addf %a, %a : tensor<?xf32> return %r : tensor<?xf32> }"
SQUARE = DOUBLE.replace("addf", "mulf")


def test_one_variants_input_lines_are_not_anothers(files):
    twos, bad = "// costlab: input 4xf32=2\n", "// costlab: input 4xi7\n"
    rows = costlab.compare(*files(DOUBLE, SQUARE, twos + SQUARE, bad + DOUBLE), time=False).results
    assert [row.outputs for row in rows] == ["differ", "equal", "unchecked"]


def test_a_variant_whose_chunks_do_not_pair_up_leaves_the_others_whole(files):
    def chunks(*texts):
        return "\n// -----\n".join(texts)

    ambiguous = chunks(DOUBLE + SQUARE.replace("@f", "@g"), DOUBLE)
    paths = files(chunks(DOUBLE, DOUBLE), chunks(SQUARE, DOUBLE), ambiguous, DOUBLE)
    rows = costlab.compare(*paths, time=False).results
    assert [row.verdict or row.status for row in rows] == [
        "wrong",
        "invalid",
        "same",
        "same",
        "invalid",
    ]


def test_files_with_the_same_functions_are_compared_by_name(files):
    before = DOUBLE + SQUARE.replace("@f", "@g")
    after = SQUARE.replace("@f", "@g") + SQUARE
    rows = costlab.compare(*files(before, after), time=False).results
    assert [(row.name, row.outputs) for row in rows] == [("f", "differ"), ("g", "equal")]
