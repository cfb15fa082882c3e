"""A case on IREE: compiling it, checking its outputs, and timing it."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from costlab.backends.agreement import TIMED, Witness
from costlab.backends.iree.backend import Iree
from costlab.backends.iree.check import Side, check_pair
from costlab.check.subject import Subject
from costlab.ir.bindings import without_op_classes
from costlab.model.case import Case
from costlab.model.iree import IreeModule, RanOnIree
from costlab.model.options import Options
from costlab.model.program import Program
from costlab.model.stages import Bufferized, Checked
from costlab.results.records import Timing
from costlab.runtime.references import agreement
from costlab.support.errors import Failure
from costlab.support.notes import collect_notes, note
from costlab.tasks.backends import timings
from costlab.tasks.run import as_files, compiled_alike, glimpses
from costlab.tasks.variants import for_each_variant


@without_op_classes()
def compile(case: Case, options: Options) -> Sequence[tuple[IreeModule, ...] | Failure]:
    """For each row, the module of each side."""
    iree = Iree(options.seed, keeps_ir=options.dump_ir is not None)
    baseline = iree.compile(case.baseline)
    if not case.variants:
        return [(baseline,)]
    return for_each_variant(lambda variant: (baseline, iree.compile(variant)), case.variants)


@without_op_classes()
def check(
    case: Case,
    bufferized: Sequence[Bufferized],
    modules: Sequence[IreeModule],
    rows: Sequence[Checked],
    options: Options,
) -> Sequence[RanOnIree | Failure]:
    """An answer for each row, from what the native check found. Sides start with the baseline."""
    iree = Iree(options.seed, options.threads)

    def side_of(program: Program, costed: Bufferized, module: IreeModule, row: Checked) -> Side:
        as_written = Subject(program, costed, options.seed).checked
        return Side(iree, module, Witness(as_written, row, options.seed, options.limits.memory))

    def check_variant(variant: tuple[Program, Bufferized, IreeModule, Checked]) -> RanOnIree:
        after = side_of(*variant)
        with collect_notes() as notes:
            checked = check_pair(before, after, variant[-1])
        checked = replace(checked, notes=(*checked.notes, *notes))
        return RanOnIree(checked, (before.costs, after.costs))

    baseline, *variants = compiled_alike(bufferized[0], bufferized[1:], options)
    before = side_of(case.baseline, baseline, modules[0], rows[0])
    if not variants:
        return [RanOnIree(_check_alone(before, case, rows[0], options), (before.costs,))]
    sides = zip(case.variants, variants, modules[1:], rows, strict=True)
    return for_each_variant(check_variant, sides)


def time(modules: Sequence[IreeModule], checked: Checked, options: Options) -> list[Timing]:
    """An answer for each row."""
    return timings(Iree(options.seed, options.threads), modules, checked, options)


def _check_alone(side: Side, case: Case, native: Checked, options: Options) -> Checked:
    """All that the row says of outputs is of IREE's."""
    call = replace(side.witness.first.outcome, outputs=dict(side.outputs(TIMED) or {}))
    with collect_notes() as notes:
        if fault := side.fault("it"):
            note("miscompiled", f"{fault}; the figures are of that code")
    checked = replace(
        native,
        notes=(*native.notes, *notes),
        returned=glimpses(call, case.baseline.signature),
        saved=as_files(call) if options.save_outputs else {},
    )
    if not (case.arguments.expected and native.expectation):
        return checked
    found = agreement(case.arguments.expected, call.outputs, case.baseline.signature)
    expectation = structs.replace(native.expectation, largest_error=found.largest_error)
    return replace(
        checked, outputs=found.outputs, difference=found.difference, expectation=expectation
    )
