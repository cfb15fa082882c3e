"""Ops whose result can be poison give the filler of fresh memory instead, which varies by run."""

from costlab.ir import build
from costlab.ir.bindings import Operation, Type, Value
from costlab.ir.build import Predicate
from costlab.ir.types import scalar_of
from costlab.mlir import ir

_SHIFTS = frozenset({"arith.shli", "arith.shrsi", "arith.shrui"})
_REMAINDERS = {"arith.divsi": "arith.remsi", "arith.divui": "arith.remui"}
_GREATER, _LESS = 2, 4  # arith.cmpf's ordered predicates


def replace_poison(op: Operation) -> None:
    """The insertion point must be just before the op."""
    result = op.results[0] if op.name.startswith("arith.") and len(op.results) == 1 else None
    if result is None or not isinstance(scalar_of(result.type), ir.IntegerType):
        return
    if conditions := _conditions(op):
        value, filler = op.clone().result, _filler(result.type)
        for defined in conditions:
            value = build.create("arith.select", [defined, value, filler], [result.type]).result
        result.replace_all_uses_with(value)


def _conditions(op: Operation) -> list[Value]:
    """What must hold for the result to be defined."""
    name, attributes = op.name, op.attributes
    conditions = []
    if name in _SHIFTS:
        conditions.append(build.compare(Predicate.ULT, op.operands[1], _bits(op.result.type)))
    if name in ("arith.fptosi", "arith.fptoui"):
        conditions += _fits(op.operands[0], _bits(op.result.type), signed=name == "arith.fptosi")
    if name == "arith.extui" and "nonNeg" in attributes:
        conditions.append(build.compare(Predicate.SGT, op.operands[0], -1))
    if "isExact" in attributes:
        conditions.append(_is_exact(op))
    if "overflowFlags" in attributes and name != "arith.trunci":
        for flag, extend in (("nsw", "arith.extsi"), ("nuw", "arith.extui")):
            if flag in str(attributes["overflowFlags"]):
                conditions.append(_does_not_wrap(op, extend))
    return conditions


def _does_not_wrap(op: Operation, extend: str) -> Value:
    narrow = op.result.type
    wide = build.like(narrow, ir.IntegerType.get_signless(2 * _bits(narrow)))
    operands = list(op.operands)
    wrapped = build.create(extend, [build.create(op.name, operands, [narrow]).result], [wide])
    extended = [build.create(extend, [operand], [wide]).result for operand in operands]
    return build.compare(
        Predicate.EQ, wrapped.result, build.create(op.name, extended, [wide]).result
    )


def _is_exact(op: Operation) -> Value:
    (value, by), type = op.operands, op.result.type
    if op.name in _REMAINDERS:
        return build.compare(
            Predicate.EQ, build.create(_REMAINDERS[op.name], [value, by], [type]).result, 0
        )
    shifted = build.create(op.name, [value, by], [type]).result
    return build.compare(
        Predicate.EQ, build.create("arith.shli", [shifted, by], [type]).result, value
    )


def _fits(value: Value, bits: int, signed: bool) -> list[Value]:
    if _bits(value.type) < 64:
        value = build.create(
            "arith.extf", [value], [build.like(value.type, ir.F64Type.get())]
        ).result
    span = 2.0 ** (bits - signed)
    # For 64 bits, one below the range rounds back into it, so step to the next double.
    below = min(-span - 1, -span * (1 + 2.0**-52)) if signed else -1.0
    return [
        build.compare(predicate, value, bound, op="arith.cmpf")
        for predicate, bound in ((_GREATER, below), (_LESS, span))
    ]


def _filler(type: Type) -> Value:
    word, scalar = ir.IntegerType.get_signless(64), scalar_of(type)
    callee = ir.FlatSymbolRefAttr.get("costlab_poison")
    filler = build.create("func.call", [], [word], callee=callee).result
    if scalar != word:
        resize = "arith.trunci" if scalar.width < 64 else "arith.extsi"
        filler = build.create(resize, [filler], [scalar]).result
    return filler if scalar == type else build.create("vector.broadcast", [filler], [type]).result


def _bits(type: Type) -> int:
    return int(scalar_of(type).width)
