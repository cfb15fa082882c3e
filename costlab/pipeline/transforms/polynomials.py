"""f32 `exp`, `tanh` and `erf` as arithmetic. LLVM would call libm once for each lane of a vector.

All are within a few units in the last place, and right on zeros, infinities and NaN.
"""

import math
import struct
from collections.abc import Callable, Mapping, Sequence

import numpy as np
from numpy.polynomial import Chebyshev, Polynomial

from costlab.ir.bindings import Module, Type
from costlab.ir.edit import inline
from costlab.ir.types import scalar_of
from costlab.ir.walk import descendants
from costlab.mlir import ir

# Adding this to a small float rounds it, and leaves the integer in the low bits of the sum.
_ROUNDER = 1.5 * 2**23
_LN2_HIGH = round(math.log(2) * 2**12) / 2**12
_EXP_SERIES = [1 / math.factorial(power) for power in range(8)]
# Of tanh(x) / x in x^2, which is used below 1/2.
_TANH_SERIES = [
    *(1, -1 / 3, 2 / 15, -17 / 315, 62 / 2835),
    *(-1382 / 155925, 21844 / 6081075, -929569 / 638512875),
]


def approximate(module: Module) -> None:
    """`exp` and `tanh`."""
    _replace(module, {"math.exp": _exp, "math.tanh": _tanh})


def approximate_erf(module: Module) -> None:
    _replace(module, {"math.erf": _erf})


def _replace(module: Module, functions: Mapping[str, Callable[["_Code", str], str]]) -> None:
    # Scalars too, so that an element gets one value whether or not it falls in a whole vector.
    for op in descendants(module.operation):
        if op.name in functions and str(scalar_of(op.result.type)) == "f32":
            code = _Code(op.result.type)
            result = functions[op.name](code, "%in0")
            inline(op, "\n".join(code.lines), result)


class _Code:
    """Straight-line ops on one scalar or vector type, as text."""

    def __init__(self, type: Type) -> None:
        self.lines: list[str] = []
        self.floats = str(type)
        self.integers = self.floats.replace("f32", "i32")
        self._splat = "dense<{}>" if isinstance(type, ir.VectorType) else "{}"

    def emit(self, text: str) -> str:
        name = f"%v{len(self.lines)}"
        self.lines.append(f"{name} = {text}")
        return name

    def real(self, op: str, *operands: str | float) -> str:
        names = [
            each if isinstance(each, str) else self._constant(f"0x{_bits(each):08X}", self.floats)
            for each in operands
        ]
        return self.emit(f"{op} {', '.join(names)} : {self.floats}")

    def whole(self, op: str, left: str, right: str | int) -> str:
        right = right if isinstance(right, str) else self._constant(str(right), self.integers)
        return self.emit(f"{op} {left}, {right} : {self.integers}")

    def choose(self, condition: str, then: str | float, otherwise: str) -> str:
        if not isinstance(then, str):
            then = self._constant(f"0x{_bits(then):08X}", self.floats)
        flags = self.floats.replace("f32", "i1")
        return self.emit(f"arith.select {condition}, {then}, {otherwise} : {flags}, {self.floats}")

    def polynomial(self, x: str, coefficients: Sequence[float]) -> str:
        total = self.real("math.fma", x, coefficients[-1], coefficients[-2])
        for coefficient in reversed(coefficients[:-2]):
            total = self.real("math.fma", total, x, coefficient)
        return total

    def _constant(self, value: str, type: str) -> str:
        return self.emit(f"arith.constant {self._splat.format(value)} : {type}")


def _exp(code: _Code, x: str) -> str:
    """2^n * exp(r), where x = n * ln 2 + r."""
    # Past these the result is infinity or zero anyway. NaN fails both tests, and goes through.
    x = code.choose(code.real("arith.cmpf ogt,", x, 89.0), 89.0, x)
    x = code.choose(code.real("arith.cmpf olt,", x, -104.0), -104.0, x)
    rounded = code.real("math.fma", x, 1 / math.log(2), _ROUNDER)
    n = code.real("arith.subf", rounded, _ROUNDER)
    r = code.real("math.fma", n, -_LN2_HIGH, x)
    r = code.real("math.fma", n, _LN2_HIGH - math.log(2), r)
    result = code.polynomial(r, _EXP_SERIES)

    bits = code.emit(f"arith.bitcast {rounded} : {code.floats} to {code.integers}")
    exponent = code.whole("arith.subi", bits, _bits(_ROUNDER))
    # In two halves, as 2^n itself may be out of range when the result is not.
    half = code.whole("arith.shrsi", exponent, 1)
    for part in (half, code.whole("arith.subi", exponent, half)):
        power = code.whole("arith.shli", code.whole("arith.addi", part, 127), 23)
        scale = code.emit(f"arith.bitcast {power} : {code.integers} to {code.floats}")
        result = code.real("arith.mulf", result, scale)
    return result


def _tanh(code: _Code, x: str) -> str:
    size = code.real("math.absf", x)
    series = code.polynomial(code.real("arith.mulf", size, size), _TANH_SERIES)
    small = code.real("arith.mulf", size, series)
    grown = code.real("arith.addf", _exp(code, code.real("arith.addf", size, size)), 1.0)
    large = code.real("arith.subf", 1.0, code.real("arith.divf", 2.0, grown))
    chosen = code.choose(code.real("arith.cmpf olt,", size, 0.5), small, large)
    return code.real("math.copysign", chosen, x)


def _erf(code: _Code, x: str) -> str:
    """x + x * P(x^2) below 1, and 1 - exp(Q(|x| - 1)) from there. Past 4 it rounds to 1."""
    near = _interpolated(lambda square: math.erf(square**0.5) / square**0.5 - 1, 1, degree=6)
    far = _interpolated(lambda beyond: math.log(math.erfc(1 + beyond)), 3, degree=7)
    size = code.real("math.absf", x)
    size = code.choose(code.real("arith.cmpf ogt,", size, 4.0), 4.0, size)
    series = code.polynomial(code.real("arith.mulf", size, size), near)
    small = code.real("math.fma", size, series, size)
    rest = _exp(code, code.polynomial(code.real("arith.subf", size, 1.0), far))
    large = code.real("arith.subf", 1.0, rest)
    chosen = code.choose(code.real("arith.cmpf olt,", size, 1.0), small, large)
    return code.real("math.copysign", chosen, x)


def _interpolated(function: Callable[[float], float], end: float, degree: int) -> list[float]:
    """The coefficients of a polynomial that is close to the function from 0 to `end`."""
    series = Chebyshev.interpolate(np.vectorize(function), degree, domain=(0, end))
    return list(series.convert(kind=Polynomial).coef)


def _bits(value: float) -> int:
    return int.from_bytes(struct.pack("<f", value), "little")
