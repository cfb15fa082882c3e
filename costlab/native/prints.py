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

    def memref(self, header: str, values: Array, vector_rank: int = 0) -> None:
        self.values.append(values)
        # Formatting is slow, and only one run's text is ever shown.
        rows = np.atleast_1d(values)
        self._pieces.append(lambda: f"{header} data = \n{_nested(rows, vector_rank)}\n")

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
    if name in PRINT_TEXT:
        return _native(lambda: _transcript.write(PRINT_TEXT[name]))
    if name == "printString":
        return _native(lambda data: _transcript.string(data), ctypes.c_char_p)
    if name == "printFlops":
        return _native(lambda flops: write(f"{flops / 1e9:f} GFLOPS\n"), ctypes.c_double)
    if name in _SCALARS:
        c_type, element_name = _SCALARS[name]
        dtype = element(element_name).dtype
        return _native(lambda raw: _transcript.scalar(np.array(raw, c_type).view(dtype)), c_type)

    parts = PRINT_MEMREF.fullmatch(name)
    assert parts is not None
    word = ctypes.c_int64
    if parts["of_vectors"]:
        return _native(_record_vectors, word)
    type = None if parts["shape_only"] else element_called(parts["element"])
    if parts["rank"]:
        return _native(lambda at: _record_memref("Memref", at, int(parts["rank"]), type), word)
    if parts["c_interface"]:
        return _native(lambda at: _record_memref("Unranked Memref", *descriptor_of(at), type), word)
    return _native(lambda rank, at: _record_memref("Unranked Memref", at, rank, type), word, word)


def _native(function: Callable[..., None], *parameters: Any) -> Any:
    return ctypes.CFUNCTYPE(None, *parameters)(function)


def write(text: str) -> None:
    _transcript.write(text)


def element_called(suffix: str) -> str:
    """From the end of a helper's name."""
    return _ELEMENTS.get(suffix, suffix.lower())


def layout_of(descriptor: int, rank: int) -> tuple[int, list[int], list[int]]:
    """The offset, sizes and strides."""
    offset, *rest = (ctypes.c_int64 * (1 + 2 * rank)).from_address(descriptor + 16)
    return offset, rest[:rank], rest[rank:]


def metadata(descriptor: int, rank: int) -> str:
    base = ctypes.c_int64.from_address(descriptor + 8).value
    offset, sizes, strides = layout_of(descriptor, rank)
    return f"base@ = {base:#x} rank = {rank} offset = {offset} sizes = {sizes} strides = {strides}"


def _record_vectors(descriptor: int) -> None:
    """Of a memref<?x?xvector<4x4xf32>>."""
    values = view_of(descriptor, 2, np.dtype((np.void, 64))).copy().view((np.float32, (4, 4)))
    _transcript.memref(f"Memref {metadata(descriptor, 2)}", values, vector_rank=2)


def _record_memref(title: str, descriptor: int, rank: int, type: str | None) -> None:
    header = f"{title} {metadata(descriptor, rank)}"
    if type is None:
        _transcript.write(f"{header}\n")
        _transcript.values.append(np.array(layout_of(descriptor, rank)[1]))
    else:
        _transcript.memref(header, view_of(descriptor, rank, element(type).dtype).copy())


def _nested(values: Array, vector_rank: int, depth: int = 1) -> str:
    if values.ndim == 1 + vector_rank:
        return f"[{(', ' + ' ' * depth).join(map(element_text, values))}]"
    rows = (_nested(row, vector_rank, depth + 1) for row in values)
    return "[" + (", \n" + " " * depth).join(rows) + "]"


def element_text(value: Any) -> str:
    """A vector's rows are indented by two for each dimension in them, but the last by one."""
    if value.ndim == 0:
        return chr(value.view(np.uint8)) if value.dtype == np.int8 else _number(value)
    *others, last = map(element_text, value)
    gap = " " * (value.ndim - 1)
    return "(" + f", {2 * gap}".join(others) + f", {gap}{last})"


def _number(value: Any) -> str:
    if value.dtype.kind in "iu":
        return str(value)
    if value.dtype.kind == "c":
        return f"({_number(value.real)},{_number(value.imag)})"
    real = float(value)
    return "-nan" if math.isnan(real) and np.signbit(real) else f"{real:g}"
