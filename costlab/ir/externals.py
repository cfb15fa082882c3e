"""The functions that a program may call without defining them."""

import re

_LIBM = """
    acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp exp10 exp2
    expm1 fabs fdim floor fma fmax fmin fmod hypot ldexp lgamma llrint llround log log10 log1p
    log2 logb lrint lround nearbyint nextafter pow remainder rint round roundeven scalbn sin sinh
    sqrt tan tanh tgamma trunc
"""
LIBM = frozenset(name + suffix for name in _LIBM.split() for suffix in ("", "f"))

PRINT_MEMREF = re.compile(
    r"(?P<c_interface>_mlir_ciface_)?printMemref(?P<rank>\ddF32|Shape)?"
    r"(?P<element>I8|I16|I32|I64|Ind|F16|BF16|F32|F64|C32|C64)?"
)
PRINT_SCALAR = frozenset({"printI64", "printU64", "printF16", "printBF16", "printF32", "printF64"})
PRINT_TEXT = {"printOpen": "( ", "printClose": " )", "printComma": ", ", "printNewline": "\n"}
CLOCKS = frozenset({"rtclock", "nanoTime", "_mlir_ciface_nanoTime"})


def prints(name: str) -> bool:
    return (
        name in PRINT_SCALAR
        or name in PRINT_TEXT
        or name in ("printString", "printFlops")
        or PRINT_MEMREF.fullmatch(name) is not None
    )


def is_provided(name: str) -> bool:
    return name in LIBM or name in CLOCKS or prints(name)
