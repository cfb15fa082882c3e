"""Finding things in a module."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from costlab.ir.bindings import Attribute, Block, Module, Operation, Value
from costlab.mlir import ir

T = TypeVar("T")

_CONSTANTS = frozenset(
    {
        *("arith.constant", "complex.constant", "func.constant", "llvm.mlir.constant"),
        *("index.bool.constant", "index.constant", "shape.const_shape", "shape.const_size"),
        *("tosa.const", "tosa.const_shape", "ub.poison"),
        *("chlo.constant", "stablehlo.constant", "torch.vtensor.literal"),
        *(f"torch.constant.{kind}" for kind in ("bool", "device", "float", "int", "none", "str")),
    }
)

_VALUE_KEYS = {
    "arith.constant": "value",
    "index.bool.constant": "value",
    "memref.global": "initial_value",
}


def children(op: Operation) -> Iterator[Operation]:
    """The ops directly inside `op`'s regions."""
    for region in op.regions:
        for block in region.blocks:
            for child in block.operations:
                yield child.operation


def descendants(op: Operation) -> list[Operation]:
    """Every op inside `op`, in program order. A list, so that the IR may change meanwhile."""
    found: list[Operation] = []

    def visit(nested: Operation) -> object:
        found.append(nested)
        return ir.WalkResult.ADVANCE

    op.operation.walk(visit, ir.WalkOrder.PRE_ORDER)
    return found[1:]


def body(op: Operation, region: int = 0) -> Block:
    return op.regions[region].blocks[0]


def defining_op(value: Value) -> Operation | None:
    owner = value.owner
    return None if isinstance(owner, ir.Block) else owner.operation


def has_uses(value: Value) -> bool:
    return next(iter(value.uses), None) is not None


def segments(op: Operation, operands: Sequence[T]) -> list[Sequence[T]]:
    """The operands, or what stands for them, split into the groups that the op declares."""
    groups, start = [], 0
    for size in op.attributes["operandSegmentSizes"]:
        groups.append(operands[start : start + size])
        start += size
    return groups


def is_constant(op: Operation) -> bool:
    return op.name in _CONSTANTS


def constant_value(op: Operation) -> Attribute | None:
    """Of an `arith.constant` or a global. None for dense complex values, which the bindings
    cannot hand over."""
    key = _VALUE_KEYS.get(op.name)
    try:
        return op.attributes[key] if key and key in op.attributes else None
    except TypeError:
        return None


def constant_number(value: Value) -> int | float | None:
    """Of a scalar or splat `arith.constant`."""
    op = defining_op(value)
    return number_in(constant_value(op)) if op else None


def number_in(attribute: Attribute | None) -> int | float | None:
    if isinstance(attribute, ir.DenseElementsAttr) and attribute.is_splat:
        attribute = attribute.get_splat_value()
    is_wide = isinstance(attribute, ir.IntegerAttr) and getattr(attribute.type, "width", 0) > 64
    if is_wide or not isinstance(attribute, ir.FloatAttr | ir.IntegerAttr | ir.BoolAttr):
        return None
    number: int | float = attribute.value
    return number


def symbol_name(op: Operation) -> str:
    return str(op.attributes["sym_name"].value)


def symbol_of(op: Operation) -> str | None:
    return symbol_name(op) if "sym_name" in op.attributes else None


def functions(module: Module) -> dict[str, Operation]:
    """The module's functions by name, declarations included, in order."""
    return {symbol_name(op): op for op in children(module.operation) if op.name == "func.func"}


def defined_functions(module: Module) -> dict[str, Operation]:
    return {name: op for name, op in functions(module).items() if not is_declaration(op)}


def is_declaration(function: Operation) -> bool:
    return len(function.regions[0].blocks) == 0


def share_a_block(one: Operation, other: Operation) -> bool:
    """LLVM 19's bindings have no `Operation.block`."""
    if one.parent != other.parent:
        return False
    blocks = [block for region in one.parent.regions for block in region.blocks]
    held = ({op.operation for op in block.operations} for block in blocks)
    return len(blocks) == 1 or any(one in ops and other in ops for ops in held)
