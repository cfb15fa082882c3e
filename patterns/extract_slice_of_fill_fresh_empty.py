"""Fill a fresh tensor.empty of the slice's size in place of slicing a fill.

extract_slice(fill(value, dest)) -> fill(value, empty)
"""

from typing import Any

from costlab import pattern
from costlab.mlir import dialects, ir

linalg, tensor = dialects.linalg, dialects.tensor


@pattern(tensor.ExtractSliceOp)
def extract_slice_of_fill_fresh_empty(op: Any, rewriter: Any) -> None:
    fill = op.source.owner
    if not isinstance(fill, linalg.FillOp):
        return
    # A slice drops only static unit dimensions, so its dynamic sizes are the result's.
    empty = ir.Operation.create("tensor.empty", [op.result.type], list(op.sizes))
    rewriter.replace_op(op, linalg.fill(fill.inputs[0], outs=[empty.result]))
