"""The values that suit a program's arguments. The check starts from them, and then goes beyond."""

from collections.abc import Sequence
from dataclasses import replace

from costlab.ir.bindings import from_bytecode, own_context
from costlab.model.case import Arguments, Default, InputSpec
from costlab.model.program import Program
from costlab.pipeline.spec.common import TO_LINALG
from costlab.pipeline.steps import run_steps
from costlab.runtime.uses.defaults import Defaults
from costlab.support.errors import Failure
from costlab.support.notes import collect_notes


def suited_to(program: Program, arguments: Arguments) -> Arguments:
    """With their defaults. Those follow from the program as written, whatever the pipeline."""
    if all(spec and not spec.is_free for spec in arguments.given):
        return arguments
    with own_context(program.has_weights), collect_notes():
        module = from_bytecode(program.bytecode)
        try:
            run_steps(module, TO_LINALG)
        except Failure:  # Only the user's own pipeline can lower it.
            return arguments
        return replace(arguments, defaults=Defaults(module, program.name).of_arguments())


def with_defaults(
    specs: Sequence[InputSpec], defaults: Sequence[Default | None]
) -> tuple[InputSpec, ...]:
    """For those that say nothing about their values."""
    chosen = list(specs)
    for position, (spec, default) in enumerate(zip(specs, defaults, strict=False)):
        if not default or not spec.is_free:
            continue
        between = default.between
        if between and default.within:
            low, high = between
            sizes = (specs[argument].shape[axis] for argument, axis in default.within)
            between = low, max(low, min(high, min(sizes) - 1))
        chosen[position] = replace(spec, between=between, mask=default.mask, default=default)
    return tuple(chosen)


def with_needed_defaults(specs: Sequence[InputSpec]) -> tuple[InputSpec, ...]:
    return tuple(s if s.default and s.default.is_needed else s.without_default() for s in specs)


def widenings(specs: Sequence[InputSpec]) -> list[tuple[InputSpec, ...]]:
    """With no default, with those that the program needs, and with all; each only once."""
    widest = tuple(spec.without_default() for spec in specs)
    return list(dict.fromkeys([widest, with_needed_defaults(specs), tuple(specs)]))
