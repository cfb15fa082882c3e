"""The checked run of a case."""

import threading
from collections.abc import Sequence
from dataclasses import replace

from costlab.check.defaults import suited_to
from costlab.check.expected import held_to_expected
from costlab.check.pair import Baseline
from costlab.check.reference import Reference
from costlab.check.subject import Subject
from costlab.ir.bindings import without_op_classes
from costlab.model.case import Arguments, Case, InputSpec
from costlab.model.options import Options
from costlab.model.program import Program, Signature
from costlab.model.stages import Bufferized, Checked
from costlab.native.call import Executable, Finished, Limits, Stopped
from costlab.native.compile import checked_build
from costlab.native.generate import compilation_for
from costlab.native.resets import find_resets
from costlab.native.support import runtime
from costlab.results.records import Returned
from costlab.runtime.arrays import to_npy
from costlab.runtime.elements import show
from costlab.support.errors import Failure
from costlab.support.notes import Note, collect_notes
from costlab.tasks.variants import for_each_variant
from costlab.timing import intervals

_VALUES_SHOWN = 8
_BY_KERNEL = Note(
    "pipeline",
    "compiled a kernel at a time, so LLVM did not optimise across kernels; --compile whole lets it",
)


@without_op_classes()
def check(
    case: Case, baseline: Bufferized, variants: Sequence[Bufferized], options: Options
) -> Sequence[Checked | Failure]:
    """An answer for each row. The others are what the pipeline made of the case's programs."""
    runtime(options.cache)
    if options.time:  # It loads while native code runs, which needs no GIL.
        threading.Thread(target=intervals.distributions).start()
    arguments = suited_to(case.baseline, case.arguments)
    baseline, *variants = compiled_alike(baseline, variants, options)
    if not variants:
        return [_check_alone(baseline, arguments, options)]
    with collect_notes() as notes:
        subject = Subject(case.baseline, baseline, options.seed)
        before = Baseline(subject, arguments, options, is_shared=len(variants) > 1)
    alone = _checked(subject.counted, before.reference, before.counted, notes, options)
    sides = zip(case.variants, variants, strict=True)
    return for_each_variant(lambda side: _check_variant(before, alone, *side, options), sides)


def compiled_alike(
    baseline: Bufferized, variants: Sequence[Bufferized], options: Options
) -> list[Bufferized]:
    compilation = compilation_for(baseline, options)
    return [replace(side, compilation=compilation) for side in (baseline, *variants)]


def _check_alone(program: Bufferized, arguments: Arguments, options: Options) -> Checked:
    executable, limits = (
        Executable(checked_build(program, options.seed)),
        Limits(options.limits.memory),
    )
    with collect_notes() as notes:
        reference = Reference(executable, arguments, options.seed, limits, is_shared=False)
        reference.first.note_undefined()
    call = reference.first.outcome
    return replace(
        held_to_expected(_checked(executable, reference, call, notes, options), reference),
        returned=glimpses(call, program.signature),
        saved=as_files(call) if options.save_outputs else {},
    )


def _checked(
    program: Executable,
    reference: Reference,
    call: Finished,
    notes: Sequence[Note],
    options: Options,
) -> Checked:
    by_kernel = program.build.program.compilation.by_kernel
    return Checked(
        specs=reference.specs,
        notes=(*program.build.notes, *notes, *([_BY_KERNEL] if by_kernel else [])),
        printed=call.transcript.text(),
        before=call.per_call,
        reach=call.inputs.reach,
        resets=find_resets(program, call, reference.limits) if options.time else None,
        is_leak_free=call.is_leak_free,
        compiled="kernels" if by_kernel else "whole",
    )


def _check_variant(
    before: Baseline, alone: Checked, program: Program, costed: Bufferized, options: Options
) -> Checked:
    with collect_notes() as notes:
        subject = Subject(program, costed, options.seed)
        found = before.check(subject)
    checked = replace(
        alone,
        notes=(*alone.notes, *subject.counted.build.notes, *notes),
        outputs=found.outputs,
        difference=found.difference,
        coverage=found.coverage,
        proof=found.proof,
        proof_obstacle=found.proof_obstacle,
        resets=None,
    )
    if isinstance(after := found.counted, Stopped):
        return checked
    limits = before.reference.limits
    return replace(
        checked,
        after=after.per_call,
        reach=after.inputs.reach,
        resets=alone.resets and alone.resets | find_resets(subject.counted, after, limits),
        is_leak_free=alone.is_leak_free and after.is_leak_free,
    )


def glimpses(call: Finished, signature: Signature) -> tuple[Returned, ...]:
    types = {f"result {n}": type for n, type in enumerate(signature.results)}
    types |= {f"argument {n}": type for n, type in enumerate(signature.arguments)}
    return tuple(
        Returned(
            output=name,
            type=str(InputSpec(values.shape, types[name].element)),
            head=tuple(map(show, values.ravel()[:_VALUES_SHOWN])),
        )
        for name, values in call.outputs.items()
        if name in types
    )


def as_files(call: Finished) -> dict[str, bytes]:
    return {
        f"{name.replace(' ', '')}.npy": to_npy(values)
        for name, values in call.outputs.items()
        if not name.startswith("print")
    }
