"""What the output check needs to know about a program's arithmetic."""

import math
import re
from collections import Counter
from dataclasses import dataclass

from costlab.execute.elements import element, epsilon
from costlab.ir.bindings import Module, Operation, Type
from costlab.ir.types import scalar_of
from costlab.ir.walk import constant_value, descendants
from costlab.mlir import ir

_FLOATS = frozenset({"bf16", "f16", "f32", "f64"})
_FAST = frozenset({"nnan", "ninf", "nsz"})
_LARGEST_LANDMARK = 2**16


@dataclass(frozen=True)
class Traits:
    epsilon: float
    """Of the coarsest float type that it computes in."""
    constants: tuple[float, ...]
    sizes: tuple[int, ...]
    """The static dimensions and whole constants in it, which dynamic sizes may have to match."""
    flagged_ops: Counter[tuple[str, frozenset[str]]]
    """The ops that can carry fast-math or overflow flags, with those that they do."""
    has_state: bool

    def flags_given_up(self, after: "Traits") -> frozenset[str]:
        """The flags on the ops that the rewrite changed. Flags elsewhere excuse nothing."""
        changed = (self.flagged_ops - after.flagged_ops) or self.flagged_ops
        return frozenset(flag for _, flags in changed for flag in flags)


def traits_of(module: Module) -> Traits:
    types: set[Type] = set()
    constants: set[float] = set()
    flagged: Counter[tuple[str, frozenset[str]]] = Counter()
    has_state = False
    for op in descendants(module.operation):
        types.update(value.type for value in (*op.operands, *op.results))
        if op.name == "memref.global":
            has_state |= "constant" not in op.attributes
        constants.update(_constants_in(op))
        for key in ("fastmath", "overflowFlags"):
            if key in op.attributes:
                flags = frozenset(re.findall(r"\w+", str(op.attributes[key]).partition("<")[2]))
                flagged[op.name, _FAST if "fast" in flags else flags] += 1
    scalars = {str(getattr(scalar_of(t), "element_type", scalar_of(t))) for t in types}
    shaped = [type for type in types if isinstance(type, ir.ShapedType) and type.has_rank]
    sizes = {size for type in shaped for size in type.shape}
    sizes |= {int(constant) for constant in constants if constant == int(constant)}
    return Traits(
        epsilon=max((epsilon(element(name).dtype) for name in scalars & _FLOATS), default=0.0),
        constants=tuple(sorted(constants)),
        sizes=tuple(sorted(size for size in sizes if size > 0)),
        flagged_ops=flagged,
        has_state=has_state,
    )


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
