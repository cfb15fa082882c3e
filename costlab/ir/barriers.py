"""Keeps MLIR's folders from seeing an op's operands.

Every conversion and every greedy pass folds what it meets, and none can be told not to. So each
operand goes through a call that they cannot see through, until those passes are done.
"""

from collections.abc import Iterable

from costlab.ir import build
from costlab.ir.bindings import Module, Operation, Type, load_dialects
from costlab.ir.walk import children, descendants, symbol_of

_PREFIX = "costlab_barrier_"


def erect(module: Module, operands: Iterable[tuple[Operation, int]]) -> None:
    """Each operand is given as its op and its position."""
    load_dialects("func")
    names: dict[Type, str] = {}
    for op, position in operands:
        value = op.operands[position]
        name = names.setdefault(value.type, f"{_PREFIX}{len(names)}")
        with build.before(op):
            op.operands[position] = build.call_for(value.type, name, value)
    declarations = (f"func.func private @{name}({type}) -> {type}" for type, name in names.items())
    build.append_text(module, "\n".join(declarations))


def remove(module: Module) -> None:
    """Whether or not they have been lowered since."""
    symbols = children(module.operation)
    declared = [op for op in symbols if (symbol_of(op) or "").startswith(_PREFIX)]
    for op in descendants(module.operation) if declared else ():
        if is_barrier(op):
            op.result.replace_all_uses_with(op.operands[0])
            op.erase()
    for op in declared:
        op.erase()


def is_barrier(op: Operation) -> bool:
    is_direct_call = op.name in ("func.call", "llvm.call") and "callee" in op.attributes
    return is_direct_call and op.attributes["callee"].value.startswith(_PREFIX)
