"""What one execution of an op reads, writes and computes.

This is the only statement of the cost model. `static` evaluates it and `instrument` compiles it.
A linalg op is charged as the loops that it stands for, so lowering or tiling it changes nothing.
"""

import math
from dataclasses import dataclass

from costlab.ir import vectors
from costlab.ir.affine import dimension_of
from costlab.ir.bindings import Operation, Value
from costlab.ir.externals import LIBM
from costlab.ir.types import byte_size, is_memref, lanes, scalar_of, shape_of
from costlab.ir.walk import body, children, has_uses
from costlab.mlir import ir
from costlab.results.metrics import CHARGED


@dataclass(frozen=True)
class Extent:
    """A size that is known only at run time."""

    memref: Value
    axis: int | None
    """None stands for all elements of an unranked memref."""


@dataclass(frozen=True)
class Overlap:
    """How many of `length` elements from `start` lie within an extent."""

    extent: Extent
    start: Value
    length: int


@dataclass(frozen=True)
class ActiveLanes:
    mask: Value


@dataclass(frozen=True)
class Amount:
    """A constant times what only a run may know."""

    factor: int
    extents: tuple[Extent | Overlap | ActiveLanes, ...] = ()

    def __mul__(self, other: "Amount | int") -> "Amount":
        other = Amount(other) if isinstance(other, int) else other
        return Amount(self.factor * other.factor, self.extents + other.extents)


Charge = tuple[str, Amount | None]
"""A metric's key, and None where the amount cannot be known."""

_UNKNOWN: list[Charge] = [(metric, None) for metric in CHARGED]
_LOADS = frozenset({"memref.load", "affine.load", "affine.vector_load"})
_STORES = frozenset({"memref.store", "affine.store", "affine.vector_store"})
_ARITHMETIC = ("arith.", "math.", "complex.")
_NOT_ARITHMETIC = frozenset(
    {"arith.constant", "arith.bitcast"}
    | {f"complex.{op}" for op in ("constant", "create", "re", "im", "bitcast")}
)
_IRREGULAR = ("func.", "vector.", "memref.alloc", "memref.copy")
_KNOWN_DIALECTS = frozenset(
    {"affine", "builtin", "cf", "func", "index", "memref", "scf", "ub", "vector"}
)


def charges(op: Operation) -> list[Charge]:
    """What the op costs. That includes its body if `absorbs_body`, and else none of it."""
    name = op.name
    if name.startswith(_ARITHMETIC):
        return _arithmetic(op)
    if name.startswith("linalg."):
        return _linalg(op)
    if name in _LOADS:
        return [("read_bytes", Amount(byte_size(op.results[0].type)))]
    if name in _STORES:
        return [("written_bytes", Amount(byte_size(op.operands[0].type)))]
    if name in vectors.READS or name in vectors.WRITES:
        return [("read_bytes" if name in vectors.READS else "written_bytes", _bytes_touched(op))]
    if name == "memref.copy":
        moved = site_bytes(op)
        return [("read_bytes", moved), ("written_bytes", moved)]
    if name in ("memref.atomic_rmw", "memref.generic_atomic_rmw"):
        size = Amount(byte_size(op.results[0].type))
        update = _body_charges(op) if len(op.regions) else [("arith_ops", Amount(1))]
        return [("read_bytes", size), ("written_bytes", size), *update]
    if name == "vector.mask":
        return _body_charges(op)
    if ".dma_" in name or name.partition(".")[0] not in _KNOWN_DIALECTS:
        return _UNKNOWN if len(op.operands) else []
    count = _hidden_arithmetic(op)
    return [("arith_ops", Amount(count))] if count else []


def absorbs_body(op: Operation) -> bool:
    """Whether the op's body runs straight through, so that `charges` can cover it."""
    if op.name in ("vector.mask", "memref.generic_atomic_rmw"):
        return True
    return op.name.startswith("linalg.") and not any(
        len(child.regions) or child.name.startswith(_IRREGULAR) for child in children(op)
    )


def site_bytes(op: Operation) -> Amount:
    """The bytes that an allocation takes, or that a copy moves."""
    if op.name in ("memref.alloc", "memref.alloca"):
        return _bytes_in(op.results[0])
    source, target = op.operands
    return _bytes_in(source if _dynamic_sizes(source) <= _dynamic_sizes(target) else target)


def iterations(op: Operation) -> Amount | None:
    """How often the body of a structured op runs."""
    for key in ("indexing_maps", "linalg.memoized_indexing_maps"):
        if key in op.attributes:
            maps = [ir.AffineMapAttr(each).value for each in op.attributes[key]]
            return _iterations_from_maps(op, maps)
    # The ops without maps take any rank, and have a loop for each axis of their largest operand.
    shaped = [operand for operand in op.operands if is_memref(operand.type)]
    return _elements(max(shaped, key=lambda each: (each.type.rank, -_dynamic_sizes(each))))


def _iterations_from_maps(op: Operation, maps: list[Value]) -> Amount | None:
    sizes: dict[int, Amount] = {}
    for operand, indexing in zip(op.operands, maps, strict=True):
        for axis, expression in enumerate(indexing.results):
            loop = dimension_of(expression)
            if loop is not None and (loop not in sizes or sizes[loop].extents):
                sizes[loop] = _size(operand, axis)
    if len(sizes) != maps[0].n_dims:
        return None
    return math.prod(sizes.values(), start=Amount(1))


def _linalg(op: Operation) -> list[Charge]:
    name = op.name
    if name in ("linalg.yield", "linalg.index"):
        return []
    if name in ("linalg.pack", "linalg.unpack"):
        source, target = _bytes_in(op.operands[0]), _bytes_in(op.operands[1])
        # Padding is written without being read, and unpacking skips it.
        return [
            ("read_bytes", source if name == "linalg.pack" else target),
            ("written_bytes", target),
        ]
    if name == "linalg.softmax":
        # Three sweeps: the maximum; subtract, exponentiate and sum; divide.
        size, count = _bytes_in(op.operands[0]), _elements(op.operands[0])
        return [("read_bytes", size * 3), ("written_bytes", size * 2), ("arith_ops", count * 5)]
    times = iterations(op) if len(op.regions) else None
    if times is None:
        return _UNKNOWN

    block = body(op)
    operands = list(op.operands)
    outputs = len(block.operations[len(block.operations) - 1].operands)
    # In older MLIR the body of linalg.map has no argument for its output.
    read = [v for v, argument in zip(operands, block.arguments, strict=False) if has_uses(argument)]
    each: list[Charge] = [
        ("read_bytes", Amount(sum(map(_element_bytes, read)))),
        ("written_bytes", Amount(sum(map(_element_bytes, operands[-outputs:])))),
        *(_body_charges(op) if absorbs_body(op) else []),
    ]
    return [(metric, amount and amount * times) for metric, amount in each]


def _bytes_touched(op: Operation) -> Amount:
    """Lanes that are masked off, past the end or broadcast move nothing."""
    access = vectors.access_of(op)
    touched = Amount(byte_size(access.vector.type.element_type))
    if access.mask is not None:
        return touched * Amount(1, (ActiveLanes(access.mask),))
    if not access.spans and "permutation_map" not in op.attributes:
        return touched * lanes(access.vector.type)
    for span in access.spans:
        within = Overlap(Extent(access.memref, span.axis), access.indices[span.axis], span.length)
        touched *= Amount(1, (within,)) if span.clipped else span.length
    return touched


def _body_charges(op: Operation) -> list[Charge]:
    return [charge for child in children(op) for charge in charges(child)]


def _arithmetic(op: Operation) -> list[Charge]:
    if op.name in _NOT_ARITHMETIC:
        return []
    result = op.results[0].type
    # Work on indices and buffers is addressing, which linalg leaves implicit and loops spell out.
    inputs = scalar_of(op.operands[len(op.operands) - 1].type)
    if is_memref(result) or isinstance(inputs, ir.IndexType):
        return []
    return [("arith_ops", Amount(lanes(result) * (2 if op.name == "math.fma" else 1)))]


def _hidden_arithmetic(op: Operation) -> int:
    """The scalar operations in ops from outside the arithmetic dialects."""
    match op.name:
        case "func.call":
            return int(op.attributes["callee"].value in LIBM)
        case "affine.yield" if op.parent.name == "affine.parallel":
            return len(op.operands)
        case "vector.fma":
            return 2 * lanes(op.results[0].type)
        case "vector.outerproduct":
            return (len(op.operands) - 1) * lanes(op.results[0].type)
        case "vector.reduction" | "vector.multi_reduction" | "vector.scan":
            return lanes(op.operands[0].type)
        case "vector.contract":
            maps = (ir.AffineMapAttr(m).value for m in op.attributes["indexing_maps"])
            sizes = {
                dimension_of(expression): operand.type.shape[axis]
                for operand, indexing in zip(op.operands, maps, strict=False)
                for axis, expression in enumerate(indexing.results)
            }
            return 2 * int(math.prod(sizes.values()))
    return 0


def _element_bytes(operand: Value) -> int:
    return byte_size(operand.type.element_type) if is_memref(operand.type) else 0


def _bytes_in(memref: Value) -> Amount:
    return _elements(memref) * _element_bytes(memref)


def _elements(memref: Value) -> Amount:
    if not memref.type.has_rank:
        return Amount(1, (Extent(memref, None),))
    return math.prod((_size(memref, axis) for axis in range(memref.type.rank)), start=Amount(1))


def _size(memref: Value, axis: int) -> Amount:
    size = memref.type.get_dim_size(axis)
    return Amount(size) if size >= 0 else Amount(1, (Extent(memref, axis),))


def _dynamic_sizes(memref: Value) -> float:
    shape = shape_of(memref.type)
    return math.inf if shape is None else shape.count(None)
