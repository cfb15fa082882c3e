"""The ops that read or write part of a tensor or buffer, and the bounds of their indices."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from costlab.ir.bindings import Operation, Value
from costlab.ir.types import shape_of
from costlab.ir.walk import segments
from costlab.mlir import ir

SLICES = ("tensor.extract_slice", "memref.subview")
READS = frozenset(
    {
        *("tensor.extract", "tensor.extract_slice", "tensor.gather", "memref.load", "affine.load"),
        *("vector.transfer_read", "vector.load", "vector.maskedload", "vector.gather"),
    }
)
"""Of their first operand."""
WRITES = frozenset(
    {
        *("tensor.insert", "tensor.insert_slice", "tensor.parallel_insert_slice", "tensor.scatter"),
        *("memref.store", "affine.store", "vector.transfer_write", "vector.store"),
    }
)
"""Of their first operand into their second."""


class Index(NamedTuple):
    value: Value
    axis: int
    limit: int | None
    """It must be below this. None if the axis is dynamic."""


def indices_of(op: Operation) -> Iterator[Index]:
    """Those that are used as they are, with no affine map."""
    operands, at = list(op.operands), int(op.name in WRITES)
    shape = shape_of(operands[at].type)
    if not shape or op.name.startswith("affine."):
        return
    if "static_offsets" in op.attributes:
        offsets, dynamic = iter(segments(op, operands)[at + 1]), ir.ShapedType.get_dynamic_size()
        slices = zip(op.attributes["static_offsets"], op.attributes["static_sizes"], strict=True)
        for axis, (offset, length) in enumerate(slices):
            if offset == dynamic:
                size = shape[axis]
                yield Index(next(offsets), axis, size and size - max(length, 1) + 1)
    elif op.name in ("tensor.gather", "tensor.scatter"):
        for axis in op.attributes[f"{op.name.removeprefix('tensor.')}_dims"]:
            yield Index(operands[-1], axis, shape[axis])
    elif op.name == "vector.gather":  # Its offsets run on into the following rows.
        yield Index(operands[1 + len(shape)], 0, math.prod(size or 0 for size in shape) or None)
    else:
        for axis, size in enumerate(shape):
            yield Index(operands[at + 1 + axis], axis, size)
