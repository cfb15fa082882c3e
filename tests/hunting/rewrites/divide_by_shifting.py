"""x / 2^k -> x >> k, which rounds the wrong way for a signed division of a negative x."""

from costlab.mlir import dialects
from costlab.rewrite.spec.declare import pattern

arith = dialects.arith


@pattern("arith.divui", "arith.divsi")
def divide_by_shifting(op, rewriter):
    constant = op.operands[1].owner
    divisor = constant.value.value if isinstance(constant, arith.ConstantOp) else 0
    if divisor > 1 and divisor & (divisor - 1) == 0:
        shift = arith.shrui if op.operation.name == "arith.divui" else arith.shrsi
        amount = arith.constant(op.result.type, divisor.bit_length() - 1)
        rewriter.replace_op(op, shift(op.operands[0], amount))
