"""Programs that upstream's fusion, vectorizer or lowerings get wrong, under `vector` and `tuned`."""

import numpy as np
import pytest
from pipeline.running import function, notes_of_bufferizing, run, type_of
from pipeline.test_tuned import check, generic, multiply_add, whole_numbers

import costlab
from costlab.ir.features import OpIndex
from costlab.mlir import ir
from costlab.pipeline.spec.named import NAMED

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("context")]

both = pytest.mark.parametrize("pipeline", ["vector", "tuned"])
INDEX = "%at = linalg.index 1 : index"
AS_TERM = "%whole = arith.index_cast %at : index to i32\n %term = arith.sitofp %whole : i32 to f32"
ADD_TERM = "%next = arith.addf %x1, %term : f32"


def bufferized(text, pipeline):
    module = ir.Module.parse(text)
    assert notes_of_bufferizing(module, NAMED[pipeline]) == list(NAMED[pipeline].notes)
    return module


@both
@pytest.mark.parametrize(
    ("formula", "term", "added"),
    [
        ("ij->i", "%term = arith.constant 1.0 : f32", 40),
        ("ij->i", f"{INDEX}\n {AS_TERM}", sum(range(40))),
        ("ij->ij", f"{INDEX}\n {AS_TERM}", np.arange(40)),
    ],
    ids=["count", "sum of indices", "plus index"],
)
def test_a_term_that_is_not_loaded(pipeline, formula, term, added):
    a = np.ones((5, 40), np.float32)
    b = a if formula.endswith("j") else a[:, 0]
    text = function(generic(formula, ["%a", "%b"], [a, b], f"{term}\n {ADD_TERM}"), [a, b], b)
    bufferized(text, pipeline)
    np.testing.assert_array_equal(run(text, [a, b], b, pipeline), b + added)


def test_a_reduction_that_yields_its_accumulator():
    a, b = np.ones((5, 40), np.float32), np.arange(5, dtype=np.float32)
    body = generic("ij->i", ["%a", "%b"], [a, b], "").replace("%next", "%x1")
    check(function(body, [a, b], b), [a, b], b)


def test_no_lane_that_is_masked_off_divides_an_index():
    a = np.zeros((2, 38), np.float32)
    steps = f"""%j = linalg.index 1 : index
      %end = arith.constant 38 : index
      %left = arith.subi %end, %j : index
      %at = affine.apply affine_map<()[s] -> (1000 floordiv s)>()[%left]
      {AS_TERM}
      %next = arith.addf %x0, %term : f32"""
    text = function(generic("ij->ij", ["%a", "%b"], [a, a], steps), [a, a], a)
    check(text, [a, a], a + 1000 // np.arange(38, 0, -1, np.float32))


def test_a_diagonal_is_left_to_llvm_without_complaint():
    a = whole_numbers(np.random.default_rng(0), (9, 9))
    body = generic("ij,ii->i", ["%a", "%a", "%b"], [a, a, a[0]], multiply_add("f32"))
    check(function(body, [a, a[0]], a[0]), [a, a[0]], a[0] + a.sum(1) * a.diagonal())


@pytest.mark.parametrize("power", [-3, -2, 0, 5, None])
def test_integer_powers(power):
    x = np.array([0.0, -0.0, np.inf, -np.inf, np.nan, 2, -2, -1, 0.5], np.float32)
    # An f32 cannot hold this, and would make it even.
    powers = np.full(9, 2**24 + 1 if power is None else power, np.int32)
    constant = f"%n = arith.constant dense<{power or 0}> : {type_of(powers)}"
    operands = f"%a, {'%b' if power is None else '%n'} : {type_of(x)}, {type_of(powers)}"
    with np.errstate(all="ignore"):
        expected = (x.astype(np.float64) ** powers).astype(np.float32)
    text = function(f"{constant}\n %r = math.fpowi {operands}", [x, powers], x)
    check(text, [x, powers], expected)


def chosen_if(name):
    return f"%is = math.{name} %x1 : f32\n %term = arith.select %is, %x0, %x1 : f32"


BODIES = {
    "isnan": (chosen_if("isnan"), lambda a, b: np.where(np.isnan(b), a, b)),
    "isinf": (chosen_if("isinf"), lambda a, b: np.where(np.isinf(b), a, b)),
    "isfinite": (chosen_if("isfinite"), lambda a, b: np.where(np.isfinite(b), a, b)),
    "sincos": ("%term, %cos = math.sincos %x1 : f32", lambda a, b: np.sin(b)),
    "rounding mode": (
        "%half = arith.truncf %x1 downward : f32 to f16\n %term = arith.extf %half : f16 to f32",
        lambda a, b: b,
    ),
}


@pytest.mark.parametrize("name", BODIES)
def test_ops_that_upstream_cannot_lower_for_rows_of_lanes(name):
    (term, reference), random = BODIES[name], np.random.default_rng(0)
    a, b, c = arrays = [whole_numbers(random, shape) for shape in ((9, 7), (7, 21), (9, 21))]
    b[0, :3] = np.nan, np.inf, -np.inf
    steps = f"{term}\n %next = arith.addf %x2, %term : f32"
    text = function(generic("ik,kj->ij", ["%a", "%b", "%c"], arrays, steps), arrays, c)
    with np.errstate(invalid="ignore"):
        expected = c + reference(a[:, :, None], b[None]).sum(1)
    for pipeline in ("vector", "tuned"):
        np.testing.assert_allclose(run(text, arrays, c, pipeline), expected, atol=1e-5)


def test_nine_lanes_of_bf16():
    random = np.random.default_rng(0)
    a, b, c = arrays = [whole_numbers(random, shape) for shape in ((5,), (5, 9), (9,))]
    body = generic("k,kj->j", ["%a", "%b", "%c"], arrays, multiply_add("f32"))
    text = function(body, arrays, c).replace("f32", "bf16")
    # A bf16 is the upper half of an f32, and holds these numbers exactly.
    *halves, expected = ((x.view(np.int32) >> 16).astype(np.int16) for x in (*arrays, c + a @ b))
    np.testing.assert_array_equal(run(text, halves, expected, "vector"), expected)


def adds_one_slice_to_another(offset):
    whole, low = "memref<80xf32>", "memref<40xf32, strided<[1]>>"
    high = f"memref<40xf32, strided<[1], offset: {offset}>>"
    return f"""func.func @f(%a: {whole}) -> {whole} {{
      %low = memref.subview %a[0] [40] [1] : {whole} to {low}
      %high = memref.subview %a[{offset}] [40] [1] : {whole} to {high}
      linalg.add ins(%low, %high : {low}, {high}) outs(%high : {high})
      return %a : {whole}
    }}"""


@both
@pytest.mark.parametrize("offset", [1, 39, 40])
def test_slices_of_one_buffer_are_vectorized_only_if_apart(pipeline, offset):
    text, x = adds_one_slice_to_another(offset), np.arange(80, dtype=np.float32)
    expected = x.copy()
    for at in range(40):
        expected[at + offset] += expected[at]
    np.testing.assert_array_equal(run(text, [x], x, pipeline), expected)
    assert OpIndex(bufferized(text, pipeline)).has(["vector"]) == (offset == 40)


@both
@pytest.mark.parametrize("is_reshaped", [False, True])
def test_fusion_moves_no_work_into_a_loop(tmp_path, pipeline, is_reshaped):
    square, row = np.zeros((16, 16), np.float32), np.zeros(256, np.float32)
    given = row if is_reshaped else square
    t, u = type_of(square), type_of(given)
    reshape = f"tensor.expand_shape %e [[0, 1]] output_shape [16, 16] : {u} into {t}"
    body = f"""%zero = arith.constant 0 : index
    %one = arith.constant 1 : index
    %ten = arith.constant 10 : index
    %e = math.erf %a : {u}
    %r = scf.for %i = %zero to %ten step %one iter_args(%sum = %b) -> {t} {{
      {f"%rows = {reshape}" if is_reshaped else ""}
      %next = arith.addf {"%rows" if is_reshaped else "%e"}, %sum : {t}
      scf.yield %next : {t}
    }}"""
    (path := tmp_path / "f.mlir").write_text(function(body, [given, square], square))
    (row,) = costlab.measure(path, pipeline=pipeline, run=False).results
    assert row.costs.arith_ops == (1 + 10) * 256


def test_the_vectorizers_padding_makes_no_output_undefined(tmp_path):
    x = np.zeros((64, 64), np.int8)
    t = type_of(x)
    body = f"""%p = linalg.matmul ins(%a, %b : {t}, {t}) outs(%a : {t}) -> {t}
    %r = math.absi %p : {t}"""
    (path := tmp_path / "f.mlir").write_text(function(body, [x, x], x))
    (row,) = costlab.measure(path, pipeline="vector", time=False).results
    assert row.notes == ()


@pytest.mark.parametrize("pipeline", ["plain", "tuned"])
@pytest.mark.parametrize(("kind", "value"), [("maximumf", -3.0), ("minimumf", np.inf)])
@pytest.mark.parametrize(
    "reduction",
    [
        "reduction <{}>, %x, %start : vector<8xf32> into",
        "multi_reduction <{}>, %x, %start [0] : vector<8xf32> to",
    ],
    ids=["reduction", "multi_reduction"],
)
def test_a_programs_own_masked_extreme(pipeline, kind, value, reduction):
    x = np.array([value] * 3 + [0] * 5, np.float32)
    body = f"""%zero = arith.constant 0 : index
    %start = tensor.extract %a[%zero] : tensor<8xf32>
    %x = vector.transfer_read %a[%zero], %start : tensor<8xf32>, vector<8xf32>
    %mask = vector.constant_mask [3] : vector<8xi1>
    %extreme = vector.mask %mask {{ vector.{reduction.format(kind)} f32 }} : vector<8xi1> -> f32
    %r = tensor.insert %extreme into %a[%zero] : tensor<8xf32>"""
    np.testing.assert_array_equal(run(function(body, [x], x), [x], x, pipeline), x)
