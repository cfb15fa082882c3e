"""The float types of eight bits and fewer."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class SmallFloat:
    numpy_name: str
    """In ml_dtypes."""
    exponent_bits: int
    fraction_bits: int
    bias: int
    nan: Literal["ieee", "all ones", "negative zero", "none"]
    """Which codes are NaN. Only IEEE's way has infinities."""
    is_signed: bool = True

    @property
    def size_bits(self) -> int:
        """All but the sign."""
        return self.exponent_bits + self.fraction_bits

    @property
    def bits(self) -> int:
        return self.size_bits + self.is_signed

    @property
    def largest_code(self) -> int:
        """That of the largest finite number. The next, if there is one, is infinity or NaN."""
        reserved = {"ieee": 1 << self.fraction_bits, "all ones": 1}.get(self.nan, 0)
        return (1 << self.size_bits) - 1 - reserved

    @property
    def has_zero(self) -> bool:
        return self.fraction_bits > 0


SMALL_FLOATS = {
    "f8E5M2": SmallFloat("float8_e5m2", 5, 2, 15, "ieee"),
    "f8E4M3": SmallFloat("float8_e4m3", 4, 3, 7, "ieee"),
    "f8E3M4": SmallFloat("float8_e3m4", 3, 4, 3, "ieee"),
    "f8E4M3FN": SmallFloat("float8_e4m3fn", 4, 3, 7, "all ones"),
    "f8E5M2FNUZ": SmallFloat("float8_e5m2fnuz", 5, 2, 16, "negative zero"),
    "f8E4M3FNUZ": SmallFloat("float8_e4m3fnuz", 4, 3, 8, "negative zero"),
    "f8E4M3B11FNUZ": SmallFloat("float8_e4m3b11fnuz", 4, 3, 11, "negative zero"),
    "f8E5M3FNU": SmallFloat("float8_e5m3fnu", 5, 3, 15, "all ones", is_signed=False),
    "f8E8M0FNU": SmallFloat("float8_e8m0fnu", 8, 0, 127, "all ones", is_signed=False),
    "f6E2M3FN": SmallFloat("float6_e2m3fn", 2, 3, 1, "none"),
    "f6E3M2FN": SmallFloat("float6_e3m2fn", 3, 2, 3, "none"),
    "f4E2M1FN": SmallFloat("float4_e2m1fn", 2, 1, 1, "none"),
}
