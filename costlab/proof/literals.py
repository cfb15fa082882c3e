"""Between the bits of a number and its other forms."""

import math
import re
from fractions import Fraction

from costlab.proof.types import BOOL, FLOATS, signed, width

_NUMBER = r"true|false|0x[0-9A-F]+|-?\d+(?:\.\d*)?(?:[eE][-+]?\d+)?"
_SCALAR = re.compile(rf"({_NUMBER})(?: : \w+)?")
_DENSE = re.compile(r'dense<([^"(]+)> : .*')


def parse_elements(attribute: str, type: str) -> list[int] | None:
    """The bits of a constant's elements: one for a scalar or a splat. None if not spelled out."""
    spelled = _SCALAR.fullmatch(attribute) or _DENSE.fullmatch(attribute)
    if spelled is None:
        return None
    return [_parse(literal, type) for literal in re.findall(_NUMBER, spelled[1])]


def float_bits(magnitude: Fraction, type: str) -> int:
    """Rounded once. By way of a double, a few decimals would round to the wrong neighbour."""
    if magnitude == 0:
        return 0
    exponent_bits, fraction_bits = FLOATS[type]
    lowest = 2 - (1 << (exponent_bits - 1))
    exponent = magnitude.numerator.bit_length() - magnitude.denominator.bit_length()
    if magnitude < Fraction(2) ** exponent:
        exponent -= 1
    exponent = max(exponent, lowest)
    significand = round(magnitude / Fraction(2) ** (exponent - fraction_bits))
    # The significand's leading bit carries into the exponent.
    return ((exponent - lowest) << fraction_bits) + significand


def number_of(bits: int, type: str) -> int | float:
    if type not in FLOATS:
        return bits if type == BOOL else signed(bits, type)
    exponent_bits, fraction_bits = FLOATS[type]
    sign = -1.0 if bits >> (width(type) - 1) else 1.0
    exponent = (bits >> fraction_bits) % (1 << exponent_bits)
    fraction = bits % (1 << fraction_bits)
    if exponent == (1 << exponent_bits) - 1:
        return math.copysign(math.nan if fraction else math.inf, sign)
    significand = fraction + (1 << fraction_bits if exponent else 0)
    bias = (1 << (exponent_bits - 1)) - 1
    return sign * math.ldexp(significand, max(exponent, 1) - bias - fraction_bits)


def _parse(literal: str, type: str) -> int:
    if literal in ("true", "false"):
        return int(literal == "true")
    if type not in FLOATS or literal.startswith("0x"):
        return int(literal, 0)
    sign = literal.startswith("-") << (width(type) - 1)
    return sign | float_bits(abs(Fraction(literal)), type)
