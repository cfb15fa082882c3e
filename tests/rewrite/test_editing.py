"""The rewriter's operations on blocks and regions, against upstream's own passes."""

import pytest

from costlab.ir.bindings import parse_module
from costlab.ir.digest import digest
from costlab.ir.passes import run_passes
from costlab.rewrite.rewriters.greedy import fold
from costlab.support.errors import Failure

ONE_TRIP = """\
func.func @f(%x: f32) -> f32 {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %r = scf.for %i = %zero to %one step %one iter_args(%a = %x) -> f32 {
    %b = arith.mulf %a, %a : f32
    %c = arith.addf %b, %x : f32
    scf.yield %c : f32
  }
  return %r : f32
}"""
REGION = """\
func.func @f(%x: f32, %go: i1) -> f32 {
  %r = scf.execute_region -> f32 {
    cf.cond_br %go, ^square, ^end(%x : f32)
  ^square:
    %y = arith.mulf %x, %x : f32
    cf.br ^end(%y : f32)
  ^end(%z: f32):
    scf.yield %z : f32
  }
  %s = arith.addf %r, %x : f32
  return %s : f32
}"""
JUMP = """\
func.func @f(%x: f32) -> f32 {
  cf.br ^next(%x : f32)
^next(%y: f32):
  %z = arith.mulf %y, %y : f32
  return %z : f32
}"""
INVARIANT = ONE_TRIP.replace("%a, %a", "%x, %x").replace("%b, %x", "%b, %a")

INLINE = """
@pattern("scf.for")
def inline(op, rewriter):
    end = op.body.operations[len(op.body.operations) - 1]
    rewriter.inline_block_before(op.body, op, [op.lowerBound, *op.initArgs])
    rewriter.replace_op(op, list(end.operands))
    rewriter.erase_op(end)
"""
HOIST = """
@pattern("arith.mulf")
def hoist(op, rewriter):
    if op.operation.parent.name == "scf.for":
        rewriter.move_op_before(op, op.operation.parent)
"""
FLATTEN = """
@pattern("scf.execute_region")
def flatten(op, rewriter):
    head, blocks = op.operation.block, list(op.regions[0].blocks)
    rest = rewriter.split_block(head, op)
    result = rest.add_argument(op.result.type, op.location)
    end = blocks[-1].operations[0]
    with ir.InsertionPoint(end):
        dialects.cf.br(list(end.operands), rest)
    rewriter.erase_op(end)
    rewriter.inline_region_before(op.regions[0], rest)
    with ir.InsertionPoint(head):
        dialects.cf.br([], blocks[0])
    rewriter.replace_op(op, result)
"""


MERGE = """
@pattern("cf.br")
def merge(op, rewriter):
    block, after, values = op.operation.block, op.successors[0], list(op.operands)
    if len(after.predecessors) == 1:
        rewriter.erase_op(op)
        rewriter.merge_blocks(after, block, values)
"""


@pytest.mark.parametrize(
    ("pattern", "program", "passes"),
    [
        (INLINE, ONE_TRIP, "canonicalize"),
        (HOIST, INVARIANT, "loop-invariant-code-motion"),
        (FLATTEN, REGION, "convert-scf-to-cf"),
        (MERGE, JUMP, "canonicalize"),
    ],
    ids=["inline", "hoist", "flatten", "merge"],
)
def test_it_does_what_upstream_s_pass_does(rewrite, pattern_file, pattern, program, passes):
    variant = rewrite(pattern_file(pattern), program)
    run_passes(expected := parse_module(program), passes)
    fold(expected)
    assert len(variant.firings) == 1
    assert digest(variant.module) == digest(expected), f"{variant.module}\n{expected}"


def test_uses_are_replaced_except_in_the_new_op(rewrite, pattern_file):
    negate = """
    @pattern("arith.mulf")
    def negate(op, rewriter):
        if all(use.owner.name != "arith.negf" for use in op.result.uses):
            new = dialects.arith.NegFOp(op.result)
            rewriter.move_op_after(new, op)
            rewriter.replace_all_uses_except(op, new, new)
    """
    variant = rewrite(pattern_file(negate), ONE_TRIP)
    expected = ONE_TRIP.replace(
        "%c = arith.addf %b", "%n = arith.negf %b : f32\n%c = arith.addf %n"
    )
    assert digest(variant.module) == digest(parse_module(expected))


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        ("inline_block_before(op.body, op)", "has 2 arguments, but 0 values"),
        ("inline_block_before(op.body, op.body.operations[0])", "cannot be moved into itself"),
        ("merge_blocks(op.operation.block, op.body)", "cannot be moved into itself"),
        ("move_op_before(op, op.body.operations[0])", "or into itself"),
        ("move_block_before(op.body, op.body)", "before itself"),
        ("split_block(op.body, op)", "is not in the block"),
        ("replace_op(op, op.body.operations[0])", "a value in it"),
        ("erase_op(op)", "while its results are used"),
    ],
)
def test_what_would_corrupt_the_ir_is_refused(rewrite, pattern_file, misuse, message):
    text = f'@pattern("scf.for")\ndef misuse(op, rewriter):\n    rewriter.{misuse}\n'
    with pytest.raises(Failure, match=message):
        rewrite(pattern_file(text), ONE_TRIP)
