"""Scalable vectors, whose sizes in brackets are multiples of a `vscale` that costlab fixes."""

from costlab.ir.bindings import Operation, Type
from costlab.mlir import ir

# At 1, a rewrite that takes `[4]` for 4 would pass.
VSCALE = 2


def scales(vector: Type, vscale: int) -> list[int]:
    """The factor on each of its dimensions."""
    return [vscale if is_scalable else 1 for is_scalable in vector.scalable_dims]


def fixed_shape(vector: Type, vscale: int = VSCALE) -> list[int]:
    return [size * by for size, by in zip(vector.shape, scales(vector, vscale), strict=True)]


def holds_scalable(type: Type) -> bool:
    if isinstance(type, ir.VectorType):
        return bool(type.scalable)
    return isinstance(type, ir.ShapedType) and holds_scalable(type.element_type)


def depends_on_vscale(op: Operation) -> bool:
    if op.name == "func.func":
        return any(map(holds_scalable, op.attributes["function_type"].value.inputs))
    return op.name == "vector.vscale" or any(holds_scalable(each.type) for each in op.results)
