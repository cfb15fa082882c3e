"""Reuse an earlier tensor.empty of the same type and sizes, as `cse` does among all else."""

from typing import Any

from costlab import pattern


@pattern("tensor.empty")
def cse_empty(op: Any, rewriter: Any) -> None:
    inner = op.operation
    # Whatever comes earlier in this block, or in one around it, dominates `op`.
    while inner.name != "func.func" and inner.parent is not None:
        for earlier in inner.block.operations:
            if earlier.operation == inner:
                break
            if (
                earlier.operation.name == "tensor.empty"
                and earlier.result.type == op.result.type
                and list(earlier.operands) == list(op.operands)
            ):
                rewriter.replace_op(op, earlier)
                return
        inner = inner.parent
