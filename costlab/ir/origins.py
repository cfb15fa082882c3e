"""Which op of the input an op came from. Passes hand locations on, so locations tell."""

from costlab.ir.bindings import Attribute, Module, Operation, line_of
from costlab.ir.histogram import has_scalar_body, name_of
from costlab.ir.walk import children, descendants, functions, is_constant
from costlab.model.stages import OpAt

Origins = dict[Attribute, list[str]]
"""The names of the ops at each location."""


def origins_of(module: Module) -> Origins:
    origins: Origins = {}
    for op in descendants(module.operation):
        origins.setdefault(op.location.attr, []).append(name_of(op))
    return origins


def source_ops(op: Operation, origins: Origins) -> list[str]:
    """Constants only for want of others: a rewrite puts them at the location of their user."""
    names = origins.get(op.location.attr, [])
    return [name for name in names if ".const" not in name or name == op.name] or names


def ops_by_line(module: Module) -> dict[int, list[OpAt]]:
    """A line in the body of a structured op stands for that op, unless several bodies have it."""
    found: dict[int, list[OpAt]] = {}
    inside: dict[int, dict[OpAt, str]] = {}

    def visit(parent: Operation) -> None:
        for op in children(parent):
            name, line = name_of(op), None if is_constant(op) else line_of(op)
            if line:
                found.setdefault(line, []).append(OpAt(name, line))
            if not has_scalar_body(name):
                visit(op)
                continue
            for part in descendants(op):
                if line and (own_line := line_of(part)):
                    inside.setdefault(own_line, {}).setdefault(OpAt(name, line), part.name)

    for function in functions(module).values():
        visit(function)
    for line, owners in inside.items():
        ops = [*owners] if len(owners) == 1 else [OpAt(name, line) for name in owners.values()]
        found.setdefault(line, ops)
    return found


def nearest_line(op: Operation) -> int | None:
    """The body of a named op has no location, and nor has what is made of that body."""
    while (line := line_of(op)) is None and op.parent.name != "func.func":
        op = op.parent
    return line
