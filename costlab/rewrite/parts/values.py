"""The values that an op defines and takes, regions included, and copying ops between modules."""

from collections.abc import Callable, Hashable, Iterator

from costlab.ir.bindings import Block, Operation, Value
from costlab.ir.walk import defining_op, descendants, is_constant
from costlab.mlir import ir

VIEWS = frozenset(
    {
        *("tensor.extract_slice", "tensor.collapse_shape", "tensor.expand_shape", "tensor.cast"),
        *("memref.subview", "memref.collapse_shape", "memref.expand_shape", "memref.cast"),
        *("tensor.reshape", "memref.reshape", "memref.reinterpret_cast", "memref.transpose"),
        *("memref.view", "bufferization.to_tensor", "bufferization.to_buffer"),
    }
)
"""Their result shares the buffer of their first operand."""


def blocks_of(op: Operation) -> list[Block]:
    return [block for region in op.regions for block in region.blocks]


def defined_by(op: Operation) -> Iterator[Value]:
    for each in (op, *descendants(op)):
        yield from each.results
        for block in blocks_of(each):
            yield from block.arguments


def taken_by(op: Operation) -> list[Value]:
    """Its operands, and what its regions use from outside."""
    if not len(op.regions):
        return list(op.operands)
    own = set(defined_by(op))
    used = (value for each in (op, *descendants(op)) for value in each.operands)
    return [value for value in used if value not in own]


def viewed(value: Value) -> Value:
    """What it is a view of, or else itself."""
    while (op := defining_op(value)) is not None and op.name in VIEWS:
        value = op.operands[0]
    return value


def attributes_of(op: Operation) -> Hashable:
    named = (op.attributes[index] for index in range(len(op.attributes)))
    return frozenset((each.name, each.attr) for each in named)


def literal(value: Value) -> Hashable | None:
    """What equal constants share, wherever they are. None for any other value."""
    op = defining_op(value)
    return (op.name, attributes_of(op), value.type) if op and is_constant(op) else None


def transplant(op: Operation, before: Operation, find: Callable[[Value], Value]) -> Operation:
    """A copy of an op of another module. `find` gives what stands for each value that it takes."""
    found = {value: find(value) for value in taken_by(op)}
    copy = op.clone(ir.InsertionPoint(before)).operation
    for each in (copy, *descendants(copy)):
        for index, value in enumerate(each.operands):
            if value in found:
                each.operands[index] = found[value]
    return copy
