"""From the input to the IR on which costs are taken."""

from costlab.errors import Failure
from costlab.ir.bindings import Module, position
from costlab.ir.types import is_tensor
from costlab.ir.walk import descendants
from costlab.pipeline.deallocate import keep_manual_deallocation
from costlab.pipeline.model import Passes, Pipeline
from costlab.pipeline.steps import run_steps

# Afterwards `memref.alloc` is the only op that takes heap memory.
_ONE_WAY_TO_ALLOCATE = (
    Passes(
        "convert-bufferization-to-memref", when=("bufferization.clone", "bufferization.dealloc")
    ),
)


def bufferize(module: Module, pipeline: Pipeline, file: str) -> tuple[str, ...]:
    """Bufferize in place, and return notes for the user."""
    up_to_one_shot(module, pipeline, file)
    from_one_shot(module, pipeline, file)
    for op in descendants(module.operation):
        if any(is_tensor(result.type) for result in op.results):
            where = position(op.location)
            at = f"{file}:{where[0]}" if where else file
            raise Failure("unsupported", f"{at}: {op.name} is still on tensors after bufferization")
    return pipeline.notes


def up_to_one_shot(module: Module, pipeline: Pipeline, file: str) -> str | None:
    """Run the steps before `one-shot-bufferize`, and return that pass with its options."""
    keep_manual_deallocation(module, file)
    run_steps(module, pipeline.bufferize[: _one_shot_at(pipeline)], file)
    return str(pipeline.bufferize[_one_shot_at(pipeline)])


def from_one_shot(module: Module, pipeline: Pipeline, file: str) -> None:
    run_steps(module, pipeline.bufferize[_one_shot_at(pipeline) :] + _ONE_WAY_TO_ALLOCATE, file)


def _one_shot_at(pipeline: Pipeline) -> int:
    return [str(step).startswith("one-shot-bufferize") for step in pipeline.bufferize].index(True)
