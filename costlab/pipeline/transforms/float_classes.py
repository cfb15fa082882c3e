"""`math.isnan`, `isinf` and `isfinite` as comparisons, which lower for any shape of vector."""

import math

from costlab.ir import build
from costlab.ir.bindings import Module, Operation, Value, load_dialects
from costlab.ir.build import FloatPredicate
from costlab.ir.features import OpIndex

_AGAINST_INFINITY = {
    "math.isnan": FloatPredicate.UNO,
    "math.isinf": FloatPredicate.OEQ,
    "math.isfinite": FloatPredicate.OLT,
}


def to_comparisons(module: Module) -> None:
    load_dialects("arith")
    for op in OpIndex(module).matching(list(_AGAINST_INFINITY)):
        with build.before(op):
            op.result.replace_all_uses_with(_compared(op))
        op.erase()


def _compared(op: Operation) -> Value:
    (number,) = op.operands
    size = build.create("math.absf", [number], [number.type]).result
    return build.compare(_AGAINST_INFINITY[op.name], size, math.inf)
