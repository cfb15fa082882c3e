"""The small programs that stand for the user's."""

from pathlib import Path

import pytest

from costlab.hunting.mutations import mutate
from costlab.model.options import RewriteOptions
from costlab.model.source import Source
from costlab.pipeline.spec.select import choose
from costlab.rewrite.spec.resolve import resolve_all
from costlab.tasks import hunt

pytestmark = pytest.mark.slow
PADDING = "".join(f"%p{n + 1} = arith.mulf %p{n}, %p{n} : f32\n" for n in range(70))
LARGE = f"""
!t = tensor<8xf32>
!s = tensor<4xf32>
func.func @f(%p0: f32, %a: !t, %b: !t, %c: !s, %n: index) -> (!s, !s, !t) {{
  {PADDING}
  %once = linalg.fill ins(%p70 : f32) outs(%a : !t) -> !t
  %one = arith.constant 1 : index
  %x = scf.for %i = %one to %n step %one iter_args(%s = %c) -> !s {{
    %part = tensor.extract_slice %once[0] [4] [1] : !t to !s
    %sum = arith.addf %part, %s : !s
    scf.yield %sum : !s
  }}
  %twice = linalg.fill ins(%p70 : f32) outs(%b : !t) -> !t
  %y = tensor.extract_slice %twice[0] [4] [1] : !t to !s
  %z = arith.negf %twice : !t
  return %x, %y, %z : !s, !s, !t
}}"""


def screened(pattern, text):
    rewrites = resolve_all(pattern, RewriteOptions())
    [family] = hunt.starts(rewrites, Source("a.mlir", text), None, ())
    return [hunt.screen(rewrites, choose(["plain"])[0], each) for each in family]


def test_cut_outs_keep_a_match_in_a_loop_and_a_second_use(context):
    found = screened("extract-slice-of-fill", LARGE)
    assert all(each.outcome == "fired" and each.candidate.ops < 20 for each in found)
    assert any("scf.for" in each.candidate.text for each in found)
    outside = [each for each in found if "scf.for" not in each.candidate.text]
    assert {each.suspected.outcome for each in outside} == {"worse"}


def test_upstream_s_pattern_is_weighed_against_canonicalize_without_it(context):
    text = (Path(__file__).parent / "programs/turned_fill.mlir").read_text()
    # Another pattern removes this copy on both sides, so it is not this pattern's gain.
    copied = text.replace(
        "return %turned",
        "%same = linalg.copy ins(%turned : tensor<6x4xf32>) outs(%turned : tensor<6x4xf32>)"
        " -> tensor<6x4xf32>\n return %same",
    )
    plain, other = (screened("upstream:FoldFillWithTranspose", t)[-1] for t in (text, copied))
    assert (other.outcome, other.work) == ("fired", plain.work)


def test_mutants_keep_a_mask(context):
    text = """func.func @f(%m: tensor<2x4xi32>, %x: tensor<2x4xi32>) -> tensor<2x4xi32> {
      %y = arith.muli %m, %x : tensor<2x4xi32>
      return %y : tensor<2x4xi32>
    }"""
    [family] = hunt.starts(None, Source("a.mlir", text), None, ("2x4xi32=mask", "2x4xi32"))
    mutants = [mutate(family[-1], str(seed)) for seed in range(10)]
    assert sum(any(spec.endswith("=mask") for spec in each.inputs) for each in mutants) > 4
