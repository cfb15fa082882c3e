"""What one execution of an op reads, writes and computes.

This is the only statement of the cost model. `static` evaluates it and `instrument` compiles it.
A linalg op is charged as the loops that it stands for, so lowering or tiling it changes nothing.
"""

import math

from costlab.cost.addressing import LOADS, STORES, computes_data
from costlab.cost.amounts import (
    Amount,
    bytes_in,
    bytes_touched,
    copied_elements,
    element_bytes,
    elements,
    iterations,
)
from costlab.ir import vectors
from costlab.ir.affine import dimension_of
from costlab.ir.bindings import Operation, Value
from costlab.ir.externals import LIBM, is_provided
from costlab.ir.types import byte_size, is_memref, lanes, scalar_of
from costlab.ir.walk import body, children, has_uses, is_declaration
from costlab.mlir import ir
from costlab.results.metrics import CHARGED

Charge = tuple[str, Amount | None]
"""A metric's key, and None where the amount cannot be known."""

_UNKNOWN: list[Charge] = [(metric, None) for metric in CHARGED]
_ONE_OP: Charge = ("executed_ops", Amount(1))
# Casts of shape or bits move no lane.
_SHUFFLES = frozenset(
    f"vector.{op}"
    for op in (
        *("broadcast", "splat", "shuffle", "transpose", "flat_transpose"),
        *("interleave", "deinterleave", "from_elements", "to_elements"),
        *("extract", "extractelement", "extract_strided_slice", "scalable.extract"),
        *("insert", "insertelement", "insert_strided_slice", "scalable.insert"),
    )
)
_ARITHMETIC = ("arith.", "math.", "complex.", "index.")
_NOT_ARITHMETIC = frozenset(
    {"arith.constant", "arith.bitcast", "index.constant", "index.bool.constant", "index.sizeof"}
    | {f"complex.{op}" for op in ("constant", "create", "re", "im", "bitcast")}
)
_IRREGULAR = ("func.", "vector.", "memref.alloc", "memref.copy")
_KNOWN_DIALECTS = frozenset({"affine", "builtin", "cf", "func", "memref", "scf", "ub", "vector"})


def charges(op: Operation) -> list[Charge]:
    """What the op costs. That includes its body if `absorbs_body`, and else none of it."""
    name = op.name
    if name.startswith(_ARITHMETIC):
        return _arithmetic(op)
    if name.startswith("linalg."):
        return _linalg(op)
    if name in LOADS:
        return [("read_bytes", _bytes_of(op.results[0], op.operands[0])), _ONE_OP]
    if name in STORES:
        return [("written_bytes", _bytes_of(op.operands[0], op.operands[1])), _ONE_OP]
    if name in vectors.READS or name in vectors.WRITES:
        metric = "read_bytes" if name in vectors.READS else "written_bytes"
        return [(metric, bytes_touched(op)), _ONE_OP]
    if name in _SHUFFLES:
        return [] if isinstance(scalar_of(op.results[0].type), ir.IndexType) else [_ONE_OP]
    if name == "memref.copy":
        copied = copied_elements(op)
        moved = copied * element_bytes(op.operands[0])
        return [("read_bytes", moved), ("written_bytes", moved), ("executed_ops", copied * 2)]
    if name in ("memref.atomic_rmw", "memref.generic_atomic_rmw"):
        size = Amount(byte_size(op.results[0].type))
        update = _body_charges(op) if len(op.regions) else [("arith_ops", Amount(1)), _ONE_OP]
        return [("read_bytes", size), ("written_bytes", size), _ONE_OP, _ONE_OP, *update]
    if name == "func.call" and _is_opaque(op):
        return _UNKNOWN
    if name == "vector.mask":
        return _body_charges(op)
    if ".dma_" in name or name.partition(".")[0] not in _KNOWN_DIALECTS:
        return _UNKNOWN if len(op.operands) else []
    count = _hidden_arithmetic(op)
    executed = 1 if name.startswith("vector.") else count
    return [("arith_ops", Amount(count)), ("executed_ops", Amount(executed))] if count else []


def absorbs_body(op: Operation) -> bool:
    """Whether the op's body runs straight through, so that `charges` can cover it."""
    if op.name in ("vector.mask", "memref.generic_atomic_rmw"):
        return True
    return op.name.startswith("linalg.") and not any(
        len(child.regions) or child.name.startswith(_IRREGULAR) for child in children(op)
    )


def _linalg(op: Operation) -> list[Charge]:
    name = op.name
    if name in ("linalg.yield", "linalg.index"):
        return []
    if name in ("linalg.pack", "linalg.unpack"):
        source, target = elements(op.operands[0]), elements(op.operands[1])
        # Padding is written without being read, and unpacking skips it.
        loads, width = source if name == "linalg.pack" else target, element_bytes(op.operands[0])
        return [
            *(("read_bytes", loads * width), ("executed_ops", loads)),
            *(("written_bytes", target * width), ("executed_ops", target)),
        ]
    if name == "linalg.softmax":
        # Three sweeps: the maximum; subtract, exponentiate and sum; divide.
        size, count = bytes_in(op.operands[0]), elements(op.operands[0])
        return [
            *(("read_bytes", size * 3), ("written_bytes", size * 2)),
            *(("arith_ops", count * 5), ("executed_ops", count * 10)),
        ]
    times = iterations(op) if len(op.regions) else None
    if times is None:
        return _UNKNOWN

    block = body(op)
    operands = list(op.operands)
    outputs = len(block.operations[len(block.operations) - 1].operands)
    # In older MLIR the body of linalg.map has no argument for its output.
    read = [v for v, argument in zip(operands, block.arguments, strict=False) if has_uses(argument)]
    loaded = [width for width in map(element_bytes, read) if width]
    each: list[Charge] = [
        ("read_bytes", Amount(sum(loaded))),
        ("executed_ops", Amount(len(loaded) + outputs)),
        ("written_bytes", Amount(sum(map(element_bytes, operands[-outputs:])))),
        *(_body_charges(op) if absorbs_body(op) else []),
    ]
    return [(metric, amount and amount * times) for metric, amount in _summed(each)]


def _summed(charges: list[Charge]) -> list[Charge]:
    """With one charge for all the constant ones of a metric."""
    constant: dict[str, int] = {}
    others = []
    for metric, amount in charges:
        if amount is None or amount.extents:
            others.append((metric, amount))
        else:
            constant[metric] = constant.get(metric, 0) + amount.factor
    return [*((metric, Amount(total)) for metric, total in constant.items()), *others]


def _bytes_of(value: Value, memref: Value) -> Amount:
    """One element of the buffer, or a vector of several."""
    element = memref.type.element_type
    return Amount(byte_size(element) * (lanes(value.type) // lanes(element)))


def _body_charges(op: Operation) -> list[Charge]:
    return [charge for child in children(op) for charge in charges(child)]


def _arithmetic(op: Operation) -> list[Charge]:
    if op.name in _NOT_ARITHMETIC:
        return []
    result = op.results[0].type
    # Work on indices and buffers is addressing, which linalg leaves implicit and loops spell out.
    inputs = scalar_of(op.operands[len(op.operands) - 1].type)
    is_on_indices = isinstance(inputs, ir.IndexType) or op.name.startswith("index.")
    if is_memref(result) or (is_on_indices and not computes_data(op)):
        return []
    return [("arith_ops", Amount(lanes(result) * (2 if op.name == "math.fma" else 1))), _ONE_OP]


def _is_opaque(call: Operation) -> bool:
    """Whether it calls a function that is only declared, and that costlab does not know."""
    name, module = call.attributes["callee"].value, call
    if is_provided(name):
        return False
    while module.name != "builtin.module":
        module = module.parent
    symbols = ir.SymbolTable(module)
    return name in symbols and is_declaration(symbols[name].operation)


def _hidden_arithmetic(op: Operation) -> int:
    """The scalar operations in ops from outside the arithmetic dialects."""
    match op.name:
        case "func.call":
            return int(op.attributes["callee"].value in LIBM)
        case "affine.yield" if op.parent.name == "affine.parallel":
            return len(op.operands)
        case "vector.fma":
            return 2 * lanes(op.results[0].type)
        case "vector.outerproduct":
            return (len(op.operands) - 1) * lanes(op.results[0].type)
        case "vector.reduction" | "vector.multi_reduction" | "vector.scan":
            return lanes(op.operands[0].type)
        case "vector.contract":
            maps = (ir.AffineMapAttr(m).value for m in op.attributes["indexing_maps"])
            sizes = {
                dimension_of(expression): operand.type.shape[axis]
                for operand, indexing in zip(op.operands, maps, strict=False)
                for axis, expression in enumerate(indexing.results)
            }
            return 2 * int(math.prod(sizes.values()))
    return 0
