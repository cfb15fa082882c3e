"""Running a pipeline's steps."""

from collections.abc import Iterable

from costlab.ir.bindings import Module, Operation
from costlab.ir.types import is_tensor
from costlab.ir.walk import descendants
from costlab.pipeline.model import Passes, Step
from costlab.pipeline.named import ELEMENTWISE_ON_TENSORS
from costlab.pipeline.passes import run_passes, run_transform


def run_steps(module: Module, steps: Iterable[Step], file: str) -> None:
    present: set[str] | None = None
    for step in steps:
        if step.when:
            present = features(module) if present is None else present
            if present.isdisjoint(step.when):
                continue
        if isinstance(step, Passes):
            run_passes(module, step.text, file)
        else:
            run_transform(module, step.text, step.purpose)
        present = None


def features(module: Module) -> set[str]:
    """The names of the ops and dialects in the module, and of other things that steps wait for."""
    found: set[str] = set()
    for op in descendants(module.operation):
        name = op.name
        found.add(name)
        if name.startswith(("arith.", "math.")) and _is_elementwise_on_tensors(op):
            found.add(ELEMENTWISE_ON_TENSORS)
    return found | {name.partition(".")[0] for name in found}


def _is_elementwise_on_tensors(op: Operation) -> bool:
    # The first operand decides, because a select between whole tensors bufferizes as it is.
    return len(op.operands) > 0 and is_tensor(op.operands[0].type)
