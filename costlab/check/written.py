"""A program as it is written: bufferized with nothing folded. Its outputs are the reference."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from costlab.check.importing import Folds, lowered_as_written
from costlab.ir import barriers
from costlab.ir.bindings import (
    Module,
    Operation,
    Value,
    from_bytecode,
    line_of,
    own_context,
    to_bytecode,
)
from costlab.ir.features import OpIndex
from costlab.ir.types import is_tensor
from costlab.ir.walk import body, descendants, has_uses
from costlab.mlir import ir
from costlab.model.pipeline import ELEMENTWISE_ON_TENSORS, Passes
from costlab.model.program import Program
from costlab.model.stages import Bufferized
from costlab.native.instruments.probes import is_probed
from costlab.pipeline.bufferize import run_bufferization
from costlab.pipeline.spec.common import ONE_SHOT, ONE_SHOT_OPTIONS, TO_LINALG
from costlab.pipeline.spec.named import PLAIN
from costlab.pipeline.steps import run_steps
from costlab.support.notes import collect_notes

_NEVER_IN_PLACE = Passes(f"one-shot-bufferize{{{ONE_SHOT_OPTIONS} copy-before-write}}")
# A program that frees nothing else must still not use a buffer that it has outgrown.
_REALLOC_FREES = Passes("expand-realloc{emit-deallocs=true}", when=("memref.realloc",))
_VIEWS = ("tensor.extract_slice", "tensor.expand_shape", "tensor.collapse_shape", "tensor.cast")
# Most TOSA ops need to see that their later operands are constants.
_TOSA_DATA_OPERANDS = {"tosa.select": 3} | {
    f"tosa.{op}": 2
    for op in (
        "add",
        "sub",
        "mul",
        "intdiv",
        "pow",
        "maximum",
        "minimum",
        "equal",
        "greater",
        "greater_equal",
    )
}


@dataclass(frozen=True)
class Written:
    """A program in upstream's core dialects. No two ops that a probe may watch share a position."""

    program: Program
    bytecode: bytes
    folds: Folds | None = None
    """For a program that was in a front end's dialect."""

    @classmethod
    def of(cls, program: Program) -> "Written":
        with own_context(), collect_notes():
            module, folds = lowered_as_written(from_bytecode(program.guarded or program.bytecode))
            barriers.erect(module, _folded_by_conversions(module))
            run_steps(module, (*TO_LINALG, _REALLOC_FREES))
            barriers.remove(module)
            _unshare_empty_tensors(module)
            _tell_ops_apart(module)
            return cls(program, to_bytecode(module), folds)

    def bufferized(self, costed: Bufferized, in_place: bool = True) -> Bufferized:
        """`costed` is what the pipeline made of the same program."""
        pipeline = replace(PLAIN, bufferize=(ONE_SHOT if in_place else _NEVER_IN_PLACE,))
        with own_context(), collect_notes():
            module = from_bytecode(self.bytecode)
            run_bufferization(module, pipeline)
            bytecode = to_bytecode(module)
        return replace(costed, bytecode=bytecode, pipeline=pipeline, is_as_written=True)


def _folded_by_conversions(module: Module) -> Iterator[tuple[Operation, int]]:
    for op in list(OpIndex(module).matching(["tosa", ELEMENTWISE_ON_TENSORS])):
        count = _TOSA_DATA_OPERANDS.get(op.name, 1) if op.name.startswith("tosa.") else None
        if not len(op.regions) and op.name != "tosa.yield":
            data = enumerate(list(op.operands)[:count])
            yield from ((op, position) for position, value in data if is_tensor(value.type))


def _unshare_empty_tensors(module: Module) -> None:
    """Or one use would read what another has written in place, and that would look defined."""
    for op in descendants(module.operation):
        if op.name == "tensor.empty" and _may_be_read(op.result):
            _give_each_use_its_own(op)


def _may_be_read(value: Value) -> bool:
    for use in value.uses:
        user, position = use.owner.operation, use.operand_number
        if user.name in _VIEWS:
            is_read = _may_be_read(user.result)
        elif user.name.startswith("linalg.") and len(user.regions):
            arguments = list(body(user).arguments)
            is_read = position < len(arguments) and has_uses(arguments[position])
        else:
            is_read = user.name != "tensor.dim"
        if is_read:
            return True
    return False


def _give_each_use_its_own(op: Operation) -> None:
    for view in {
        use.owner.operation for use in op.result.uses if use.owner.operation.name in _VIEWS
    }:
        _give_each_use_its_own(view)
    uses = [(use.owner.operation, use.operand_number) for use in op.result.uses]
    for user, position in [use for use in uses if use[0].name != "tensor.dim"][1:]:
        user.operands[position] = op.clone(ir.InsertionPoint(op)).result


def _tell_ops_apart(module: Module) -> None:
    """Each keeps its line, and gets a number for its column."""
    if ir.Operation.location.fset:  # Older bindings cannot move an op.
        for number, op in enumerate(filter(is_probed, descendants(module.operation)), 1):
            op.location = ir.Location.file("-", line_of(op) or 0, number)
