"""The bytes behind a constant, which the bindings hand over for only some kinds."""

import hashlib
import re
from collections.abc import Iterator, Mapping

from costlab.ir.bindings import Attribute, Module, Operation, to_bytecode
from costlab.ir.types import footprint, scalar_of
from costlab.ir.walk import children, constant_value
from costlab.mlir import ir

FOLDABLE_BYTES = 4096
"""LLVM looks for patterns in a table up to this size. A larger one it only loads from."""

_WIDEST_ALIGNMENT = 64
_CONTENT_NAME = re.compile(r"sha256_[0-9a-f]{64}")
_RESOURCE_SECTION = 5
_IS_ALIGNED = 0x80
_MAGIC = b"ML\xefR"


def separable_bytes(op: Operation) -> int:
    """The size of a constant global whose data may lie outside the program. For other ops, 0."""
    if op.name != "memref.global" or "constant" not in op.attributes or constant_value(op) is None:
        return 0
    type = op.attributes["type"].value
    alignment = op.attributes["alignment"].value if "alignment" in op.attributes else 1
    is_plain = alignment <= _WIDEST_ALIGNMENT and type.element_type == scalar_of(type)
    return (footprint(type) or 0) if is_plain else 0


def set_aside(module: Module, known: Mapping[str, bytes]) -> dict[str, bytes]:
    """Takes the data out of a bufferized module's large resources, and names them by content.

    Where `known` has the same data, that very object is given, so a pickle holds it only once.
    """
    held = {}
    for op in children(module.operation):
        if (size := separable_bytes(op)) > FOLDABLE_BYTES and is_resource(constant_value(op)):
            data = resource_data(constant_value(op))
            if data is not None and len(data) == size:
                name = f"sha256_{hashlib.sha256(data).hexdigest()}"
                held[name] = known.get(name) or bytes(data)
                text = f"dense_resource<{name}> : {op.attributes['initial_value'].type}"
                op.attributes["initial_value"] = ir.Attribute.parse(text)
    return held


def put_back(module: Module, held: Mapping[str, bytes]) -> None:
    for op in children(module.operation):
        value: Attribute = constant_value(op)
        if is_resource(value) and (data := held_data(value, held)):
            op.attributes["initial_value"] = ir.DenseResourceElementsAttr.get_from_buffer(
                data, "weights", value.type, alignment=8
            )


def held_data(resource: Attribute, held: Mapping[str, bytes]) -> memoryview | None:
    """What `set_aside` took from it."""
    name = _CONTENT_NAME.search(str(resource))
    return memoryview(held[name[0]]) if name and name[0] in held else None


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
