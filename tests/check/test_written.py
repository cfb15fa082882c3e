"""The reference is the program as written, whatever a folder or a pipeline makes of it."""

from pathlib import Path

import pytest
from programs import scalar

FAULTS = Path(__file__).with_name("faults")
T = "tensor<8xf32>"


def sides(name):
    return [(FAULTS / name / f"{side}.mlir").read_text() for side in ("before", "after")]


@pytest.mark.parametrize("pipeline", ["plain", "cleanup", "vector"])
def test_no_pipeline_folds_the_reference(lab, pipeline):
    row = lab.row(*sides("lowering-folds-before"), pipeline=pipeline)
    assert row.verdict == "wrong"


def test_nor_does_lowering_from_tosa(lab):
    before = f"""func.func @f(%x: {T}) -> {T} {{
      %r = tosa.reciprocal %x : ({T}) -> {T}
      %l = tosa.log %r : ({T}) -> {T}
      %e = tosa.exp %l : ({T}) -> {T}
      return %e : {T}
    }}"""
    after = (
        f"func.func @f(%x: {T}) -> {T} {{ %r = tosa.reciprocal %x : ({T}) -> {T} return %r : {T} }}"
    )
    assert lab.row(before, after).verdict == "wrong"


def test_a_bug_in_bufferization_is_laid_at_the_pipelines_door(lab):
    before, after = sides("generate-writes-in-place")
    for pair, side in (((before, after), "before"), ((after, before), "after")):
        row = lab.row(*pair)
        assert row.outputs == "equal"
        assert any(f'bufferizing in place changes what "{side}"' in note for note in row.notes)


def test_an_empty_tensor_does_not_hold_what_another_use_wrote(lab):
    def reading(source):
        return f"""func.func @f(%x: f32) -> ({T}, f32) {{
          %c0 = arith.constant 0 : index
          %e = tensor.empty() : {T}
          %full = linalg.fill ins(%x : f32) outs(%e : {T}) -> {T}
          %y = tensor.extract {source}[%c0] : {T}
          return %full, %y : {T}, f32
        }}"""

    row = lab.row(reading("%full"), reading("%e"))
    assert (row.verdict, row.difference.after) == ("wrong", "undefined")


def test_a_counterexample_counts_only_if_a_run_shows_it(lab):
    before = scalar("f32", "%n = arith.negf %a : TYPE %r = math.cos %n : TYPE")
    row = lab.row(before, scalar("f32", "%r = math.cos %a : TYPE"))
    assert (row.outputs, row.proof) == ("equal", "unknown") and row.proof_obstacle


def test_the_solver_refutes_what_no_sample_and_no_branch_shows(lab):
    # The product is -1 for one value in 2^32, and only then does adding 1 carry out of it.
    before = "%k = arith.constant 2654435761 : TYPE %m = arith.muli %a, %k : TYPE %one = arith.constant 1 : TYPE %s, %c = arith.addui_extended %m, %one : TYPE, i1 %r = arith.extui %c : i1 to TYPE"
    pair = scalar("i32", before), scalar("i32", "%r = arith.constant 0 : TYPE")
    assert lab.row(*pair, solver_time=0).outputs == "equal"
    row = lab.row(*pair)
    assert (row.verdict, row.proof) == ("wrong", "refuted")
