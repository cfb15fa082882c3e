"""StableHLO has no scalars. Left as tensors, each counter and comparison would be allocated."""

from costlab.ir import build
from costlab.ir.bindings import Module, Operation, Value
from costlab.ir.walk import body, constant_number, defining_op, descendants, has_uses
from costlab.mlir import ir
from costlab.pipeline.transforms.importing import emit
from costlab.pipeline.transforms.importing.emit import Values
from costlab.pipeline.transforms.importing.lowering import Lowering

_PLUMBING = (
    *("arith.constant", "shape.shape_of"),
    *("tensor.dim", "tensor.empty", "tensor.extract", "tensor.from_elements"),
)


def scalarize(module: Module, lowering: Lowering) -> None:
    lowering.expand({"linalg.generic": _without_loops})
    # In program order, since an element may itself be extracted from something.
    for op in descendants(module.operation):
        if op.name == "tensor.extract":
            with build.before(op):
                if (element := _known_element(op)) is not None:
                    op.result.replace_all_uses_with(element)
    for op in reversed(descendants(module.operation)):
        if op.name in _PLUMBING and not has_uses(op.result):
            op.erase()


def _without_loops(op: Operation) -> Values | None:
    is_tensor = (isinstance(value.type, ir.RankedTensorType) for value in op.operands)
    if not all(is_tensor) or any(value.type.rank for value in op.operands):
        return None
    elements = emit.moved(body(op), [emit.extract(value) for value in op.operands])
    return list(map(emit.as_type, elements, emit.types_of(op.results)))


def _known_element(extract: Operation) -> Value | None:
    tensor, *indices = extract.operands
    source, position = defining_op(tensor), constant_number(indices[0]) if indices else 0
    if source is None or len(indices) > 1 or not isinstance(position, int):
        return None
    if source.name == "tensor.from_elements":
        return source.operands[position] if 0 <= position < len(source.operands) else None
    if source.name == "shape.shape_of":
        return emit.size(source.operands[0], position)
    is_number = not isinstance(extract.result.type, ir.ComplexType)
    if source.name == "arith.constant" and is_number:
        value = source.attributes["value"]
        if isinstance(value, ir.DenseElementsAttr) and value.is_splat:
            type = extract.result.type
            return build.create("arith.constant", [], [type], value=value.get_splat_value()).result
    return None
