"""`costlab hunt` as a user runs it. `--mutants` ends each search, so the clock plays no part."""

import json
import shlex
from pathlib import Path

import psutil
import pytest

from costlab import api
from costlab.jobs.hunting.probe import Probe
from costlab.jobs.hunting.search import Search
from costlab.jobs.job import Job
from costlab.model.candidate import Candidate
from costlab.model.options import Options, RewriteOptions
from costlab.results.records import Cause
from costlab.rewrite.spec.resolve import resolve_all
from costlab.support.shipped import BENCHMARKS

pytestmark = pytest.mark.slow
HERE = Path(__file__).parents[1] / "hunting"
REWRITES, PROGRAMS, CONTEXTS = HERE / "rewrites", HERE / "programs", BENCHMARKS / "contexts"
ONE_SLICE = CONTEXTS / "fill_one_slice.mlir"


def search(pattern, program, out, mutants, **options):
    return api.hunt(
        pattern, program, out=out, **{"time": False} | options, budget=600, mutants=mutants
    )


def by_kind(result):
    return {Path(row.file).stem: row for row in result.results}


def test_it_finds_the_second_use_and_prints_a_command_that_reproduces_it(cli, tmp_path):
    out = tmp_path / "it's here"
    options = ["--budget=600", "--mutants=96", "--no-time", "--save", tmp_path / "hunt.json"]
    done = cli("hunt", "extract-slice-of-fill", ONE_SLICE, "--out", out, *options)
    assert done.returncode == 0, done.stderr
    found = json.loads((tmp_path / "hunt.json").read_text())["results"][0]
    assert found["verdict"] == "worse"
    assert found["before"]["ops"] <= 3
    assert found["after"]["alloc_bytes"] > found["before"]["alloc_bytes"]
    assert Path(found["file"]).read_text().startswith("// Under extract-slice-of-fill. Worse")

    command = done.stdout.partition("To reproduce\n")[2].splitlines()[0].strip()
    assert found["reproduce"] == command
    assert found["notes"][-1] == f"reproduce it with: {command}"
    (again,) = json.loads(cli(*shlex.split(command)[1:], "--format=json").stdout)["results"]
    for key in ("file", "verdict", "before", "after", "attribution", "ir"):
        assert again[key] == found[key]


def test_it_settles_the_thread_from_the_case_that_wins(shared, tmp_path):
    seed = shared / "threads/slice-of-fill-one-use.mlir"
    row = search("extract-slice-of-fill", seed, tmp_path, 96).results[0]
    assert row.before.ops <= 8
    assert row.after.alloc_bytes > row.before.alloc_bytes


def test_an_upstream_pass_regresses(tmp_path):
    program = CONTEXTS / "producer_under_broadcast.mlir"
    result = search("passes:linalg-fuse-elementwise-ops", program, tmp_path, 10, run=False)
    row = by_kind(result)["tradeoff-computes"]
    assert row.after.arith_ops > row.before.arith_ops


@pytest.mark.parametrize(
    ("rewrite", "program", "mutants", "ops", "shows"),
    [
        ("divide_by_shifting", PROGRAMS / "quarter.mlir", 288, 1, "arith.divsi"),
        ("add_offsets", CONTEXTS / "slice_of_slice_read.mlir", 384, 2, "extract_slice"),
        ("skip_fill", PROGRAMS / "filled_then_written.mlir", 192, 2, "linalg.fill"),
    ],
)
def test_a_pattern_that_is_unsound_in_some_contexts(
    rewrite, program, mutants, ops, shows, tmp_path
):
    result = search(REWRITES / f"{rewrite}.py", program, tmp_path, mutants)
    row = result.results[0]
    assert (row.verdict, row.outputs, row.before.ops) == ("wrong", "differ", ops)
    assert shows in Path(row.file).read_text()


def test_crashes_and_divergence_are_findings_and_the_search_goes_on(tmp_path):
    result = search(REWRITES / "fragile.py", PROGRAMS / "copy.mlir", tmp_path, 300, run=False)
    found = by_kind(result)
    assert "xf16>" in Path(found["crashed"].file).read_text()
    assert "xi8>" in Path(found["diverged"].file).read_text()


def test_a_build_that_hangs_is_a_finding(tool, write, tmp_path):
    opt = write(
        f"""#!/bin/sh
        case "$*" in *--version*) exec {tool("mlir-opt-22")} "$@";; esac
        program=$(cat)
        case "$* $program" in *cse*arith.divui*) echo $$ >> "$0.hung"; exec sleep 300;; esac
        printf '%s\\n' "$program" | {tool("mlir-opt-22")} "$@"
        """,
        "hanging-opt",
    )
    opt.chmod(0o755)
    result = search(
        "passes:cse", PROGRAMS / "quarter.mlir", tmp_path / "out", 1, opt=opt, timeout=2
    )
    row = by_kind(result)["timeout"]
    assert (row.status, row.cause) == ("timeout", Cause(kind="hang", phase="rewrite", side="after"))
    assert "arith.divui" in Path(row.file).read_text()
    hung = set(map(int, Path(f"{opt}.hung").read_text().split()))
    alive = {
        each.pid for each in psutil.process_iter(["status"]) if each.info["status"] != "zombie"
    }
    assert hung and not hung & alive


def test_an_after_that_crashes_on_a_later_input_is_a_finding(cli, write, tmp_path):
    rewrite, program = REWRITES / "trap_on_zero.py", PROGRAMS / "quarter.mlir"
    after = write(cli("apply", rewrite, program).stdout)
    [on_the_first_input] = api.measure(after, time=False).results
    assert on_the_first_input.status == "measured" and on_the_first_input.returned

    row = by_kind(search(rewrite, program, tmp_path / "out", 1))["crashed-running"]
    assert (row.status, row.cause) == ("crashed", Cause(kind="death", phase="call", side="after"))


def test_the_seed_alone_decides_the_candidates(tmp_path, monkeypatch):
    is_new = Search._is_new

    def candidates(**options):
        seen = []
        monkeypatch.setattr(Search, "_is_new", lambda self, c: seen.append(c) or is_new(self, c))
        out = tmp_path / str(options)  # A hunt also starts from the findings in its folder.
        search("extract-slice-of-fill-one-use", ONE_SLICE, out, 200, run=False, **options)
        return seen

    first = candidates(jobs=1)
    assert len(first) > 195
    assert candidates(jobs=2) == first
    assert candidates(jobs=2, seed=1) != first


def test_a_file_with_another_program_is_kept(tmp_path):
    (tmp_path / "worse-allocates.mlir").write_text("// Mine.\nmodule {}\n")
    for _ in range(2):
        found = by_kind(search("extract-slice-of-fill", ONE_SLICE, tmp_path, 96, run=False))
        assert "worse-allocates-2" in found
    assert (tmp_path / "worse-allocates.mlir").read_text() == "// Mine.\nmodule {}\n"


def test_a_result_that_is_undefined_is_no_finding(tmp_path):
    (file := tmp_path / "holes.mlir").write_text(
        """func.func @f(%v: f32) -> (tensor<2xf32>, tensor<8xf32>) {
          %blank = tensor.empty() : tensor<4xf32>
          %all = linalg.fill ins(%v : f32) outs(%blank : tensor<4xf32>) -> tensor<4xf32>
          %half = tensor.extract_slice %all[0] [2] [1] : tensor<4xf32> to tensor<2xf32>
          %wide = tensor.empty() : tensor<8xf32>
          %holes = tensor.insert_slice %all into %wide[0] [4] [1] : tensor<4xf32> into tensor<8xf32>
          return %half, %holes : tensor<2xf32>, tensor<8xf32>
        }"""
    )
    (row,) = api.evaluate("extract-slice-of-fill", file, time=False).results
    assert row.verdict in ("worse", "tradeoff")
    with Job("hunt", Options(time=False)) as job:
        probe = Probe(job, resolve_all("extract-slice-of-fill", RewriteOptions()))
        assert probe.examine(Candidate(file.read_text(), "f")).kind is None


def test_finding_nothing_says_what_was_tried(cli, tmp_path):
    program = PROGRAMS / "quarter.mlir"
    done = cli("hunt", "pad-of-pad", program, "--out", tmp_path, "--mutants=20", "--budget=600")
    assert done.returncode == 0, done.stderr
    assert "screened" in done.stdout
    assert "give a program in which the rewrite fires" in done.stdout
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--budget=0"], "--budget must be above 0"),
        (["--pipeline=all"], "one pipeline at a time"),
        (["--entry=missing"], "no function is called @missing"),
        (["--input=4xi8"], "does not fit"),
        (["--out", ONE_SLICE / "below"], "cannot make the folder"),
    ],
)
def test_a_bad_request_is_refused(cli, options, message, tmp_path):
    done = cli("hunt", "extract-slice-of-fill", ONE_SLICE, "--out", tmp_path, *options)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr


def test_a_rewrite_is_not_blamed_for_a_program_that_is_out_of_bounds(tmp_path):
    (file := tmp_path / "beyond.mlir").write_text(
        """func.func @f(%x: tensor<2xi8>, %into: tensor<2xi8>) -> i8 {
          %copy = linalg.copy ins(%x : tensor<2xi8>) outs(%into : tensor<2xi8>) -> tensor<2xi8>
          %far = arith.constant 2 : index
          %element = tensor.extract %copy[%far] : tensor<2xi8>
          return %element : i8
        }"""
    )
    (row,) = api.evaluate(REWRITES / "fragile.py", file, time=False).results
    assert row.status == "diverged"
    with Job("hunt", Options(time=False)) as job:
        probe = Probe(job, resolve_all(REWRITES / "fragile.py", RewriteOptions()))
        assert probe.examine(Candidate(file.read_text(), "f")).kind is None
        within = Candidate(file.read_text().replace("constant 2", "constant 1"), "f")
        assert probe.examine(within).kind.name == "diverged"


def test_a_rewrite_is_not_blamed_for_a_bug_in_bufferization(tmp_path):
    result = search("extract-slice-of-fill", PROGRAMS / "loop_results_alias.mlir", tmp_path, 1)
    assert "wrong" not in [row.verdict for row in result.results]
    assert any("the fault is the pipeline's" in note for note in result.provenance.notes)


def test_what_the_base_passes_alone_change_is_no_finding(tmp_path, write):
    squares = write("""func.func @f(%x: f32) -> f32 {
      %a = arith.mulf %x, %x : f32
      %b = arith.mulf %x, %x : f32
      %c = arith.addf %a, %b : f32
      return %c : f32
    }""")
    result = search("pad-of-pad", squares, tmp_path / "out", 12, base_passes="cse", run=False)
    assert not result.results
    assert any("fires in 0 of them" in note for note in result.provenance.notes)


def test_a_finding_s_file_names_the_options_that_show_it(tmp_path):
    options = {"base_passes": "cse", "pipeline": "fused", "run": False}
    rows = search("extract-slice-of-fill", ONE_SLICE, tmp_path, 96, **options).results
    assert rows
    for row in rows:
        assert row.matches
        opening = "// Under extract-slice-of-fill --base-passes=cse --pipeline=fused. "
        assert Path(row.file).read_text().startswith(opening)


def test_an_earlier_finding_seeds_a_later_hunt(tmp_path):
    (tmp_path / "earlier.mlir").write_text(
        "// Under extract-slice-of-fill. Worse.\n"
        + (CONTEXTS / "fill_also_returned.mlir").read_text()
    )
    result = search("extract-slice-of-fill", PROGRAMS / "quarter.mlir", tmp_path, 1, run=False)
    assert "worse" in [row.verdict for row in result.results]
    assert f"also started from 1 earlier finding in {tmp_path}" in result.provenance.notes


def test_a_candidate_with_equal_counts_is_enlarged_and_timed(tmp_path):
    result = search(REWRITES / "swap_loops.py", PROGRAMS / "rows.mlir", tmp_path, 1, time=True)
    assert any(note.startswith("timed ") for note in result.provenance.notes)
    for row in result.results:  # Whether it is slower is for the machine to say.
        assert Path(row.file).stem == "worse-slower"
        assert row.time.low > 1.1 and row.before.read_bytes == row.after.read_bytes > 2**20
