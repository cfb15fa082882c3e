"""Which values would share a buffer if all were bufferized in place, and who writes it.

C++ asks op interfaces. The bindings have none of those, so upstream's ops are listed here.
"""

from collections.abc import Iterator

from costlab.ir.bindings import Operation, Value
from costlab.ir.types import is_memref, is_tensor
from costlab.ir.walk import defining_op

LOOPS = frozenset(
    {"affine.for", "affine.parallel", "scf.for", "scf.forall", "scf.parallel", "scf.while"}
)
_VIEWS = frozenset(
    {
        *("tensor.cast", "tensor.collapse_shape", "tensor.expand_shape", "tensor.extract_slice"),
        *("memref.cast", "memref.collapse_shape", "memref.expand_shape", "memref.subview"),
        *("memref.assume_alignment", "memref.memory_space_cast", "memref.reinterpret_cast"),
        *("memref.extract_strided_metadata", "memref.reshape", "memref.view"),
        "memref.transpose",
    }
)
_WRITTEN_OPERAND = {
    **dict.fromkeys(("tensor.insert", "tensor.insert_slice", "linalg.pack", "linalg.unpack"), 1),
    **dict.fromkeys(("memref.store", "memref.copy", "memref.atomic_rmw", "affine.store"), 1),
    **dict.fromkeys(("vector.transfer_write", "vector.store", "affine.vector_store"), 1),
    **dict.fromkeys(("vector.maskedstore", "vector.scatter", "vector.compressstore"), 0),
    "bufferization.materialize_in_destination": 1,
    "memref.generic_atomic_rmw": 0,
}

Use = tuple[Operation, int]


def uses_of(value: Value) -> list[Use]:
    return [(use.owner.operation, use.operand_number) for use in value.uses]


def is_write(op: Operation, index: int) -> bool:
    """A call or a loop may write whatever it is given."""
    if not _is_buffer(op.operands[index]):
        return False
    return op.name in LOOPS or op.name == "func.call" or index in destinations(op)


def destinations(op: Operation) -> range:
    if op.name in _WRITTEN_OPERAND:
        return range(_WRITTEN_OPERAND[op.name], _WRITTEN_OPERAND[op.name] + 1)
    count = len(op.operands)
    if op.name in ("affine.for", "scf.for", "scf.forall"):
        return range(count - len(op.results), count)
    if not op.name.startswith("linalg.") or op.name in ("linalg.yield", "linalg.index"):
        return range(0)
    if "operandSegmentSizes" in op.attributes:
        return range(op.attributes["operandSegmentSizes"][0], count)
    return range(count // 2 if op.name == "linalg.reduce" else count - 1, count)


def alias_of(op: Operation, index: int) -> Value | None:
    """The result that shares the buffer of this operand."""
    if op.name in _VIEWS:
        return op.results[0] if index == 0 else None
    if index in (written := destinations(op)) and is_tensor(op.operands[index].type):
        position = written.index(index)
        return op.results[position] if position < len(op.results) else None
    return None


def base_of(value: Value) -> Value:
    """Where its chain of views and destinations begins."""
    while (op := defining_op(value)) is not None:
        tied = (n for n in range(len(op.operands)) if _is_alias(op, n, value))
        if (index := next(tied, None)) is None:
            break
        value = op.operands[index]
    return value


def uses_of_buffer(value: Value) -> Iterator[Use]:
    aliases = [base_of(value)] if _is_buffer(value) else []
    while aliases:
        for use in uses_of(aliases.pop()):
            yield use
            if (alias := alias_of(*use)) is not None:
                aliases.append(alias)


def is_written_between(value: Value, after: Operation, up_to: Operation | None) -> bool:
    return any(
        is_write(op, index) and precedes(after, op) and not (up_to and precedes(up_to, op))
        for op, index in uses_of_buffer(value)
    )


def precedes(first: Operation, second: Operation) -> bool:
    """In the innermost block that holds both. An op does not precede what it holds."""
    if first.parent == second.parent and first.block == second.block:
        return first != second and bool(first.is_before_in_block(second))
    for one in ancestry(first):
        for other in ancestry(second):
            if one.block == other.block:
                return one != other and bool(one.is_before_in_block(other))
    return False


def ancestry(op: Operation) -> Iterator[Operation]:
    """The op and those around it, short of the module."""
    while (parent := op.parent) is not None:
        yield op
        op = parent


def _is_alias(op: Operation, index: int, value: Value) -> bool:
    return (alias := alias_of(op, index)) is not None and alias == value


def _is_buffer(value: Value) -> bool:
    return is_tensor(value.type) or is_memref(value.type)
