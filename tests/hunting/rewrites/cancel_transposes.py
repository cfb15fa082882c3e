"""Drops two transposes that restore the shape, whether or not they restore the order."""

from costlab.mlir import dialects
from costlab.rewrite.spec.declare import pattern


@pattern("linalg.transpose")
def cancel_transposes(op, rewriter):
    first = op.input.owner
    if isinstance(first, dialects.linalg.TransposeOp) and first.input.type == op.init.type:
        rewriter.replace_op(op, first.input)
