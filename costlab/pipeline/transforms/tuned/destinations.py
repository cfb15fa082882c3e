"""Letting elementwise ops work in place, as upstream's fusion gives each a new destination."""

from costlab.ir.bindings import Module, Operation, Value
from costlab.ir.structured import indexing_maps
from costlab.ir.walk import defining_op, share_a_block
from costlab.pipeline.transforms.tuned import generics

_RESHAPES = ("tensor.collapse_shape", "tensor.expand_shape")
_WRITERS = ("linalg.", "tensor.concat", "tensor.pad", "scf.for")


def overwrite_dead_inputs(module: Module) -> None:
    for op in generics.generics_in(module):
        *inputs, destination = op.operands
        maker, maps = defining_op(destination), indexing_maps(op)
        if len(op.results) != 1 or not maker or maker.name != "tensor.empty":
            continue
        for value, indexing in zip(inputs, maps, strict=False):
            is_alike = value.type == destination.type and indexing == maps[-1]
            if is_alike and indexing.is_permutation and _is_dead_after(value, op):
                op.operands[len(inputs)] = value
                break


def _is_dead_after(value: Value, op: Operation) -> bool:
    """Whether it is a temporary of the op alone, or a slice that the op's result replaces."""
    maker = defining_op(value)
    if not maker or not share_a_block(maker, op) or _readers(value) != [op]:
        return False
    if maker.name in _RESHAPES:
        return _is_dead_after(maker.operands[0], maker)
    if maker.name == "tensor.extract_slice":
        written = list(map(_slice_written_by, _readers(op.results[0])))
        return written == [_slice_of(maker, 0)] or _is_dead_after(maker.operands[0], maker)
    return bool(maker.name.startswith(_WRITERS))


def _readers(value: Value) -> list[Operation]:
    users = (use.owner.operation for use in value.uses)
    return [user for user in users if user.name != "tensor.dim"]


def _slice_written_by(op: Operation) -> list[object] | None:
    return _slice_of(op, 1) if op.name == "tensor.insert_slice" else None


def _slice_of(op: Operation, whole: int) -> list[object]:
    static = (op.attributes[f"static_{part}"] for part in ("offsets", "sizes", "strides"))
    return [*map(str, static), *list(op.operands)[whole:]]
