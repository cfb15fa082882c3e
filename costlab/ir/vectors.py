"""Which memory a vector op touches."""

from dataclasses import dataclass

from costlab.ir.affine import dimension_of
from costlab.ir.bindings import Operation, Value
from costlab.ir.types import is_memref
from costlab.mlir import ir

READS = frozenset(
    {f"vector.{op}" for op in ("load", "transfer_read", "maskedload", "gather", "expandload")}
)
WRITES = frozenset(
    {
        f"vector.{op}"
        for op in ("store", "transfer_write", "maskedstore", "scatter", "compressstore")
    }
)


@dataclass(frozen=True)
class Span:
    """Consecutive elements along one axis of the memref."""

    axis: int
    length: int
    clipped: bool
    """Whether lanes past the end are skipped. If not, they must not exist."""


@dataclass(frozen=True)
class Access:
    memref: Value
    indices: list[Value]
    vector: Value
    spans: list[Span]
    """One for each dimension of the vector that is not a broadcast."""
    mask: Value | None
    offsets: Value | None
    """Of a gather or a scatter."""


def access_of(op: Operation) -> Access:
    operands = list(op.operands)
    start = next(position for position, operand in enumerate(operands) if is_memref(operand.type))
    memref, rank = operands[start], operands[start].type.rank
    indices, rest = operands[start + 1 : start + 1 + rank], operands[start + 1 + rank :]
    vector = op.results[0] if op.name in READS else operands[0 if start else -1]

    offsets = rest.pop(0) if op.name in ("vector.gather", "vector.scatter") else None
    if op.name == "vector.transfer_read":
        rest.pop(0)  # The padding.
    wrapper = op.parent
    mask = rest[0] if rest else wrapper.operands[0] if wrapper.name == "vector.mask" else None

    shape = vector.type.shape
    if isinstance(memref.type.element_type, ir.VectorType):
        return Access(memref, indices, vector, [], mask, offsets)
    if "permutation_map" in op.attributes:
        axes = [dimension_of(result) for result in op.attributes["permutation_map"].value.results]
        inside = op.attributes["in_bounds"] if "in_bounds" in op.attributes else [None] * len(axes)
        clipped = [flag is None or not ir.BoolAttr(flag).value for flag in inside]
    else:
        axes, clipped = list(range(max(rank - len(shape), 0), rank)), [False] * len(shape)
    dimensions = zip(axes, shape, clipped, strict=False)
    spans = [Span(axis, length, clips) for axis, length, clips in dimensions if axis is not None]
    return Access(memref, indices, vector, spans, mask, offsets)
