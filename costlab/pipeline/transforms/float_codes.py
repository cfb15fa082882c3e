"""Converting between a small float and `f32` or `f64`, in integer ops. It matches ml_dtypes."""

import math
from enum import IntEnum

from costlab.ir import build
from costlab.ir.bindings import Type, Value
from costlab.ir.build import FloatPredicate, Predicate
from costlab.ir.types import bits_of, scalar_of
from costlab.mlir import ir
from costlab.model.small_floats import SMALL_FLOATS, SmallFloat

# By width: the bits of the fraction, and the exponent's bias.
_WIDE = {32: (23, 127), 64: (52, 1023)}


class Mode(IntEnum):
    """Those of `arith.truncf`."""

    TO_NEAREST_EVEN, DOWNWARD, UPWARD, TOWARD_ZERO, TO_NEAREST_AWAY = range(5)


def decoded(value: Value) -> Value:
    """As an `f32`, which holds every such number exactly."""
    small, f32 = SMALL_FLOATS[str(scalar_of(value.type))], ir.F32Type.get()
    fraction_bits, bias = _WIDE[32]
    code = build.convert("arith.extui", _as_integer(value), _integer(32))
    size = _op("andi", code, (1 << small.size_bits) - 1)

    moved = _op("shli", size, fraction_bits - small.fraction_bits)
    normal = _op("addi", moved, bias - small.bias << fraction_bits)
    if small.has_zero:
        step = 2.0 ** (1 - small.bias - small.fraction_bits)
        lowest = _op("mulf", build.convert("arith.sitofp", size, f32), step)
    else:
        lowest = build.constant(2.0**-small.bias, build.like(value.type, f32))
    is_lowest = build.compare(Predicate.ULT, size, 1 << small.fraction_bits)
    number = _choose(is_lowest, lowest, build.convert("arith.bitcast", normal, f32))

    if small.nan in ("ieee", "all ones"):
        number = _choose(build.compare(Predicate.SGT, size, small.largest_code), math.nan, number)
    if small.nan == "ieee":
        is_infinite = build.compare(Predicate.EQ, size, small.largest_code + 1)
        number = _choose(is_infinite, math.inf, number)
    if small.nan == "negative zero":
        number = _choose(build.compare(Predicate.EQ, code, 1 << small.size_bits), math.nan, number)
    sign = _op("shli", _op("shrui", code, small.size_bits), 31)
    return build.convert("arith.bitcast", _op("ori", _as_integer(number), sign), f32)


def encoded(value: Value, type: Type, mode: Mode = Mode.TO_NEAREST_EVEN) -> Value:
    """An `f32` or `f64`, rounded once to the small scalar type."""
    small = SMALL_FLOATS[str(type)]
    if not small.has_zero and bits_of(value.type) == 32:  # Its least number is a denormal there.
        value = build.convert("arith.extf", value, ir.F64Type.get())
    is_negative = build.compare(Predicate.SLT, _as_integer(value), 0)
    size = build.convert("math.absf", value, scalar_of(value.type))
    code = _rounded(size, small, mode, is_negative)

    # What is too large becomes infinity, or else NaN, or else the largest number.
    beyond = small.largest_code + (small.nan != "none")
    sign = _choose(is_negative, 1 << small.size_bits, build.constant(0, code.type))
    is_nan = build.compare(FloatPredicate.UNO, value, value)
    code = _op("minui", code, beyond)
    if small.nan == "ieee":
        code = _choose(is_nan, beyond | 1 << small.fraction_bits - 1, code)
    if small.nan == "none":  # ml_dtypes makes it a zero of the other sign.
        code = _choose(is_nan, _op("xori", sign, 1 << small.size_bits), _op("ori", code, sign))
    elif not small.is_signed:
        is_outside = FloatPredicate.OLT if small.has_zero else FloatPredicate.OLE
        code = _choose(build.compare(is_outside, value, 0.0), beyond, code)
    elif small.nan == "negative zero":
        code = _choose(build.compare(Predicate.EQ, code, 0), code, _op("ori", code, sign))
    else:
        code = _op("ori", code, sign)
    narrow = build.convert("arith.trunci", code, _integer(small.bits))
    return build.convert("arith.bitcast", narrow, type)


def _rounded(size: Value, small: SmallFloat, mode: Mode, is_negative: Value) -> Value:
    """The code that a number without its sign would have, if there were no largest."""
    fraction_bits, bias = _WIDE[bits_of(size.type)]
    bits, spare = _as_integer(size), fraction_bits - small.fraction_bits
    if small.has_zero:
        # Below the least normal exponent, the leading one joins the fraction and more bits go.
        least = bias - small.bias + 1
        exponent = _op("minui", _op("maxui", _op("shrui", bits, fraction_bits), 1), least)
        rebased = _op("subi", bits, _op("shli", _op("subi", exponent, 1), fraction_bits))
        lacking = _op("subi", build.constant(least, bits.type), exponent)
        dropped = _op("addi", _op("minui", lacking, small.fraction_bits + 2), spare)
    else:
        rebased = _op("maxsi", _op("subi", bits, bias - small.bias << fraction_bits), 0)
        dropped = build.constant(spare, bits.type)

    def after_adding(amount: Value) -> Value:
        return _op("shrui", _op("addi", rebased, amount), dropped)

    unit = _op("shli", build.constant(1, bits.type), dropped)
    half, inward = _op("shrui", unit, 1), _op("shrui", rebased, dropped)
    # Without a fraction, the last bit of every number is its leading one, which is odd.
    if mode == Mode.TO_NEAREST_AWAY or (mode == Mode.TO_NEAREST_EVEN and not small.has_zero):
        return after_adding(half)
    if mode == Mode.TO_NEAREST_EVEN:
        return after_adding(_op("addi", _op("subi", half, 1), _op("andi", inward, 1)))
    is_finite = build.compare(FloatPredicate.OLT, size, math.inf)
    inward = _choose(is_finite, _op("minui", inward, small.largest_code), inward)
    if mode == Mode.TOWARD_ZERO:
        return inward
    outward = after_adding(_op("subi", unit, 1))
    return _choose(
        is_negative, *((outward, inward) if mode == Mode.DOWNWARD else (inward, outward))
    )


def _op(name: str, left: Value, right: Value | float) -> Value:
    return build.binary(f"arith.{name}", left, _value(right, left.type))


def _choose(condition: Value, chosen: Value | float, otherwise: Value) -> Value:
    return build.select(condition, _value(chosen, otherwise.type), otherwise)


def _value(value: Value | float, type: Type) -> Value:
    return build.constant(value, type) if isinstance(value, int | float) else value


def _as_integer(value: Value) -> Value:
    return build.convert("arith.bitcast", value, _integer(bits_of(value.type)))


def _integer(bits: int) -> Type:
    return ir.IntegerType.get_signless(bits)
