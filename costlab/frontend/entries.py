"""Choosing entry functions, and cutting each out of its module as a program."""

from costlab.ir.bindings import Module, Operation, position, to_bytecode
from costlab.ir.histogram import histogram
from costlab.ir.passes import run_passes
from costlab.ir.types import signature_of
from costlab.ir.walk import children, descendants, functions, is_declaration
from costlab.mlir import ir
from costlab.model.program import Program
from costlab.model.source import Source

_REFERENCE_ATTRIBUTES = {"func.call": "callee", "func.constant": "value"}


def entry_points(module: Module) -> list[str]:
    """The functions that no other function uses, in order."""
    defined = {name: op for name, op in functions(module).items() if not is_declaration(op)}
    if len(defined) == 1:
        return list(defined)
    used = {callee for name, op in defined.items() for callee in _callees(op) if callee != name}
    # In a module of nothing but mutual recursion, any function is as good an entry as another.
    return [name for name in defined if name not in used] or list(defined)


def isolate(module: Module, name: str) -> Module:
    """A copy of the function, with only the functions and globals that it reaches."""
    available = functions(module)
    reached, pending = set(), [name]
    while pending:
        callee = pending.pop()
        if callee in available and callee not in reached:
            reached.add(callee)
            pending.extend(_callees(available[callee]) if len(available) > 1 else ())

    isolated = ir.Module.create()
    has_globals = False
    for op in children(module.operation):
        symbol = op.attributes["sym_name"].value if "sym_name" in op.attributes else None
        if symbol is None or (symbol in available and symbol not in reached):
            continue
        copy = op.clone(ir.InsertionPoint(isolated.body))
        set_visibility(copy, "public" if symbol == name else "private")
        has_globals |= symbol not in available
    if has_globals:
        run_passes(isolated, "symbol-dce", name)
    return isolated


def program_of(
    module: Module,
    name: str,
    source: Source,
    notes: tuple[str, ...] = (),
    uncostable: str | None = None,
) -> Program:
    isolated = isolate(module, name)
    return Program(
        name=name,
        signature=signature_of(functions(isolated)[name]),
        bytecode=to_bytecode(isolated),
        op_histogram=histogram(isolated),
        file=source.file,
        chunk=source.chunk,
        inputs=_directives_for(module, name, source),
        notes=notes,
        uncostable=uncostable,
        has_weights=has_weights(source),
    )


def has_weights(source: Source) -> bool:
    return isinstance(source.content, bytes) or "dense_resource" in source.content


def _directives_for(module: Module, name: str, source: Source) -> tuple[str, ...]:
    """Among several entries, a directive belongs to the one that it is in or comes before."""
    if not source.input_lines or len(entries := entry_points(module)) == 1:
        return source.inputs
    available = functions(module)
    ends = {entry: _last_line(available[entry]) for entry in {name, *entries}}
    previous_end = max((end for end in ends.values() if end < ends[name]), default=0)
    directives = zip(source.inputs, source.input_lines, strict=True)
    return tuple(spec for spec, line in directives if previous_end < line <= ends[name])


def _last_line(function: Operation) -> int:
    where = position(list(children(function))[-1].location) or position(function.location)
    return where[0] if where else 0


def set_visibility(symbol: Operation, visibility: str) -> None:
    if visibility != "public":
        symbol.attributes["sym_visibility"] = ir.StringAttr.get(visibility)
    elif "sym_visibility" in symbol.attributes:
        del symbol.attributes["sym_visibility"]


def _callees(function: Operation) -> set[str]:
    return {
        op.attributes[_REFERENCE_ATTRIBUTES[op.name]].value
        for op in descendants(function)
        if op.name in _REFERENCE_ATTRIBUTES
    }
