"""Takes one case through IREE. The native check has gone first, and is the reference."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from msgspec import structs

from costlab.jobs import remote
from costlab.jobs.aborts import surviving_aborts
from costlab.jobs.study import Study, bufferized_of, case_of, isolating_failures, take_timing
from costlab.model.case import Arguments, Case
from costlab.model.iree import PIPELINE, IreeModule, RanOnIree
from costlab.model.options import Options
from costlab.model.stages import Checked
from costlab.pipeline.spec.named import PLAIN
from costlab.results.records import Listing, Timing
from costlab.support.errors import Failure
from costlab.support.notes import Note
from costlab.workers.pool import Executor

_OWN_COSTS = Note(
    "pipeline",
    "IREE's costs are its own, for this CPU: it counts no arithmetic, reads or writes, "
    "so only the time shows a change in those",
)
_IDENTICAL = Note("pipeline", "IREE compiles both sides to the same bytes")
_MORE_ARITHMETIC = 1.1
# The others are about the native pipeline and its code.
_ABOUT_THE_PROGRAM = ("arguments", "weights", "undefined", "unchecked", "check")

_Pair = tuple[Study, Study]
"""A study on IREE, and the native one of the same programs."""


def on_iree(study: Study) -> Study:
    return replace(study, backend="iree", pipeline=PIPELINE)


def carry_out_on_iree(
    studies: Sequence[Study],
    references: Sequence[Study],
    arguments: Arguments,
    executor: Executor,
    options: Options,
) -> None:
    """Fills in studies that have one baseline. Each has a native one that has been carried out."""

    def case(some: Sequence[_Pair]) -> Case:
        return case_of([study for study, _ in some], PLAIN, arguments)

    def compile(some: Sequence[_Pair]) -> Sequence[tuple[IreeModule, ...] | Failure]:
        return surviving_aborts(executor, partial(remote.iree.compile, case(some), options))

    def check(some: Sequence[_Pair]) -> Sequence[RanOnIree | Failure]:
        baseline, variants = bufferized_of([native for _, native in some])
        rows = [study.checked for study, _ in some if study.checked]
        sides = [baseline, *variants], _modules(some)
        return executor.call(remote.iree.check, case(some), *sides, rows, options)

    def time(some: Sequence[_Pair]) -> Sequence[Timing]:
        checked = some[0][0].checked
        assert checked
        return executor.run(partial(remote.iree.time, _modules(some), checked, options), alone=True)

    pairs = list(zip(studies, references, strict=True))
    for (study, native), modules in isolating_failures(compile, pairs):
        _take_modules(study, native, modules, options)
    runnable = [(study, native) for study, native in pairs if _can_run(study)]
    for (study, _), ran in isolating_failures(check, runnable):
        if isinstance(ran, Failure):
            study.failure, study.checked = ran, None
        else:
            study.checked, study.iree_costs = ran.checked, ran.costs
    sound = [pair for pair in runnable if options.time and not pair[0].failure]
    for (study, _), timing in isolating_failures(time, sound):
        take_timing(study, timing)


def _take_modules(
    study: Study, native: Study, modules: tuple[IreeModule, ...] | Failure, options: Options
) -> None:
    study.iree_listing = _on_tensors(native.listing or Listing())
    if isinstance(modules, Failure):
        study.failure = modules
        return
    study.modules, study.iree_costs = modules, tuple(module.costs for module in modules)
    study.notes += (*(note for module in modules for note in module.notes), _OWN_COSTS)
    if modules[1:]:
        is_identical = modules[0].fingerprint == modules[1].fingerprint
        study.iree_listing = structs.replace(study.iree_listing, same_buffers=is_identical)
        if not (options.run and options.time):
            study.notes += (_IDENTICAL,) if is_identical else _uncounted_arithmetic(native)
    if native.checked_on_one_thread:
        study.checked = _about_the_program(native.checked_on_one_thread)
        if not _can_run(study):
            study.checked = study.checked.unconfirmed()
    elif options.run:
        unrun = (note.text for note in native.notes if note.code == "unchecked")
        why = str(native.failure or next(unrun, "")).removeprefix("not run: ")
        study.notes += (Note("unchecked", f"not run, as it cannot be checked natively: {why}"),)


def _uncounted_arithmetic(native: Study) -> tuple[Note, ...]:
    """Fusing a producer into its consumer saves a dispatch, however often it then recomputes."""
    if not (native.costed and native.costed.after):
        return ()
    old, new = (side.costs().arith_ops for side in (native.costed.before, native.costed.after))
    if old is None or new is None or new <= old * _MORE_ARITHMETIC:
        return ()
    text = (
        f"natively, arithmetic ops rise from {old:,} to {new:,}, which this verdict leaves out; "
        "time it to see whether IREE pays for them"
    )
    return (Note("pipeline", text),)


def _on_tensors(listing: Listing) -> Listing:
    before, after, program = (
        side and structs.replace(side, buffer=None)
        for side in (listing.before, listing.after, listing.program)
    )
    return Listing(before=before, after=after, program=program, tensor_diff=listing.tensor_diff)


def _about_the_program(checked: Checked) -> Checked:
    notes = tuple(note for note in checked.notes if note.code in _ABOUT_THE_PROGRAM)
    return replace(checked, notes=notes)


def _can_run(study: Study) -> bool:
    """Nothing would stop IREE's code where the checked build was stopped."""
    return study.checked is not None and (not study.programs[1:] or study.checked.after is not None)


def _modules(pairs: Sequence[_Pair]) -> list[IreeModule]:
    return [pairs[0][0].modules[0], *(each for study, _ in pairs for each in study.modules[1:])]
