"""Sizes and numbers of iterations, as products of what the IR states and what a run knows."""

import math
from dataclasses import dataclass

from costlab.ir import vectors
from costlab.ir.affine import dimension_of
from costlab.ir.bindings import Operation, Value
from costlab.ir.structured import stated_maps
from costlab.ir.types import byte_size, footprint, has_identity_layout, is_memref, lanes, shape_of
from costlab.mlir import ir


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


def iterations(op: Operation) -> Amount | None:
    """How often the body of a structured op runs."""
    if maps := stated_maps(op):
        return _iterations_from_maps(op, maps)
    # The ops without maps take any rank, and have a loop for each axis of their largest operand.
    shaped = [operand for operand in op.operands if is_memref(operand.type)]
    return elements(max(shaped, key=lambda each: (each.type.rank, -_dynamic_sizes(each))))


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


def bytes_touched(op: Operation) -> Amount:
    """Lanes that are masked off, past the end or broadcast move nothing."""
    access = vectors.access_of(op)
    element = access.memref.type.element_type
    touched = Amount(byte_size(element))
    if access.mask is not None:
        return touched * Amount(1, (ActiveLanes(access.mask),))
    if isinstance(element, ir.VectorType) or not (
        access.spans or "permutation_map" in op.attributes
    ):
        return touched * (lanes(access.vector.type) // lanes(element))
    for span in access.spans:
        within = Overlap(Extent(access.memref, span.axis), access.indices[span.axis], span.length)
        touched *= Amount(1, (within,)) if span.clipped else span.length
    return touched


def allocated_bytes(allocation: Operation) -> Amount | None:
    """A layout's gaps are allocated too."""
    buffer = allocation.result
    if has_identity_layout(buffer.type):
        return bytes_in(buffer)
    size = footprint(buffer.type)
    return None if size is None else Amount(size)


def copied_elements(copy: Operation) -> Amount:
    """Of a `memref.copy`, by the operand whose type says more."""
    return elements(min(copy.operands, key=_dynamic_sizes))


def element_bytes(operand: Value) -> int:
    return byte_size(operand.type.element_type) if is_memref(operand.type) else 0


def bytes_in(memref: Value) -> Amount:
    return elements(memref) * element_bytes(memref)


def elements(memref: Value) -> Amount:
    if not memref.type.has_rank:
        return Amount(1, (Extent(memref, None),))
    return math.prod((_size(memref, axis) for axis in range(memref.type.rank)), start=Amount(1))


def _size(memref: Value, axis: int) -> Amount:
    size = memref.type.get_dim_size(axis)
    return Amount(size) if size >= 0 else Amount(1, (Extent(memref, axis),))


def _dynamic_sizes(memref: Value) -> float:
    shape = shape_of(memref.type)
    return math.inf if shape is None else shape.count(None)
