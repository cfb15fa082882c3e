"""From a source to programs, or to its text in today's syntax."""

from collections.abc import Sequence
from dataclasses import replace

from costlab.frontend.entries import entries_of, program_of
from costlab.frontend.parse import upgraded_text as upgraded_text
from costlab.frontend.prepare import prepared, text_of
from costlab.ir.bindings import Module, from_bytecode, own_context, to_bytecode, without_op_classes
from costlab.ir.digest import digest
from costlab.ir.types import signature_of
from costlab.ir.walk import functions
from costlab.model.program import Program
from costlab.model.source import Source
from costlab.support.steps import Phase, announce


@without_op_classes()
def load(source: Source, wanted: Sequence[str]) -> tuple[list[Program], list[str]]:
    """The wanted functions or else those that nothing calls; and the names of all of them."""
    with own_context(source.has_weights):
        parsed = prepared(source)
        names, defined = entries_of(parsed, wanted)
        module = parsed.module
        programs = [program_of(module, name, parsed, digest(module, name)) for name in names]
        fragment = None if source.prepare else parsed.fragment
        return [replace(program, fragment=fragment) for program in programs], defined


@without_op_classes()
def pair(before: Program, after: Program) -> tuple[Program, Program]:
    """With one signature, if they can be given one."""
    from costlab.frontend.pairing import paired

    announce(Phase.PARSE, "the sides' signatures")
    return paired(before, after)


@without_op_classes()
def at_vscale(programs: Sequence[Program], vscale: int) -> list[Program]:
    """With vectors of a fixed size in place of their scalable ones."""
    from costlab.pipeline.transforms.scalable import fix_vscale_at

    def fixed(bytecode: bytes) -> Module:
        fix_vscale_at(module := from_bytecode(bytecode), vscale)
        return module

    def of(program: Program) -> Program:
        module = fixed(program.bytecode)
        return replace(
            program,
            signature=signature_of(functions(module)[program.name]),
            bytecode=to_bytecode(module),
            digest=digest(module, program.name),
            guarded=program.guarded and to_bytecode(fixed(program.guarded)),
        )

    announce(Phase.PARSE, f"the sides at vscale {vscale}")
    with own_context():
        return list(map(of, programs))


@without_op_classes()
def prepared_text(source: Source) -> tuple[str, list[str]]:
    with own_context(source.has_weights):
        parsed = prepared(source)
        return text_of(source, parsed), [each.text for each in parsed.notes]
