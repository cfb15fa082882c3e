"""From a source to programs, or to its text in today's syntax."""

from collections.abc import Sequence

from costlab.frontend.entries import entries_of, program_of
from costlab.frontend.parse import upgraded_text as upgraded_text
from costlab.frontend.prepare import prepared, text_of
from costlab.ir.bindings import own_context, without_op_classes
from costlab.ir.digest import digest
from costlab.model.program import Program
from costlab.model.source import Source


@without_op_classes()
def load(source: Source, wanted: Sequence[str]) -> tuple[list[Program], list[str]]:
    """The wanted functions or else those that nothing calls; and the names of all of them."""
    with own_context(source.has_weights):
        parsed = prepared(source)
        names, defined = entries_of(parsed, wanted)
        module = parsed.module
        return [program_of(module, name, parsed, digest(module, name)) for name in names], defined


@without_op_classes()
def prepared_text(source: Source) -> tuple[str, list[str]]:
    with own_context(source.has_weights):
        parsed = prepared(source)
        return text_of(source, parsed), [each.text for each in parsed.notes]
