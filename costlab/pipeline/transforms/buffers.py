"""Steps to do with freeing buffers."""

from costlab.ir.bindings import Module, Operation
from costlab.ir.edit import replace_contents
from costlab.ir.symbols import set_visibility
from costlab.ir.walk import functions
from costlab.pipeline.deallocate import deallocated


def free(module: Module) -> None:
    """Deallocate now and in place, for a pipeline that goes on to move the deallocations."""
    public = [name for name, op in functions(module).items() if not _is_private(op)]
    freed = deallocated(module)
    if freed is not module:
        replace_contents(module, freed)
        for name in public:
            set_visibility(functions(module)[name], "public")


def _is_private(function: Operation) -> bool:
    attributes = function.attributes
    return "sym_visibility" in attributes and attributes["sym_visibility"].value != "public"
