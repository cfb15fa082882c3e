"""The host has one memory, whatever spaces a program names."""

from costlab.ir import build
from costlab.ir.bindings import Module, Type, Value
from costlab.ir.retype import retype
from costlab.ir.types import has_memory_space, is_tensor
from costlab.ir.walk import defining_op, descendants
from costlab.mlir import ir

_WRITING_INTO_SECOND = ("tensor.insert", "tensor.insert_slice", "vector.transfer_write")


def to_host(module: Module) -> None:
    """LLVM knows only numbered spaces, and on x86 some numbers name a segment."""
    retype(module, _on_host)
    for op in descendants(module.operation):
        if op.name == "memref.memory_space_cast":
            op.result.replace_all_uses_with(op.operands[0])
            op.erase()


def copy_results_home(module: Module) -> None:
    """A function returns tensors in the default space. One-shot's own copy to there is invalid."""
    for op in descendants(module.operation):
        for position, value in enumerate(op.operands if op.name == "func.return" else ()):
            if is_tensor(value.type) and _is_allocated_elsewhere(value):
                with build.before(op):
                    op.operands[position] = _copied_home(value)


def _is_allocated_elsewhere(tensor: Value) -> bool:
    while (op := defining_op(tensor)) and op.name != "bufferization.alloc_tensor":
        if op.name.startswith("linalg.") or op.name == "scf.for":
            tensor = op.operands[list(op.results).index(tensor) - len(op.results)]
        elif op.name in _WRITING_INTO_SECOND:
            tensor = op.operands[1]
        else:
            return False
    space = op.attributes["memory_space"] if op and "memory_space" in op.attributes else 0
    return str(space).partition(" ")[0] != "0"


def _copied_home(tensor: Value) -> Value:
    return build.create(
        "bufferization.alloc_tensor",
        [tensor],
        [tensor.type],
        operandSegmentSizes=ir.DenseI32ArrayAttr.get([0, 1, 0]),
        memory_space=ir.Attribute.parse("0"),
    ).result


def _on_host(type: Type) -> Type:
    if not has_memory_space(type):
        return type
    if isinstance(type, ir.UnrankedMemRefType):
        return ir.UnrankedMemRefType.get(type.element_type, None)
    return ir.MemRefType.get(type.shape, type.element_type, type.layout)
