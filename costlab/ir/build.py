"""Small helpers for creating ops at the current insertion point.

They go through `Operation.create`, as importing the generated dialect modules takes longer than
most of the jobs that need them.
"""

from collections.abc import Sequence

from costlab.ir.bindings import Attribute, Module, Operation, Type, Value
from costlab.ir.walk import children
from costlab.mlir import ir


def create(
    name: str, operands: Sequence[Value], results: Sequence[Type] = (), **attributes: Attribute
) -> Operation:
    return ir.Operation.create(name, list(results), list(operands), attributes).operation


def constant(value: int, type: Type | None = None) -> Value:
    """An integer constant, by default an `index`."""
    type = type or ir.IndexType.get()
    return create("arith.constant", [], [type], value=ir.IntegerAttr.get(type, value)).result


def call(callee: str, *operands: Value) -> None:
    create("func.call", operands, callee=ir.FlatSymbolRefAttr.get(callee))


def append_text(module: Module, text: str) -> None:
    """Parse top-level ops, and add them to the module."""
    parsed = ir.Module.parse(text)
    for op in list(children(parsed.operation)):
        op.clone(ir.InsertionPoint(module.body))
