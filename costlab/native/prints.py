"""MLIR's print helpers for a checked run. They record values, and text in upstream's format."""

import ctypes
import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np

from costlab.ir.externals import PRINT_MEMREF, PRINT_TEXT
from costlab.native.abi import descriptor_of, view_of
from costlab.runtime.elements import Array, element

_ELEMENTS = {"Ind": "index", "C32": "complex<f32>", "C64": "complex<f64>"}
# Halves arrive as their bits.
_SCALARS: dict[str, tuple[Any, str]] = {
    "printI64": (ctypes.c_int64, "i64"),
    "printU64": (ctypes.c_uint64, "ui64"),
    "printF16": (ctypes.c_uint16, "f16"),
    "printBF16": (ctypes.c_uint16, "bf16"),
    "printF32": (ctypes.c_float, "f32"),
    "printF64": (ctypes.c_double, "f64"),
}


@dataclass
class Transcript:
    values: list[Array] = field(default_factory=list)
    """One for each printed memref, string, or line of scalars."""
    _pieces: list[Callable[[], str]] = field(default_factory=list)
    _line: list[Array] = field(default_factory=list)

    def text(self) -> str:
        return "".join(piece() for piece in self._pieces)

    def write(self, text: str) -> None:
        self._pieces.append(lambda: text)
        if "\n" in text:
            self.end_line()

    def string(self, data: bytes) -> None:
        self.write(data.decode(errors="replace"))
        if data.strip():
            self.values.append(np.frombuffer(data, np.uint8))

    def scalar(self, value: Array) -> None:
        self._line.append(value)
        self._pieces.append(lambda: _number(value[()]))

    def memref(self, header: str, values: Array) -> None:
        self.values.append(values)
        # Formatting is slow, and only one run's text is ever shown.
        self._pieces.append(lambda: f"{header} data = \n{_nested(np.atleast_1d(values))}\n")

    def end_line(self) -> None:
        if self._line:
            same_type = len({value.dtype for value in self._line}) == 1
            self.values += [np.stack(self._line)] if same_type else self._line
            self._line = []


_transcript = Transcript()


def start_transcript() -> Transcript:
    global _transcript
    _transcript = Transcript()
    return _transcript


def recorder_address(name: str) -> int:
    return ctypes.cast(_recorder(name), ctypes.c_void_p).value or 0


@cache
def _recorder(name: str) -> Any:
    def native(function: Callable[..., None], *parameters: Any) -> Any:
        return ctypes.CFUNCTYPE(None, *parameters)(function)

    if name in PRINT_TEXT:
        return native(lambda: _transcript.write(PRINT_TEXT[name]))
    if name == "printString":
        return native(lambda data: _transcript.string(data), ctypes.c_char_p)
    if name == "printFlops":
        return native(lambda flops: _transcript.write(f"{flops / 1e9:f} GFLOPS\n"), ctypes.c_double)
    if name in _SCALARS:
        c_type, element_name = _SCALARS[name]
        dtype = element(element_name).dtype
        return native(lambda raw: _transcript.scalar(np.array(raw, c_type).view(dtype)), c_type)

    parts = PRINT_MEMREF.fullmatch(name)
    assert parts is not None
    word = ctypes.c_int64
    if parts["rank"] and parts["rank"] != "Shape":
        rank = int(parts["rank"][0])
        return native(lambda at: _record_memref("Memref", at, rank, "f32"), word)
    suffix = parts["element"] or "I8"
    type = None if parts["rank"] else _ELEMENTS.get(suffix, suffix.lower())
    if parts["c_interface"]:
        return native(lambda at: _record_memref("Unranked Memref", *descriptor_of(at), type), word)
    return native(lambda rank, at: _record_memref("Unranked Memref", at, rank, type), word, word)


def _record_memref(title: str, descriptor: int, rank: int, type: str | None) -> None:
    _, base, offset, *rest = (ctypes.c_int64 * (3 + 2 * rank)).from_address(descriptor)
    header = (
        f"{title} base@ = {base:#x} rank = {rank} offset = {offset} "
        f"sizes = {rest[:rank]} strides = {rest[rank:]}"
    )
    if type is None:
        _transcript.write(f"{header}\n")
        _transcript.values.append(np.array(rest[:rank]))
    else:
        _transcript.memref(header, view_of(descriptor, rank, element(type).dtype).copy())


def _nested(values: Array, depth: int = 1) -> str:
    if values.ndim == 1:
        return f"[{(', ' + ' ' * depth).join(map(_number, values))}]"
    rows = (_nested(row, depth + 1) for row in values)
    return "[" + (", \n" + " " * depth).join(rows) + "]"


def _number(value: Any) -> str:
    if value.dtype.kind in "iu":
        return str(value)
    if value.dtype.kind == "c":
        return f"({_number(value.real)},{_number(value.imag)})"
    number = float(value)
    return "-nan" if math.isnan(number) and np.signbit(number) else f"{number:g}"
