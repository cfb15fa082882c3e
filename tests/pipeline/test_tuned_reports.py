"""What a user reads under `tuned`: its counts, and the outputs of pairs."""

import numpy as np
import pytest
from pipeline.test_tuned import matmul_with_epilogue

import costlab
from costlab.pipeline.spec.named import TUNED
from costlab.results.metrics import CHARGED

pytestmark = pytest.mark.slow


def saved(folder, text, name="f"):
    (path := folder / f"{name}.mlir").write_text(text)
    return path


def counts(path, **options):
    (row,) = costlab.measure(path, pipeline="tuned", **options).results
    assert row.notes[: len(TUNED.notes)] == TUNED.notes
    keys = (*CHARGED, "peak_bytes", "alloc_bytes", "copy_bytes")
    return {key: getattr(row.costs, key) for key in keys}


@pytest.mark.parametrize("dynamic", [False, True])
def test_derived_counts_are_those_of_a_run(tmp_path, dynamic):
    extents = {"m": 21, "n": 141, "k": 19}
    text, arrays, _ = matmul_with_epilogue(np.random.default_rng(2), extents, dynamic)
    inputs = ["x".join([*map(str, each.shape), "f32"]) for each in arrays]
    derived = counts(saved(tmp_path, text), run=False, inputs=inputs)
    assert None not in derived.values()
    assert derived == counts(saved(tmp_path, text), time=False, inputs=inputs)


@pytest.mark.parametrize("options", [{"run": False}, {"time": False}])
def test_masked_lanes_move_no_bytes_and_packing_moves_b_once(tmp_path, options):
    negation = """func.func @f(%a: tensor<3x37xf32>) -> tensor<3x37xf32> {
      %r = arith.negf %a : tensor<3x37xf32>
      return %r : tensor<3x37xf32>
    }"""
    found = counts(saved(tmp_path, negation), **options)
    assert found["read_bytes"] == found["written_bytes"] == 3 * 37 * 4

    a, b, c = "tensor<12x10xf32>", "tensor<10x133xf32>", "tensor<12x133xf32>"
    matmul = f"""func.func @f(%a: {a}, %b: {b}, %c: {c}) -> {c} {{
      %r = linalg.matmul ins(%a, %b : {a}, {b}) outs(%c : {c}) -> {c}
      return %r : {c}
    }}"""
    found = counts(saved(tmp_path, matmul), **options)
    # The last, partial panel may be all that is left of B, and is packed too.
    assert found["alloc_bytes"] == found["copy_bytes"] == 10 * 133 * 4
    assert found["written_bytes"] == (10 + 12) * 133 * 4


ROWS, SUMS = "tensor<5x300xf32>", "tensor<5xf32>"


def row_sums(term):
    """Of a term of `%x`, less the same summed backwards: only rounding is left."""
    total = f"""linalg.generic {{iterator_types = ["parallel", "reduction"], indexing_maps = [
          affine_map<(i, j) -> (i, SUBSCRIPT)>, affine_map<(i, j) -> (i, j)>,
          affine_map<(i, j) -> (i)>]}} ins(%a, %a : {ROWS}, {ROWS}) outs(%zeros : {SUMS}) {{
        ^bb0(%x: f32, %unused: f32, %sum: f32):
          TERM
          %next = arith.addf %sum, %term : f32
          linalg.yield %next : f32
        }} -> {SUMS}"""
    return f"""func.func @f(%a: {ROWS}) -> {SUMS} {{
      %zeros = arith.constant dense<0.0> : {SUMS}
      %forwards = {total.replace("SUBSCRIPT", "j").replace("TERM", term)}
      %backwards = {total.replace("SUBSCRIPT", "299 - j").replace("TERM", ERF_TIMES_X)}
      %r = arith.subf %forwards, %backwards : {SUMS}
      return %r : {SUMS}
    }}"""


ERF_TIMES_X = "%e = math.erf %x : f32\n %term = arith.mulf %e, %x : f32"
COMMUTED = "%e = math.erf %x : f32\n %term = arith.mulf %x, %e : f32"
TANH_TIMES_X = "%e = math.tanh %x : f32\n %term = arith.mulf %e, %x : f32"


@pytest.mark.parametrize(("term", "outputs"), [(COMMUTED, "equal"), (TANH_TIMES_X, "differ")])
def test_its_own_rounding_is_no_ones_fault(tmp_path, term, outputs):
    before, after = saved(tmp_path, row_sums(ERF_TIMES_X)), saved(tmp_path, row_sums(term), "g")
    (row,) = costlab.compare(before, after, pipeline="tuned", time=False, solver_time=0).results
    assert row.outputs == outputs
    assert not any("faulty" in note for note in row.notes)
