"""The block of memory through which compiled code takes its arguments and gives its results."""

import ctypes
import math
from collections.abc import Mapping
from itertools import accumulate

import numpy as np

from costlab.ir.types import whole_bytes
from costlab.model.program import Signature, ValueType
from costlab.runtime import sparse
from costlab.runtime.elements import Array, element
from costlab.runtime.inputs import InputKind, Inputs, Spread
from costlab.support.errors import Failure

WORD = 8
CACHE_LINE = 64
PAGE = 4096
GLOBAL_MARK = 0xDEADBEEF
"""What MLIR puts for the allocated pointer of a global."""
# As in library/marks.mlir.
_SALT, _ARGUMENT = 0x5CA1AB1E00000000, 2
_PADDED_OFFSET = 3
_WITH_STORED_ZEROS = (InputKind.ZEROS, InputKind.BOUNDARIES)


class Layout:
    """Where each value sits in a frame. A memref sits there as its descriptor."""

    def __init__(self, signature: Signature) -> None:
        for type in signature.arguments + signature.results:
            if type.sparse and not type.sparse.can_be_passed:
                raise _cannot_pass(type)
        self.signature, self.parts = signature, signature.in_parts
        """The offsets are those of the parts."""
        offsets = [0]
        for type in self.parts.arguments + self.parts.results:
            offsets.append(offsets[-1] + -(-_frame_bytes(type) // 16) * 16)
        self.arguments = offsets[: len(self.parts.arguments)]
        self.results = offsets[len(self.parts.arguments) : -1]
        self.size = offsets[-1]


class Frame:
    """Copies of the arguments, ready for a call, and whatever the call leaves."""

    def __init__(
        self, layout: Layout, inputs: Inputs, rng: np.random.Generator | None = None
    ) -> None:
        """With `rng`, each buffer starts at a random cache line of its page."""
        self._layout = layout
        self._memory = np.zeros(layout.size, np.uint8)
        self.address: int = self._memory.ctypes.data
        self._buffers: dict[int, _Buffer] = {}
        """By argument. For a sparse one, that of its values."""
        self._all_buffers: list[_Buffer] = []
        offsets = iter(layout.arguments)
        for position, type in enumerate(layout.signature.arguments):
            for part, value in zip(type.parts, _parts_of(type, position, inputs), strict=True):
                if position in inputs.aliased[1:]:
                    self._buffers[position] = self._buffers[inputs.aliased[0]]
                elif part.is_buffer:
                    shift = CACHE_LINE * int(rng.integers(PAGE // CACHE_LINE)) if rng else 0
                    reach = inputs.reach.get(position, 0)
                    self._buffers[position] = _Buffer(
                        part, value, inputs.spread, position, reach, shift
                    )
                    self._all_buffers.append(self._buffers[position])
                if part.is_buffer:
                    value = self._buffers[position].words
                elif part.kind == "vector":
                    value = _pack_vector(value)
                encoded, offset = np.frombuffer(value.tobytes(), np.uint8), next(offsets)
                self._memory[offset : offset + encoded.size] = encoded

    def argument(self, position: int) -> Array:
        """What a buffer argument holds now."""
        type = self._layout.signature.arguments[position]
        return element(type.element).from_memory(self._buffers[position].view)

    def storage(self, position: int) -> Array:
        """The bytes behind a buffer argument."""
        return self._buffers[position].storage

    def surroundings(self, position: int) -> Array | None:
        """The elements of an argument's buffer that lie outside its shape, and 0 for the rest."""
        type, buffer = self._layout.signature.arguments[position], self._buffers[position]
        if buffer.elements.size <= buffer.view.size:
            return None
        around = buffer.elements.copy()
        buffer.view_into(around)[...] = 0
        return element(type.element).from_memory(around, copy=False)

    def is_freed(self, position: int) -> bool:
        address = self._buffers[position].storage.ctypes.data
        return _words(address - WORD, 1) != [(address + _ARGUMENT) ^ _SALT]

    def argument_at(self, address: int) -> int:
        return next(n for n, each in self._buffers.items() if each.storage.ctypes.data == address)

    def borrowed(self) -> dict[int, int]:
        """For each ranked memref result that is a view of a memref argument, that argument."""
        signature = self._layout.signature
        arguments = {
            buffer.storage.ctypes.data: position
            for position, buffer in self._buffers.items()
            if signature.arguments[position].kind == "memref"
        }
        starts = accumulate((len(type.parts) for type in signature.results), initial=0)
        results = enumerate(zip(signature.results, starts, strict=False))
        blocks = {
            n: _words(self.address + self._layout.results[start], 1)[0]
            for n, (type, start) in results
            if type.kind == "memref" and type.shape is not None
        }
        return {n: arguments[block] for n, block in blocks.items() if block in arguments}

    def results(self, owners: Mapping[int, object] | None = None) -> list[Array]:
        """Copies, but for those whose heap block has an owner that can keep it alive."""
        places = (self.address + offset for offset in self._layout.results)
        results = []
        for type in self._layout.signature.results:
            parts = [_read(part, next(places), owners or {}) for part in type.parts]
            results.append(
                sparse.unpack(parts, type.sparse, type.shape or ()) if type.sparse else parts[0]
            )
        return results

    def blocks_returned(self) -> set[int]:
        """The heap blocks that the timing loop would free after this call."""
        pairs = zip(self._layout.parts.results, self._layout.results, strict=True)
        returned = {
            _words(self.address + offset, 1)[0]
            for type, offset in pairs
            if type.is_buffer and type.shape is not None
        }
        borrowed = {buffer.storage.ctypes.data for buffer in self._all_buffers}
        return returned - borrowed - {GLOBAL_MARK}


def _parts_of(type: ValueType, position: int, inputs: Inputs) -> list[Array]:
    values = inputs.values[position]
    if type.limits:
        values = np.asarray(values.clip(*type.limits))
    values = element(type.element).to_memory(values)
    if type.sparse:
        return sparse.pack(values, type.sparse, with_zeros=inputs.kind in _WITH_STORED_ZEROS)
    return [values]


class _Buffer:
    def __init__(
        self, type: ValueType, values: Array, spread: Spread, position: int, reach: int, shift: int
    ) -> None:
        dtype, offset = element(type.element).dtype, type.offset or 0
        if type.offset is None and spread is not Spread.TIGHT:
            offset = _PADDED_OFFSET + position
        # Each is padded differently, or one could be read with another's strides.
        strides, span = _choose_strides(type, values.shape, spread, padding=1 + position)
        size = max(offset + span, reach) * dtype.itemsize
        # Pages to align it and to shift it in, and one on either side for a small overrun.
        # Not NumPy's own memory: that is in huge pages, which a program's buffers are not.
        arena = np.frombuffer(memoryview((ctypes.c_uint8 * (size + 4 * PAGE))()), np.uint8)
        start = PAGE + -arena.ctypes.data % PAGE + shift
        self.storage = arena[start : start + max(size, 1)]
        self.elements = self.storage[:size].view(dtype)
        if self.elements.size > values.size:
            self.elements[:] = _padding(values, self.elements.size)

        address = self.storage.ctypes.data
        marks = (ctypes.c_int64 * 2).from_address(address - 2 * WORD)
        marks[:] = [size, (address + _ARGUMENT) ^ _SALT]
        self._descriptor = np.array([address, address, offset, *values.shape, *strides], np.int64)
        self.view = view_of(self._descriptor.ctypes.data, values.ndim, dtype)
        self.view[...] = values
        unranked = np.array([values.ndim, self._descriptor.ctypes.data], np.int64)
        self.words = unranked if type.shape is None else self._descriptor
        """What stands for it in the frame."""

    def view_into(self, elements: Array) -> Array:
        """What `view` is to its own elements."""
        descriptor = self._descriptor.copy()
        descriptor[1] = elements.ctypes.data
        return view_of(descriptor.ctypes.data, self.view.ndim, elements.dtype)


def _padding(values: Array, count: int) -> Array:
    """Values of the same kind in no order, so that reading the wrong one shows."""
    pool = values.ravel()
    if pool.size < 16:  # Too few to tell one place from another.
        pool = np.concatenate([pool, (np.arange(16) % 7).astype(values.dtype)])
    return pool[np.random.default_rng(0).integers(pool.size, size=count)]


def view_of(descriptor: int, rank: int, dtype: np.dtype[np.generic], owner: object = None) -> Array:
    """The memref whose descriptor is at this address, without copying it."""
    _, aligned, offset, *rest = _words(descriptor, 3 + 2 * rank)
    shape, strides = rest[:rank], [stride * dtype.itemsize for stride in rest[rank:]]
    if min(shape, default=1) < 0:
        raise Failure("crashed", f"the program made a memref of shape {shape}")
    if 0 in shape:
        return np.empty(shape, dtype)
    reaches = [(size - 1) * stride for size, stride in zip(shape, strides, strict=True)]
    below = -sum(reach for reach in reaches if reach < 0)
    span = sum(map(abs, reaches)) + dtype.itemsize
    memory = (ctypes.c_char * span).from_address(aligned + offset * dtype.itemsize - below)
    vars(memory)["owner"] = owner
    return np.ndarray(shape, dtype, memoryview(memory), below, strides)


def descriptor_of(unranked: int) -> tuple[int, int]:
    """The descriptor's address and the rank of the unranked memref at this address."""
    rank, descriptor = _words(unranked, 2)
    return descriptor, rank


def frame_words(type: ValueType) -> int:
    """How many LLVM parameters stand for an argument."""
    if not type.is_buffer:
        return 1
    return 2 if type.shape is None else 3 + 2 * len(type.shape)


def _words(address: int, count: int) -> list[int]:
    return list((ctypes.c_int64 * count).from_address(address))


def _read(type: ValueType, address: int, owners: Mapping[int, object]) -> Array:
    scalar = element(type.element)
    if type.is_buffer:
        descriptor, rank = (
            descriptor_of(address) if type.shape is None else (address, len(type.shape))
        )
        owner = owners.get(_words(descriptor, 1)[0])
        return scalar.from_memory(
            view_of(descriptor, rank, scalar.dtype, owner), copy=owner is None
        )
    stored = np.frombuffer(ctypes.string_at(address, _frame_bytes(type)), np.uint8)
    if type.kind == "scalar":
        return scalar.from_memory(stored.view(scalar.dtype).reshape(()))
    rows = stored.reshape(-1, _row_bytes(type))
    rows = np.unpackbits(rows, axis=1, bitorder="little") if scalar.kind == "bool" else rows
    shape = _static_shape(type)
    return scalar.from_memory(rows.view(scalar.dtype)[:, : math.prod(shape[-1:])].reshape(shape))


def _pack_vector(values: Array) -> Array:
    """As LLVM stores it: rows padded to a power of two, and `i1` as single bits."""
    rows = values.reshape(-1, math.prod(values.shape[-1:]))
    rows = (
        np.packbits(rows, axis=1, bitorder="little") if rows.dtype == bool else rows.view(np.uint8)
    )
    return np.pad(rows, [(0, 0), (0, whole_bytes(8 * rows.shape[1]) - rows.shape[1])])


def _frame_bytes(type: ValueType) -> int:
    scalar = element(type.element)
    if type.is_buffer:
        return WORD * frame_words(type)
    if type.kind == "scalar":
        return scalar.dtype.itemsize
    odd_width = scalar.kind != "bool" and scalar.bits != 8 * scalar.dtype.itemsize
    if type.kind != "vector" or odd_width:
        raise _cannot_pass(type)
    return math.prod(_static_shape(type)[:-1]) * _row_bytes(type)


def _cannot_pass(type: ValueType) -> Failure:
    return Failure("unsupported", f"costlab cannot pass values of type {type.text} in or out")


def _row_bytes(vector: ValueType) -> int:
    bits = math.prod(_static_shape(vector)[-1:]) * element(vector.element).bits
    return whole_bytes(bits)


def _static_shape(vector: ValueType) -> list[int]:
    return [size or 0 for size in vector.shape or ()]


def _choose_strides(
    type: ValueType, shape: tuple[int, ...], spread: Spread, padding: int
) -> tuple[list[int], int]:
    """The type's own strides with the dynamic ones chosen, and the elements spanned."""
    declared = type.strides or (None,) * len(shape)
    if any(stride is not None and stride < 0 for stride in declared):
        raise Failure("unsupported", f"costlab cannot make an argument of type {type.text}")
    spread = spread if type.strides else Spread.TIGHT
    fixed = [stride * size for stride, size in zip(declared, shape, strict=True) if stride]
    strides, extent = [stride or 0 for stride in declared], max(fixed, default=1)
    axes = [axis for axis, stride in enumerate(declared) if stride is None]
    for axis in axes if spread is Spread.REVERSED else reversed(axes):
        strides[axis] = extent + padding * (spread is Spread.PADDED)
        extent = strides[axis] * max(shape[axis], 1)
    last = sum((size - 1) * stride for size, stride in zip(shape, strides, strict=True))
    return strides, 0 if 0 in shape else last + 1
