"""The vector registers of this CPU."""

import platform
from functools import cache
from pathlib import Path
from typing import NamedTuple

_CPU_INFO = Path("/proc/cpuinfo")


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


@cache
def cpu_flags() -> frozenset[str]:
    return frozenset(_CPU_INFO.read_text().split() if _CPU_INFO.exists() else ())


def registers() -> Registers:
    if "avx512f" in cpu_flags():
        return Registers(32, 64)
    if "avx" in cpu_flags():
        return Registers(16, 32)
    return Registers(16 if platform.machine() == "x86_64" else 32, 16)
