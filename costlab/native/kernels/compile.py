"""Compiling a kernel, unless this process or an earlier run has."""

import hashlib
import time
from collections import OrderedDict
from dataclasses import replace
from functools import partial

from costlab.ir import barriers
from costlab.ir.bindings import Module
from costlab.ir.passes import run_passes
from costlab.mlir import ir
from costlab.native import jit
from costlab.native.cache import remembered
from costlab.native.code import Kernel
from costlab.native.harness import use_tracking_heap
from costlab.native.kernels.extraction import KERNEL
from costlab.native.kernels.outline import Outlined
from costlab.native.loader import Image
from costlab.pipeline.lower import finish_lowering
from costlab.pipeline.spec.common import FOLD
from costlab.support.errors import Failure

# Over a check's calls, unoptimised code loses as much on these as optimising it would take.
_ITERATIONS_WORTH_OPTIMISING = 500_000
_MOST_KEPT = 4096

_kept: OrderedDict[bytes, Kernel] = OrderedDict()


def compile_kernel(kernel: Outlined, is_timed: bool, tracks_heap: bool, is_cached: bool) -> Kernel:
    is_heavy = kernel.iterations > _ITERATIONS_WORTH_OPTIMISING
    level = jit.TIMED if is_timed else jit.QUICK if is_heavy else jit.UNOPTIMISED
    tracks_heap &= not kernel.is_costlabs
    description = "kernel", kernel.text, level, tracks_heap
    key = hashlib.sha256(repr((description, is_cached)).encode()).digest()
    if key not in _kept:
        make = partial(_compiled, kernel.module, level, tracks_heap)
        made, is_new = remembered(description, make) if is_cached else (make(), True)
        _kept[key] = made if is_new else replace(made, seconds=None)
        if len(_kept) > _MOST_KEPT:
            _kept.popitem(last=False)
    return _kept[key]


def lower_tidily(module: Module) -> None:
    """What is left once the pipeline's own steps have run on the whole program."""
    finish_lowering(module)
    # The descriptors of memrefs are most of the IR by now, and LLVM is slower to be rid of them.
    run_passes(module, FOLD.text)
    barriers.remove(module)


def _compiled(module: Module, level: int, tracks_heap: bool) -> Kernel:
    start = time.perf_counter()
    lower_tidily(module)
    if tracks_heap:
        use_tracking_heap(module)
    # Or it would be compiled a second time, inside the JIT's wrapper.
    ir.SymbolTable(module.operation)[KERNEL].attributes["no_inline"] = ir.UnitAttr.get()
    object_file = jit.object_file_of(module, level, KERNEL, [])
    seconds = time.perf_counter() - start
    if (image := Image.of(object_file, KERNEL)) is None:
        raise Failure("unsupported", "one of its kernels cannot be linked; use --compile whole")
    return Kernel(object_file, image, seconds)
