"""The bytes behind a constant, which the bindings hand over for only some kinds."""

import re
from collections.abc import Iterator

from costlab.ir.bindings import Attribute, to_bytecode
from costlab.mlir import ir

_RESOURCE_SECTION = 5
_IS_ALIGNED = 0x80
_MAGIC = b"ML\xefR"


def is_resource(attribute: Attribute | None) -> bool:
    try:
        return attribute is not None and ir.DenseResourceElementsAttr(attribute) is not None
    except ValueError:
        return False


def resource_data(resource: Attribute) -> memoryview | None:
    """None if the file gave only its name.

    Bytecode holds the data of each resource that it refers to, as it is in memory.
    """
    holder = ir.Module.create()
    holder.operation.attributes["costlab.weights"] = resource
    section = dict(_sections(to_bytecode(holder))).get(_RESOURCE_SECTION)
    if not section:
        return None
    _, after_alignment = _varint(section, 0)
    size, _ = _varint(section, after_alignment)
    return section[len(section) - size :]


def dense_data(dense: Attribute) -> memoryview | None:
    """Of one that is no splat. None for a short one of a type that Python's buffers lack."""
    try:
        return memoryview(bytes(memoryview(dense)))
    except (TypeError, ValueError, BufferError):
        digits = re.match(r'dense<"0x([0-9A-F]*)"', str(dense))
        return memoryview(bytes.fromhex(digits[1])) if digits else None


def _sections(bytecode: bytes) -> Iterator[tuple[int, memoryview]]:
    data = memoryview(bytecode)
    _, after_version = _varint(data, len(_MAGIC))
    at = bytecode.index(0, after_version) + 1  # The producer's name.
    while at < len(data):
        kind = data[at]
        length, at = _varint(data, at + 1)
        if kind & _IS_ALIGNED:
            alignment, at = _varint(data, at)
            at += -at % alignment
        yield kind & ~_IS_ALIGNED, data[at : at + length]
        at += length


def _varint(data: memoryview, at: int) -> tuple[int, int]:
    """With where it ends. The first byte's trailing zeros say how many bytes follow."""
    if not data[at]:
        return int.from_bytes(data[at + 1 : at + 9], "little"), at + 9
    length = (data[at] & -data[at]).bit_length()
    return int.from_bytes(data[at : at + length], "little") >> length, at + length
