"""Where and how a pipeline makes one program of two."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from costlab.ir.bindings import Module
from costlab.ir.digest import digest
from costlab.ir.features import OpIndex
from costlab.ir.walk import descendants, is_constant
from costlab.model.pipeline import Pipeline
from costlab.model.program import Program
from costlab.pipeline.bufferize import steps_on_tensors
from costlab.pipeline.steps import run_step
from costlab.results.attribution import Meeting


class Stage(NamedTuple):
    """A program after a step."""

    step: str
    digest: str
    ops: Counter[str]


def is_cleaned_by_lowering(program: Program) -> bool:
    """torch-mlir canonicalizes on the way to linalg, under any pipeline."""
    return any(name.startswith(("torch.", "onnx.")) for name in program.op_histogram)


def course(module: Module, entry: str, pipeline: Pipeline) -> list[Stage]:
    """As it is given, and after each step up to bufferization."""

    def stage(step: str) -> Stage:
        names = (op.name for op in descendants(module.operation) if not is_constant(op))
        return Stage(step, digest(module, entry), Counter(names))

    stages = [stage("")]
    for step in steps_on_tensors(pipeline):
        if not step.when or OpIndex(module).has(step.when):
            run_step(module, step)
            stages.append(stage(step.name))
        else:
            stages.append(stages[-1]._replace(step=step.name))
    return stages


def meeting(before: Sequence[Stage], after: Sequence[Stage]) -> Meeting | None:
    """None if they are one program from the start, or not before bufferization."""
    for (old, new), (common, other) in pairwise(zip(before, after, strict=True)):
        if old.digest != new.digest and common.digest == other.digest:
            if _is_like(common, new, old):
                return Meeting(step=common.step, how="applies")
            return Meeting(
                step=common.step, how="undoes" if _is_like(common, old, new) else "merges"
            )
    return None


def _is_like(common: Stage, one: Stage, other: Stage) -> bool:
    """Whether it is `one` in all that told the two apart. The step may have done more besides."""
    if common.digest in (one.digest, other.digest):
        return common.digest == one.digest
    telling = (one.ops - other.ops) + (other.ops - one.ops)
    return bool(telling) and all(common.ops[name] == one.ops[name] for name in telling)
