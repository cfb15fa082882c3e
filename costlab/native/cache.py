"""What compiled code depends on, for its place in the user's cache."""

import hashlib
import re
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeVar

from costlab.mlir import ir
from costlab.support import cache as shelves

T = TypeVar("T")

_CPU_INFO = Path("/proc/cpuinfo")
_CPU_FIELDS = re.compile(
    r"^(?:vendor_id|cpu family|model|model name|stepping|flags|Features|CPU \w+)\s*:.*",
    re.MULTILINE,
)


def remembered(description: object, make: Callable[[], T]) -> tuple[T, bool]:
    """With whether it was made just now. The `repr` of `description` must determine the result."""
    is_new = False

    def made() -> T:
        nonlocal is_new
        is_new = True
        return make()

    return shelves.remembered("code", (environment(), description), made), is_new


@cache
def environment() -> str:
    """A digest of what affects the code, besides costlab, the IR and how it is to be compiled."""
    # A build from source has no version, and its libraries are too large to read.
    libraries = sorted(Path(ir.__file__).parent.glob("_mlir_libs/*.*"))
    bindings = [(file, file.stat().st_size, file.stat().st_mtime_ns) for file in libraries]
    cpu = sorted(set(_CPU_FIELDS.findall(_CPU_INFO.read_text()))) if _CPU_INFO.exists() else []
    return hashlib.sha256(repr((ir.__file__, bindings, cpu, sys.version)).encode()).hexdigest()
