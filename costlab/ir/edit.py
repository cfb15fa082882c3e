"""Edits that steps written in Python share."""

from collections.abc import Sequence

from costlab.ir.bindings import Module, Operation, Value
from costlab.ir.walk import body, children, descendants
from costlab.mlir import ir


def inline(op: Operation, text: str, result: str = "%result") -> None:
    """Replace `op` by ops that compute any `result` from `%in0`, `%in1`..., at its location."""
    arguments = ", ".join(f"%in{at}: {value.type}" for at, value in enumerate(op.operands))
    types = ", ".join(str(value.type) for value in op.results)
    returned = f"{result} : {types}" if types else ""
    template = ir.Module.parse(
        f"func.func @f({arguments}) -> ({types}) {{ {text}\n return {returned} }}"
    )
    splice(op, template.body.operations[0].operation, list(op.operands))


def splice(op: Operation, function: Operation, arguments: Sequence[Value]) -> None:
    """Replace `op` by a copy of the function's one block, at its location."""
    with ir.InsertionPoint(op):
        copy = function.clone()
    block = body(copy)
    for argument, operand in zip(block.arguments, arguments, strict=True):
        argument.replace_all_uses_with(operand)
    if ir.Operation.location.fset:
        for made in descendants(copy):
            made.location = op.location
    *made_ops, terminator = list(block.operations)
    for made in made_ops:
        made.move_before(op)
    for old, new in zip(op.results, terminator.operands, strict=True):
        old.replace_all_uses_with(new)
    copy.erase()
    op.erase()


def replace_contents(module: Module, other: Module) -> None:
    for op in list(children(module.operation)):
        op.erase()
    for op in children(other.operation):
        op.clone(ir.InsertionPoint(module.body))
