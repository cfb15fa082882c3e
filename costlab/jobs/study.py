"""Takes one case through costing, the checked run and timing.

Each is a task of its own, so that what an earlier one found outlives a crash in a later one.
"""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec import structs

from costlab.jobs import remote
from costlab.jobs.aborts import surviving_aborts
from costlab.model.case import Arguments, Case
from costlab.model.iree import IreeModule
from costlab.model.options import Options
from costlab.model.pipeline import Pipeline
from costlab.model.program import Program
from costlab.model.source import Source
from costlab.model.stages import Bufferized, Checked, Costed, PerCall, Rewritten
from costlab.results.attribution import InstructionCount
from costlab.results.records import BackendName, Costs, Expectation, GivenInput, Listing, Timing
from costlab.support.errors import Failure
from costlab.support.notes import Note
from costlab.support.steps import BASELINE
from costlab.workers.pool import Executor

T = TypeVar("T")
R = TypeVar("R")

_FROM_THE_CACHE = Note("untimed", "code from the cache has no compile time; --no-cache measures it")


@dataclass
class Study:
    """All that is known about one row, as data. `rows.row_of` puts it into words."""

    name: str
    file: str
    chunk: int | None
    variant: str | None = None
    programs: tuple[Program, ...] = ()
    """The baseline and any variant. There are none if the work ended before that."""
    pipeline: str = ""
    size: int | None = None
    rewritten: Rewritten | None = None
    costed: Costed | None = None
    checked: Checked | None = None
    timing: Timing | None = None
    instructions: tuple[InstructionCount, ...] | None = None
    failure: Failure | None = None
    notes: tuple[Note, ...] = ()
    given: tuple[GivenInput, ...] | None = None
    expectation: Expectation | None = None
    backend: BackendName = "native"
    checked_on_one_thread: Checked | None = None
    """What `checked` was, before any threaded build had its say."""
    modules: tuple[IreeModule, ...] = ()
    """On IREE, these three take the place of `costed`."""
    iree_costs: tuple[Costs, ...] = ()
    iree_listing: Listing | None = None

    @property
    def listing(self) -> Listing | None:
        return self.costed.listing if self.costed else self.iree_listing

    @classmethod
    def of(cls, *programs: Program, variant: str | None = None) -> "Study":
        return cls(programs[0].name, programs[0].file, programs[0].chunk, variant, programs)

    @classmethod
    def failed(cls, source: Source, failure: Failure) -> "Study":
        """For a source that gave no program."""
        return cls(Path(source.file).stem, source.file, source.chunk, failure=failure)


def carry_out(
    studies: Sequence[Study],
    pipeline: Pipeline,
    arguments: Arguments,
    executor: Executor,
    options: Options,
) -> None:
    """Fills in studies that have one baseline."""

    def cost(some: Sequence[Study]) -> Sequence[Costed | Failure]:
        task = partial(remote.cost.cost, case_of(some, pipeline, arguments), not options.run)
        return surviving_aborts(executor, task)

    def check(some: Sequence[Study]) -> Sequence[Checked | Failure]:
        case = case_of(some, pipeline, arguments)
        task = partial(remote.run.check, case, *bufferized_of(some), options)
        return surviving_aborts(executor, task)

    def check_threads(some: Sequence[Study]) -> Sequence[Checked | Failure]:
        rows = [study.checked for study in some if study.checked]
        task = partial(remote.backends.check_threads, *bufferized_of(some), rows, options)
        return executor.run(task, alone=True)  # A race needs threads that really run at once.

    def watch_for_races(some: Sequence[Study]) -> Sequence[Checked | Failure]:
        rows = [study.checked for study in some if study.checked]
        return executor.call(remote.backends.watch_for_races, *bufferized_of(some), rows, options)

    def time(some: Sequence[Study]) -> Sequence[Timing]:
        assert some[0].checked
        task = partial(remote.backends.time, *bufferized_of(some), some[0].checked, options)
        return executor.run(task, alone=True)

    for study, costed in isolating_failures(cost, studies):
        if isinstance(costed, Failure):
            study.failure = costed
        else:
            study.costed = costed
    if not options.run:
        return
    for study, checked in isolating_failures(check, [each for each in studies if each.costed]):
        _take_check(study, checked)
        _count_calls(study, arguments, executor)
    for study, checked in isolating_failures(check_threads, _threadable(studies, options)):
        _take_threaded_check(study, checked)
    for study, checked in isolating_failures(watch_for_races, _watchable(studies, options)):
        _take_watched_check(study, checked)
    together: dict[Hashable, list[Study]] = {}
    for study in studies:
        if study.checked and study.checked.resets:
            together.setdefault(study.checked.harness, []).append(study)
    for group in together.values():
        for study, timing in isolating_failures(time, group):
            take_timing(study, timing)
    if timed := [study for study in studies if study.timing]:
        _time_pipeline(timed, case_of(timed, pipeline, arguments), executor)


def case_of(studies: Sequence[Study], pipeline: Pipeline, arguments: Arguments) -> Case:
    variants = tuple(variant for study in studies for variant in study.programs[1:])
    return Case(studies[0].programs[0], variants, pipeline, arguments)


def take_timing(study: Study, timing: Timing | Failure) -> None:
    if isinstance(timing, Failure):
        study.notes += (Note("untimed", f"not timed: {timing}", timing.step.variant),)
        return
    study.timing = timing
    sides = list(filter(None, (timing.program, timing.before, timing.after)))
    if any(side.compile_seconds is None for side in sides):
        study.notes += (_FROM_THE_CACHE,)
    if timing.threads > 1 and (serial := _what_stayed_serial(study, [s.parallel for s in sides])):
        study.notes += (Note("pipeline", serial),)


def _what_stayed_serial(study: Study, are_parallel: Sequence[bool]) -> str | None:
    if all(are_parallel):
        return None
    where = f' in "{"after" if are_parallel[0] else "before"}"' if any(are_parallel) else ""
    if study.backend == "iree":
        why = "IREE launches no kernel"
    elif study.checked and not study.checked.is_leak_free:
        why = "a call leaves memory for costlab to free"
    else:
        why = "the pipeline leaves no parallel loop without a reduction, nor a large linalg op"
    return f"nothing{where} was parallelized, as {why}; it ran on one thread"


def _time_pipeline(studies: Sequence[Study], case: Case, executor: Executor) -> None:
    """The other times stand if this fails."""
    with suppress(Failure):
        baseline, *variants = executor.run(partial(remote.cost.pipeline_seconds, case), alone=True)
        for number, study in enumerate(studies):
            assert study.timing
            seconds = (
                {"before": baseline, "after": variants[number]}
                if variants
                else {"program": baseline}
            )
            sides = {
                side: structs.replace(getattr(study.timing, side), pipeline_seconds=each)
                for side, each in seconds.items()
            }
            study.timing = structs.replace(study.timing, **sides)


def isolating_failures(
    ask: Callable[[Sequence[T]], Sequence[R | Failure]], variants: Sequence[T]
) -> list[tuple[T, R | Failure]]:
    """Each variant with its answer. One that takes the worker down takes no other with it."""
    try:
        return list(zip(variants, ask(variants), strict=True)) if variants else []
    except Failure as failure:
        if (number := failure.step.variant) == BASELINE:
            return [(variant, failure) for variant in variants]
        culprit = number - 1
        answers = isolating_failures(ask, [*variants[:culprit], *variants[number:]])
        answers.insert(culprit, (variants[culprit], failure))
        return answers


def bufferized_of(studies: Sequence[Study]) -> tuple[Bufferized, list[Bufferized]]:
    costed = [study.costed for study in studies if study.costed]
    return costed[0].before, [each.after for each in costed if each.after]


def _take_check(study: Study, checked: Checked | Failure) -> None:
    """A program that costlab declines to run was still measured. One that dies or hangs was not."""
    if not isinstance(checked, Failure):
        study.checked = study.checked_on_one_thread = checked
    elif checked.status in ("crashed", "timeout"):
        study.failure = checked
    else:
        study.notes += (Note("unchecked", f"not run: {checked}", checked.step.variant),)


def _threadable(studies: Sequence[Study], options: Options) -> list[Study]:
    """Those with a threaded build, of which every side has run to its end."""
    return [
        study
        for study in studies
        if options.threads > 1 and study.checked and study.checked.is_leak_free
        if study.checked.after or not study.programs[1:]
    ]


def _take_threaded_check(study: Study, checked: Checked | Failure) -> None:
    """Code that fails on several threads is not timed on them."""
    if not isinstance(checked, Failure):
        study.checked = checked
    elif study.checked:
        study.checked = replace(study.checked.unconfirmed(), resets=None)
        study.notes += (Note("untimed", f"not timed: {checked}", checked.step.variant),)


def _watchable(studies: Sequence[Study], options: Options) -> list[Study]:
    """Pairs whose parallel loops would otherwise only ever run in order."""
    return [
        study
        for study in studies
        if options.threads == 1 and study.checked and study.checked.is_leak_free
        if study.checked.after and study.checked.outputs != "differ"
        if study.costed and study.costed.after and study.costed.after.has_parallel_loops
    ]


def _take_watched_check(study: Study, checked: Checked | Failure) -> None:
    if isinstance(checked, Failure):
        said = f"parallel loops were not watched for races: {checked}"
        study.notes += (Note("check", said, checked.step.variant),)
    else:
        study.checked = study.checked_on_one_thread = checked


def _count_calls(study: Study, arguments: Arguments, executor: Executor) -> None:
    """A side that did not run to its end gets the costs that can be derived."""

    def counted(side: Bufferized, per_call: PerCall | None) -> Bufferized:
        with suppress(Failure):
            if per_call is None:
                return executor.call(remote.cost.derive, side, arguments)
        return replace(side, per_call=per_call)

    costed, checked = study.costed, study.checked
    assert costed
    study.costed = replace(
        costed,
        before=counted(costed.before, checked.before if checked else None),
        after=costed.after and counted(costed.after, checked.after if checked else None),
    )
