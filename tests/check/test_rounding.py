"""Rounding excuses only rounding."""

import pytest
from programs import elementwise, scalar

pytestmark = pytest.mark.slow

SAME = "%t = arith.constant true %r = arith.select %t, %a, %a : TYPE"
ROUND_TRIP = "%h = arith.truncf %a {0} : TYPE to bf16 %r = arith.extf %h {0} : bf16 to TYPE".format
FINITE = "fastmath<nnan,ninf,nsz>"

# name: element, before, after, outputs
PAIRS = {
    "a lost rounding step": ("f32", ROUND_TRIP(""), SAME, "differ"),
    "one that may be contracted": ("f32", ROUND_TRIP("fastmath<contract,ninf>"), SAME, "close"),
    "a lost step before narrow arithmetic": (
        "f32",
        "%h = arith.truncf %a : TYPE to bf16 %m = arith.mulf %h, %h : bf16 %r = arith.extf %m : bf16 to TYPE",
        "%r = arith.mulf %a, %a : TYPE",
        "differ",
    ),
    "rounding by a magic number": (
        "f32",
        "%k = arith.constant 12582912.0 : TYPE %x = arith.addf %a, %k : TYPE %r = arith.subf %x, %k : TYPE",
        SAME,
        "differ",
    ),
    "a fused multiply-add": (
        "f32",
        "%m = arith.mulf %a, %b : TYPE %r = arith.addf %m, %a : TYPE",
        "%r = math.fma %a, %b, %a : TYPE",
        "close",
    ),
    "an inverted constant under a function": (
        "f32",
        "%k = arith.constant 7.0 : TYPE %x = arith.divf %a, %k : TYPE %r = math.sin %x : TYPE",
        "%k = arith.constant 0.14285715 : TYPE %x = arith.mulf %a, %k : TYPE %r = math.sin %x : TYPE",
        "close",
    ),
    "a scale of 63 for 64 in f16": (
        "f16",
        "%k = arith.constant 64.0 : TYPE %r = arith.divf %a, %k : TYPE",
        "%k = arith.constant 63.0 : TYPE %r = arith.divf %a, %k : TYPE",
        "differ",
    ),
    "log1p spelled out": (
        "f64",
        "%r = math.log1p %a : TYPE",
        "%k = arith.constant 1.0 : TYPE %x = arith.addf %a, %k : TYPE %r = math.log %x : TYPE",
        "differ",
    ),
    "a tie behind arithmetic": (
        "f64",
        "%k = arith.constant 3.0 : TYPE %x = arith.mulf %a, %b : TYPE %p = arith.cmpf ogt, %x, %k : TYPE %r = arith.select %p, %a, %x : TYPE",
        "%k = arith.constant 3.0 : TYPE %x = arith.mulf %a, %b : TYPE %p = arith.cmpf oge, %x, %k : TYPE %r = arith.select %p, %a, %x : TYPE",
        "differ",
    ),
    "one more of a step that is there already": (
        "f32",
        "%h = arith.truncf %a : TYPE to f16 %x = arith.extf %h : f16 to TYPE %r = arith.addf %x, %b : TYPE",
        "%h = arith.truncf %a : TYPE to f16 %x = arith.extf %h : f16 to TYPE %g = arith.truncf %b : TYPE to f16 %y = arith.extf %g : f16 to TYPE %r = arith.addf %x, %y : TYPE",
        "differ",
    ),
    "arithmetic moved into a narrower type": (
        "f32",
        "%m = arith.mulf %a, %b : TYPE %h = arith.truncf %m : TYPE to f16 %r = arith.extf %h : f16 to TYPE",
        "%x = arith.truncf %a : TYPE to f16 %y = arith.truncf %b : TYPE to f16 %h = arith.mulf %x, %y : f16 %r = arith.extf %h : f16 to TYPE",
        "differ",
    ),
}  # fmt: skip


@pytest.mark.parametrize("wrap", [elementwise, scalar])
@pytest.mark.parametrize("name", PAIRS)
def test_pairs(lab, name, wrap):
    element, before, after, outputs = PAIRS[name]
    row = lab.row(wrap(element, before, arguments=2), wrap(element, after, arguments=2))
    assert row.outputs == outputs, row.difference


def row_sums(element, lanes, accumulator=None):
    """Of a matrix's rows, in `lanes` partial sums."""
    wide, v = accumulator or element, f"vector<{lanes}x"
    extend = "arith.extf" if accumulator else "arith.bitcast"
    return f"""func.func @f(%x: memref<8x512x{element}>, %out: memref<8xf64>) {{
      %zero = arith.constant dense<0.0> : {v}{wide}>
      affine.for %row = 0 to 8 {{
        %parts = affine.for %i = 0 to 512 step {lanes} iter_args(%s = %zero) -> {v}{wide}> {{
          %some = vector.load %x[%row, %i] : memref<8x512x{element}>, {v}{element}>
          %terms = {extend} %some : {v}{element}> to {v}{wide}>
          %next = arith.addf %s, %terms : {v}{wide}>
          affine.yield %next : {v}{wide}>
        }}
        %sum = vector.reduction <add>, %parts : {v}{wide}> into {wide}
        %long = {"arith.bitcast" if wide == "f64" else "arith.extf"} %sum : {wide} to f64
        affine.store %long, %out[%row] : memref<8xf64>
      }}
      return
    }}""".replace(
        f"%terms = arith.bitcast %some : {v}{element}> to {v}{wide}>",
        f"%terms = vector.shape_cast %some : {v}{element}> to {v}{wide}>",
    )


@pytest.mark.parametrize("element", ["bf16", "f16", "f32", "f64"])
@pytest.mark.parametrize("lanes", [(1, 16), (16, 1)])
def test_a_regrouped_sum_is_close_and_may_overflow_in_one_order(lab, element, lanes):
    row = lab.row(*(row_sums(element, each) for each in lanes))
    assert row.outputs == "close", row.difference


def test_a_partial_sum_that_overflows_gets_a_note(lab):
    def total(first, second, third):
        return f"func.func @f(%a: f32, %b: f32, %c: f32) -> f32 {{ %x = arith.addf {first}, {second} : f32 %y = arith.addf %x, {third} : f32 return %y : f32 }}"

    row = lab.row(
        total("%a", "%b", "%c"),
        total("%b", "%c", "%a"),
        inputs=["f32=3e38", "f32=3e38", "f32=-3e38"],
    )
    assert row.outputs == "close" and "overflows in one order only" in row.notes[-1]


@pytest.mark.parametrize(("element", "wide"), [("bf16", "f32"), ("f16", "f32"), ("f32", "f64")])
def test_a_narrower_accumulator_is_not(lab, element, wide):
    assert lab.row(row_sums(element, 4, wide), row_sums(element, 4)).outputs == "differ"
