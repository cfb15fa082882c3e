"""A function's failure is its own, whatever else its file holds."""

import pytest

import costlab

pytestmark = pytest.mark.slow

# One-shot bufferization refuses @f, which has an op with no bufferization interface.
TWO = """func.func @f(%x: tensor<4xf32>) -> tensor<4xf32> {
  %y = math.exp %x : tensor<4xf32>
  return %y : tensor<4xf32>
}
func.func @g(%x: f32) -> f32 {
  %a = arith.mulf %x, %x : f32
  %b = arith.mulf %x, %x : f32
  %c = arith.addf %a, %b : f32
  return %c : f32
}"""
BUFFERIZE = "one-shot-bufferize{bufferize-function-boundaries}"
ABORTS = """import os
from costlab import pattern

@pattern("math.exp")
def aborts(op, rewriter):
    os.abort()
"""


def outcomes(pattern, program, **options):
    rows = costlab.evaluate(pattern, program, run=False, **options).results
    return [(row.name, row.verdict or row.status) for row in rows]


@pytest.mark.parametrize("opt", [None, "mlir-opt-22"])
def test_passes_that_fail_on_one_function(write, tool, opt):
    program, opt = write(TWO), opt and tool(opt)
    expected = [("f", "unsupported"), ("g", "better")]
    assert outcomes("passes:cse", program, base_passes=BUFFERIZE, opt=opt) == expected
    assert outcomes(f"passes:cse,{BUFFERIZE}", program, opt=opt) == expected
    assert outcomes(f"passes:cse,{BUFFERIZE}", program, opt=opt, entry="g") == expected[1:]


def test_a_pattern_that_crashes_on_one_function(write):
    pattern, program = write(ABORTS, "aborts.py"), write(TWO)
    assert outcomes(pattern, program) == [("f", "crashed"), ("g", "no-match")]
    assert outcomes(pattern, program, also="passes:cse") == [
        *[("f", "crashed"), ("f", "no-match")],
        *[("g", "no-match"), ("g", "better")],
    ]
