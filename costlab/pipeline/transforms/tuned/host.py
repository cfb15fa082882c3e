"""The vector registers of this CPU."""

import platform
from typing import NamedTuple

from numpy._core._multiarray_umath import __cpu_features__


class Registers(NamedTuple):
    number: int
    bytes: int

    @property
    def across(self) -> int:
        """How many hold one row of a matmul's tile."""
        return self.number // 8

    @property
    def for_sums(self) -> int:
        """The others hold a row of B and an element of A."""
        return self.number * 3 // 4


def registers() -> Registers:
    if __cpu_features__.get("AVX512F"):
        return Registers(32, 64)
    if __cpu_features__.get("AVX"):
        return Registers(16, 32)
    return Registers(16 if platform.machine() == "x86_64" else 32, 16)
