"""The custom calls that JAX emits for ops that StableHLO lacks."""

from costlab.ir import build
from costlab.ir.bindings import Operation, Value
from costlab.ir.walk import body
from costlab.mlir import ir
from costlab.pipeline.transforms.importing import emit
from costlab.pipeline.transforms.importing.emit import Values

_PLACEMENTS = ("Sharding", "LayoutConstraint", "annotate_device_placement")
_OPS = {"mhlo.erf": "chlo.erf", "mhlo.tan": "chlo.tan", "mhlo.topk": "chlo.top_k"}


def expand(op: Operation) -> Values | None:
    target, operands = op.attributes["call_target_name"].value, list(op.operands)
    if target in _PLACEMENTS and emit.types_of(operands) == emit.types_of(op.results):
        return operands
    if target == "shape_assertion":
        message = op.attributes["error_message"].value if "error_message" in op.attributes else ""
        emit.require(emit.extract(operands[0]), message.partition(" Using ")[0] or target)
        return []
    if target in _OPS:
        return _as_op(op, _OPS[target])
    if target == "ApproxTopK" and op.results[0].type.has_static_shape:
        return _exact_top_k(op)
    return None


def _as_op(call: Operation, name: str) -> Values | None:
    has_attributes = "mhlo.attributes" in call.attributes
    given = call.attributes["mhlo.attributes"] if has_attributes else {}
    if "largest" in given and not given["largest"].value:
        return None
    attributes = {"k": given["k"]} if "k" in given else {}
    return list(
        build.create(name, call.operands, emit.types_of(call.results), **attributes).results
    )


def _exact_top_k(call: Operation) -> Values:
    """A sort and a slice, as XLA does on a CPU."""
    tensors = list(call.operands)[: len(call.results)]
    sort = emit.with_regions(
        "stablehlo.sort",
        tensors,
        emit.types_of(tensors),
        dimension=call.attributes["mhlo.backend_config"]["reduction_dim"],
    )
    name = call.attributes["called_computations"][0].value
    module = call
    while module.name != "builtin.module":
        module = module.parent
    comparator = ir.SymbolTable(module)[name].operation.clone()
    block = body(comparator)
    arguments = emit.types_of(block.arguments)
    emit.fill_region(sort, arguments, lambda given: emit.moved(block, given), "stablehlo.return")
    comparator.erase()
    return list(map(_leading, sort.results, call.results))


def _leading(tensor: Value, like: Value) -> Value:
    rank, numbers = like.type.rank, ir.DenseI64ArrayAttr.get
    return build.create(
        "stablehlo.slice",
        [tensor],
        [like.type],
        start_indices=numbers([0] * rank),
        limit_indices=numbers(like.type.shape),
        strides=numbers([1] * rank),
    ).result
