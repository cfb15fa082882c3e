"""Sparse tensors are run, and never costed as dense."""

import numpy as np
import pytest

pytestmark = pytest.mark.slow

LEVELS = {
    "csr": "i : dense, j : compressed",
    "csc": "j : dense, i : compressed",
    "dcsr": "i : compressed, j : compressed",
    "rows": "i : compressed, j : dense",
    "coo": "i : compressed(nonunique), j : singleton",
    "soa": "i : compressed(nonunique), j : singleton(soa)",
    "loose": "i : dense, j : loose_compressed",
    "bsr": "i floordiv 2 : dense, j floordiv 3 : compressed, i mod 2 : dense, j mod 3 : dense",
}
RNG = np.random.default_rng(0)
A, B = (RNG.integers(1, 9, (2, 8, 12)) * (RNG.random((2, 8, 12)) < 0.3)).astype(np.float32)
A[3] = 0
X = RNG.integers(1, 9, 12).astype(np.float32)


def program(text, levels="csr", widths=""):
    encoding = f"#sparse_tensor.encoding<{{map = (i, j) -> ({LEVELS[levels]}){widths}}}>"
    return f"!s = tensor<8x12xf32, {encoding}>\n!d = tensor<8x12xf32>\n{text}"


MATVEC = """func.func @f(%a: !s, %x: tensor<12xf32>) -> tensor<8xf32> {
  %zero = arith.constant 0.0 : f32
  %e = tensor.empty() : tensor<8xf32>
  %o = linalg.fill ins(%zero : f32) outs(%e : tensor<8xf32>) -> tensor<8xf32>
  %r = linalg.matvec ins(%a, %x : !s, tensor<12xf32>) outs(%o : tensor<8xf32>) -> tensor<8xf32>
  return %r : tensor<8xf32>
}"""
SUM = "func.func @f(%a: !s, %b: !s) -> !s { %r = arith.addf %a, %b : !s\nreturn %r : !s }"


@pytest.mark.parametrize("levels", LEVELS)
def test_arguments_and_results_of_each_format(levels, lab, tmp_path):
    text = """func.func @f(%a: !s, %b: !d) -> (!d, !s) {
      %dense = sparse_tensor.convert %a : !s to !d
      %sparse = sparse_tensor.convert %b : !d to !s
      return %dense, %sparse : !d, !s
    }"""
    widths = ", posWidth = 32, crdWidth = 8" if "c" in levels else ""
    dense, sparse = lab.results(program(text, levels, widths), tmp_path, A, B)
    np.testing.assert_array_equal(dense, A)
    np.testing.assert_array_equal(sparse, B)


@pytest.mark.parametrize(
    "pipeline",
    [
        *("plain", "cleanup", "memory", "fused", "vector", "affine"),
        *("sparsifier{enable-runtime-library=false vl=4}", "--sparse-compiler", "canonicalize"),
    ],
)
def test_each_pipeline(pipeline, lab, tmp_path):
    [product] = lab.results(program(MATVEC), tmp_path, A, X, pipeline=[pipeline])
    np.testing.assert_array_equal(product, A @ X)


@pytest.mark.parametrize("pipeline", ["plain", "memory"])
def test_a_sparse_result_is_checked(pipeline, lab):
    swapped = SUM.replace("%a, %b", "%b, %a")
    row = lab.row(program(SUM), program(swapped), pipeline=[pipeline], solver_time=0)
    assert row.outputs == "equal" and row.after.arith_ops is not None, row.notes
    assert not any("changes what" in note for note in row.notes)


def test_figures_come_from_a_run_on_a_stated_density_or_are_unknown(lab):
    usual = lab.row(program(MATVEC))
    half = lab.row(program(MATVEC), inputs=["8x12xf32:50%"])
    assert (usual.inputs[0], usual.costs.arith_ops) == ("8x12xf32:10%", 2 * 10)
    assert (half.inputs[0], half.costs.arith_ops) == ("8x12xf32:50%", 2 * 48)
    static = lab.row(program(MATVEC), run=False).costs
    assert (static.arith_ops, static.read_bytes, static.executed_ops) == (None, None, None)


def unary(present):
    return program(f"""func.func @f(%a: !s) -> !s {{
      %e = tensor.empty() : !s
      %r = linalg.map ins(%a : !s) outs(%e : !s) (%x: f32, %o: f32) {{
        %y = sparse_tensor.unary %x : f32 to f32 present = {{
          ^bb0(%v: f32):
            %zero = arith.constant 0.0 : f32
            %one = arith.constant 1.0 : f32
            {present}
            sparse_tensor.yield %w : f32
        }} absent = {{}}
        linalg.yield %y : f32
      }}
      return %r : !s
    }}""")


def test_a_difference_that_needs_a_stored_zero(lab):
    unless_zero = "%c = arith.cmpf une, %v, %zero : f32\n%w = arith.select %c, %one, %zero : f32"
    row = lab.row(unary("%w = arith.addf %one, %zero : f32"), unary(unless_zero))
    assert row.verdict == "wrong"


def test_a_difference_that_needs_two_patterns_to_meet(lab):
    largest = SUM.replace(
        "%r = arith.addf %a, %b : !s",
        """%p = arith.mulf %a, %b : !s
      %t = arith.addf %a, %b : !s
      %r = arith.addf %t, %p : !s""",
    )
    assert lab.row(program(SUM), program(largest)).outputs == "differ"


def test_a_sparse_result_is_timed(lab):
    row = lab.row(program(SUM), time=True, budget=0.2)
    assert row.time is not None, row.notes


def test_an_encoding_that_cannot_be_passed_is_not_run(lab):
    text = program(MATVEC, widths=", explicitVal = 1.0 : f32")
    row = lab.row(text)
    assert row.costs.arith_ops is None and any("cannot pass" in note for note in row.notes)
