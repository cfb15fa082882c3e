"""Upstream's elementwise fusion, kept from computing anything more often than before."""

from collections.abc import Iterator

from costlab.ir import barriers
from costlab.ir.bindings import Module, Operation, Value
from costlab.ir.passes import run_passes
from costlab.ir.structured import indexing_maps
from costlab.ir.types import is_tensor
from costlab.ir.walk import children, defining_op, descendants, share_a_block
from costlab.pipeline.transforms.loops import loops_of

_RESHAPES = ("tensor.collapse_shape", "tensor.expand_shape", "tensor.cast")


def fuse_without_recomputing(module: Module) -> None:
    """The pass takes no options, so what it must leave alone is hidden from it."""
    reread = [each for op in descendants(module.operation) for each in _reread_operands(op)]
    barriers.erect(module, [(op, at) for op, at in reread if _is_computed(op.operands[at])])
    run_passes(module, "linalg-fuse-elementwise-ops")
    barriers.remove(module)


def _reread_operands(op: Operation) -> Iterator[tuple[Operation, int]]:
    """Those of whose elements the op reads some more than once."""
    if op.name in _RESHAPES and _is_outside_loop(op.operands[0], op):
        yield op, 0
    if not (maps := indexing_maps(op)):
        return
    looping = {loop.name for loop in loops_of(op) if loop.extent != 1}
    for position, indexing in enumerate(maps[: len(maps) - len(op.results)]):
        operand, is_repeated = op.operands[position], looping - set(map(str, indexing.results))
        if is_tensor(operand.type) and (is_repeated or _is_outside_loop(operand, op)):
            yield op, position


def _is_outside_loop(value: Value, user: Operation) -> bool:
    """Whether the user may run more often than the op that makes the value."""
    if (maker := defining_op(value)) is None:
        return False
    while not share_a_block(user, maker) and user.parent.name == "scf.if":
        user = user.parent
    return not share_a_block(user, maker)


def _is_computed(value: Value) -> bool:
    """Whether fusion could take in arithmetic with it, and not only a rearrangement."""
    while (op := defining_op(value)) and op.name in _RESHAPES:
        value = op.operands[0]
    if op is None or op.name != "linalg.generic":
        return False
    inputs = list(op.operands)[: -len(op.results)]
    return len(list(children(op))) > 1 or any(map(_is_computed, inputs))
