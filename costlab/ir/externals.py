"""The functions that a program may call without defining them."""

import re

_LIBM = """
    acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp exp10 exp2
    expm1 fabs fdim floor fma fmax fmin fmod hypot ldexp lgamma llrint llround log log10 log1p
    log2 logb lrint lround nearbyint nextafter pow remainder rint round roundeven scalbn sin sinh
    sqrt tan tanh tgamma trunc
"""
_COMPLEX_LIBM = """
    cabs cacos cacosh carg casin casinh catan catanh ccos ccosh cexp cimag clog conj cpow cproj
    creal csin csinh csqrt ctan ctanh
"""
COMPLEX_FLOAT_LIBM = frozenset(f"{name}f" for name in _COMPLEX_LIBM.split())
LIBM = frozenset(name + suffix for name in (_LIBM + _COMPLEX_LIBM).split() for suffix in ("", "f"))

_ELEMENT = r"(?P<element>I8|I16|I32|I64|Ind|F16|BF16|F32|F64|C32|C64)"
PRINT_MEMREF = re.compile(
    rf"(?P<c_interface>_mlir_ciface_)?printMemref(?:(?P<rank>\d)d|(?P<shape_only>Shape))?"
    rf"(?:{_ELEMENT}|(?P<of_vectors>Vector4x4xf32))"
)
VERIFY_MEMREF = re.compile(rf"(?P<c_interface>_mlir_ciface_)?verifyMemRef{_ELEMENT}")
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


def only_reads_buffers(name: str) -> bool:
    return bool(PRINT_MEMREF.fullmatch(name) or VERIFY_MEMREF.fullmatch(name))


def is_provided(name: str) -> bool:
    return name in LIBM or name in CLOCKS or prints(name) or only_reads_buffers(name)
