"""Fill a slice of the destination in place of slicing a fill that has no other use.

extract_slice(fill(value, dest)) -> fill(value, extract_slice(dest))

Upstream has this as `SwapExtractSliceOfFill`, which only a test pass reaches.
"""

from typing import Any

from costlab import pattern
from costlab.mlir import dialects

linalg = dialects.linalg


@pattern("tensor.extract_slice")
def extract_slice_of_fill_one_use(op: Any, rewriter: Any) -> None:
    fill = op.operands[0].owner
    if not isinstance(fill, linalg.FillOp) or len(list(fill.result.uses)) != 1:
        return
    window = op.clone()
    window.operands[0] = fill.outputs[0]
    rewriter.replace_op(op, linalg.fill(fill.inputs[0], outs=[window.result]))
