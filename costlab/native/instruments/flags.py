"""The promises that an op's flags make, and when they are broken."""

import math
import re

from costlab.ir import build
from costlab.ir.bindings import Operation, Value
from costlab.ir.build import FloatPredicate, Predicate
from costlab.ir.types import bits_of, is_float, scalar_of
from costlab.ir.walk import constant_number
from costlab.mlir import ir

_FAST = frozenset({"reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn"})
_UNIT_FLAGS = ("isExact", "nonNeg")
_NO_FLAGS = {"fastmath": "#arith.fastmath<none>", "overflowFlags": "#arith.overflow<none>"}
_POISONING = frozenset({"nsw", "nuw", "nnan", "ninf", *_UNIT_FLAGS})
_SHIFTS = frozenset(
    {"arith.shli", "arith.shrsi", "arith.shrui", "index.shl", "index.shrs", "index.shru"}
)
_TO_INTEGER = ("arith.fptosi", "arith.fptoui")
_REMAINDERS = {"arith.divsi": "arith.remsi", "arith.divui": "arith.remui"}


def flags_of(op: Operation) -> frozenset[str]:
    if not op.name.startswith(("arith.", "math.", "complex.", "vector.")):
        return frozenset()
    attributes = op.attributes
    flags = {flag for flag in _UNIT_FLAGS if flag in attributes}
    for key in _NO_FLAGS:
        if key in attributes:
            flags.update(re.findall(r"\w+", str(attributes[key]).partition("<")[2]))
    return _FAST if "fast" in flags else frozenset(flags - {"none"})


def drop_flags(op: Operation) -> None:
    """Once they are modelled, LLVM must not act on them as well."""
    for key, none in _NO_FLAGS.items():
        if key in op.attributes:
            op.attributes[key] = ir.Attribute.parse(none)
    for flag in _UNIT_FLAGS:
        if flag in op.attributes:
            del op.attributes[flag]


def can_make_poison(op: Operation, flags: frozenset[str]) -> bool:
    if op.name in _SHIFTS:
        amount = constant_number(op.operands[1])
        if amount is None or not 0 <= amount < bits_of(op.result.type):
            return True
    return op.name in (*_TO_INTEGER, "ub.poison") or bool(flags & _POISONING)


def breaches(op: Operation, flags: frozenset[str]) -> list[Value]:
    """Conditions that each make an elementwise op's result poison. They go after the op."""
    name, operands = op.name, list(op.operands)
    promises = []
    if name in _SHIFTS:
        promises.append(build.compare(Predicate.ULT, operands[1], bits_of(op.result.type)))
    if name in _TO_INTEGER:
        promises += _fits(operands[0], bits_of(op.result.type), signed=name == "arith.fptosi")
    if "nonNeg" in flags:
        promises.append(build.compare(Predicate.SGE, operands[0], 0))
    if "isExact" in flags:
        promises.append(_is_exact(op))
    promises += [_does_not_wrap(op, flag == "nsw") for flag in ("nsw", "nuw") if flag in flags]

    found = list(map(build.negation, promises))
    for value in (each for each in (*operands, *op.results) if is_float(each.type)):
        if "nnan" in flags:
            found.append(build.compare(FloatPredicate.UNO, value, value))
        if "ninf" in flags:
            ends = math.inf, -math.inf
            found += [build.compare(FloatPredicate.OEQ, value, end) for end in ends]
    return found


def _does_not_wrap(op: Operation, signed: bool) -> Value:
    wide = ir.IntegerType.get_signless(2 * bits_of(op.operands[0].type))
    if isinstance(scalar_of(op.result.type), ir.IndexType):
        extend = "arith.index_cast" if signed else "arith.index_castui"
    else:
        extend = "arith.extsi" if signed else "arith.extui"
    result, *operands = (build.convert(extend, value, wide) for value in (op.result, *op.operands))
    exact = operands[0] if op.name == "arith.trunci" else build.binary(op.name, *operands)
    return build.compare(Predicate.EQ, result, exact)


def _is_exact(op: Operation) -> Value:
    value, by = op.operands
    if op.name in _REMAINDERS:
        return build.compare(Predicate.EQ, build.binary(_REMAINDERS[op.name], value, by), 0)
    return build.compare(Predicate.EQ, build.binary("arith.shli", op.result, by), value)


def _fits(value: Value, bits: int, signed: bool) -> list[Value]:
    if bits_of(value.type) < 64:
        value = build.convert("arith.extf", value, ir.F64Type.get())
    span = 2.0 ** (bits - signed)
    # For 64 bits, one below the range rounds back into it, so step to the next double.
    below = min(-span - 1, -span * (1 + 2.0**-52)) if signed else -1.0
    return [
        build.compare(FloatPredicate.OGT, value, below),
        build.compare(FloatPredicate.OLT, value, span),
    ]
