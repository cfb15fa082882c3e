"""Fill a slice of the destination in place of slicing a fill, however many uses it has.

extract_slice(fill(value, dest)) -> fill(value, extract_slice(dest))
"""

from typing import Any

from costlab import pattern
from costlab.mlir import dialects

linalg = dialects.linalg


@pattern("tensor.extract_slice")
def extract_slice_of_fill(op: Any, rewriter: Any) -> None:
    fill = op.operands[0].owner
    if not isinstance(fill, linalg.FillOp):
        return
    value, destination = fill.operands
    # A clone keeps the offsets, sizes, strides and dropped dimensions, static or not.
    window = op.clone()
    window.operands[0] = destination
    rewriter.replace_op(op, linalg.fill(value, outs=[window.result]))
