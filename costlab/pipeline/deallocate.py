"""Freeing the buffers that bufferization made.

Ownership-based deallocation frees each buffer at the end of the block that owns it.
`costlab.cost.static` models that rule, so the two change together.
"""

from collections.abc import Iterable

from costlab.ir.bindings import Module, Operation, clone
from costlab.ir.edit import inline
from costlab.ir.passes import run_passes
from costlab.ir.symbols import set_visibility
from costlab.ir.types import is_tensor
from costlab.ir.walk import descendants, functions
from costlab.mlir import ir
from costlab.model.pipeline import Passes
from costlab.pipeline.spec.common import CANONICALIZE
from costlab.support.errors import Failure
from costlab.support.notes import note

MANUAL = "bufferization.manual_deallocation"

# Upstream's buffer-deallocation-pipeline, less its first canonicalize, which would change
# lifetimes after they were counted. Functions are made private and hand over ownership at run
# time, because a public one must return a copy of an argument: a cost that the IR does not state.
_PASSES = (
    "ownership-based-buffer-deallocation{private-function-dynamic-ownership}",
    "canonicalize",
    "buffer-deallocation-simplification",
    "bufferization-lower-deallocations",
    "cse",
    "canonicalize",
)


def keep_manual_deallocation(module: Module) -> None:
    """Before bufferization: a program that frees its own buffers goes on doing so."""
    ops = descendants(module.operation)
    names = {op.name for op in ops}
    manual = "memref.dealloc" in names
    if "memref.realloc" in names:
        _shrink_in_place([op for op in ops if op.name == "memref.realloc"])
        run_passes(module, f"expand-realloc{{emit-deallocs={str(manual).lower()}}}")
        ops = descendants(module.operation)
    if manual and any(is_tensor(result.type) for op in ops for result in op.results):
        for op in ops:
            if op.name in ("memref.alloc", "memref.dealloc"):
                op.attributes[MANUAL] = ir.UnitAttr.get()


def _shrink_in_place(reallocs: Iterable[Operation]) -> None:
    """As `expand-realloc` would, if its branch for growing verified with these static sizes."""
    for op in reallocs:
        old, new = op.operands[0].type, op.result.type
        if old.has_static_shape and new.has_static_shape and new.shape < old.shape:
            view = f"offset: [0], sizes: {new.shape}, strides: [1] : {old} to {new}"
            inline(op, f"%result = memref.reinterpret_cast %in0 to {view}")


def frees_itself(ops: Iterable[Operation]) -> bool:
    """Whether the program or its pipeline has taken charge of all deallocation."""
    return any(op.name == "memref.dealloc" and MANUAL not in op.attributes for op in ops)


def deallocated(module: Module, clean_up: Passes = CANONICALIZE) -> Module:
    """The module with its buffers freed."""
    ops = descendants(module.operation)
    if frees_itself(ops) or not any(op.name == "memref.alloc" for op in ops):
        return module
    freed = clone(module)
    for function in functions(freed).values():
        set_visibility(function, "private")
        # Upstream adds results for ownership, and no attributes to match such as jax.result_info.
        if "res_attrs" in function.attributes:
            del function.attributes["res_attrs"]
    try:
        for step in _PASSES:
            run_passes(freed, clean_up.text if step == CANONICALIZE.text else step)
    except Failure as failure:
        note("pipeline", f"buffers are freed only after the call, because {failure}")
        return module
    return freed
