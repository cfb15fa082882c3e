"""The checked run of a case, and its timing."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from functools import partial, reduce

from costlab.check import differential
from costlab.check.reference import Reference
from costlab.check.trial import Trial
from costlab.ir.bindings import without_op_classes
from costlab.model.case import Arguments, InputSpec
from costlab.model.options import Options
from costlab.model.program import Signature
from costlab.model.stages import Bufferized, Checked, Resets
from costlab.native.call import Executable, Finished, Limits, Stopped
from costlab.native.compile import checked_build, timed_build
from costlab.native.harness import Cleanup
from costlab.native.resets import find_resets
from costlab.results.records import Returned, Timing
from costlab.runtime.arrays import to_npy
from costlab.runtime.elements import show
from costlab.runtime.inputs import generate
from costlab.support.errors import Failure
from costlab.support.notes import collect_notes
from costlab.support.steps import BASELINE, current_step, working_on
from costlab.tasks.variants import for_each_variant
from costlab.timing import intervals, session

_VALUES_SHOWN = 8


@without_op_classes()
def check(
    baseline: Bufferized, variants: Sequence[Bufferized], arguments: Arguments, options: Options
) -> Sequence[Checked | Failure]:
    """An answer for each row."""
    if options.time:  # It loads while native code runs, which needs no GIL.
        threading.Thread(target=intervals.distributions).start()
    program = Executable(checked_build(baseline, options.seed))
    limits = Limits(options.limits.memory)
    with collect_notes() as notes:
        reference = Reference(program, arguments, options.seed, limits, is_shared=len(variants) > 1)
        first = reference.first
        if not variants:
            differential.note_undefined(first.undefined)
    alone = Checked(
        specs=reference.specs,
        notes=(*program.build.notes, *notes),
        printed=first.outcome.transcript.text(),
        before=first.outcome.per_call,
        resets=find_resets(program, first.values, first.outcome, limits) if options.time else None,
        is_leak_free=first.outcome.is_leak_free,
    )
    if variants:
        return for_each_variant(partial(_check_variant, reference, alone), variants)
    saved = _as_files(first.outcome) if options.save_outputs else {}
    return [replace(alone, returned=_glimpses(first.outcome, baseline.signature), saved=saved)]


def _check_variant(reference: Reference, alone: Checked, variant: Bufferized) -> Checked:
    program = Executable(checked_build(variant, reference.seed), current_step().variant)
    values, limits = reference.first.values, reference.limits
    after = program.call(values, limits)
    with collect_notes() as notes:
        outputs, difference = differential.check(reference, Trial(reference.first, program, after))
    all_notes = (*alone.notes, *program.build.notes, *notes)
    checked = replace(alone, notes=all_notes, outputs=outputs, difference=difference, resets=None)
    if isinstance(after, Stopped):
        return checked
    return replace(
        checked,
        after=after.per_call,
        resets=alone.resets and alone.resets | find_resets(program, values, after, limits),
        is_leak_free=alone.is_leak_free and after.is_leak_free,
    )


@without_op_classes()
def time(
    baseline: Bufferized,
    variants: Sequence[Bufferized],
    checks: Sequence[Checked],
    options: Options,
) -> list[Timing]:
    """An answer for each row. All are timed on one heap, and with the same arguments reset."""
    cleanup: Cleanup = "results" if all(each.is_leak_free for each in checks) else "all"
    resets = reduce(Resets.__or__, (each.resets for each in checks if each.resets))
    builds = []
    for number, program in enumerate((baseline, *variants)):
        with working_on(number):
            builds.append(timed_build(program, options.seed, cleanup))
    values = generate(checks[0].specs, options.seed)
    if not variants:
        return [session.time_alone(builds[BASELINE], values, resets, options)]
    return session.time_variants(builds, values, resets, options)


def _glimpses(call: Finished, signature: Signature) -> tuple[Returned, ...]:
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


def _as_files(call: Finished) -> dict[str, bytes]:
    return {
        f"{name.replace(' ', '')}.npy": to_npy(values)
        for name, values in call.outputs.items()
        if not name.startswith("print")
    }
