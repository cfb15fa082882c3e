"""Writes past a fill that a generic has as its destination, even if the generic reads it."""

from costlab.mlir import dialects
from costlab.rewrite.spec.declare import pattern


@pattern("linalg.generic")
def skip_fill(op, rewriter):
    fill = op.outputs[0].owner
    if isinstance(fill, dialects.linalg.FillOp) and "reduction" not in str(op.iterator_types):
        op.operands[len(op.inputs)] = fill.outputs[0]
