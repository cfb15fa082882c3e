"""`costlab guard` as a user runs it. `--mutants` ends each hunt, so the clock plays no part."""

import shlex
from pathlib import Path

import pytest

from costlab import api
from costlab.results import store
from costlab.support.errors import UsageError
from costlab.support.shipped import BENCHMARKS

pytestmark = pytest.mark.slow
HERE = Path(__file__).parents[1] / "hunting"
REWRITES, PROGRAMS, CONTEXTS = HERE / "rewrites", HERE / "programs", BENCHMARKS / "contexts"
ONE_SLICE = CONTEXTS / "fill_one_slice.mlir"


def search(pattern, program, mutants, **options):
    return api.guard(pattern, program, budget=600, mutants=mutants, jobs=1, **options)


def test_the_printed_condition_keeps_the_gain_and_stops_the_harm(cli, tmp_path):
    options = ["--no-run", "--budget=600", "--mutants=48", "-j1", "--save", tmp_path / "a.json"]
    done = cli("guard", "extract-slice-of-fill", ONE_SLICE, *options)
    assert done.returncode == 0, done.stderr
    assert "It compared no outputs" in " ".join(done.stdout.split())
    assert "hasOneUse()" in done.stdout

    [[_, when]] = [shlex.split(line) for line in done.stdout.splitlines() if "--when" in line]
    result = store.read(tmp_path / "a.json")
    assert (result.guard.outcome, result.guard.condition) == ("found", when)
    files = [ONE_SLICE]
    for number, clause in enumerate(result.guard.clauses):
        assert result.results[clause.counterexample.row].verdict == "worse"
        files.append(file := tmp_path / f"{number}.mlir")
        file.write_text(clause.counterexample.program)
    kept, *stopped = api.evaluate("extract-slice-of-fill", *files, when=when, run=False).results
    assert kept.verdict == "better"
    assert {row.status for row in stopped} == {"no-match"}


def test_a_pattern_that_is_wrong_without_a_flag():
    result = search(REWRITES / "drop_zero.py", PROGRAMS / "plus_zero.mlir", 24)
    assert (result.guard.outcome, result.guard.condition) == ("found", "op.has_nsz")
    assert [row.verdict for row in result.results] == ["wrong"]


def test_a_pattern_that_is_never_worse_and_is_reached_by_preparing(write):
    hidden = write(
        """func.func @f(%x: i32) -> i32 {
      %r = func.call @quarter(%x) : (i32) -> i32
      return %r : i32
    }"""
        + (PROGRAMS / "quarter.mlir").read_text().replace("func.func", "func.func private")
    )
    result = search(REWRITES / "divide_by_shifting.py", hidden, 12, run=False, prepare="inline")
    assert (result.guard.outcome, result.guard.condition) == ("not-needed", "true")
    assert "--prepare=inline" in result.provenance.command


def test_harm_that_no_fact_explains_gets_no_condition():
    result = search(REWRITES / "by_lot.py", PROGRAMS / "quarter.mlir", 200, run=False)
    found = result.guard
    assert (found.outcome, found.condition, found.cpp) == ("inseparable", None, None)
    assert result.results[found.harmful.row].verdict == "worse"
    assert "arith.divui" in found.good.program


def test_one_of_upstream_s_patterns():
    result = search("upstream:FoldFillWithTranspose", PROGRAMS / "turned_fill.mlir", 24, run=False)
    assert result.guard.outcome in ("found", "not-needed")
    assert result.guard.given.admitted


def test_a_pattern_that_never_fires_is_not_called_safe():
    result = search("forward-copy", PROGRAMS / "quarter.mlir", 12)
    assert (result.guard.outcome, result.guard.condition) == ("untested", None)
    assert "Nothing was tested" in str(result)


def test_a_budget_that_is_too_short_gives_no_condition():
    found = api.guard("extract-slice-of-fill", ONE_SLICE, budget=0.01, jobs=1).guard
    assert (found.outcome, found.condition, found.cpp) == ("unsettled", None, None)


@pytest.mark.parametrize(
    ("pattern", "options", "message"),
    [
        ("fuse-elementwise", {}, "runs as a whole"),
        ("forward-copy", {"when": "true"}, "drop --when"),
        ("forward-copy", {"pipeline": ["all"]}, "one pipeline at a time"),
    ],
)
def test_a_bad_request_is_refused(pattern, options, message):
    with pytest.raises(UsageError, match=message):
        api.guard(pattern, ONE_SLICE, **options)
