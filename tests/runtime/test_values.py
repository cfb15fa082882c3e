"""Values go in and come out right, with NumPy as the reference."""

import ml_dtypes
import numpy as np
import pytest
from scipy import special

from costlab.model.case import InputSpec
from costlab.runtime.inputs import InputKind, generate

DTYPES = {
    "f16": np.float16,
    "bf16": ml_dtypes.bfloat16,
    "f32": np.float32,
    "f64": np.float64,
    "i8": np.int8,
    "i16": np.int16,
    "i32": np.int32,
    "i64": np.int64,
    "index": np.int64,
    "complex<f32>": np.complex64,
    "complex<f64>": np.complex128,
}
rng = np.random.default_rng(0)


def _multiply(element):
    return (
        "complex.mul" if "complex" in element else "arith.mulf" if "f" in element else "arith.muli"
    )


@pytest.mark.parametrize("element", DTYPES)
def test_scalars_and_tensors_of_each_type(lab, tmp_path, element):
    t, op = f"tensor<2x3x{element}>", _multiply(element)
    text = f"""func.func @f(%x: {t}, %s: {element}) -> ({t}, {element}) {{
      %e = tensor.empty() : {t}
      %y = linalg.map ins(%x : {t}) outs(%e : {t}) (%v: {element}, %o: {element}) {{
        %p = {op} %v, %s : {element}
        linalg.yield %p : {element}
      }}
      %square = {op} %s, %s : {element}
      return %y, %square : {t}, {element}
    }}"""
    turn = 1 + 2j if "complex" in element else 1
    x = (np.array([[1.5, -2.7, 3.1], [0, 9.9, -7.3]]) * turn).astype(DTYPES[element])
    s = np.array(-3 * turn).astype(DTYPES[element])
    y, square = lab.results(text, tmp_path, x, s)
    np.testing.assert_allclose(y, (x * s).astype(y.dtype), rtol=1e-7 * (turn != 1))
    assert square == s * s and square.shape == ()


@pytest.mark.parametrize(("element", "x", "expected"), [
    ("i1", [True, False], [False, False]),
    ("i4", [-3, 7], [-6, -2]),
    ("i24", [-5, 2**22], [-10, -(2**23)]),
])  # fmt: skip
def test_odd_widths_wrap_at_their_own_width(lab, tmp_path, element, x, expected):
    t = f"tensor<2x{element}>"
    text = f"func.func @f(%x: {t}) -> {t} {{ %y = arith.addi %x, %x : {t} return %y : {t} }}"
    assert lab.results(text, tmp_path, np.array(x))[0].tolist() == expected


@pytest.mark.parametrize(("type", "x"), [
    ("vector<2x3xf32>", np.float32([[1, 2, 3], [4, 5, 6]])),
    ("vector<10xi1>", np.arange(10) % 3 == 0),
    ("tensor<f64>", np.array(2.5)),
    ("tensor<0x4xf32>", np.zeros((0, 4), np.float32)),
    ("tensor<?x2x?xui8>", np.uint8([[[1, 200], [3, 4]]])),
    ("tensor<*xf32>", np.float32([[1, 2, 3]])),
    ("memref<2x2xi32, strided<[1, 5], offset: 3>>", np.int32([[1, 2], [3, 4]])),
    ("memref<?x?xi32, strided<[?, 2], offset: ?>>", np.int32([[1, 2, 3], [4, 5, 6]])),
])  # fmt: skip
def test_an_argument_can_be_returned(lab, tmp_path, type, x):
    text = f"func.func @f(%x: {type}) -> {type} {{ return %x : {type} }}"
    [y] = lab.results(text, tmp_path, x, time=True, budget=0.01)
    np.testing.assert_array_equal(y, x, strict=True)


@pytest.mark.parametrize("axis", [0, 1, 2])
def test_softmax(lab, tmp_path, axis):
    t = "tensor<3x4x5xf32>"
    text = f"""func.func @f(%x: {t}) -> {t} {{
      %y = linalg.softmax dimension({axis}) ins(%x : {t}) outs(%x : {t}) -> {t}
      return %y : {t}
    }}"""
    x = 50 * rng.standard_normal((3, 4, 5), np.float32)
    np.testing.assert_allclose(
        lab.results(text, tmp_path, x)[0], special.softmax(x, axis), atol=1e-6
    )


def test_strided_and_unranked_copies(lab, tmp_path):
    view = "memref<2x3xf32, strided<[12, 2], offset: 1>>"
    text = f"""func.func @f(%x: memref<4x6xf32>) -> (memref<2x3xf32>, memref<2x3xf32>) {{
      %view = memref.subview %x[0, 1] [2, 3] [2, 2] : memref<4x6xf32> to {view}
      %a = memref.alloc() : memref<2x3xf32>
      %b = memref.alloc() : memref<2x3xf32>
      memref.copy %view, %a : {view} to memref<2x3xf32>
      %from = memref.cast %view : {view} to memref<*xf32>
      %to = memref.cast %b : memref<2x3xf32> to memref<*xf32>
      func.call @copy(%from, %to) : (memref<*xf32>, memref<*xf32>) -> ()
      return %a, %b : memref<2x3xf32>, memref<2x3xf32>
    }}
    func.func private @copy(%from: memref<*xf32>, %to: memref<*xf32>) {{
      memref.copy %from, %to : memref<*xf32> to memref<*xf32>
      return
    }}"""
    x = rng.standard_normal((4, 6), np.float32)
    for copied in lab.results(text, tmp_path, x):
        np.testing.assert_array_equal(copied, x[::2, 1::2])
    assert lab.row(text).costs.copy_bytes == 48


def test_libm_may_be_called(lab, tmp_path):
    text = """func.func private @cbrt(f64) -> f64
    func.func @f(%x: f64) -> (f64, f64) {
      %root = call @cbrt(%x) : (f64) -> f64
      %erf = math.erf %x : f64
      return %root, %erf : f64, f64
    }"""
    np.testing.assert_allclose(
        lab.results(text, tmp_path, np.array(0.125)), [0.5, special.erf(0.125)]
    )


def test_f64_rounds_to_bf16_once(lab, tmp_path):
    text = "func.func @f(%x: f64) -> bf16 { %y = arith.truncf %x : f64 to bf16 return %y : bf16 }"
    just_over_a_tie = np.array(1 + 2.0**-8 + 2.0**-40)
    assert lab.results(text, tmp_path, just_over_a_tie)[0] == 1 + 2.0**-7


WEIGHTS = """func.func @f() -> tensor<2x2x{0}> {{
  %w = arith.constant dense_resource<weights> : tensor<2x2x{0}>
  return %w : tensor<2x2x{0}>
}}"""


def test_weights_load(lab, tmp_path):
    weights = np.float32([[1, 2], [3, 4]])
    blob = f'{{-# dialect_resources: {{ builtin: {{ weights: "0x04000000{weights.tobytes().hex()}" }} }} #-}}'
    np.testing.assert_array_equal(lab.results(WEIGHTS.format("f32") + blob, tmp_path)[0], weights)


@pytest.mark.parametrize("element", ["f32", "bf16", "f64", "i64", "i1", "complex<f32>"])
def test_missing_weights_are_seeded_alike_on_both_sides(lab, element):
    row = lab.row(WEIGHTS.format(element), WEIGHTS.format(element))
    assert row.outputs == "equal", row.notes
    assert "seeded" in row.notes[0]


def test_the_seed_decides_the_inputs():
    specs = [InputSpec((500,), "i32"), InputSpec((500,), "f32")]
    (integers, floats), (again, _), (other, _) = (generate(specs, seed) for seed in (1, 1, 2))
    assert (integers == again).all() and (integers != other).any()
    assert integers.min() < 0 < integers.max() and integers.all()
    assert -1 <= floats.min() < 0 < floats.max() <= 1


@pytest.mark.parametrize("kind", InputKind)
@pytest.mark.parametrize("element", ["i1", "i2", "ui8", "i64", "ui64", "f16", "complex<f32>"])
def test_every_kind_of_input_has_the_argument_s_shape(kind, element):
    for shape in [(), (0,), (2, 3)]:
        [values] = generate([InputSpec(shape, element)], 0, kind, 1, [3.0, 1000.5])
        assert values.shape == shape


def test_an_unranked_result_whose_rank_bufferization_finds(lab, tmp_path):
    text = """func.func @f(%x: f32) -> tensor<*xf32> {
      %t = tensor.splat %x : tensor<2x3xf32>
      %u = tensor.cast %t : tensor<2x3xf32> to tensor<*xf32>
      return %u : tensor<*xf32>
    }"""
    [y] = lab.results(text, tmp_path, np.float32(7), time=True, budget=0.01)
    np.testing.assert_array_equal(y, np.full((2, 3), 7, np.float32), strict=True)
