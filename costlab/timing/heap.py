"""The state of the C heap while timing."""

import ctypes
import resource
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

_PADS = 16
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3

libc = ctypes.CDLL(None)
libc.malloc.restype, libc.malloc.argtypes = ctypes.c_void_p, [ctypes.c_size_t]
libc.free.restype, libc.free.argtypes = None, [ctypes.c_void_p]


def settle_allocator() -> None:
    """Fix glibc's policy where it ends up by itself, as it would otherwise change mid-run.

    Blocks under 32 MiB are reused. `steady_malloc` has larger ones pay page faults each call.
    """
    if hasattr(libc, "mallopt"):
        libc.mallopt(_M_MMAP_THRESHOLD, 32 << 20)
        libc.mallopt(_M_TRIM_THRESHOLD, 1 << 30)


@contextmanager
def shifted_heap(rng: np.random.Generator) -> Iterator[None]:
    """Holds blocks of many sizes, so that the program's own land somewhere new."""
    pads = [libc.malloc(int(size)) for size in 2 ** rng.uniform(4, 20, _PADS)]
    try:
        yield
    finally:
        for pad in pads:
            libc.free(pad)


def page_faults() -> int:
    usage = resource.getrusage(resource.RUSAGE_SELF)
    return usage.ru_minflt + usage.ru_majflt
