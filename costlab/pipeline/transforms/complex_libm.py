"""Calls of libm's functions on `complex<f32>`.

LLVM passes the two parts in a register each, where C on x86-64 packs both into one. For
`complex<f64>` the two agree, so each such function is defined through its wider form.
"""

from costlab.ir import build
from costlab.ir.bindings import Module
from costlab.ir.externals import COMPLEX_FLOAT_LIBM
from costlab.ir.types import signature_of
from costlab.ir.walk import functions, is_declaration
from costlab.model.program import Signature

_NARROW, _WIDE = "complex<f32>", "complex<f64>"


def define_in_double(module: Module) -> None:
    for name, function in functions(module).items():
        if name in COMPLEX_FLOAT_LIBM and is_declaration(function):
            text = _definition(name, signature_of(function))
            function.erase()
            build.append_text(module, text)


def _definition(name: str, signature: Signature) -> str:
    positions, wider = range(len(signature.arguments)), name.removesuffix("f")
    [result] = (each.text for each in signature.results)
    wide_type = f"({', '.join(_WIDE for _ in positions)}) -> {result.replace('f32', 'f64')}"
    widened = "".join(_resized(f"%x{n}", f"%wide{n}", "extf", "f32", "f64") for n in positions)
    if result == _NARROW:
        narrowed = _resized("%exact", "%result", "truncf", "f64", "f32")
    else:
        narrowed = "%result = arith.truncf %exact : f64 to f32"
    return f"""
    func.func private @{wider}{wide_type}
    func.func private @{name}({", ".join(f"%x{n}: {_NARROW}" for n in positions)}) -> {result} {{
      {widened}
      %exact = call @{wider}({", ".join(f"%wide{n}" for n in positions)}) : {wide_type}
      {narrowed}
      return %result : {result}
    }}"""


def _resized(value: str, result: str, cast: str, old: str, new: str) -> str:
    parts = "".join(
        f"""
      {value}_{part} = complex.{part} {value} : complex<{old}>
      {result}_{part} = arith.{cast} {value}_{part} : {old} to {new}"""
        for part in ("re", "im")
    )
    return f"{parts}\n{result} = complex.create {result}_re, {result}_im : complex<{new}>"
