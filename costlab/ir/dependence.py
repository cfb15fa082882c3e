"""Which values the inputs can change, and which loops need not end."""

from collections.abc import Sequence

from costlab.ir.bindings import Operation, Value
from costlab.ir.types import is_memref
from costlab.ir.walk import body, descendants, is_constant, symbol_name

COUNTED_LOOPS = ("scf.for", "affine.for", "scf.forall", "scf.parallel", "affine.parallel")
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
    starts = [op for op in ops if op.name == "scf.condition"]
    for function in (op for op in ops if op.name in ("func.func", "scf.execute_region")):
        starts += _branches_back(function)
    return starts + _recursive_calls([op for op in ops if op.name == "func.func"])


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
