"""Where a program reads a tensor that nothing has written.

A run cannot be trusted to show it: bufferization may give such a tensor the buffer of another,
and the program then looks well defined. A tensor that is written piece by piece has its own
buffer, so a run does show any holes in that.
"""

from costlab.ir.bindings import Operation, Value
from costlab.ir.types import is_tensor
from costlab.ir.walk import body, descendants, has_uses

_VIEWS = ("tensor.cast", "tensor.collapse_shape", "tensor.expand_shape", "tensor.extract_slice")
_INSERTS = ("tensor.insert", "tensor.insert_slice", "vector.transfer_write")
_LOOPS = ("affine.for", "scf.for", "scf.forall")
_INTO_SECOND = ("bufferization.materialize_in_destination", "linalg.pack", "linalg.unpack")

Use = tuple[Operation, int]


def blank_reads(function: Operation) -> list[Use]:
    """Each op with the number of the operand that must not be blank."""
    return [
        use
        for op in descendants(function)
        if op.name in ("tensor.empty", "bufferization.alloc_tensor")
        and not any(is_tensor(value.type) for value in op.operands)
        for use in _reads(op.result)
    ]


def _reads(blank: Value) -> list[Use]:
    uses = [(use.owner.operation, use.operand_number) for use in blank.uses]
    is_overwritten = any(_overwrites(*use) for use in uses)
    reads = []
    for op, index in uses:
        if op.name in _VIEWS:
            reads += _reads(op.result)
        elif op.name in _LOOPS or (op.name in _INSERTS and index == 1):
            reads += [(op, index)] if is_overwritten else []
        elif op.name != "tensor.dim" and not _overwrites(op, index):
            reads.append((op, index))
    return reads


def _overwrites(op: Operation, index: int) -> bool:
    if op.name in _INTO_SECOND:
        return index == 1
    if not op.name.startswith("linalg.") or index < len(op.operands) - len(op.results):
        return False
    scalars = body(op).arguments if len(op.regions) else ()
    return index >= len(scalars) or not has_uses(scalars[index])
