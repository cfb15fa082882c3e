"""Which values would share a buffer if all were bufferized in place, and who writes it.

C++ asks op interfaces. The bindings have none of those, so upstream's ops are listed here.
"""

from collections.abc import Callable, Iterable, Iterator

from costlab.ir.bindings import Block, Operation, Value
from costlab.ir.types import is_memref, is_tensor
from costlab.ir.walk import defining_op, descendants
from costlab.rewrite.facts.order import LOOPS, ancestry, holds, home_of, may_follow

_CALLS = frozenset({"func.call", "func.call_indirect"})
_FREES = frozenset({"memref.dealloc", "memref.realloc"})
_YIELDS = frozenset({"affine.yield", "memref.alloca_scope.return", "scf.condition", "scf.yield"})
_MAY_RETURN_AN_OPERAND = frozenset(
    {"arith.select", "bufferization.to_buffer", "bufferization.to_tensor", *_CALLS}
)
_VIEWS = frozenset(
    {
        *("tensor.cast", "tensor.collapse_shape", "tensor.expand_shape", "tensor.extract_slice"),
        *("memref.cast", "memref.collapse_shape", "memref.expand_shape", "memref.subview"),
        *("memref.assume_alignment", "memref.memory_space_cast", "memref.reinterpret_cast"),
        *("memref.extract_strided_metadata", "memref.reshape", "memref.view"),
        *("memref.transpose", "tensor.reshape"),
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
    """A call or a loop may write whatever it is given, and to free a buffer is to write it."""
    if not _is_buffer(op.operands[index]):
        return False
    return op.name in LOOPS or op.name in _CALLS or op.name in _FREES or index in destinations(op)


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


def is_buffer_returned(value: Value) -> bool:
    return any(op.name == "func.return" for each in _origins(value) for op, _ in _uses_from(each))


def is_written_later(value: Value, after: Operation) -> bool:
    return any(may_follow(after, op, home_of(origin)) for origin, op in _writes(value))


def is_written_between(value: Value, after: Operation, up_to: Operation) -> bool:
    return any(
        may_follow(after, op, after.block)
        and (holds(op, up_to) or holds(up_to, op) or may_follow(op, up_to, after.block))
        for _, op in _writes(value)
    )


def _writes(value: Value) -> Iterator[tuple[Value, Operation]]:
    """The ops that may write its buffer, each with the value at which that buffer begins."""
    for origin in _origins(value):
        yield from ((origin, op) for op, index in _uses_from(origin) if is_write(op, index))
        # A global is also reached by its name, here or in a callee.
        if (made := defining_op(origin)) is not None and made.name == "memref.get_global":
            for op in descendants([*ancestry(made)][-1]):
                if op.name in _CALLS:
                    yield origin, op
                elif op.name == made.name and op.attributes["name"] == made.attributes["name"]:
                    yield from ((origin, u[0]) for u in _uses_from(op.result) if is_write(*u))


def _origins(value: Value) -> list[Value]:
    """Where its buffer may begin: at more than one value, after a select or a branch."""
    earlier = _closure(value, _givers) if _is_buffer(value) else []
    return [each for each in earlier if next(_givers(each), None) is None]


def _uses_from(origin: Value) -> Iterator[Use]:
    sharers = _closure(origin, lambda v: (each for use in uses_of(v) for each in _takers(*use)))
    return (use for each in sharers for use in uses_of(each))


def _takers(op: Operation, index: int) -> list[Value]:
    """The values that may get the buffer of this operand. In control flow, types decide."""
    given = op.operands[index]
    if op.name in _MAY_RETURN_AN_OPERAND:
        return list(filter(_is_buffer, op.results))
    if (alias := alias_of(op, index)) is not None:
        return [alias]
    found = [argument for block in op.successors for argument in block.arguments]
    if op.name in _YIELDS or op.name in LOOPS:
        holder = op if op.name in LOOPS else op.parent
        found += holder.results
        if is_memref(given.type):
            found += (argument for block in _blocks(holder) for argument in block.arguments)
    return [each for each in found if each.type == given.type]


def _givers(value: Value) -> Iterator[Value]:
    holder = defining_op(value) or value.owner.owner.operation
    ends = (block.operations[len(block.operations) - 1].operation for block in _blocks(holder))
    for op in (holder, *ends):
        for index, operand in enumerate(op.operands):
            if _is_buffer(operand) and value in _takers(op, index):
                yield operand


def _blocks(op: Operation) -> Iterator[Block]:
    return (block for region in op.regions for block in region.blocks if len(block.operations))


def _closure(start: Value, step: Callable[[Value], Iterable[Value]]) -> list[Value]:
    reached, waiting = {start: None}, [start]
    while waiting:
        new = dict.fromkeys(each for each in step(waiting.pop()) if each not in reached)
        reached |= new
        waiting += new
    return list(reached)


def _is_alias(op: Operation, index: int, value: Value) -> bool:
    return (alias := alias_of(op, index)) is not None and alias == value


def _is_buffer(value: Value) -> bool:
    return is_tensor(value.type) or is_memref(value.type)
