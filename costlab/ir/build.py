"""Small helpers for creating ops at the current insertion point.

They go through `Operation.create`, as importing the generated dialect modules takes longer than
most of the jobs that need them.
"""

from collections.abc import Sequence
from enum import IntEnum

from costlab.ir.bindings import Attribute, Module, Operation, Type, Value
from costlab.ir.types import lanes, scalar_of
from costlab.ir.walk import children
from costlab.mlir import ir


class Predicate(IntEnum):
    """Some of those of `arith.cmpi`."""

    EQ, NE, SGT, ULT, ULE = 0, 1, 4, 6, 7


def create(
    name: str, operands: Sequence[Value], results: Sequence[Type] = (), **attributes: Attribute
) -> Operation:
    return ir.Operation.create(name, list(results), list(operands), attributes).operation


def constant(value: float, type: Type | None = None) -> Value:
    """By default an `index`. A vector has the value in every lane."""
    type = type or ir.IndexType.get()
    scalar = scalar_of(type)
    attribute = (ir.FloatAttr if isinstance(scalar, ir.FloatType) else ir.IntegerAttr).get(
        scalar, value
    )
    if scalar != type:
        attribute = ir.DenseElementsAttr.get_splat(type, attribute)
    return create("arith.constant", [], [type], value=attribute).result


def like(type: Type, scalar: Type) -> Type:
    """The scalar, or a vector of them if `type` is one."""
    return ir.VectorType.get(type.shape, scalar) if isinstance(type, ir.VectorType) else scalar


def compare(predicate: int, left: Value, right: Value | float, op: str = "arith.cmpi") -> Value:
    right = constant(right, left.type) if isinstance(right, int | float) else right
    attribute = ir.IntegerAttr.get(ir.IntegerType.get_signless(64), int(predicate))
    boolean = like(left.type, ir.IntegerType.get_signless(1))
    return create(op, [left, right], [boolean], predicate=attribute).result


def index_op(name: str, *operands: Value) -> Value:
    return create(name, operands, [ir.IndexType.get()]).result


def reduce_lanes(kind: str, vector: Value) -> Value:
    scalar = vector.type.element_type
    flat = create("vector.shape_cast", [vector], [ir.VectorType.get([lanes(vector.type)], scalar)])
    combining = ir.Attribute.parse(f"#vector.kind<{kind}>")
    return create("vector.reduction", [flat.result], [scalar], kind=combining).result


def call(callee: str, *operands: Value) -> None:
    create("func.call", operands, callee=ir.FlatSymbolRefAttr.get(callee))


def append_text(module: Module, text: str) -> None:
    """Parse top-level ops, and add them to the module."""
    parsed = ir.Module.parse(text)
    for op in list(children(parsed.operation)):
        op.clone(ir.InsertionPoint(module.body))
