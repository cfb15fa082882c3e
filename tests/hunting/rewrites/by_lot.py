"""Adds a useless op or not, by a checksum of the function, which no condition can see."""

import zlib

from costlab.mlir import dialects
from costlab.rewrite.spec.declare import pattern


@pattern("arith.divui")
def by_lot(op, rewriter):
    is_wasteful = zlib.crc32(str(op.operation.parent).encode()) % 2
    result = dialects.arith.divsi(*op.operands)
    rewriter.replace_op(op, dialects.arith.muli(result, result) if is_wasteful else result)
