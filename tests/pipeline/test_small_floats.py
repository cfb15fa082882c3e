"""Floats of eight bits and fewer give the bits that ml_dtypes does."""

import ml_dtypes
import numpy as np
import pytest

from costlab.model.small_floats import SMALL_FLOATS

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore::RuntimeWarning")]

TYPES = [name for name, each in SMALL_FLOATS.items() if hasattr(ml_dtypes, each.numpy_name)]
F8 = "f8E4M3FN"


def every_value(name):
    small = SMALL_FLOATS[name]
    return np.arange(1 << small.bits, dtype=np.uint8).view(getattr(ml_dtypes, small.numpy_name))


def around_every_tie(name, wide):
    exact = every_value(name).astype(np.float64)
    exact = np.unique(exact[np.isfinite(exact)])
    beyond = exact[-1] * (1 + np.arange(1, 33) / 32)
    ties = np.concatenate([exact, (exact[1:] + exact[:-1]) / 2, beyond, [0, 1e-45, 1e38]])
    ties = np.concatenate([ties, -ties]).astype(wide)
    near = [np.nextafter(ties, wide(end)) for end in (np.inf, -np.inf)]
    return np.concatenate([ties, *near, np.array([np.inf, -np.inf, np.nan], wide)])


def assert_same(found, expected):
    found, expected = found.astype(np.float64), expected.astype(np.float64)
    np.testing.assert_array_equal(found, expected)
    numbers = ~np.isnan(expected)
    np.testing.assert_array_equal(np.signbit(found[numbers]), np.signbit(expected[numbers]))


@pytest.mark.parametrize("name", TYPES)
def test_casts_and_arithmetic(name, lab, tmp_path):
    codes = every_value(name)
    x, y = (each.ravel() for each in np.meshgrid(codes, codes))
    singles, doubles = (around_every_tie(name, wide) for wide in (np.float32, np.float64))
    T, S, D, B = (
        f"tensor<?x{each}>" for each in (name, "f32", "f64", f"i{SMALL_FLOATS[name].bits}")
    )
    found = lab.results(
        f"""func.func @f(%x: {T}, %y: {T}, %s: {S}, %d: {D})
            -> ({S}, {B}, {B}, {T}, {T}, {T}, {T}, tensor<?xi1>) {{
          %wide = arith.extf %x : {T} to {S}
          %from_s = arith.truncf %s : {S} to {T}
          %from_d = arith.truncf %d : {D} to {T}
          %bits_s = arith.bitcast %from_s : {T} to {B}
          %bits_d = arith.bitcast %from_d : {T} to {B}
          %sum = arith.addf %x, %y : {T}
          %product = arith.mulf %x, %y : {T}
          %ratio = arith.divf %x, %y : {T}
          %negated = arith.negf %x : {T}
          %less = arith.cmpf olt, %x, %y : {T}
          return %wide, %bits_s, %bits_d, %sum, %product, %ratio, %negated, %less
            : {S}, {B}, {B}, {T}, {T}, {T}, {T}, tensor<?xi1>
        }}""",
        tmp_path,
        *(x.astype(np.float32), y.astype(np.float32), singles, doubles),
    )
    wide, bits_s, bits_d, total, product, ratio, negated, less = found
    assert_same(wide, x)
    for bits, source in ((bits_s, singles), (bits_d, doubles)):
        np.testing.assert_array_equal(
            bits.view(np.uint8) & codes.size - 1, source.astype(codes.dtype).view(np.uint8)
        )
    # A NaN that arises has either sign, and types without NaN show that sign.
    has_answer = ~np.isnan(x.astype(float) / y.astype(float))
    assert_same(total, x + y)
    assert_same(product, x * y)
    assert_same(ratio[has_answer], (x / y)[has_answer])
    assert_same(negated, (-x.astype(np.float32)).astype(codes.dtype))
    np.testing.assert_array_equal(less, x.astype(float) < y.astype(float))


def test_rounding_modes(lab, tmp_path):
    modes = ["downward", "upward", "toward_zero", "to_nearest_away"]
    x = np.array([1.125, -1.125, 1.01, -1.01, 1e9, -1e9, 1e-9, np.inf], np.float32)
    T = "tensor<8xf8E5M2>"
    casts = "\n".join(f"%{m} = arith.truncf %x {m} : tensor<8xf32> to {T}" for m in modes)
    types = ", ".join([T] * 4)
    text = f"""func.func @f(%x: tensor<8xf32>) -> ({types}) {{
      {casts}
      return %{", %".join(modes)} : {types}
    }}"""
    inf, top = np.inf, 57344
    assert [each.tolist() for each in lab.results(text, tmp_path, x)] == [
        [1, -1.25, 1, -1.25, top, -inf, 0, inf],
        [1.25, -1, 1.25, -1, inf, -top, 2**-16, inf],
        [1, -1, 1, -1, top, -top, 0, inf],
        [1.25, -1.25, 1, -1, inf, -inf, 0, inf],
    ]


def test_constants_scalars_and_vectors(lab, tmp_path):
    V = f"vector<4x{F8}>"
    text = f"""func.func @f(%x: {F8}, %v: {V}, %n: i32) -> ({F8}, {V}, {F8}, {F8}, f32, tensor<2x{F8}>) {{
      %c = arith.constant 0.3 : {F8}
      %w = arith.constant dense<[16.0, 1.0, 1.0, -448.0]> : {V}
      %t = arith.constant dense<[0.1, 7.0]> : tensor<2x{F8}>
      %sum = arith.addf %x, %c : {F8}
      %fused = vector.fma %v, %v, %w : {V}
      %total = vector.reduction <add>, %v : {V} into {F8}
      %whole = arith.sitofp %n : i32 to {F8}
      %zero = arith.constant 0.0 : f32
      %dot = vector.contract {{iterator_types = ["reduction"], indexing_maps = [
        affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>]}}
        %v, %w, %zero : {V}, {V} into f32
      return %sum, %fused, %total, %whole, %dot, %t : {F8}, {V}, {F8}, {F8}, f32, tensor<2x{F8}>
    }}"""
    found = lab.results(text, tmp_path, np.float32(1), np.float32([16, 1, 1, 1]), np.int32(19))
    # In this type 16 + 1 is 16, however often.
    assert [each.tolist() for each in found] == [
        *(1.25, [256, 2, 2, -448], 16, 20, -190, [0.1015625, 7])
    ]


@pytest.mark.parametrize(
    "pipeline", ["plain", "vector", "convert-linalg-to-loops,convert-arith-to-llvm"]
)
def test_a_matmul_into_f32(pipeline, lab, tmp_path):
    a = np.random.default_rng(0).normal(size=(8, 8)).astype(ml_dtypes.float8_e4m3fn)
    a = a.astype(np.float32)
    text = f"""func.func @f(%a: tensor<8x8x{F8}>, %c: tensor<8x8xf32>) -> tensor<8x8xf32> {{
      %r = linalg.matmul ins(%a, %a : tensor<8x8x{F8}>, tensor<8x8x{F8}>)
        outs(%c : tensor<8x8xf32>) -> tensor<8x8xf32>
      return %r : tensor<8x8xf32>
    }}"""
    [found] = lab.results(text, tmp_path, a, np.zeros_like(a), pipeline=[pipeline])
    np.testing.assert_allclose(found, a @ a, rtol=1e-6)


def through(body, type="f32"):
    T = f"tensor<64x{type}>"
    body = body.replace("$T", T).replace("$S", f"tensor<64x{F8}>").replace("$W", "tensor<64xf32>")
    return f"func.func @f(%x: {T}, %y: {T}) -> {T} {{\n{body}\nreturn %r : {T} }}"


ROUND_TRIP = "%s = arith.truncf %x : $T to $S\n%r = arith.extf %s : $S to $T"
SCALED = "%c = arith.constant dense<1.5> : $T\n%r = arith.mulf %x, %c : $T"
TWO_SUMS = "%a = arith.addf %x, %y : $T\n%r = arith.addf %a, %y : $T"
PAIRS = {
    "no rounding": (ROUND_TRIP, "%r = arith.maximumf %x, %x : $T", "f32", "differ"),
    "another format": (
        ROUND_TRIP,
        ROUND_TRIP.replace("$S", "tensor<64xf8E5M2>"),
        *("f32", "differ"),
    ),
    "another range": (
        ROUND_TRIP,
        ROUND_TRIP.replace("$S", "tensor<64xf8E4M3>"),
        *("f32", "special"),
    ),
    "other ties": (ROUND_TRIP, ROUND_TRIP.replace("%x", "%x to_nearest_away"), "f32", "differ"),
    "rounding twice": (
        ROUND_TRIP,
        "%h = arith.truncf %x : $T to tensor<64xbf16>\n"
        + ROUND_TRIP.replace("%x : $T", "%h : tensor<64xbf16>"),
        *("f32", "differ"),
    ),
    "the next constant": (SCALED, SCALED.replace("1.5", "1.625"), F8, "differ"),
    "regrouped": (
        TWO_SUMS,
        "%a = arith.addf %y, %y : $T\n%r = arith.addf %x, %a : $T",
        *(F8, "close"),
    ),
    "by way of f32": (
        "%r = arith.addf %x, %y : $T",
        """%a = arith.extf %x : $T to $W\n%b = arith.extf %y : $T to $W
        %c = arith.addf %a, %b : $W\n%r = arith.truncf %c : $W to $T""",
        *(F8, "equal"),
    ),
}


@pytest.mark.parametrize("name", PAIRS)
def test_the_output_check(name, lab):
    before, after, type, outputs = PAIRS[name]
    row = lab.row(through(before, type), through(after, type))
    assert row.outputs == outputs, (row.difference, row.notes)
    assert row.proof != "proved" or outputs == "equal"


def test_seeded_scales_are_numbers(lab):
    row = lab.row(through("%r = arith.mulf %x, %y : $T", "f8E8M0FNU"))
    assert "nan" not in row.returned[0].head


def test_costs_are_the_programs_and_not_the_emulations(lab):
    row = lab.row(through("%r = arith.addf %x, %y : $T", F8), inputs=[f"64x{F8}=1.5"])
    assert (row.costs.arith_ops, row.costs.read_bytes, row.costs.written_bytes) == (64, 128, 64)
    assert any("emulated" in note for note in row.notes)


def test_what_cannot_be_emulated_is_named(lab):
    row = lab.row("""func.func @f(%m: memref<8xf4E2M1FN>, %i: index) {
      %v = vector.load %m[%i] : memref<8xf4E2M1FN>, vector<2xf4E2M1FN>
      %w = arith.negf %v : vector<2xf4E2M1FN>
      vector.store %w, %m[%i] : memref<8xf4E2M1FN>, vector<2xf4E2M1FN>
      return
    }""")
    assert any("test.mlir:2: costlab cannot emulate vector.load" in note for note in row.notes)
