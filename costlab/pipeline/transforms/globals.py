"""Making `ml_program` globals fit for one-shot bufferization."""

from costlab.ir import build
from costlab.ir.bindings import Module, Operation, Value, line_of, load_dialects
from costlab.ir.symbols import is_public
from costlab.ir.types import is_float, is_tensor
from costlab.ir.walk import children, descendants, symbol_name
from costlab.mlir import ir
from costlab.support.errors import Failure
from costlab.support.notes import note
from costlab.support.positions import place

_LOAD, _STORE = "ml_program.global_load", "ml_program.global_store"
_EXTERN = "#ml_program.extern"
_SHARING_NOTHING = ("linalg.", "tensor.extract", "tensor.dim", _STORE)


def prepare(module: Module) -> None:
    load_dialects("bufferization", "tensor")
    for op in children(module.operation):
        if op.name == "ml_program.global":
            _as_tensor(op)
    for op in descendants(module.operation):
        if op.name in (_LOAD, f"{_LOAD}_const"):
            _load_tensor(op)
        elif op.name == _STORE and not is_tensor(op.operands[0].type):
            with build.before(op):
                type = ir.RankedTensorType.get([], op.operands[0].type)
                op.operands[0] = build.create("tensor.from_elements", op.operands, [type]).result
    ops = descendants(module.operation)
    stored = {_global_of(op) for op in ops if op.name == _STORE}
    for op in ops:
        if op.name == _LOAD and _global_of(op) in stored and _may_outlive_a_store(op):
            _copy(op.result)


def _global_of(op: Operation) -> str:
    return str(op.attributes["global"])


def _as_tensor(variable: Operation) -> None:
    """Upstream aborts on any other global."""
    type = variable.attributes["type"].value
    has_value = "value" in variable.attributes
    value = variable.attributes["value"] if has_value else None
    if isinstance(type, ir.IntegerType | ir.IndexType | ir.FloatType):
        type = ir.RankedTensorType.get([], type)
        variable.attributes["type"] = ir.TypeAttr.get(type)
        if isinstance(value, ir.IntegerAttr | ir.BoolAttr | ir.FloatAttr):
            variable.attributes["value"] = ir.DenseElementsAttr.get_splat(type, value)
    if not (is_tensor(type) and type.has_static_shape):
        raise Failure(
            "unsupported",
            f"{place(line_of(variable))}: the ml_program.global @{symbol_name(variable)} is a "
            f"{type}; only a number or a tensor of a static shape can be a buffer",
        )
    name = symbol_name(variable)
    if not has_value:
        note("pipeline", f"the global @{name} has no initial value, so it starts as zeros")
        zero = "0.0" if is_float(type) else "0"
        variable.attributes["value"] = ir.Attribute.parse(f"dense<{zero}> : {type}")
    elif not isinstance(value, ir.DenseElementsAttr) and str(value).startswith(_EXTERN):
        # Weights without data, which are seeded by their name.
        key = f"extern_{name.encode().hex()}"
        variable.attributes["value"] = ir.Attribute.parse(f"dense_resource<{key}> : {type}")


def _load_tensor(load: Operation) -> None:
    """Upstream bufferizes only the plain load."""
    type = load.result.type
    tensor = type if is_tensor(type) else ir.RankedTensorType.get([], type)
    with build.before(load):
        value = build.create(_LOAD, [], [tensor], **{"global": load.attributes["global"]}).result
        if tensor != type:
            value = build.create("tensor.extract", [value], [type]).result
    load.result.replace_all_uses_with(value)
    load.erase()


def _may_outlive_a_store(load: Operation) -> bool:
    """A loaded tensor becomes the global's own buffer, and one-shot does not see that a store
    then changes it."""
    readers = {use.owner.operation for use in load.result.uses}
    is_in_entry = load.parent.name == "func.func" and is_public(load.parent)
    harmless = (*_SHARING_NOTHING, "func.return") if is_in_entry else _SHARING_NOTHING
    if any(op.name == "tensor.extract_slice" or not op.name.startswith(harmless) for op in readers):
        return True
    siblings = list(children(load.parent))
    for op in siblings[siblings.index(load) + 1 :]:
        readers.discard(op)
        if not readers:
            return False
        if any(_may_store(each, _global_of(load)) for each in (op, *descendants(op))):
            return True
    return bool(readers)


def _may_store(op: Operation, variable: str) -> bool:
    return op.name.startswith("func.call") or (op.name == _STORE and _global_of(op) == variable)


def _copy(tensor: Value) -> None:
    segments = {"operandSegmentSizes": ir.DenseI32ArrayAttr.get([0, 1, 0])}
    with build.replacing(tensor) as replace_by:
        copy = build.create("bufferization.alloc_tensor", [tensor], [tensor.type], **segments)
        replace_by(copy.result)
