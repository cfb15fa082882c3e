"""MLIR element types as NumPy sees them."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from costlab.model.small_floats import SMALL_FLOATS
from costlab.support.errors import Failure

Array = NDArray[Any]

_FLOATS = {
    "f16": np.float16,
    "f32": np.float32,
    "f64": np.float64,
    "complex<f32>": np.complex64,
    "complex<f64>": np.complex128,
}
_INTEGER = re.compile(r"(?P<sign>[su]?)i(?P<bits>\d+)")


@dataclass(frozen=True)
class Element:
    kind: Literal["float", "complex", "integer", "bool"]
    dtype: np.dtype[Any]
    bits: int

    @property
    def limits(self) -> tuple[int, int]:
        """The least and greatest value of an integer type."""
        if self.dtype.kind in "ub":
            return 0, (1 << self.bits) - 1
        return -(1 << self.bits - 1), (1 << self.bits - 1) - 1

    def cast(self, values: Array) -> Array:
        """Seeded numbers in this type. Without a sign, half of them would be NaN."""
        is_unsigned = self.kind == "float" and float(_float_info(self.dtype).min) >= 0
        return self.from_memory((np.abs(values) if is_unsigned else values).astype(self.dtype))

    def to_memory(self, values: Array) -> Array:
        """LLVM expects the bits above an odd width, such as those of an `i4`, to be clear."""
        return values & ((1 << self.bits) - 1) if self._spare_bits else values

    def from_memory(self, stored: Array, copy: bool = True) -> Array:
        """With whatever is in the spare bits dropped."""
        if self.kind == "bool":
            return np.asarray(stored.view(np.uint8) & 1 == 1)
        if self.kind == "float" and self.bits < 8:
            return np.asarray(stored.view(np.uint8) & (1 << self.bits) - 1).view(self.dtype)
        if self._spare_bits:
            return np.asarray(stored << self._spare_bits >> self._spare_bits)
        return stored.copy() if copy else stored

    @property
    def _spare_bits(self) -> int:
        return 8 * self.dtype.itemsize - self.bits if self.kind == "integer" else 0


@cache
def element(name: str) -> Element:
    if name == "bf16":
        return Element("float", np.dtype(_ml_dtypes().bfloat16), 16)
    if (small := SMALL_FLOATS.get(name)) and hasattr(_ml_dtypes(), small.numpy_name):
        return Element("float", np.dtype(getattr(_ml_dtypes(), small.numpy_name)), small.bits)
    if name in _FLOATS:
        dtype = np.dtype(_FLOATS[name])
        return Element("complex" if dtype.kind == "c" else "float", dtype, 8 * dtype.itemsize)
    integer = _INTEGER.fullmatch("i64" if name == "index" else name)
    if integer is None or not 1 <= (bits := int(integer["bits"])) <= 64:
        raise Failure("unsupported", f"costlab cannot pass values of type {name} in or out")
    if bits == 1:
        return Element("bool", np.dtype(np.bool_), 1)
    width = next(width for width in (1, 2, 4, 8) if bits <= 8 * width)
    return Element("integer", np.dtype(f"{'u' if integer['sign'] == 'u' else 'i'}{width}"), bits)


def is_inexact(values: Array) -> bool:
    return values.dtype.kind not in "iub"


def epsilon(dtype: np.dtype[Any]) -> float:
    return float(_float_info(dtype).eps)


def smallest_normal(dtype: np.dtype[Any]) -> float:
    return float(_float_info(dtype).smallest_normal)


def smallest(dtype: np.dtype[Any]) -> float:
    """Of those that can be relied on: CPUs with `bf16` instructions flush its denormals to zero."""
    info = _float_info(dtype)
    return float(info.smallest_normal if is_bfloat16(dtype) else info.smallest_subnormal)


def largest(dtype: np.dtype[Any]) -> float:
    return float(_float_info(dtype).max)


def show(value: Any) -> str:
    """The shortest text that tells the value from its neighbours."""
    if isinstance(value, np.bool_):
        return "true" if value else "false"
    return str(np.float32(value) if is_from_ml_dtypes(value.dtype) else value)


def is_bfloat16(dtype: np.dtype[Any]) -> bool:
    return dtype.name == "bfloat16"


def is_from_ml_dtypes(dtype: np.dtype[Any]) -> bool:
    """Whether it is a float that NumPy lacks. A `float32` holds any of them."""
    return bool(dtype.type.__module__ == "ml_dtypes")


def _float_info(dtype: np.dtype[Any]) -> Any:
    return (_ml_dtypes() if is_from_ml_dtypes(dtype) else np).finfo(dtype)


def _ml_dtypes() -> Any:
    import ml_dtypes  # It takes longer to load than NumPy and MLIR together.

    return ml_dtypes
