"""A stage changes how a program is written, and never what it computes."""

import numpy as np
import pytest

from costlab.ir.histogram import histogram
from costlab.mlir import ir
from costlab.pipeline.spec.stages import STAGES, preparation
from costlab.pipeline.steps import run_steps
from costlab.support.errors import UsageError


def layer(m, k, n, shown=None):
    """exp(a) @ b + c, where fusing the exp into the matmul would compute it n times."""
    m, k, n = shown or (m, k, n)
    a, b, c = (f"tensor<{x}x{y}xf32>" for x, y in ((m, k), (k, n), (m, n)))
    return f"""
    #id = affine_map<(i, j) -> (i, j)>
    func.func @f(%a: {a}, %b: {b}, %c: {c}) -> {c} {{
      %zero = arith.constant 0.0 : f32
      %e = linalg.generic {{indexing_maps = [#id, #id], iterator_types = ["parallel", "parallel"]}} ins(%a : {a}) outs(%a : {a}) {{
      ^bb0(%x: f32, %o: f32):
        %y = math.exp %x : f32
        linalg.yield %y : f32
      }} -> {a}
      %z = linalg.fill ins(%zero : f32) outs(%c : {c}) -> {c}
      %p = linalg.generic {{indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]}} ins(%e, %b : {a}, {b}) outs(%z : {c}) {{
      ^bb0(%x: f32, %y: f32, %o: f32):
        %m = arith.mulf %x, %y : f32
        %s = arith.addf %o, %m : f32
        linalg.yield %s : f32
      }} -> {c}
      %r = linalg.generic {{indexing_maps = [#id, #id, #id], iterator_types = ["parallel", "parallel"]}} ins(%p, %c : {c}, {c}) outs(%c : {c}) {{
      ^bb0(%x: f32, %y: f32, %o: f32):
        %s = arith.addf %x, %y : f32
        linalg.yield %s : f32
      }} -> {c}
      return %r : {c}
    }}"""


def at(stage, text):
    module = ir.Module.parse(text)
    run_steps(module, preparation(stage))
    return module


@pytest.mark.slow
@pytest.mark.parametrize("stage", ["tiled", "packed", "vectorized", "bufferized"])
@pytest.mark.parametrize(("seed", "shown"), [(0, None), (1, None), (2, "???")])
def test_it_agrees_with_numpy_at_any_size(stage, seed, shown, context, lab, tmp_path):
    rng = np.random.default_rng(seed)
    m, k, n = rng.integers(33, 140, 3)
    a, b, c = (rng.uniform(-1, 1, shape).astype("f4") for shape in ((m, k), (k, n), (m, n)))
    result, *_ = lab.results(str(at(stage, layer(m, k, n, shown))), tmp_path, a, b, c)
    np.testing.assert_allclose(result, np.exp(a) @ b + c, atol=1e-4)


@pytest.mark.parametrize(
    ("stage", "op"),
    [
        ("tiled", "scf.forall"),
        ("packed", "linalg.pack"),
        ("vectorized", "vector.transfer_read"),
        ("bufferized", "memref.subview"),
    ],
)
def test_it_does_its_work(stage, op, context):
    assert op in histogram(at(stage, layer(64, 128, 64)))


@pytest.mark.parametrize("stage", STAGES)
def test_nothing_is_computed_twice(stage, context, lab):
    row = lab.row(str(at(stage, layer(64, 128, 64))), run=False)
    assert row.costs.arith_ops == 64 * 128 + 2 * 64 * 128 * 64 + 64 * 64


def test_tiling_leaves_work_for_canonicalize(context):
    module = at("tiled", layer(32, 128, 64))
    slices = histogram(module)["tensor.extract_slice"]
    run_steps(module, preparation("canonicalize"))
    assert histogram(module)["tensor.extract_slice"] < slices


def test_a_mistyped_stage_is_offered_the_nearest():
    with pytest.raises(UsageError, match="did you mean tiled"):
        preparation("tilled")
