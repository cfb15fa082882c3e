"""The host has one memory, whatever spaces a program names."""

from costlab.ir.bindings import Module, Type
from costlab.ir.retype import retype
from costlab.ir.types import has_memory_space
from costlab.ir.walk import descendants
from costlab.mlir import ir


def to_host(module: Module) -> None:
    """LLVM knows only numbered spaces, and on x86 some numbers name a segment."""
    retype(module, _on_host)
    for op in descendants(module.operation):
        if op.name == "memref.memory_space_cast":
            op.result.replace_all_uses_with(op.operands[0])
            op.erase()


def _on_host(type: Type) -> Type:
    if not has_memory_space(type):
        return type
    if isinstance(type, ir.UnrankedMemRefType):
        return ir.UnrankedMemRefType.get(type.element_type, None)
    return ir.MemRefType.get(type.shape, type.element_type, type.layout)
