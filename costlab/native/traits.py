"""What a program's structure says about the inputs that it can be given."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass

from costlab.ir.bindings import Operation, Value
from costlab.ir.dependence import COUNTED_LOOPS, bounds_of
from costlab.ir.types import is_memref
from costlab.ir.walk import body, defining_op, has_uses, segments, symbol_of
from costlab.mlir import ir
from costlab.native.instruments.assertions import is_unchecked_access

_VIEWS = ("memref.subview", "memref.cast", "memref.expand_shape", "memref.collapse_shape")
_SIZED = ("memref.alloc", "memref.alloca", "memref.subview", "memref.reinterpret_cast")


@dataclass(frozen=True)
class Traits:
    has_open_loops: bool
    """Whether it may never end."""
    has_open_work: bool
    """Whether the inputs can make it take any amount of time or memory."""
    has_unchecked_access: bool
    """Whether a wild index could end the process."""
    frees_by_hand: bool
    may_read_fresh_memory: bool
    has_affine_maps: bool
    disjoint: frozenset[frozenset[int]]
    """The pairs of arguments that the IR does not allow to alias."""


def traits_of(
    ops: Sequence[Operation], entry: str, fixed: Set[Value], has_open_loops: bool
) -> Traits:
    amounts = [bound for op in ops if op.name in COUNTED_LOOPS for bound in bounds_of(op)]
    amounts += [v for op in ops if op.name in _SIZED for v in op.operands if not is_memref(v.type)]
    fresh = [op.result for op in ops if op.name in ("memref.alloc", "memref.alloca")]
    order = {op: number for number, op in enumerate(ops)}
    has_while = any(op.name == "scf.while" for op in ops)
    function = next(op for op in ops if op.name == "func.func" and symbol_of(op) == entry)
    return Traits(
        has_open_loops=has_open_loops,
        has_open_work=has_open_loops or has_while or not fixed >= set(amounts),
        has_unchecked_access=any(map(is_unchecked_access, ops)),
        may_read_fresh_memory=not all(_is_written_first(each, order) for each in fresh),
        has_affine_maps=any(op.name.startswith("affine.") for op in ops),
        frees_by_hand=any(op.name == "memref.dealloc" for op in ops),
        disjoint=frozenset(map(frozenset, _disjoint_pairs(function, ops))),
    )


def _is_written_first(buffer: Value, order: Mapping[Operation, int]) -> bool:
    """Whether all of it is overwritten before any other use, or it is used only in such views."""
    uses = [(use.owner.operation, use.operand_number) for use in buffer.uses]
    uses = [use for use in uses if use[0].name not in ("memref.dim", "memref.dealloc")]
    if all(user.name in _VIEWS for user, _ in uses):
        return all(_is_written_first(user.result, order) for user, _ in uses)
    first, position = min(uses, key=lambda use: (order[use[0]], use[1]))
    if first.parent != buffer.owner.operation.parent:
        return False
    if first.name.startswith("linalg.") and len(first.regions):
        arguments = body(first).arguments
        return position == len(arguments) - 1 and not has_uses(arguments[position])
    return bool(first.name == "memref.copy" and position == 1)


def _disjoint_pairs(function: Operation, ops: Sequence[Operation]) -> Iterator[tuple[int, int]]:
    positions = {argument: n for n, argument in enumerate(body(function).arguments)}
    callers: dict[Value, list[Value]] = {}
    bodies = {
        symbol_of(op): op for op in ops if op.name == "func.func" and len(op.regions[0].blocks)
    }
    for call in (op for op in ops if op.name == "func.call"):
        if callee := bodies.get(call.attributes["callee"].value):
            for parameter, operand in zip(body(callee).arguments, call.operands, strict=True):
                callers.setdefault(parameter, []).append(operand)

    def arguments_behind(values: Sequence[Value]) -> set[int]:
        seen: set[Value] = set()
        pending = [value for value in values if is_memref(value.type)]
        while pending:
            if (value := pending.pop()) not in seen:
                seen.add(value)
                maker = defining_op(value)
                sources = maker.operands if maker else callers.get(value, ())
                pending += [source for source in sources if is_memref(source.type)]
        return {positions[value] for value in seen if value in positions}

    if "arg_attrs" in function.attributes:
        for position, each in enumerate(function.attributes["arg_attrs"]):
            if "llvm.noalias" in ir.DictAttr(each):
                yield from ((position, other) for other in positions.values())
    for op in ops if positions else ():
        operands = list(op.operands)
        if op.name == "memref.distinct_objects":
            read = written = arguments_behind(operands)
        elif op.name.startswith("linalg."):
            has_groups = "operandSegmentSizes" in op.attributes and "pack" not in op.name
            outputs = segments(op, operands)[1] if has_groups else _outputs_of(op, operands)
            read, written = arguments_behind(operands), arguments_behind(outputs)
        else:
            continue
        yield from ((one, other) for one in read for other in written)


def _outputs_of(op: Operation, operands: Sequence[Value]) -> Sequence[Value]:
    buffers = [operand for operand in operands if is_memref(operand.type)]
    return buffers[len(buffers) // 2 :] if op.name == "linalg.reduce" else buffers[-1:]
