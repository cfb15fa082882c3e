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
from costlab.model.options import Options
from costlab.model.pipeline import Pipeline
from costlab.model.program import Program
from costlab.model.source import Source
from costlab.model.stages import Bufferized, Checked, Costed, PerCall, Rewritten
from costlab.results.attribution import InstructionCount
from costlab.results.records import Expectation, GivenInput, Timing
from costlab.support.errors import Failure
from costlab.support.notes import Note
from costlab.support.steps import BASELINE
from costlab.workers.pool import Executor

T = TypeVar("T")
R = TypeVar("R")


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

    def case_of(some: Sequence[Study]) -> Case:
        variants = tuple(variant for study in some for variant in study.programs[1:])
        return Case(some[0].programs[0], variants, pipeline, arguments)

    def cost(some: Sequence[Study]) -> Sequence[Costed | Failure]:
        return surviving_aborts(executor, partial(remote.cost.cost, case_of(some), not options.run))

    def check(some: Sequence[Study]) -> Sequence[Checked | Failure]:
        task = partial(remote.run.check, case_of(some), *_bufferized(some), options)
        return surviving_aborts(executor, task)

    def time(some: Sequence[Study]) -> Sequence[Timing]:
        assert some[0].checked
        task = partial(remote.run.time, *_bufferized(some), some[0].checked, options)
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
    together: dict[Hashable, list[Study]] = {}
    for study in studies:
        if study.checked and study.checked.resets:
            together.setdefault(study.checked.harness, []).append(study)
    for group in together.values():
        for study, timing in isolating_failures(time, group):
            if isinstance(timing, Failure):
                study.notes += (Note("untimed", f"not timed: {timing}", timing.step.variant),)
            else:
                study.timing = timing
                study.notes += _notes_on(timing)
    if timed := [study for study in studies if study.timing]:
        _time_pipeline(timed, case_of(timed), executor)


def _notes_on(timing: Timing) -> tuple[Note, ...]:
    sides = filter(None, (timing.program, timing.before, timing.after))
    if all(side.compile_seconds is not None for side in sides):
        return ()
    return (Note("untimed", "code from the cache has no compile time; --no-cache measures it"),)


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


def _bufferized(studies: Sequence[Study]) -> tuple[Bufferized, list[Bufferized]]:
    costed = [study.costed for study in studies if study.costed]
    return costed[0].before, [each.after for each in costed if each.after]


def _take_check(study: Study, checked: Checked | Failure) -> None:
    """A program that costlab declines to run was still measured. One that dies or hangs was not."""
    if not isinstance(checked, Failure):
        study.checked = checked
    elif checked.status in ("crashed", "timeout"):
        study.failure = checked
    else:
        study.notes += (Note("unchecked", f"not run: {checked}", checked.step.variant),)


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
