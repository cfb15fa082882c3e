"""Small helpers for creating ops at the current insertion point.

They go through `Operation.create`, as importing the generated dialect modules takes longer than
most of the jobs that need them.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from enum import IntEnum

from costlab.ir.bindings import Attribute, Module, Operation, Type, Value
from costlab.ir.types import lanes, scalar_of
from costlab.ir.walk import children, symbol_name
from costlab.mlir import ir


class Predicate(IntEnum):
    """Some of those of `arith.cmpi`."""

    EQ, NE, SLT, SLE, SGT, SGE, ULT, ULE = range(8)


class FloatPredicate(IntEnum):
    """Some of those of `arith.cmpf`."""

    OEQ, OGT, OLT, OLE, UNO = 1, 2, 4, 5, 14


@contextmanager
def before(op: Operation) -> Iterator[None]:
    """Ops that are created inside go just before `op`, at its location."""
    # A `vector.mask` holds exactly one op.
    with ir.InsertionPoint(op.parent if op.parent.name == "vector.mask" else op), op.location:
        yield


@contextmanager
def after(op: Operation) -> Iterator[None]:
    op = op.parent if op.parent.name == "vector.mask" else op
    if hasattr(ir.InsertionPoint, "after"):
        point = ir.InsertionPoint.after(op)
    else:  # Older bindings can only insert before an op.
        with before(op):
            marker = constant(0).owner
        marker.move_after(op)
        point = ir.InsertionPoint(marker)
    with point, op.location:
        yield


@contextmanager
def replacing(result: Value) -> Iterator[Callable[[Value], None]]:
    """Inside, ops go after the result's, and the function that is given redirects its old uses."""
    uses = [(use.owner, use.operand_number) for use in result.uses]

    def replace_by(value: Value) -> None:
        for user, position in uses:
            user.operands[position] = value

    with after(result.owner.operation):
        yield replace_by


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


def compare(predicate: Predicate | FloatPredicate, left: Value, right: Value | float) -> Value:
    op = "arith.cmpf" if isinstance(predicate, FloatPredicate) else "arith.cmpi"
    right = constant(right, left.type) if isinstance(right, int | float) else right
    attribute = ir.IntegerAttr.get(ir.IntegerType.get_signless(64), int(predicate))
    boolean = like(left.type, ir.IntegerType.get_signless(1))
    return create(op, [left, right], [boolean], predicate=attribute).result


def binary(name: str, left: Value, right: Value) -> Value:
    return create(name, [left, right], [left.type]).result


def convert(name: str, value: Value, scalar: Type) -> Value:
    return create(name, [value], [like(value.type, scalar)]).result


def select(condition: Value, chosen: Value, otherwise: Value) -> Value:
    return create("arith.select", [condition, chosen, otherwise], [chosen.type]).result


def negation(condition: Value) -> Value:
    return compare(Predicate.EQ, condition, 0)


def broadcast(value: Value, model: Type) -> Value:
    """To the lanes of `model`, if that has any."""
    type = like(model, scalar_of(value.type))
    return value if type == value.type else create("vector.broadcast", [value], [type]).result


def index_op(name: str, *operands: Value) -> Value:
    return create(name, operands, [ir.IndexType.get()]).result


def reduce_lanes(kind: str, vector: Value) -> Value:
    """A scalar is left as it is."""
    if not isinstance(vector.type, ir.VectorType):
        return vector
    scalar = vector.type.element_type
    flat = create("vector.shape_cast", [vector], [ir.VectorType.get([lanes(vector.type)], scalar)])
    combining = ir.Attribute.parse(f"#vector.kind<{kind}>")
    return create("vector.reduction", [flat.result], [scalar], kind=combining).result


def call(callee: str, *operands: Value) -> None:
    create("func.call", operands, callee=ir.FlatSymbolRefAttr.get(callee))


def call_for(result: Type, callee: str, *operands: Value) -> Value:
    return create("func.call", operands, [result], callee=ir.FlatSymbolRefAttr.get(callee)).result


def append_text(module: Module, text: str) -> None:
    """Parse top-level symbols, and add to the module those that it lacks."""
    parsed, symbols = ir.Module.parse(text), ir.SymbolTable(module.operation)
    for op in list(children(parsed.operation)):
        if symbol_name(op) not in symbols:
            op.clone(ir.InsertionPoint(module.body))
