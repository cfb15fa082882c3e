"""Which values the inputs can change, and which loops need not end."""

from collections.abc import Sequence

from costlab.ir.bindings import Operation, Value
from costlab.ir.build import Predicate
from costlab.ir.types import is_memref
from costlab.ir.walk import (
    body,
    constant_number,
    defining_op,
    descendants,
    is_constant,
    symbol_name,
)

COUNTED_LOOPS = ("scf.for", "affine.for", "scf.forall", "scf.parallel", "affine.parallel")
_BELOW = (Predicate.SLT, Predicate.ULT)
_PURE = (
    *("arith.", "math.", "index.", "complex.", "affine.apply", "affine.min", "affine.max"),
    *("vector.step", "vector.broadcast", "vector.constant_mask", "vector.create_mask"),
)


def fixed_values(ops: Sequence[Operation]) -> set[Value]:
    """Those that take the same values in every call. `ops` are in program order."""
    fixed: set[Value] = set()
    for op in ops:
        name = op.name
        if name in COUNTED_LOOPS:
            if fixed.issuperset(bounds_of(op)):
                fixed.update(list(body(op).arguments)[: 1 if name.endswith(".for") else None])
        elif name == "linalg.index":
            fixed.update(op.results if _has_static_shapes(_enclosing_linalg(op)) else ())
        elif name == "memref.dim":
            fixed.update(op.results if _has_static_shapes(op) else ())
        elif is_constant(op) or (name.startswith(_PURE) and fixed.issuperset(op.operands)):
            fixed.update(op.results)
    return fixed


def bounds_of(loop: Operation) -> Sequence[Value]:
    """The operands that decide how often a counted loop runs."""
    carried = len(loop.results) if loop.name != "affine.parallel" else 0
    return list(loop.operands)[: len(loop.operands) - carried]


def lap_starts(ops: Sequence[Operation]) -> list[Operation]:
    """An op in each turn of every loop that may never end: `while`, branches back, recursion."""
    starts = [op for op in ops if op.name == "scf.condition" and not _counts_to_a_bound(op)]
    for function in (op for op in ops if op.name in ("func.func", "scf.execute_region")):
        starts += _branches_back(function)
    return starts + _recursive_calls([op for op in ops if op.name == "func.func"])


def _counts_to_a_bound(condition: Operation) -> bool:
    """Whether its `while` is a `for` in disguise: `i < n`, a fixed n and a constant step up."""
    loop, test = condition.parent, defining_op(condition.operands[0])
    if (
        test is None
        or test.name != "arith.cmpi"
        or test.attributes["predicate"].value not in _BELOW
    ):
        return False
    (counter, bound), carried = test.operands, list(body(loop).arguments)
    forwarded = list(condition.operands)[1:]
    if counter not in carried or counter not in forwarded or not _is_invariant(bound, loop):
        return False
    following = body(loop, 1).operations[len(body(loop, 1).operations) - 1]
    step = defining_op(following.operands[carried.index(counter)])
    if step is None or step.name != "arith.addi":
        return False
    current = body(loop, 1).arguments[forwarded.index(counter)]
    return step.operands[0] == current and (constant_number(step.operands[1]) or 0) > 0


def _is_invariant(value: Value, loop: Operation) -> bool:
    maker = defining_op(value)
    holder = maker.parent if maker else value.owner.owner.operation
    return holder != loop or (maker is not None and is_constant(maker))


def _branches_back(holder: Operation) -> list[Operation]:
    blocks = list(holder.regions[0].blocks)
    terminators = (block.operations[len(block.operations) - 1].operation for block in blocks)
    return [
        op
        for n, op in enumerate(terminators)
        if any(successor in blocks[: n + 1] for successor in op.successors)
    ]


def _recursive_calls(functions: Sequence[Operation]) -> list[Operation]:
    calls = {
        symbol_name(function): [op for op in descendants(function) if op.name == "func.call"]
        for function in functions
    }
    # Peel off the functions that call nothing that is left. Those that stay lead to a cycle.
    while leaves := {
        name for name, ops in calls.items() if not any(_callee(op) in calls for op in ops)
    }:
        calls = {name: ops for name, ops in calls.items() if name not in leaves}
    return [op for ops in calls.values() for op in ops if _callee(op) in calls]


def _callee(call: Operation) -> str:
    return str(call.attributes["callee"].value)


def _enclosing_linalg(op: Operation) -> Operation:
    return op.parent if op.parent.name.startswith("linalg.") else _enclosing_linalg(op.parent)


def _has_static_shapes(op: Operation) -> bool:
    shaped = (operand.type for operand in op.operands if is_memref(operand.type))
    return all(type.has_rank and type.has_static_shape for type in shaped)
