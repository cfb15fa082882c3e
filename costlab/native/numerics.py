"""What the output check needs to know about a program's arithmetic."""

import math
import re
from collections import Counter
from dataclasses import dataclass

from costlab.ir.bindings import Module, Operation, Type
from costlab.ir.types import scalar_of
from costlab.ir.walk import constant_value, descendants
from costlab.mlir import ir
from costlab.runtime.elements import element, epsilon

_FLOATS = frozenset({"bf16", "f16", "f32", "f64"})
_FAST = frozenset({"nnan", "ninf", "nsz"})
_ROUNDING = (
    "arith.",
    "math.",
    "complex.",
    "func.call",
    "vector.fma",
    "vector.contract",
    "vector.outerproduct",
    "vector.reduction",
    "vector.multi_reduction",
)
_EXACT = frozenset({"arith.constant", "arith.select", "arith.negf", "arith.bitcast"})
# Given zeros of both signs, these may return either.
_EITHER_ZERO = frozenset({"arith.maxnumf", "arith.minnumf"})
_LARGEST_LANDMARK = 2**16


@dataclass(frozen=True)
class Numerics:
    float_types: frozenset[str]
    epsilon: float
    """Of the coarsest type that it rounds to."""
    constants: tuple[float, ...]
    sizes: tuple[int, ...]
    """The static dimensions and whole constants in it, which dynamic sizes may have to match."""
    flagged_ops: Counter[tuple[str, frozenset[str]]]
    """The ops that can carry fast-math or overflow flags, with those that they do."""
    has_state: bool

    def flags_given_up(self, after: "Numerics") -> frozenset[str]:
        """The flags on the ops that the rewrite changed. Flags elsewhere excuse nothing."""
        changed = self.flagged_ops - after.flagged_ops
        # If the same ops are there, the rewrite reordered them, which only float flags are about.
        allowed = _FAST | {"nsw", "nuw"} if changed else _FAST
        return allowed & {flag for _, flags in changed or self.flagged_ops for flag in flags}


def numerics_of(module: Module) -> Numerics:
    types: set[Type] = set()
    constants: set[float] = set()
    flagged: Counter[tuple[str, frozenset[str]]] = Counter()
    rounded: set[Type] = set()
    has_state = False
    for op in descendants(module.operation):
        types.update(value.type for value in (*op.operands, *op.results))
        if op.name.startswith(_ROUNDING) and op.name not in _EXACT:
            rounded.update(op.results.types)
        if op.name == "memref.global":
            has_state |= "constant" not in op.attributes
        constants.update(_constants_in(op))
        for key in ("fastmath", "overflowFlags"):
            if key in op.attributes:
                flags = frozenset(re.findall(r"\w+", str(op.attributes[key]).partition("<")[2]))
                flags |= {"nsz"} if op.name in _EITHER_ZERO else set()
                flagged[op.name, _FAST if "fast" in flags else flags] += 1
    shaped = [type for type in types if isinstance(type, ir.ShapedType) and type.has_rank]
    sizes = {size for type in shaped for size in type.shape}
    sizes |= {int(constant) for constant in constants if constant == int(constant)}
    return Numerics(
        float_types=_floats_among(types),
        epsilon=max((epsilon(element(name).dtype) for name in _floats_among(rounded)), default=0.0),
        constants=tuple(sorted(constants)),
        sizes=tuple(sorted(size for size in sizes if size > 0)),
        flagged_ops=flagged,
        has_state=has_state,
    )


def _floats_among(types: set[Type]) -> frozenset[str]:
    return _FLOATS & {
        str(getattr(scalar, "element_type", scalar)) for scalar in map(scalar_of, types)
    }


def _constants_in(op: Operation) -> list[float]:
    value = constant_value(op)
    if isinstance(value, ir.DenseElementsAttr) and value.is_splat:
        value = value.get_splat_value()
    if not isinstance(value, ir.FloatAttr | ir.IntegerAttr):
        return []
    size = abs(float(value.value))
    return (
        [size] if math.isfinite(size) and 1 / _LARGEST_LANDMARK < size < _LARGEST_LANDMARK else []
    )
