"""A saved result is measured again after its files are gone."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from programs import SQUARES, fills

import costlab
from costlab.model.options import Options
from costlab.model.recorded import recorded_options
from costlab.results.records import Provenance
from costlab.support.shipped import BENCHMARKS, PATTERNS

pytestmark = pytest.mark.slow

FIRST_RELEASE = Path(__file__).parents[1] / "results" / "schema-1.json"


@pytest.fixture
def work(tmp_path):
    """A folder for the original files."""
    (tmp_path / "work").mkdir()
    return tmp_path / "work"


@pytest.fixture
def orphan(tmp_path, work):
    """Saves a result, and removes the files that it was made from."""

    def save(result):
        result.save(tmp_path / "saved.json")
        shutil.rmtree(work)
        return tmp_path / "saved.json"

    return save


def findings(rows):
    keys = "name file chunk variant pipeline size status verdict severity outputs notes matches"
    keys += " after_name after_file inputs costs before after"
    # Where a value has several conflicts, One-Shot may name another each time.
    sites = ([(site.origin, site.bytes) for site in row.attribution] for row in rows)
    return [{key: getattr(row, key) for key in keys.split()} for row in rows], list(sites)


def context(name):
    return (BENCHMARKS / "contexts" / f"{name}.mlir").read_text()


def test_an_evaluation_and_each_of_its_rows(work, orphan):
    pattern = shutil.copy(PATTERNS / "extract_slice_of_fill.py", work / "mine.py")
    chunks = [
        context("fill_overlapping_slices"),
        "func.func @broken(",
        context("pad_twice_dynamic"),
    ]
    (work / "a.mlir").write_text("\n// -----\n".join(chunks))
    options = {"pipeline": ["plain", "canonicalize,cse,canonicalize,cse,canonicalize"]}
    first = costlab.evaluate(pattern, work, also="pad-of-pad", sweep=[4, 9], run=False, **options)
    assert {row.status for row in first.results} == {"measured", "no-match", "invalid"}
    saved = orphan(first)
    again = costlab.rerun(saved)
    assert findings(again.results) == findings(first.results)
    assert "no outcome changed" in again.provenance.notes[0]
    for number in (0, 3, 5, len(first.results) - 1):
        assert findings(costlab.rerun(saved, row=number).results) == findings(
            [first.results[number]]
        )
    again.save(saved)
    assert findings(costlab.rerun(saved).results) == findings(first.results)


@pytest.mark.parametrize(
    "texts",
    [
        [fills(8, "a") + fills(2, "b")],
        [fills(8) + "\n// -----\n" + fills(2)],
        [fills(8), fills(2, "g"), "func.func @broken(", fills(16)],
        [fills(8), "func.func @broken("],
        [fills(8), SQUARES],
    ],
)
def test_a_comparison(work, orphan, texts):
    files = [work / f"{number}.mlir" for number in range(len(texts))]
    for file, text in zip(files, texts, strict=True):
        file.write_text(text)
    first = costlab.compare(*files, run=False)
    assert findings(costlab.rerun(orphan(first)).results) == findings(first.results)


def test_a_small_array_is_held(work, orphan):
    np.save(work / "x.npy", np.array([1, 2, 3], np.float32))
    (work / "a.mlir").write_text("// costlab: input @x.npy" + SQUARES)
    first = costlab.measure(work / "a.mlir", time=False)
    again = costlab.rerun(orphan(first))
    assert findings(again.results) == findings(first.results)
    assert list(map(float, again.results[0].returned[0].head)) == [2, 8, 18]


def test_a_large_array_must_be_where_it_was_and_unchanged(work, tmp_path):
    array, saved = work / "x.npy", tmp_path / "saved.json"
    np.save(array, np.zeros(1 << 19, np.float32))
    (work / "a.mlir").write_text(SQUARES)
    costlab.evaluate("passes:cse", work, inputs=f"@{array}", run=False).save(saved)
    assert costlab.rerun(saved).results[0].after.arith_ops == 2 << 19
    np.save(array, np.ones(1 << 19, np.float32))
    assert "x.npy, and that file has changed" in costlab.rerun(saved).results[0].notes[0]
    array.unlink()
    [row] = costlab.rerun(saved).results
    assert row.status == "unsupported" and "x.npy, and that file is missing" in row.notes[0]


def test_large_weights_are_not_held_and_the_row_says_so(work, orphan):
    size = 1 << 20
    (work / "a.mlir").write_text(f"""func.func @f() -> tensor<{size}xi8> {{
      %w = arith.constant dense<"0x{np.random.default_rng(0).bytes(size).hex()}"> : tensor<{size}xi8>
      return %w : tensor<{size}xi8> }}""")
    (work / "b.mlir").write_text(fills(8))
    large, small = costlab.rerun(orphan(costlab.measure(work, run=False))).results
    assert (large.status, small.status) == ("unsupported", "measured")
    assert "does not hold its IR" in large.notes[0]


def test_a_tool_is_used_again_or_said_to_be_missing(work, tmp_path, tool):
    opt, saved = work / "my-opt", tmp_path / "saved.json"
    opt.symlink_to(tool("mlir-opt-22"))
    (work / "a.mlir").write_text(context("pad_twice"))
    builds = {"opt": opt, "base_opt": tool("mlir-opt-19")}
    first = costlab.evaluate("passes:canonicalize", work, run=False, **builds)
    first.save(saved)
    assert findings(costlab.rerun(saved).results) == findings(first.results)
    opt.unlink()
    [row] = costlab.rerun(saved).results
    assert row.status == "unsupported" and f"--opt {opt} is missing" in row.notes[0]


def test_a_function_is_not_held_so_its_sides_are_compared(work, orphan):
    @costlab.pattern("linalg.copy")
    def forward(op, rewriter):
        rewriter.replace_op(op, op.operands[0])

    (work / "a.mlir").write_text(context("copy_then_read"))
    first = costlab.evaluate(forward, work, run=False)
    [row] = costlab.rerun(orphan(first)).results
    assert (row.after, row.outputs) == (first.results[0].after, "unchecked")
    assert any("two saved sides were compared" in note for note in row.notes)


def test_a_result_of_the_first_release():
    measured, unmatched = costlab.rerun(FIRST_RELEASE, time=False).results
    assert (measured.verdict, measured.outputs, measured.matches) == ("worse", "equal", 2)
    assert (measured.before.allocs, measured.after.allocs, measured.time) == (1, 2, None)
    assert unmatched.status == "unsupported" and "does not hold its IR" in unmatched.notes[0]


def test_recorded_options_are_read_back():
    options = Options.of(
        inputs=["4xi32=1,2,3,4", "@x y.npy"],
        pipeline=["fused", "--cse --canonicalize"],
        sweep=[4, 9],
        threshold=0.025,
        seed=3,
        max_memory=1 << 30,
        time=False,
        always_time=True,
    )
    assert recorded_options(Provenance(options=tuple(options.flags()))) == options
    command = ("costlab", "eval", "p", "a.mlir", *options.flags(), "--dump-ir", "elsewhere")
    assert recorded_options(Provenance(command=command)) == options


def test_only_rerun_runs_what_a_result_holds(cli, tmp_path, write, pattern_file):
    ran, saved = tmp_path / "ran", tmp_path / "results" / "saved.json"
    file = pattern_file(f"""
    open({str(ran)!r}, "w").close()

    @pattern("linalg.copy")
    def forward(op, rewriter):
        rewriter.replace_op(op, op.operands[0])
    """)
    cli("eval", file, write(context("copy_then_read")), "--no-run", "--save", saved)
    ran.unlink()
    cli("report", saved, "--format=markdown")
    cli("dashboard", saved.parent, "--out", tmp_path / "site", "--max-charts=0")
    costlab.load(saved)
    assert not ran.exists()
    assert cli("rerun", saved, "--fail-on=unchecked").returncode == 1
    assert ran.exists()
    assert cli("rerun", saved, "--run", "--no-time", "--fail-on=unchecked").returncode == 0
    assert "holds code" in cli("rerun", "--help").stdout
    for arguments, cause in ((["--row=1"], "from 0 to 0"), (["--save", saved], "would be lost")):
        done = cli("rerun", saved, *arguments)
        assert done.returncode == 2 and cause in done.stderr


def test_an_override_that_restores_a_default_is_in_the_command(write, tmp_path):
    file, saved = write("func.func @f(%x: f32) -> f32 { return %x : f32 }"), tmp_path / "r.json"
    costlab.measure(file, run=False, seed=3).save(saved)
    again = costlab.rerun(saved, run=True, time=False, seed=0)
    assert set(again.provenance.command[3:]) == {"--run", "--no-time", "--seed", "0"}
