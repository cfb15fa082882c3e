"""What the dataflow graph needs to know about single ops and constants."""

import numpy as np

from costlab.ir.affine import dimension_of
from costlab.ir.bindings import Attribute, Operation, Value
from costlab.ir.dependence import COUNTED_LOOPS
from costlab.ir.walk import defining_op, number_in
from costlab.mlir import ir
from costlab.runtime.uses.accesses import READS, WRITES
from costlab.runtime.uses.nodes import Span

KEEP_ELEMENTS = frozenset(
    {
        *(f"arith.{op}" for op in ("extf", "truncf", "extsi", "extui", "trunci", "index_cast")),
        *("arith.index_castui", "index.casts", "index.castu", "builtin.unrealized_conversion_cast"),
        *(f"tensor.{op}" for op in ("cast", "expand_shape", "collapse_shape", "reshape", "splat")),
        *(f"memref.{op}" for op in ("cast", "expand_shape", "collapse_shape", "reshape")),
        *("memref.transpose", "memref.reinterpret_cast", "memref.memory_space_cast"),
        *(f"vector.{op}" for op in ("broadcast", "shape_cast", "transpose", "extract")),
        *(f"bufferization.{op}" for op in ("to_tensor", "to_buffer", "materialize_in_destination")),
        *("vector.extract_strided_slice", "linalg.pack", "linalg.unpack", "tensor.pad"),
    }
)
JOIN_ELEMENTS = ("tensor.concat", "tensor.from_elements", "vector.from_elements", "vector.insert")
FRESH = ("tensor.empty", "memref.alloc", "memref.alloca", "ub.poison")
PREDICATES = {
    "arith.cmpi": ("eq", "ne", *("lt", "le", "gt", "ge") * 2),
    "arith.cmpf": ("", *("eq", "gt", "ge", "lt", "le", "ne", "") * 2, ""),
}


def is_accumulator(term: Value, total: Value) -> bool:
    """Whether a loop carries it, or the total is written back where it was read."""
    if (maker := defining_op(term)) is None:
        return bool(term.owner.owner.operation.name in COUNTED_LOOPS)
    users = (use.owner.operation for use in total.uses)
    return maker.name in READS and any(
        user.name in WRITES and user.operands[1] == maker.operands[0] for user in users
    )


def reduction_loops(generic: Operation) -> list[int]:
    kinds = enumerate(generic.attributes["iterator_types"])
    return [loop for loop, kind in kinds if "reduction" in str(kind)]


def extents(generic: Operation | None) -> dict[int | None, int]:
    """Of the loops whose extents are static."""
    if generic is None or generic.name != "linalg.generic":
        return {}
    return {
        dimension_of(result): size
        for operand, map in zip(generic.operands, generic.attributes["indexing_maps"], strict=True)
        for result, size in zip(map.value.results, getattr(operand.type, "shape", ()), strict=False)
        if size >= 0
    }


def span_of(constant: Attribute | None) -> Span | None:
    if (number := number_in(constant)) is not None:
        return number, number
    is_table = isinstance(constant, ir.DenseIntElementsAttr) and len(constant) > 0
    if constant is None or not is_table or str(constant.type.element_type) not in ("i32", "i64"):
        return None
    values = np.asarray(constant)
    return int(values.min()), int(values.max())
