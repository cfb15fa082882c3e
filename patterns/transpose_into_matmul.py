"""Read a transposed matmul operand through the indexing maps, in place of materializing it.

matmul(a, transpose(b)) -> matmul(a, b) with b's map permuted
"""

from typing import Any

from costlab import pattern
from costlab.mlir import dialects, ir

linalg = dialects.linalg


@pattern(linalg.MatmulOp, linalg.BatchMatmulOp)
def transpose_into_matmul(op: Any, rewriter: Any) -> None:
    maps = [attribute.value for attribute in linalg.get_indexing_maps(op)]
    for index, operand in enumerate(op.inputs):
        transpose = operand.owner
        if not isinstance(transpose, linalg.TransposeOp):
            continue
        permutation = list(transpose.permutation)
        # These ops can swap an operand's last two dimensions, but cannot move its batch.
        if permutation not in ([1, 0], [0, 2, 1]) or len(permutation) != maps[index].n_dims - 1:
            continue
        reads = [maps[index].results[dimension] for dimension in permutation]
        maps[index] = ir.AffineMap.get(maps[index].n_dims, 0, reads)
        fused = op.clone()
        fused.operands[index] = transpose.input
        fused.attributes["indexing_maps"] = ir.ArrayAttr.get(list(map(ir.AffineMapAttr.get, maps)))
        rewriter.replace_op(op, fused)
        return
