"""Small helpers for reading and building IR."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import ml_dtypes
import numpy as np

from costlab.mlir import ir, passmanager

# In the order of their enums.
INTEGER_PREDICATES = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"]
FLOAT_PREDICATES = ["false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord"]
FLOAT_PREDICATES += ["ueq", "ugt", "uge", "ult", "ule", "une", "uno", "true"]
PREDICATES = {"arith.cmpi": INTEGER_PREDICATES, "arith.cmpf": FLOAT_PREDICATES}

FLAG_ATTRIBUTES = {"overflowFlags": "#arith.overflow", "fastmath": "#arith.fastmath"}
_FAST = {"reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn"}
_DTYPES: dict[str, type[np.generic]] = {
    "i1": np.bool_,
    "i8": np.int8,
    "i16": np.int16,
    "i32": np.int32,
    "i64": np.int64,
    "index": np.int64,
    "f16": np.float16,
    "bf16": ml_dtypes.bfloat16,
    "f32": np.float32,
    "f64": np.float64,
}


class FloatLimits(NamedTuple):
    epsilon: float
    largest: float
    smallest_normal: float
    smallest: float


@contextmanager
def context() -> Iterator[None]:
    with ir.Context() as current, ir.Location.unknown():
        current.enable_multithreading(False)  # Programs run in forks of this process.
        yield


def run_passes(module: ir.Module, passes: str) -> None:
    passmanager.PassManager.parse(f"builtin.module({passes})").run(module.operation)


def walk(root: ir.Operation) -> list[ir.Operation]:
    """The ops inside `root`, in the order of the text."""
    found = []
    for region in root.regions:
        for block in region.blocks:
            for op in block.operations:
                found += [op.operation, *walk(op.operation)]
    return found


def entry(module: ir.Module) -> ir.Operation:
    """Callees come first in these programs."""
    return [op.operation for op in module.body if op.operation.name == "func.func"][-1]


def siblings(op: ir.Operation) -> list[ir.Operation]:
    return [each.operation for each in op.block.operations]


def producer(value: ir.Value, name: str) -> ir.Operation | None:
    """The op that defines `value`, if it has this name."""
    if isinstance(value.owner, ir.Block) or value.owner.operation.name != name:
        return None
    return value.owner.operation


def element_type(type: ir.Type) -> ir.Type:
    return type.element_type if isinstance(type, ir.ShapedType) else type


def is_float(type: ir.Type) -> bool:
    return isinstance(element_type(type), ir.FloatType)


def width(type: ir.Type) -> int:
    return int(getattr(element_type(type), "width", 64))


def dtype_of(type: ir.Type) -> np.dtype:
    return np.dtype(_DTYPES[str(element_type(type))])


def float_limits(dtype: np.dtype) -> FloatLimits:
    info = ml_dtypes.finfo(dtype)  # type: ignore[no-untyped-call]
    values = (info.eps, info.max, info.tiny, info.smallest_subnormal)
    return FloatLimits(*map(float, values))


def with_element(type: ir.Type, element: str) -> ir.Type:
    scalar = ir.Type.parse(element)
    return ir.VectorType.get(type.shape, scalar) if isinstance(type, ir.VectorType) else scalar


def number(value: ir.Value) -> int | float | None:
    """The value of a scalar or splat constant."""
    if not (op := producer(value, "arith.constant")):
        return None
    attribute = op.attributes["value"]
    if isinstance(attribute, ir.DenseElementsAttr):
        if not attribute.is_splat:
            return None
        attribute = attribute.get_splat_value()
    return float(attribute.value) if is_float(value.type) else int(attribute.value)


def predicate(op: ir.Operation) -> str:
    return PREDICATES[op.name][int(op.attributes["predicate"].value)]


def set_predicate(op: ir.Operation, name: str) -> None:
    op.attributes["predicate"] = _predicate_attribute(op.name, name)


def flags(op: ir.Operation) -> set[str]:
    """Its overflow and fast-math flags."""
    found: set[str] = set()
    for name in FLAG_ATTRIBUTES:
        if name in op.attributes:
            listed = str(op.attributes[name]).partition("<")[2].removesuffix(">")
            found.update(flag.strip() for flag in listed.split(","))
    return _FAST if "fast" in found else found - {"none"}


def set_flags(op: ir.Operation, wanted: set[str]) -> None:
    for name, prefix in FLAG_ATTRIBUTES.items():
        if name in op.attributes:
            listed = ",".join(sorted(wanted)) or "none"
            op.attributes[name] = ir.Attribute.parse(f"{prefix}<{listed}>")


def after(op: ir.Operation) -> ir.InsertionPoint:
    return ir.InsertionPoint.after(op)


def create(name: str, *operands: ir.Value, type: ir.Type | None = None) -> ir.Value:
    """An op with one result, which has the last operand's type unless another is given."""
    result = operands[-1].type if type is None else type
    return ir.Operation.create(name, [result], list(operands)).result


def constant(type: ir.Type, value: int | float) -> ir.Value:
    """Integers wrap, and a vector is a splat."""
    element = element_type(type)
    if is_float(type):
        attribute = ir.FloatAttr.get(element, float(value))
    else:
        half = 1 << (width(type) - 1)
        attribute = ir.IntegerAttr.get(element, (int(value) + half) % (2 * half) - half)
    if isinstance(type, ir.ShapedType):
        attribute = ir.DenseElementsAttr.get_splat(type, attribute)
    return ir.Operation.create("arith.constant", [type], attributes={"value": attribute}).result


def compare(name: str, left: ir.Value, right: ir.Value) -> ir.Value:
    op = "arith.cmpf" if is_float(left.type) else "arith.cmpi"
    attributes = {"predicate": _predicate_attribute(op, name)}
    boolean = with_element(left.type, "i1")
    return ir.Operation.create(op, [boolean], [left, right], attributes).result


def call(callee: str, operands: Sequence[ir.Value], results: Sequence[ir.Type] = ()) -> ir.Value:
    attributes = {"callee": ir.FlatSymbolRefAttr.get(callee)}
    op = ir.Operation.create("func.call", list(results), list(operands), attributes)
    return op.result if results else None


def replace(op: ir.Operation, value: ir.Value) -> None:
    op.result.replace_all_uses_with(value)
    op.erase()


@contextmanager
def intercepting(op: ir.Operation) -> Iterator[list[ir.Value]]:
    """Builds after `op`. Its earlier users then get the value that was appended to the list."""
    uses = [(use.owner, use.operand_number) for use in op.result.uses]
    substitute: list[ir.Value] = []
    with after(op):
        yield substitute
    for user, position in uses:
        user.operands[position] = substitute[0]


def _predicate_attribute(op: str, name: str) -> ir.Attribute:
    return ir.IntegerAttr.get(ir.IntegerType.get_signless(64), PREDICATES[op].index(name))
