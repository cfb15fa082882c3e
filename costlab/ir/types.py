"""Questions about MLIR types."""

import math
from dataclasses import replace

from costlab.ir.bindings import Operation, Type
from costlab.ir.front_ends import builtin_type
from costlab.ir.quantized import storage_in
from costlab.ir.scalable import fixed_shape
from costlab.ir.sparse import encoding_in
from costlab.mlir import ir
from costlab.model.program import Signature, ValueType
from costlab.model.small_floats import SMALL_FLOATS
from costlab.support.errors import Failure

_POINTER_BYTES = 8
_WIDEST_ALIGNMENT = 16  # Of an integer.


def signature_of(function: Operation) -> Signature:
    function_type = function.attributes["function_type"].value
    return Signature(
        tuple(map(describe, function_type.inputs)), tuple(map(describe, function_type.results))
    )


def describe(type: Type) -> ValueType:
    type = builtin_type(type)
    described = _describe(type)
    if storage := storage_in(described.element):
        described = replace(described, element=storage.type, limits=storage.limits)
    return replace(described, sparse=encoding_in(described.text)) if is_tensor(type) else described


def _describe(type: Type) -> ValueType:
    text = str(type)
    if not isinstance(type, ir.ShapedType):
        return ValueType(text, "scalar", text)
    element = str(type.element_type)
    if isinstance(type, ir.VectorType):
        return ValueType(text, "vector", element, tuple(fixed_shape(type)))
    shape = shape_of(type)
    if not is_memref(type):
        return ValueType(text, "tensor", element, shape)
    if shape is None or has_identity_layout(type):
        return ValueType(text, "memref", element, shape)
    try:
        strides, offset = type.get_strides_and_offset()
    except RuntimeError:
        return ValueType(text, "other", element, shape)
    dynamic = ir.ShapedType.get_dynamic_stride_or_offset()
    offset, *strides = (None if step == dynamic else step for step in (offset, *strides))
    return ValueType(text, "memref", element, shape, tuple(strides), offset)


def is_memref(type: Type) -> bool:
    return isinstance(type, ir.MemRefType | ir.UnrankedMemRefType)


def has_memory_space(type: Type) -> bool:
    return is_memref(type) and type.memory_space is not None


def is_tensor(type: Type) -> bool:
    return isinstance(type, ir.RankedTensorType | ir.UnrankedTensorType)


def shape_of(type: Type) -> tuple[int | None, ...] | None:
    """None for each dynamic dimension, or for the whole when the rank is unknown."""
    if not type.has_rank:
        return None
    return tuple(size if size >= 0 else None for size in type.shape)


def scalar_of(type: Type) -> Type:
    while isinstance(type, ir.ShapedType):
        type = type.element_type
    return type


def is_float(type: Type) -> bool:
    """Or a vector or buffer of them."""
    return isinstance(scalar_of(type), ir.FloatType)


def is_small_float(type: Type) -> bool:
    """Of eight bits or fewer; or a vector or buffer of them."""
    return is_float(type) and str(scalar_of(type)) in SMALL_FLOATS


def is_number(type: Type) -> bool:
    """An integer, index or float, or a vector of them."""
    scalar = type.element_type if isinstance(type, ir.VectorType) else type
    return isinstance(scalar, ir.IntegerType | ir.IndexType | ir.FloatType)


def bits_of(type: Type) -> int:
    """Of each of its numbers."""
    return int(getattr(scalar_of(type), "width", 8 * _POINTER_BYTES))


def lanes(type: Type) -> int:
    return int(math.prod(type.shape)) if isinstance(type, ir.VectorType) else 1


def byte_size(type: Type) -> int:
    """The memory that LLVM gives one scalar or vector: `i1` a byte, `i24` four."""
    if isinstance(type, ir.IntegerType | ir.FloatType):
        aligned = math.ceil(type.width / (8 * _WIDEST_ALIGNMENT)) * _WIDEST_ALIGNMENT
        return min(whole_bytes(type.width), max(aligned, 1))
    if isinstance(type, ir.IndexType):
        return _POINTER_BYTES
    if isinstance(type, ir.ComplexType):
        return 2 * byte_size(type.element_type)
    if isinstance(type, ir.VectorType):
        # An array of rows. Each has its lanes packed, and is padded to a power of two.
        *rows, length = type.shape or [1]
        return int(math.prod(rows)) * whole_bytes(length * bits_of(type))
    raise Failure("unsupported", f"the size of {type} in memory is not known")


def has_identity_layout(memref: Type) -> bool:
    return bool(memref.layout == ir.MemRefType.get(memref.shape, memref.element_type).layout)


def footprint(memref: Type) -> int | None:
    """The bytes from a buffer's start to its last element, if the type alone says."""
    if not memref.has_static_shape:
        return None
    width = byte_size(memref.element_type)
    if has_identity_layout(memref) or 0 in memref.shape:
        return int(math.prod(memref.shape)) * width
    described = describe(memref)
    if described.strides is None or described.offset is None or None in described.strides:
        return None
    steps = zip(memref.shape, described.strides, strict=True)
    last = described.offset + sum(max((size - 1) * stride, 0) for size, stride in steps)
    return int(last + 1) * width


def whole_bytes(bits: int) -> int:
    return 1 << (math.ceil(max(bits, 1) / 8) - 1).bit_length()
