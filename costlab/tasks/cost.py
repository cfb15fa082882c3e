"""What is known of a case without running it."""

import dataclasses
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TypeVar

from msgspec.structs import replace

from costlab.cost.attribution.matching import needs_explaining
from costlab.ir import listing
from costlab.ir.aborts import rehearsing
from costlab.ir.bindings import from_bytecode, own_context, without_op_classes
from costlab.model.case import Arguments, Case
from costlab.model.program import Program
from costlab.model.stages import Bufferized, Costed, Trace
from costlab.pipeline.meeting import is_cleaned_by_lowering
from costlab.pipeline.spec.named import is_optimizing
from costlab.results.attribution import Meeting
from costlab.results.records import Listing
from costlab.support.errors import Failure
from costlab.support.steps import working_on
from costlab.tasks import stages
from costlab.tasks.variants import for_each_variant

T = TypeVar("T")


@without_op_classes()
def cost(case: Case, derive: bool) -> Sequence[Costed | Failure]:
    """An answer for each row."""
    before = _Side(case.baseline, case, derive)
    if not case.variants:
        return [Costed(before.against(()), None, Listing(program=before.snapshot))]
    return for_each_variant(
        lambda each: _pair(before, _Side(each, case, derive, before.bufferized)), case.variants
    )


@without_op_classes()
def derive(program: Bufferized, arguments: Arguments) -> Bufferized:
    return stages.derive(program, arguments)


@without_op_classes()
def pipeline_seconds(case: Case) -> list[float]:
    """For the baseline, and then each variant."""
    seconds = []
    for number, program in enumerate((case.baseline, *case.variants)):
        with working_on(number):
            seconds.append(stages.pipeline_seconds(program, case.pipeline))
    return seconds


def rehearsed(task: Callable[[], T]) -> T:
    """Another task, in which a pass that would abort raises `Failure`."""
    with rehearsing():
        return task()


def dump(program: Program, bufferized: Bufferized) -> dict[str, str]:
    """The IR after each stage, for as many stages as succeed."""
    from costlab.native.compile import lowering_stages  # Static work does without NumPy.

    with own_context():
        texts = {"input": str(from_bytecode(program.bytecode))}
    with own_context(), suppress(Failure):
        for name, module in lowering_stages(bufferized):
            texts[name] = str(module)
    return texts


class _Side:
    def __init__(
        self, program: Program, case: Case, derive: bool, baseline: Bufferized | None = None
    ) -> None:
        arguments = case.arguments if derive else None
        bufferized = stages.bufferize(
            program, case.pipeline, arguments, listed=True, baseline=baseline
        )
        self.bufferized, self.texts = dataclasses.replace(bufferized, texts=()), bufferized.texts
        self.snapshot = replace(listing.snapshot(*self.texts), digest=program.digest)
        self.program = program

    def against(self, others: Sequence[Trace]) -> Bufferized:
        """With reasons for any site that the other side may lack."""
        needs_reasons = needs_explaining(self.bufferized.traces, others)
        return self._with_reasons if needs_reasons else self.bufferized

    @cached_property
    def _with_reasons(self) -> Bufferized:
        return stages.with_reasons(self.bufferized, self.program)


def _pair(before: _Side, after: _Side) -> Costed:
    tensor_diff, buffer_diff = map(listing.diff, before.texts, after.texts)
    ir = Listing(
        before=before.snapshot,
        after=after.snapshot,
        tensor_diff=tensor_diff,
        buffer_diff=buffer_diff,
        same_buffers=not buffer_diff and stages.are_alike(before.bufferized, after.bufferized),
    )
    old, new = before.bufferized.traces, after.bufferized.traces
    return Costed(before.against(new), after.against(old), ir, _meeting(before, after))


def _meeting(before: _Side, after: _Side) -> Meeting | None:
    pipeline = before.bufferized.pipeline
    old, new = (side.bufferized.static_costs.buffer_op_histogram for side in (before, after))
    if old != new or not (is_optimizing(pipeline) or is_cleaned_by_lowering(before.program)):
        return None
    return stages.meeting_of(before.program, after.program, pipeline)
