"""`math.fpowi` by a constant, as products of whole vectors. Its default lowering calls per lane.

Upstream's own expansion gives -inf for a negative power of 0, and takes `powf` for any other power.
"""

from costlab.ir import build
from costlab.ir.bindings import Module, Value, load_dialects
from costlab.ir.features import OpIndex
from costlab.ir.walk import constant_number


def expand_powers(module: Module) -> None:
    load_dialects("arith")
    for op in OpIndex(module).matching(["math.fpowi"]):
        base, exponent = op.operands
        if (power := constant_number(exponent)) is not None:
            with build.before(op):
                op.result.replace_all_uses_with(_raised(base, int(power)))
            op.erase()


def _raised(base: Value, power: int) -> Value:
    """By squaring, in the order of the default lowering, and so with its bits."""
    result = one = build.constant(1, base.type)
    for bit in range(abs(power).bit_length()):
        if bit:
            base = build.binary("arith.mulf", base, base)
        if abs(power) >> bit & 1:
            result = base if result == one else build.binary("arith.mulf", result, base)
    return build.binary("arith.divf", one, result) if power < 0 else result
