"""Whether an op on buffers writes memory that it also reaches through another operand.

What it computes then depends on the order of its iterations, which tiling changes.
"""

from costlab.ir.bindings import Operation, Value
from costlab.ir.structured import indexing_maps
from costlab.ir.types import is_memref
from costlab.ir.walk import defining_op
from costlab.mlir import ir


def operands_may_overlap(op: Operation) -> bool:
    """Of a `linalg.generic`. Buffers that arrive as different block arguments count as apart."""
    operands = list(zip(op.operands, indexing_maps(op), strict=True))
    inputs = op.attributes["operandSegmentSizes"][0]
    for position, (written, indexing) in enumerate(operands[inputs:], inputs):
        for at, (other, other_indexing) in enumerate(operands[:position]):
            is_alike = other == written and other_indexing == indexing
            is_in_place = is_alike and at < inputs and indexing.is_permutation
            if not is_in_place and _roots(written) & _roots(other) and not _apart(written, other):
                return True
    return False


def _roots(value: Value) -> set[Value]:
    """The buffers of which it may be a view."""
    if not is_memref(value.type):
        return set()
    maker = defining_op(value)
    if maker is None or not maker.name.startswith(("memref.", "arith.select")):
        return {value}
    return {root for each in maker.operands for root in _roots(each)} or {value}


def _apart(one: Value, other: Value) -> bool:
    """Whether they are static slices of one buffer, with no index in common along some axis."""
    views = [op for op in map(defining_op, (one, other)) if op and op.name == "memref.subview"]
    if len(views) != 2 or views[0].operands[0] != views[1].operands[0]:
        return False
    return any(
        a and b and (a[-1] < b[0] or b[-1] < a[0])
        for a, b in zip(*map(_indices, views), strict=True)
    )


def _indices(view: Operation) -> list[range | None]:
    parts = (view.attributes[f"static_{part}"] for part in ("offsets", "sizes", "strides"))
    return [
        range(offset, offset + size * stride, stride)
        if stride > 0 and ir.ShapedType.get_dynamic_size() not in (offset, size)
        else None
        for offset, size, stride in zip(*parts, strict=True)
    ]
