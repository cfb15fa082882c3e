"""Folds are rewrites too."""

import pytest

import costlab
from costlab.model.options import RewriteOptions
from costlab.model.source import Source
from costlab.rewrite.spec.resolve import resolve_all
from costlab.tasks import rewrite as task

IDENTITY = """func.func @f(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %e = tensor.empty() : tensor<2x3xf32>
  %t = linalg.transpose ins(%x : tensor<2x3xf32>) outs(%e : tensor<2x3xf32>) permutation = [0, 1]
  return %t : tensor<2x3xf32>
}"""
# Upstream folds this to zeros, but -1 * 0 is -0, and NaN * 0 is NaN.
TIMES_ZERO = """func.func @f(%x: tensor<4xf32>) -> tensor<4xf32> {
  %z = "tosa.const"() {values = dense<0.0> : tensor<4xf32>} : () -> tensor<4xf32>
  %s = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
  %r = tosa.mul %x, %z, %s : (tensor<4xf32>, tensor<4xf32>, tensor<1xi8>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}"""


def found(pattern, text=IDENTITY, **options):
    rewrites = resolve_all(pattern, RewriteOptions(**options))
    answers = task.rewrite(Source("a.mlir", text), None, rewrites.base, rewrites.variants)
    return [functions[0] for functions, _ in answers]


def transposes(rewritten):
    return [side.op_histogram.get("linalg.transpose", 0) for side in rewritten.programs]


def says_folding(rewritten):
    return any("folding alone" in note.text for note in rewritten.notes)


@pytest.mark.parametrize(
    "passes", ["canonicalize", "cse,func.func(canonicalize)", "--canonicalize"]
)
@pytest.mark.parametrize("opt", [None, pytest.param("mlir-opt-22", marks=pytest.mark.slow)])
def test_under_canonicalize_before_is_the_program_as_given(context, tool, passes, opt):
    [rewritten] = found(f"passes:{passes}", opt=opt and tool(opt))
    assert transposes(rewritten) == [1, 0] and not says_folding(rewritten)


def test_other_rewrites_say_that_folding_changed_the_program(context):
    cse, canonicalize, python = found("passes:cse", also=("passes:canonicalize", "cse-empty"))
    assert transposes(canonicalize) == [1, 0]
    assert all(not each.programs and says_folding(each) for each in (cse, python))
    assert not says_folding(
        found("passes:cse", IDENTITY.replace("%t :", "%e :").replace("  %t =", "  //"))[0]
    )


def test_base_passes_still_make_the_baseline(context):
    [rewritten] = found("passes:canonicalize", base_passes="cse")
    assert not rewritten.programs and says_folding(rewritten)


@pytest.mark.slow
def test_a_folding_miscompile_is_wrong(write):
    file = write(TIMES_ZERO)
    [row] = costlab.evaluate("passes:canonicalize", file, time=False, jobs=1).results
    assert row.verdict == "wrong"
    [row] = costlab.audit(file, time=False, jobs=1).results
    assert (row.variant, row.verdict) == ("folding", "wrong")
