"""Steps to do with freeing buffers."""

from costlab.ir import build
from costlab.ir.bindings import Module, Operation
from costlab.ir.edit import replace_contents
from costlab.ir.symbols import set_visibility
from costlab.ir.walk import descendants, functions
from costlab.mlir import ir
from costlab.pipeline.deallocate import deallocated


def free(module: Module) -> None:
    """Deallocate now and in place, for a pipeline that goes on to move the deallocations."""
    public = [name for name, op in functions(module).items() if not _is_private(op)]
    freed = deallocated(module)
    if freed is not module:
        replace_contents(module, freed)
        for name in public:
            set_visibility(functions(module)[name], "public")


def free_any_space(module: Module) -> None:
    """Upstream hands `free` a pointer into the buffer's own memory space, which is invalid."""
    for op in descendants(module.operation):
        if op.name == "memref.dealloc" and op.operands[0].type.memory_space is not None:
            old = op.operands[0].type
            new = ir.MemRefType.get(old.shape, old.element_type, old.layout)
            with ir.InsertionPoint(op), op.location:
                cast = build.create("memref.memory_space_cast", [op.operands[0]], [new])
            op.operands[0] = cast.result


def _is_private(function: Operation) -> bool:
    attributes = function.attributes
    return "sym_visibility" in attributes and attributes["sym_visibility"].value != "public"
