"""Which dynamic tensors of a function have the sizes of its arguments.

An argument can stand for such a tensor in a cut-out. Any other needs the ops that give it its size.
"""

from costlab.ir.bindings import Module, Operation, Value, clone
from costlab.ir.passes import run_passes
from costlab.ir.walk import children, defining_op, functions
from costlab.mlir import dialects, ir
from costlab.model.parts import Axis, Sized


def sized_by_arguments(module: Module, name: str) -> dict[Value, Sized]:
    if not (tensors := _dynamic_tensors(functions(module)[name])):
        return {}
    axes, found = iter(_resolved_axes(clone(module), name)), {}
    for tensor in tensors:
        type = tensor.type
        shape = [
            next(axes) if type.is_dynamic_dim(n) else size for n, size in enumerate(type.shape)
        ]
        if None not in shape:
            found[tensor] = Sized(tuple(s for s in shape if s is not None), str(type.element_type))
    return found


def dynamic_axes(tensor: Value) -> list[int]:
    return [axis for axis in range(tensor.type.rank) if tensor.type.is_dynamic_dim(axis)]


def size_of(tensor: Value, axis: int) -> Value:
    """At the current insertion point."""
    return dialects.tensor.dim(tensor, dialects.arith.constant(ir.IndexType.get(), axis))


def _dynamic_tensors(function: Operation) -> list[Value]:
    return [
        value
        for op in children(function)
        for value in op.results
        if isinstance(value.type, ir.RankedTensorType) and value.type.encoding is None
        if not value.type.has_static_shape
    ]


def _resolved_axes(module: Module, name: str) -> list[Axis | None]:
    """Has the function return nothing but those sizes, and MLIR's patterns trace them."""
    function = functions(module)[name]
    exit = list(children(function))[-1]
    tensors = _dynamic_tensors(function)
    with ir.InsertionPoint(exit), exit.location:
        sizes = [size_of(tensor, axis) for tensor in tensors for axis in dynamic_axes(tensor)]
        ir.Operation.create("func.return", [], sizes)
    exit.erase()
    arguments = function.attributes["function_type"].value.inputs
    signature = ir.FunctionType.get(arguments, [size.type for size in sizes])
    function.attributes["function_type"] = ir.TypeAttr.get(signature)
    if "res_attrs" in function.attributes:
        del function.attributes["res_attrs"]
    run_passes(module, ",".join(["resolve-shaped-type-result-dims,cse,canonicalize"] * 2))
    return list(map(_axis, list(children(functions(module)[name]))[-1].operands))


def _axis(size: Value) -> Axis | None:
    if (op := defining_op(size)) is None or op.name != "tensor.dim":
        return None
    source, index = op.operands[0], defining_op(op.operands[1])
    if defining_op(source) is not None or index is None or index.name != "arith.constant":
        return None
    return Axis(ir.BlockArgument(source).arg_number, index.attributes["value"].value)
