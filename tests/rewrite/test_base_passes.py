"""Under `--base-passes`, what the rewrite did is told apart from what those passes did."""

import pytest

import costlab

SQUARES = """func.func @f(%x: f32) -> f32 {
  %a = arith.mulf %x, %x : f32
  %b = arith.mulf %x, %x : f32
  %c = arith.addf %a, %b : f32
  return %c : f32
}"""


@pytest.fixture(params=[(), ("opt",), ("opt", "base_opt")], ids=["bindings", "build", "builds"])
def row_of(request, tool, write):
    builds = {role: tool("mlir-opt-22") for role in request.param}

    def run(pattern, base_passes):
        options = {"base_passes": base_passes, "run": False, **builds}
        (row,) = costlab.evaluate(pattern, write(SQUARES), **options).results
        return row

    return run


def test_a_rewrite_that_ends_at_the_baseline_has_fired(row_of):
    row = row_of("passes:canonicalize,cse", "cse")
    assert (row.status, row.matches) == ("no-match", 1)
    assert row.notes == ("the rewrite fires, but its result equals that of --base-passes",)


def test_the_base_s_changes_are_not_firings(row_of):
    row = row_of("passes:symbol-dce", "cse")
    assert (row.verdict, row.matches, row.rewrite) == ("worse", 0, None)
    assert "the rewrite does not fire, so the difference is all --base-passes'" in row.notes


def test_firings_are_places_in_the_program_itself(row_of):
    row = row_of("passes:cse", "symbol-dce")
    assert [(each.op, each.line) for each in row.rewrite.fired_at] == [("arith.mulf", 3)]


def test_where_neither_changes_anything_nothing_fires(row_of):
    row = row_of("passes:symbol-dce", "canonicalize")
    assert (row.status, row.matches, row.notes) == ("no-match", 0, ())
