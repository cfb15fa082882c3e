"""`vector` must compute what `plain` does, bit for bit, whatever it can or cannot vectorize."""

import numpy as np
import pytest
from pipeline.running import function, notes_of_bufferizing, run, type_of

import costlab
from costlab.ir.features import OpIndex
from costlab.mlir import ir
from costlab.pipeline.bufferize import run_bufferization
from costlab.pipeline.spec.named import VECTOR

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("context")]


def named_op(name, arrays, attributes="", dynamic=False):
    a, b, c = (type_of(each, dynamic) for each in arrays)
    body = f"%r = linalg.{name} {attributes} ins(%a, %b : {a}, {b}) outs(%c : {c}) -> {c}"
    return function(body, arrays, arrays[2], dynamic)


def arrays_of(random, shapes, dtype=np.float32):
    return [(random.standard_normal(shape) * 9).astype(dtype) for shape in shapes]


def strides(step):
    return f"{{strides = dense<{step}> : tensor<2xi64>, dilations = dense<1> : tensor<2xi64>}}"


@pytest.mark.parametrize(
    ("name", "shapes", "attributes"),
    [
        ("matmul", [(8, 5), (5, 32), (8, 32)], ""),
        ("batch_matmul", [(2, 8, 5), (2, 5, 19), (2, 8, 19)], ""),
        ("matvec", [(20, 7), (7,), (20,)], ""),
        ("conv_2d_nhwc_hwcf", [(1, 9, 9, 3), (3, 3, 3, 20), (1, 4, 4, 20)], strides(2)),
        ("conv_2d_nchw_fchw", [(1, 3, 6, 20), (6, 3, 3, 3), (1, 6, 4, 18)], strides(1)),
        ("conv_2d_nchw_fchw", [(1, 3, 9, 9), (10, 3, 3, 3), (1, 10, 4, 4)], strides(2)),
        ("pooling_nhwc_max", [(1, 4, 4, 16), (2, 2), (1, 2, 2, 16)], strides(2)),
        ("add", [(3, 40), (3, 40), (3, 40)], ""),
    ],
)
def test_common_ops_are_vectorized(name, shapes, attributes):
    arrays = arrays_of(np.random.default_rng(0), shapes)
    text = named_op(name, arrays, attributes)
    module = ir.Module.parse(text)
    assert notes_of_bufferizing(module, VECTOR) == []
    assert OpIndex(module).has(["vector"])
    assert not OpIndex(module).has({"linalg", "memref.copy"})
    # Fusion gives an elementwise op a fresh destination.
    assert (OpIndex(module).has(["memref.alloc"])) == (name == "add")
    expected = run(text, arrays, arrays[2])
    np.testing.assert_array_equal(run(text, arrays, arrays[2], "vector"), expected)


def test_a_matmul_keeps_its_sums_in_registers():
    arrays = arrays_of(np.random.default_rng(0), [(64, 64)] * 3)
    module = ir.Module.parse(named_op("matmul", arrays))
    run_bufferization(module, VECTOR)
    assert "-> (vector<4x16xf32>)" in str(module)


def random_contraction(random):
    """A generic op over up to four loops, with its operands and the same in einsum's terms."""
    loops = list("ijkl"[: random.integers(1, 5)])
    extents = {loop: int(random.choice([1, 1, 2, 5, 8, 17, 33])) for loop in loops}
    left, right, result = (
        [str(loop) for loop in random.permutation(loops) if random.random() < 0.7] for _ in range(3)
    )
    left += [loop for loop in loops if loop not in (*left, *right)]
    dtype = random.choice([np.float32, np.float32, np.float64, np.int32, np.int16])
    shapes = [[extents[loop] for loop in each] for each in (left, right, result)]
    arrays = [random.integers(-4, 5, shape).astype(dtype) for shape in shapes]
    dynamic = random.random() < 0.3
    a, b, c = (type_of(each, dynamic) for each in arrays)
    element = type_of(np.zeros((), dtype))[7:-1]
    maps = (f"affine_map<({', '.join(loops)}) -> ({', '.join(x)})>" for x in (left, right, result))
    kinds = ('"parallel"' if loop in result else '"reduction"' for loop in loops)
    body = f"""
    %r = linalg.generic {{indexing_maps = [{", ".join(maps)}],
        iterator_types = [{", ".join(kinds)}]}} ins(%a, %b : {a}, {b}) outs(%c : {c}) {{
    ^bb0(%x: {element}, %y: {element}, %sum: {element}):
      %product = arith.mul{element[0]} %x, %y : {element}
      %next = arith.add{element[0]} %sum, %product : {element}
      linalg.yield %next : {element}
    }} -> {c}"""
    formula = f"{''.join(left)},{''.join(right)}->{''.join(result)}"
    return function(body, arrays, arrays[2], dynamic), arrays, formula


@pytest.mark.parametrize("seed", range(40))
def test_any_contraction_agrees_with_einsum(seed):
    text, (a, b, c), formula = random_contraction(np.random.default_rng(seed))
    found = run(text, [a, b, c], c, "vector")
    np.testing.assert_array_equal(found, c + np.einsum(formula, a, b), err_msg=text)


@pytest.mark.parametrize(("pipeline", "times"), [("fused", 16), ("vector", 1), ("tuned", 1)])
def test_only_upstreams_fusion_recomputes_a_matmuls_operand(tmp_path, pipeline, times):
    x = np.zeros((16, 16), np.float32)
    t, batched = type_of(x), "tensor<2x8x16xf32>"
    # Upstream's pass makes a generic of the matmul in order to move the reshape, and then fuses.
    body = f"""%rows = tensor.expand_shape %a [[0, 1], [2]] output_shape [2, 8, 16]
        : {t} into {batched}
    %e = math.erf %rows : {batched}
    %flat = tensor.collapse_shape %e [[0, 1], [2]] : {batched} into {t}
    %r = linalg.matmul ins(%flat, %b : {t}, {t}) outs(%c : {t}) -> {t}"""
    (path := tmp_path / "f.mlir").write_text(function(body, [x] * 3, x))
    (row,) = costlab.measure(path, pipeline=pipeline, run=False).results
    assert row.costs.arith_ops == times * 16**2 + 2 * 16**3


def test_a_reversal_is_not_tiled():
    x = np.arange(40, dtype=np.float32)
    body = """
    %r = linalg.generic {indexing_maps = [affine_map<(i) -> (39 - i)>, affine_map<(i) -> (i)>],
        iterator_types = ["parallel"]} ins(%a : tensor<40xf32>) outs(%b : tensor<40xf32>) {
    ^bb0(%x: f32, %out: f32):
      linalg.yield %x : f32
    } -> tensor<40xf32>"""
    np.testing.assert_array_equal(run(function(body, [x, x], x), [x, x], x, "vector"), x[::-1])


@pytest.mark.parametrize("name", ["exp", "tanh"])
def test_polynomials_are_within_four_ulp_over_all_of_f32(name):
    specials = [0.0, -0.0, np.inf, -np.inf, np.nan, 88.72, 88.73, -103.9, -104.1, 0.5, 1e-45]
    spread = np.arange(0, 2**32, 4099, dtype=np.uint32).view(np.float32)
    x = np.concatenate([np.array(specials, np.float32), spread])
    found = run(function(f"%r = math.{name} %a : {type_of(x)}", [x], x), [x], x, "vector")
    with np.errstate(all="ignore"):
        expected = getattr(np, name)(x.astype(np.float64)).astype(np.float32)
    numbers = ~np.isnan(expected)
    np.testing.assert_array_equal(np.isnan(found), ~numbers)
    np.testing.assert_array_equal(np.isinf(found), np.isinf(expected))
    np.testing.assert_array_equal(np.signbit(found[numbers]), np.signbit(expected[numbers]))
    np.testing.assert_array_max_ulp(found[numbers], expected[numbers], maxulp=4)
