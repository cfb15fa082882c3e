"""Which ops a pipeline fuses, vectorizes and bufferizes in place.

Passes do not say, but they hand locations on, so the IR on either side of a step does.
"""

from collections import Counter
from collections.abc import Callable, Iterable

from costlab.ir import vectors
from costlab.ir.bindings import Attribute, Module, Operation
from costlab.ir.origins import nearest_line
from costlab.ir.types import is_tensor
from costlab.ir.walk import descendants, has_uses
from costlab.model.pipeline import Pipeline, PipelineStep
from costlab.model.stages import OpAt
from costlab.pipeline.steps import run_step
from costlab.results.attribution import OptimizationKind

_FUSIBLE_LOOPS = ("affine.for", "scf.parallel")
_NEW_TENSORS = ("tensor.empty", "bufferization.alloc_tensor")
_WRITING = (
    *("linalg.", "tensor.insert", "tensor.parallel_insert_slice", "vector.transfer_write"),
    "bufferization.materialize_in_destination",
)


class Optimizations:
    """Runs a pipeline's steps, and watches what they do."""

    def __init__(self, module: Module, pipeline: Pipeline) -> None:
        self._ops: dict[OptimizationKind, list[OpAt]] = {}
        self._vectors_already = _places(_vector_writes(module))
        if any(map(_fuses, pipeline.bufferize)):
            self._ops["fused"] = []
        if any("vectorize" in step.name for step in pipeline.bufferize):
            self._ops["vectorized"] = []

    def run_step(self, module: Module, step: PipelineStep) -> None:
        if _fuses(step):
            self._ops["fused"] += _fused_by(step, module)
        elif step.name == "one-shot-bufferize":
            self._ops["in-place"] = _in_place_after(step, module)
        else:
            run_step(module, step)

    def found(
        self, module: Module, written_as: Callable[[OpAt], OpAt]
    ) -> dict[OptimizationKind, list[OpAt]]:
        """Once the steps have run. Each op of the input counts once, however it was split."""
        made = (
            op for op in _vector_writes(module) if op.location.attr not in self._vectors_already
        )
        if vectorized := list(map(_at, made)):
            self._ops["vectorized"] = vectorized
        return {kind: list(dict.fromkeys(map(written_as, ops))) for kind, ops in self._ops.items()}


def _fuses(step: PipelineStep) -> bool:
    return "fuse" in step.name or "fusion" in step.name


def _fused_by(step: PipelineStep, module: Module) -> list[OpAt]:
    def fusible() -> list[Operation]:
        ops = descendants(module.operation)
        return [
            op
            for op in ops
            if (op.name in _FUSIBLE_LOOPS or (op.name.startswith("linalg.") and len(op.regions)))
            and (not len(op.results) or any(map(has_uses, op.results)))
        ]

    ops = fusible()
    before, names = _places(ops), {op.location.attr: _at(op) for op in ops}
    run_step(module, step)
    return [names[place] for place in before - _places(fusible())]


def _in_place_after(one_shot: PipelineStep, module: Module) -> list[OpAt]:
    """An op that goes out of place leaves an allocation at its location."""
    ops = descendants(module.operation)
    writers = {
        op.location.attr: _at(op)
        for op in ops
        if op.name.startswith(_WRITING) and any(is_tensor(value.type) for value in op.operands)
    }
    asked_for = _places(op for op in ops if op.name in _NEW_TENSORS and has_uses(op.result))
    run_step(module, one_shot)
    allocated = _places(op for op in descendants(module.operation) if op.name == "memref.alloc")
    return [op for place, op in writers.items() if allocated[place] <= asked_for[place]]


def _vector_writes(module: Module) -> list[Operation]:
    return [op for op in descendants(module.operation) if op.name in vectors.WRITES]


def _places(ops: Iterable[Operation]) -> Counter[Attribute]:
    return Counter(op.location.attr for op in ops)


def _at(op: Operation) -> OpAt:
    return OpAt(op.name, nearest_line(op))
