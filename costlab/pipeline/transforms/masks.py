"""Masked reductions, as unmasked ones whose other lanes change nothing.

Upstream fills the masked lanes of a `maximumf` with -1e-45, where -inf belongs, and those of a
`minimumf` with the largest finite number.
"""

import math

from costlab.ir import build
from costlab.ir.bindings import Module, Operation, Value, load_dialects
from costlab.ir.features import OpIndex
from costlab.mlir import ir


def unmask_extremes(module: Module) -> None:
    load_dialects("arith")
    for op in OpIndex(module).matching(["vector.reduction"]):
        if op.parent.name == "vector.mask" and kind_of(op) in ("maximumf", "minimumf"):
            unmask(op)


def unmask(reduction: Operation) -> None:
    masking, terms = reduction.parent, reduction.operands[0]
    with build.before(reduction):
        reduction.operands[0] = build.select(masking.operands[0], terms, identity_of(reduction))
    masking.result.replace_all_uses_with(reduction.result)
    reduction.move_before(masking)
    masking.erase()


def kind_of(reduction: Operation) -> str:
    return str(reduction.attributes["kind"]).removeprefix("#vector.kind<").removesuffix(">")


def identity_of(reduction: Operation) -> Value:
    """Terms that leave its result as it is."""
    type, kind = reduction.operands[0].type, kind_of(reduction)
    if isinstance(type.element_type, ir.FloatType):
        floats = {"add": -0.0, "maximumf": -math.inf, "minimumf": math.inf}
        return build.constant(floats.get(kind, math.nan), type)
    half = 1 << type.element_type.width - 1
    integers = {"maxsi": -half, "minsi": half - 1, "minui": -1, "and": -1}
    return build.constant(integers.get(kind, 0), type)
