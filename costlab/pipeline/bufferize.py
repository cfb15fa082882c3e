"""From the input to the IR on which costs are taken."""

import time
from dataclasses import replace

from costlab.ir import remedies
from costlab.ir.bindings import Module, clone, line_of
from costlab.ir.features import OpIndex
from costlab.model.pipeline import TENSORS, Pipeline, PipelineStep
from costlab.pipeline.deallocate import keep_manual_deallocation
from costlab.pipeline.leftovers import LoweringTracker
from costlab.pipeline.lower import for_the_host
from costlab.pipeline.spec.common import FINISH, ONE_WAY_TO_ALLOCATE, PREPARE
from costlab.pipeline.steps import StepRunner, run_step, run_steps
from costlab.support.errors import Failure
from costlab.support.notes import collect_notes, note
from costlab.support.positions import place


def run_bufferization(module: Module, pipeline: Pipeline, run: StepRunner = run_step) -> None:
    keep_manual_deallocation(module)
    note("pipeline", *pipeline.notes)
    if not pipeline.is_users:
        run_steps(module, pipeline.bufferize, run=run)
        _settle(module)
        return

    tracker = LoweringTracker(module)
    tracker.run(module, pipeline.bufferize, run)
    _settle(module)
    failures = []
    # Unless it is all about tensors, rehearse on a copy: what is really lowered also holds
    # costlab's instruments, and the explanation is wanted even if nothing is to run.
    if pipeline.lower or not pipeline.bufferize[-1].added:
        finish = [replace(step, added=True) for step in (PREPARE[0], *FINISH)]
        host = [replace(step, added=True) for step in for_the_host(module)]
        try:
            with collect_notes():
                tracker.run(clone(module), [*host, *pipeline.lower, *finish])
        except Failure as failure:
            failures.append(str(failure))
    note("pipeline", *tracker.notes(), *failures)


def seconds_to_bufferize(module: Module, pipeline: Pipeline) -> float:
    """The time in its steps, without costlab's looks at the IR between them."""
    times = []

    def timed(module: Module, step: PipelineStep) -> None:
        start = time.perf_counter()
        run_step(module, step)
        times.append(time.perf_counter() - start)

    keep_manual_deallocation(module)
    run_steps(module, pipeline.bufferize, run=timed)
    return sum(times)


def up_to_one_shot(module: Module, pipeline: Pipeline) -> str:
    """The first half of `run_bufferization`. Returns the pass that is next, with its options."""
    keep_manual_deallocation(module)
    run_steps(module, steps_on_tensors(pipeline))
    return str(pipeline.bufferize[_one_shot_at(pipeline)])


def from_one_shot(module: Module, pipeline: Pipeline) -> None:
    """The second half of `run_bufferization`."""
    run_steps(module, pipeline.bufferize[_one_shot_at(pipeline) :])
    _settle(module)


def steps_on_tensors(pipeline: Pipeline) -> tuple[PipelineStep, ...]:
    return pipeline.bufferize[: _one_shot_at(pipeline)]


def _one_shot_at(pipeline: Pipeline) -> int:
    return [step.name for step in pipeline.bufferize].index("one-shot-bufferize")


def _settle(module: Module) -> None:
    index = OpIndex(module)
    # Whatever stays on tensors meets the buffers through a cast from this dialect.
    if index.has(["bufferization.to_tensor", "bufferization.to_buffer", "tensor", "tosa"]):
        casts = ("bufferization.", "builtin.")
        left = sorted(index.matching([TENSORS]), key=lambda op: op.name.startswith(casts))
        if left:
            name, at = left[0].name, place(line_of(left[0]))
            problem = f"{at}: {name} is still on tensors after bufferization"
            raise Failure("unsupported", f"{problem}; {remedies.for_tensors(name)}")
    run_steps(module, [ONE_WAY_TO_ALLOCATE], index)
