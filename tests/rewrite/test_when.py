"""`--when`, on each kind of pattern that takes it."""

from dataclasses import replace

import pytest

from costlab import api
from costlab.ir.bindings import clone
from costlab.ir.passes import run_passes
from costlab.model.conditions.guarding import alone
from costlab.rewrite.upstream import conditional
from costlab.support.errors import UsageError

TWO = """\
!t = tensor<4x4xf32>
func.func @f(%v: f32, %a: !t, %b: !t, %c: !t, %d: !t) -> (!t, !t, !t) {
  %once = linalg.fill ins(%v : f32) outs(%a : !t) -> !t
  %x = OP ins(%once : !t) outs(%b : !t) REST
  %twice = linalg.fill ins(%v : f32) outs(%c : !t) -> !t
  %y = OP ins(%twice : !t) outs(%d : !t) REST
  return %x, %y, %twice : !t, !t, !t
}"""
COPIES = TWO.replace("OP", "linalg.copy").replace("REST", "-> !t")
TRANSPOSES = TWO.replace("OP", "linalg.transpose").replace("REST", "permutation = [1, 0]")
PYTHON = """
@pattern("linalg.copy")
def forward(op, rewriter):
    rewriter.replace_op(op, op.operands[0])
"""
UPSTREAM = "upstream:FoldFillWithTranspose"


@pytest.mark.parametrize("kind", ["python", "pdl", pytest.param("cpp", marks=pytest.mark.slow)])
def test_it_fires_only_where_the_condition_holds(rewrite, pattern_file, kind):
    pattern = {"python": pattern_file(PYTHON), "pdl": "forward-copy", "cpp": UPSTREAM}[kind]
    for when, lines in {
        "true": [4, 6],
        "op.operand(0).uses == 1": [4],
        "op.operand(0).is_returned": [6],
        "false": [],
    }.items():
        variant = rewrite(pattern, TRANSPOSES if kind == "cpp" else COPIES, when=when)
        assert [each.line for each in variant.firings] == lines
        assert variant.differs == bool(lines)


@pytest.mark.slow
def test_upstream_s_pattern_under_true_is_canonicalize(rewrite):
    variant = rewrite(UPSTREAM, TRANSPOSES, when="true")
    run_passes(expected := clone(variant.baseline.parsed.module), "canonicalize")
    assert str(variant.module) == str(expected)


@pytest.mark.slow
def test_each_of_upstream_s_firings_is_described_and_applied_alone(rewrite):
    variant, name = rewrite(UPSTREAM, TRANSPOSES), UPSTREAM.partition(":")[2]
    given = variant.baseline.parsed.module
    found = list(conditional.occasions(name, given))
    assert [(o.firing.line, o.facts["op.operand(0).uses"]) for o in found] == [(4, 1), (6, 2)]
    for each in found:
        spec = alone(replace(variant.spec, when="false"), each.attempt)
        module, firings = conditional.restricted(spec, name, given)
        assert firings == [each.firing]
        assert str(module).count("linalg.transpose") == 1


@pytest.mark.parametrize(
    ("pattern", "options", "message"),
    [
        ("passes:cse", {}, "runs as a whole"),
        ("slice-of-slice", {}, "runs as a whole"),
        (UPSTREAM, {"opt": "mlir-opt"}, "cannot see the IR inside another mlir-opt"),
    ],
)
def test_a_rewrite_that_cannot_be_asked_is_refused(rewrite, pattern, options, message):
    with pytest.raises(UsageError, match=message):
        rewrite(pattern, COPIES, when="true", **options)


@pytest.mark.slow
def test_each_firing_keeps_to_the_condition(write):
    options = {"when": "op.operand(0).is_returned", "each_firing": True, "run": False}
    rows = api.evaluate(UPSTREAM, write(TRANSPOSES), **options).results
    assert [row.rewrite.fired_at[0].line for row in rows if row.firing is not None] == [6]
