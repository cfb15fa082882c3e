"""The OpenMP runtime behind a threaded build."""

import ctypes
import resource
from dataclasses import replace
from functools import cache

from costlab.model.pipeline import PythonStep
from costlab.model.stages import Bufferized
from costlab.native.code import Code
from costlab.pipeline.spec.named import AFFINE
from costlab.support import openmp
from costlab.support.errors import Failure

SPIN_MS = 1
"""For so long an idle thread spins, before it sleeps. The runtime's own choice is 200."""

_TO_OPENMP = PythonStep("gives parallel loops to OpenMP", "threads:to_openmp")
_LARGEST_STACK = 2**26


def with_threads(program: Bufferized) -> Bufferized:
    """The cache's keys cover the step. The code holds no number of threads."""
    pipeline = program.pipeline
    # Its only step would hide the linalg ops, and gives the same loops in the end.
    own = () if pipeline == AFFINE else pipeline.lower
    return replace(program, pipeline=replace(pipeline, lower=(*own, _TO_OPENMP)))


def forks(code: Code) -> bool:
    objects = (code.object_file, *(kernel.object_file for kernel in code.kernels.values()))
    return any(b"__kmpc_fork_call" in each for each in objects)


def use_threads(count: int) -> None:
    """For the calls that follow. The runtime is then there for the JIT to link with."""
    library = _runtime()
    if (limit := library.omp_get_thread_limit()) < count:
        raise Failure("unsupported", f"OpenMP is limited to {limit} threads by OMP_THREAD_LIMIT")
    library.omp_set_num_threads(count)


@cache
def _runtime() -> ctypes.CDLL:
    if (path := openmp.openmp_library()) is None:
        raise Failure("unsupported", openmp.MISSING)
    library = ctypes.CDLL(path, ctypes.RTLD_GLOBAL)
    stack, _ = resource.getrlimit(resource.RLIMIT_STACK)
    library.kmp_set_stacksize_s(
        ctypes.c_size_t(stack if 0 < stack < _LARGEST_STACK else _LARGEST_STACK)
    )
    library.kmp_set_blocktime(SPIN_MS)
    library.omp_set_dynamic(0)
    return library
