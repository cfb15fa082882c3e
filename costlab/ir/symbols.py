"""The call graph, and cutting a function out of its module."""

from costlab.ir.bindings import Module, Operation
from costlab.ir.passes import run_unchecked
from costlab.ir.walk import children, defined_functions, descendants, functions, symbol_of
from costlab.mlir import ir

_REFERENCE_ATTRIBUTES = {
    "func.call": "callee",
    "func.constant": "value",
    "stablehlo.composite": "decomposition",
    "stablehlo.custom_call": "called_computations",
}


def entry_points(module: Module) -> list[str]:
    """The functions that no other function uses, in order."""
    defined = defined_functions(module)
    if len(defined) == 1:
        return list(defined)
    used = {callee for name, op in defined.items() for callee in _callees(op) if callee != name}
    # In a module of nothing but mutual recursion, any function is as good an entry as another.
    return [name for name in defined if name not in used] or list(defined)


def reachable(module: Module, name: str) -> set[str]:
    """The function, and those that it calls, directly or not."""
    available = functions(module)
    reached, pending = set(), [name]
    while pending:
        callee = pending.pop()
        if callee in available and callee not in reached:
            reached.add(callee)
            pending.extend(_callees(available[callee]) if len(available) > 1 else ())
    return reached


def isolate(module: Module, name: str) -> Module:
    """A copy of the function, with only the functions and globals that it reaches."""
    reached, isolated, has_globals = reachable(module, name), ir.Module.create(), False
    shared = set()
    for op in children(module.operation):
        symbol = symbol_of(op)
        if symbol is None or (op.name == "func.func" and symbol not in reached):
            continue
        copy = op.clone(ir.InsertionPoint(isolated.body))
        set_visibility(copy, "public" if symbol == name else "private")
        has_globals |= symbol not in reached
        is_variable = op.name == "memref.global" and "constant" not in op.attributes
        if (is_variable or "is_mutable" in op.attributes) and is_public(op):
            shared.add(symbol)
    if has_globals:
        run_unchecked(isolated, "symbol-dce")
    # What is stored in these can be seen from outside, so it is an effect.
    for op in children(isolated.operation) if shared else ():
        if symbol_of(op) in shared:
            set_visibility(op, "public")
    return isolated


def is_public(symbol: Operation) -> bool:
    attributes = symbol.attributes
    return "sym_visibility" not in attributes or attributes["sym_visibility"].value == "public"


def set_visibility(symbol: Operation, visibility: str) -> None:
    if visibility != "public":
        symbol.attributes["sym_visibility"] = ir.StringAttr.get(visibility)
    elif "sym_visibility" in symbol.attributes:
        del symbol.attributes["sym_visibility"]


def _callees(function: Operation) -> set[str]:
    references = (
        op.attributes[key]
        for op in descendants(function)
        if (key := _REFERENCE_ATTRIBUTES.get(op.name)) and key in op.attributes
    )
    return {
        symbol.value
        for each in references
        for symbol in (each if isinstance(each, ir.ArrayAttr) else [each])
    }
