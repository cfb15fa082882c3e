"""Merges a slice of a slice by adding offsets, which forgets the outer one's strides."""

from costlab.mlir import dialects, ir
from costlab.rewrite.spec.declare import pattern


@pattern("tensor.extract_slice")
def add_offsets(op, rewriter):
    outer = op.source.owner
    if not isinstance(outer, dialects.tensor.ExtractSliceOp):
        return
    if len(op.operands) + len(outer.operands) > 2:
        return
    merged = op.clone()
    merged.operands[0] = outer.source
    offsets = [a + b for a, b in zip(op.static_offsets, outer.static_offsets, strict=True)]
    merged.attributes["static_offsets"] = ir.DenseI64ArrayAttr.get(offsets)
    rewriter.replace_op(op, merged)
