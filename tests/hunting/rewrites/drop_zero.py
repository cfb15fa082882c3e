"""x + 0.0 -> x, which is wrong for x = -0.0 unless the flag nsz allows it."""

from costlab.mlir import dialects
from costlab.rewrite.spec.declare import pattern


@pattern("arith.addf")
def drop_zero(op, rewriter):
    constant = op.operands[1].owner
    if isinstance(constant, dialects.arith.ConstantOp) and constant.value.value == 0:
        rewriter.replace_op(op, op.operands[0])
