"""From a source to programs."""

from collections.abc import Sequence

from costlab.frontend.entries import entries_of, program_of
from costlab.frontend.parse import parse, upgraded_text
from costlab.ir.bindings import own_context, without_op_classes
from costlab.model.program import Program
from costlab.model.source import Source


@without_op_classes()
def load(source: Source, wanted: Sequence[str]) -> tuple[list[Program], list[str]]:
    """The wanted functions or else those that nothing calls; and the names of all of them."""
    with own_context(source.has_weights):
        parsed = parse(source)
        names, defined = entries_of(parsed, wanted)
        return [program_of(parsed.module, name, parsed) for name in names], defined


def upgrade(source: Source) -> tuple[str, tuple[str, ...]]:
    return upgraded_text(source)
