"""The ops in bufferized IR that allocate or copy."""

from dataclasses import dataclass
from typing import Literal

from costlab.ir.bindings import Module, Operation, Value
from costlab.ir.walk import defining_op, descendants

# Ops whose results depend on nothing but their operands and attributes.
_PURE_PREFIXES = ("arith.", "affine.apply", "affine.min", "affine.max", "index.")
_VIEWS = frozenset(
    {
        "memref.collapse_shape",
        "memref.dim",
        "memref.expand_shape",
        "memref.get_global",
        "memref.reinterpret_cast",
        "memref.subview",
        "memref.transpose",
        "memref.view",
    }
)


@dataclass(frozen=True)
class Sites:
    counted: list[Operation]
    """Allocations and true copies in program order. Per-site figures follow this order."""
    self_copies: list[Operation]

    def number_of(self, kind: Literal["alloc", "copy"]) -> int:
        return sum(kind_of(op) == kind for op in self.counted)


def find_sites(module: Module) -> Sites:
    sites = Sites([], [])
    for op in descendants(module.operation):
        kind = kind_of(op)
        if kind == "copy" and _same_value(op.operands[0], op.operands[1]):
            sites.self_copies.append(op)
        elif kind:
            sites.counted.append(op)
    return sites


def kind_of(op: Operation) -> Literal["alloc", "copy"] | None:
    name = op.name
    if name == "memref.alloc":
        return "alloc"
    if name == "memref.copy" or (name == "linalg.copy" and _keeps_element_type(op)):
        return "copy"
    return None


def drop_self_copies(sites: Sites) -> None:
    for op in sites.self_copies:
        op.erase()


def _keeps_element_type(copy: Operation) -> bool:
    source, target = (getattr(operand.type, "element_type", None) for operand in copy.operands)
    return bool(source == target)


def _same_value(left: Value, right: Value) -> bool:
    """Whether both are computed alike from the same values, as CSE would find."""
    pending, seen = [(left, right)], set()
    while pending:
        left, right = map(_underlying, pending.pop())
        if left == right or (left, right) in seen:
            continue
        seen.add((left, right))
        first, second = defining_op(left), defining_op(right)
        if first is None or second is None or not _same_pure_op(first, second):
            return False
        if list(first.results).index(left) != list(second.results).index(right):
            return False
        pending.extend(zip(first.operands, second.operands, strict=True))
    return True


def _same_pure_op(first: Operation, second: Operation) -> bool:
    return (
        first.name == second.name
        and (first.name in _VIEWS or first.name.startswith(_PURE_PREFIXES))
        and len(first.operands) == len(second.operands)
        and _result_shapes(first) == _result_shapes(second)
        and _attributes(first) == _attributes(second)
    )


def _result_shapes(op: Operation) -> list[object]:
    # Not whole types: one view can know more of its layout than the other, through a cast.
    return [getattr(result.type, "shape", result.type) for result in op.results]


def _attributes(op: Operation) -> dict[str, object]:
    named = (op.attributes[index] for index in range(len(op.attributes)))
    return {attribute.name: attribute.attr for attribute in named}


def _underlying(value: Value) -> Value:
    """Looks through casts, and through loops that hand a buffer on unchanged."""
    while True:
        op = defining_op(value)
        source = op.operands[0] if op and op.name == "memref.cast" else _loop_invariant(value, op)
        if source is None:
            return value
        value = source


def _loop_invariant(value: Value, definition: Operation | None) -> Value | None:
    loop = definition or value.owner.owner.operation
    if loop.name not in ("scf.for", "affine.for"):
        return None
    block = loop.regions[0].blocks[0]
    carried = list(block.arguments)[1:]
    candidates = list(loop.results) if definition else carried
    if value not in candidates:
        return None
    index = candidates.index(value)
    initial = loop.operands[len(loop.operands) - len(carried) + index]
    yielded = block.operations[len(block.operations) - 1].operands[index]
    return initial if _reaches(yielded, carried[index]) else None


def _reaches(value: Value | None, target: Value) -> bool:
    while value is not None and value != target:
        op = defining_op(value)
        if op is None:
            return False
        value = op.operands[0] if op.name == "memref.cast" else _loop_invariant(value, op)
    return value is not None
