"""From the input to the IR on which costs are taken."""

from dataclasses import replace

from costlab.ir import remedies
from costlab.ir.bindings import Module, clone, position
from costlab.ir.features import Contents
from costlab.model.pipeline import Pipeline
from costlab.pipeline.deallocate import keep_manual_deallocation
from costlab.pipeline.leftovers import Witness
from costlab.pipeline.spec.common import FINISH, ONE_WAY_TO_ALLOCATE, PREPARE, TENSORS
from costlab.pipeline.steps import run_steps
from costlab.support.errors import Failure


def bufferize(module: Module, pipeline: Pipeline, file: str) -> tuple[str, ...]:
    """Bufferize in place, and return notes for the user."""
    keep_manual_deallocation(module, file)
    if not pipeline.is_users:
        return pipeline.notes + run_steps(module, pipeline.bufferize, file) + _settle(module, file)

    witness = Witness(module, file)
    notes = witness.run(module, pipeline.bufferize) + _settle(module, file)
    if not pipeline.lower and pipeline.bufferize[-1].added:
        return pipeline.notes + witness.notes() + notes  # It is all about tensors.
    # A rehearsal on a copy, because what is really lowered also holds costlab's instruments,
    # and because the explanation is wanted even if nothing is to run.
    finish = [replace(step, added=True) for step in (PREPARE[0], *FINISH)]
    try:
        witness.run(clone(module), [*pipeline.lower, *finish])
    except Failure as failure:
        notes += (str(failure),)
    return pipeline.notes + witness.notes() + notes


def up_to_one_shot(module: Module, pipeline: Pipeline, file: str) -> str:
    """The first half of `bufferize`. Returns the pass that is next, with its options."""
    keep_manual_deallocation(module, file)
    run_steps(module, pipeline.bufferize[: _one_shot_at(pipeline)], file)
    return str(pipeline.bufferize[_one_shot_at(pipeline)])


def from_one_shot(module: Module, pipeline: Pipeline, file: str) -> None:
    """The second half of `bufferize`."""
    run_steps(module, pipeline.bufferize[_one_shot_at(pipeline) :], file)
    _settle(module, file)


def _one_shot_at(pipeline: Pipeline) -> int:
    return [step.name for step in pipeline.bufferize].index("one-shot-bufferize")


def _settle(module: Module, file: str) -> tuple[str, ...]:
    contents = Contents(module)
    # Whatever stays on tensors meets the buffers through a cast from this dialect.
    if contents.has(["bufferization.to_tensor", "bufferization.to_buffer", "tensor", "tosa"]):
        left = sorted(contents.matching([TENSORS]), key=lambda op: "bufferization." in op.name)
        if left:
            name, where = left[0].name, position(left[0].location)
            at = f"{file}:{where[0]}" if where else file
            raise Failure(
                "unsupported",
                f"{at}: {name} is still on tensors after bufferization; "
                f"{remedies.for_tensors(name)}",
            )
    return run_steps(module, [ONE_WAY_TO_ALLOCATE], file, contents)
