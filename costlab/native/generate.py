"""From deallocated IR to machine code, as a whole or a kernel at a time."""

import time
from dataclasses import replace
from typing import NamedTuple

from costlab.ir import barriers
from costlab.ir.bindings import Module
from costlab.ir.features import OpIndex
from costlab.ir.passes import run_passes
from costlab.ir.symbols import set_visibility
from costlab.ir.walk import defined_functions
from costlab.model.options import Options
from costlab.model.pipeline import Passes
from costlab.model.stages import Bufferized, Compilation
from costlab.native.abi import Layout
from costlab.native.code import Code
from costlab.native.harness import ENTRY, Cleanup, add_loop, use_tracking_heap
from costlab.native.jit import TIMED
from costlab.native.kernels.compile import compile_kernel, lower_tidily
from costlab.native.kernels.outline import Outline, is_nest, outline
from costlab.native.loader import CAN_LINK
from costlab.pipeline.lower import lower, start_lowering

# With fewer structured ops and loops, LLVM takes a second or two for the whole.
_MANY_NESTS = 100


class Generated(NamedTuple):
    code: Code
    seconds: float | None
    """With each kernel's, even if it was compiled for the other side. None if any was cached."""
    has_own_loops: bool
    """Whether any work of note may be outside its kernels."""


def compilation_for(baseline: Bufferized, options: Options) -> Compilation:
    """The baseline decides for its variants too, so that all are compiled in one way."""
    ops = baseline.static_costs.buffer_op_histogram or {}
    is_large = sum(count for name, count in ops.items() if is_nest(name)) >= _MANY_NESTS
    # A user's own lowering may leave nothing that can be outlined.
    is_lowered = baseline.pipeline.is_users and bool(baseline.pipeline.lower)
    is_wanted = options.compile == "kernels" or (
        options.compile == "auto" and is_large and not is_lowered
    )
    by_kernel = is_wanted and CAN_LINK
    return Compilation(by_kernel, is_cached=options.cache and (is_large or by_kernel))


def generate(
    module: Module, program: Bufferized, level: int, cleanup: Cleanup, clean_up: Passes
) -> Generated:
    start, is_timed, how = time.perf_counter(), level == TIMED, program.compilation
    tracks_heap = not is_timed or cleanup == "all"
    if how.by_kernel:
        found = _lower_around_kernels(module, program, is_timed, clean_up)
    else:
        found = Outline(leaves_loops=True)
        lower(module, program.pipeline, clean_up)
        if not is_timed:
            barriers.remove(module)
    if tracks_heap:
        use_tracking_heap(module)
    add_loop(module, Layout(program.signature), cleanup)
    code = Code.of(module, level, found.kernels)
    seconds: list[float | None] = [time.perf_counter() - start]

    kernels = {
        name: compile_kernel(kernel, is_timed, tracks_heap, how.is_cached)
        for name, kernel in found.kernels.items()
    }
    seconds += [kernel.seconds for kernel in kernels.values()]
    total = None if None in seconds else sum(filter(None, seconds))
    return Generated(replace(code, kernels=kernels), total, found.leaves_loops)


def _lower_around_kernels(
    module: Module, program: Bufferized, is_timed: bool, clean_up: Passes
) -> Outline:
    """The pipeline's own steps come first, as they may fuse one kernel with the next."""
    # LLVM would learn a function's strides by inlining it. A stack buffer may not enter a loop.
    has_calls = len(defined_functions(module)) > 1
    if is_timed and has_calls and not OpIndex(module).has(["memref.alloca"]):
        # Deallocation has made it private, and the inliner erases those that nothing calls.
        set_visibility(defined_functions(module)[ENTRY], "public")
        run_passes(module, "inline")
    start_lowering(module, program.pipeline, clean_up)
    found = outline(module, is_timed)
    lower_tidily(module)
    return found
