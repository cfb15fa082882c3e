"""Lowering the torch dialect for the output check, with its folds kept from the program.

torch-mlir canonicalizes and decomposes as it lowers. If that made "before" into "after", a wrong
rewrite would agree with itself. Barriers keep each op from seeing its operands; what is still
rewritten, on the strength of one op alone, is recorded.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from costlab.ir import barriers
from costlab.ir.bindings import Module, Operation, clone, line_of
from costlab.ir.features import OpIndex
from costlab.ir.front_ends import builtin_type
from costlab.ir.histogram import name_of
from costlab.ir.passes import run_passes
from costlab.ir.types import is_float, is_tensor
from costlab.ir.walk import defining_op, descendants, has_uses, is_constant
from costlab.model.stages import OpAt
from costlab.pipeline.transforms.importing import torch
from costlab.support.errors import Failure

_COMPUTING = ("torch.aten.", "torch.prims.")


@dataclass(frozen=True)
class Folds:
    """What lowering did to a program that the check cannot look behind."""

    ops: tuple[OpAt, ...] = ()
    is_unguarded: bool = False
    """Whether it could only be lowered without barriers, so that anything may have been folded."""
    promises: tuple[OpAt, ...] = ()
    """Attributes that let a compiler assume more, and that lowering ignores."""

    def lacking_in(self, other: "Folds") -> list[OpAt]:
        return _extra(self.ops, other.ops)

    def promised_beyond(self, other: "Folds") -> list[OpAt]:
        return _extra(self.promises, other.promises)


def _extra(ops: tuple[OpAt, ...], others: tuple[OpAt, ...]) -> list[OpAt]:
    names = Counter(op.name for op in ops) - Counter(op.name for op in others)
    return [op for op in ops if op.name in names]


def lowered_as_written(module: Module) -> tuple[Module, Folds | None]:
    """StableHLO is left as it is, since its lowering folds nothing."""
    index = OpIndex(module)
    if not index.has(["torch"]):
        is_hlo = index.has(["stablehlo", "chlo"])
        return module, Folds(promises=tuple(_promises(module))) if is_hlo else None
    # Some ops are lowered only if they can see an operand, such as a constant axis or a shape.
    for floats_only in (False, True):
        try:
            return _behind_barriers(clone(module), floats_only)
        except Failure:
            continue
    torch.lower_onnx(module)
    folded = _folded(module)
    torch.lower(module)
    return module, Folds(folded, is_unguarded=True)


def _promises(module: Module) -> Iterator[OpAt]:
    def is_set(op: Operation, flag: str) -> bool:
        return flag in op.attributes and str(op.attributes[flag]) == "true"

    for op in descendants(module.operation):
        if op.name == "stablehlo.sort" and not is_set(op, "is_stable"):
            yield OpAt("is_stable = false", line_of(op))
        elif op.name in ("stablehlo.scatter", "stablehlo.gather", "stablehlo.dynamic_gather"):
            for flag in ("unique_indices", "indices_are_sorted"):
                if is_set(op, flag):
                    yield OpAt(f"{flag} = true", line_of(op))


def _behind_barriers(module: Module, floats_only: bool) -> tuple[Module, Folds]:
    barriers.erect(module, _data_operands(module, floats_only))
    torch.lower_onnx(module)
    folded = _folded(module)
    torch.lower_without_clean_up(module)
    barriers.remove(module)
    return module, Folds(folded)


def _data_operands(module: Module, floats_only: bool) -> Iterator[tuple[Operation, int]]:
    for op in descendants(module.operation):
        if not op.name.startswith((*_COMPUTING, "torch.operator", "torch.prim.ListConstruct")):
            continue
        is_onnx = name_of(op).startswith("onnx.")
        for position, value in enumerate(op.operands):
            type, source = builtin_type(value.type), defining_op(value)
            is_given = source and (is_constant(source) or name_of(source) == "onnx.Constant")
            # ONNX takes its axes, shapes and limits as tensors.
            is_data = is_float(type) and not (is_given and floats_only)
            if is_tensor(type) and (is_data or not (floats_only or (is_onnx and is_given))):
                yield op, position


def _folded(module: Module) -> tuple[OpAt, ...]:
    """The ops on tensors that are canonicalized or decomposed."""

    def computing(within: Module) -> Counter[OpAt]:
        return Counter(
            OpAt(op.name, line_of(op))
            for op in descendants(within.operation)
            if op.name.startswith(_COMPUTING)
            and any(is_tensor(builtin_type(each.type)) and has_uses(each) for each in op.results)
        )

    copy = clone(module)
    run_passes(copy, torch.TO_BACKEND_CONTRACT)
    return tuple((computing(module) - computing(copy)).elements())
