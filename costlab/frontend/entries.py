"""Choosing the entry functions of a source, and making a program of each."""

from collections.abc import Sequence

from costlab.frontend.locations import source_locations
from costlab.frontend.names import argument_names, result_names
from costlab.frontend.parse import Parsed
from costlab.ir.bindings import Module, Operation, line_of, to_bytecode
from costlab.ir.histogram import histogram
from costlab.ir.symbols import entry_points, isolate
from costlab.ir.types import signature_of
from costlab.ir.walk import children, defined_functions, functions
from costlab.model.program import Program
from costlab.support.errors import Failure


def entries_of(parsed: Parsed, wanted: Sequence[str]) -> tuple[list[str], list[str]]:
    """The wanted functions or else those that nothing calls; and all that are defined."""
    defined, file = list(defined_functions(parsed.module)), parsed.source.file
    if not defined and functions(parsed.module):
        raise Failure("invalid", f"{file} only declares functions; give one a body")
    if not defined:
        raise Failure("invalid", f"{file} defines no function; put the ops in a func.func")
    chosen = [name for name in defined if name in wanted] if wanted else entry_points(parsed.module)
    return chosen, defined


def program_of(module: Module, name: str, parsed: Parsed, digest: str) -> Program:
    """`module` is the parsed one, or what a rewrite has made of it."""
    isolated, source = isolate(module, name), parsed.source
    function = functions(isolated)[name]
    signature, free = signature_of(function), parsed.fragment.arguments if parsed.fragment else ()
    has_free_values = free and len(free) == len(signature.arguments)
    return Program(
        name=name,
        signature=signature,
        bytecode=to_bytecode(isolated),
        digest=digest,
        op_histogram=histogram(isolated),
        file=source.file,
        chunk=source.chunk,
        inputs=directives_for(name, parsed),
        notes=parsed.notes,
        uncostable=parsed.uncostable,
        has_weights=source.has_weights,
        locations=source_locations(source),
        argument_names=tuple(zip(free)) if has_free_values else argument_names(function, source),
        result_names=result_names(function),
    )


def directives_for(name: str, parsed: Parsed) -> tuple[str, ...]:
    """Among several entries, a directive belongs to the one that it is in or comes before."""
    source = parsed.source
    if not source.input_lines or len(entries := entry_points(parsed.module)) == 1:
        return source.inputs
    available = functions(parsed.module)
    ends = {entry: _last_line(available[entry]) for entry in {name, *entries}}
    previous_end = max((end for end in ends.values() if end < ends[name]), default=0)
    directives = zip(source.inputs, source.input_lines, strict=True)
    return tuple(spec for spec, line in directives if previous_end < line <= ends[name])


def _last_line(function: Operation) -> int:
    return line_of(list(children(function))[-1]) or line_of(function) or 0
