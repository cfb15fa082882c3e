"""StableHLO's ops that take shapes as operands, as `jax.export` makes for symbolic sizes."""

import math

from costlab.ir import build
from costlab.ir.bindings import Attribute, Module, Operation, Type, Value
from costlab.ir.build import Predicate
from costlab.ir.walk import defining_op, descendants, has_uses
from costlab.mlir import ir
from costlab.pipeline.transforms.importing import emit
from costlab.pipeline.transforms.importing.emit import Values

_FIRST_SHAPE_OPERAND = {
    "stablehlo.dynamic_broadcast_in_dim": 1,
    "stablehlo.dynamic_gather": 2,
    "stablehlo.dynamic_iota": 0,
    "stablehlo.dynamic_pad": 2,
    "stablehlo.dynamic_reshape": 1,
    "stablehlo.real_dynamic_slice": 1,
}
_WRAPPING = ("stablehlo.reshape", "stablehlo.broadcast_in_dim")


def spell_out_shapes(module: Module) -> None:
    """Makes each shape a list of scalars, so that sizes are known without running the program."""
    replaced: set[Operation] = set()
    for op in descendants(module.operation):
        for at in range(_FIRST_SHAPE_OPERAND.get(op.name, len(op.operands)), len(op.operands)):
            shape = op.operands[at]
            if not getattr(shape.type.element_type, "is_unsigned", False):
                with build.before(op):
                    elements = _elements(shape, replaced)
                    spelled = build.create("tensor.from_elements", elements, [shape.type])
                op.operands[at] = spelled.result
    for op in reversed(descendants(module.operation)) if replaced else ():
        if op in replaced and not has_uses(op.result):
            op.erase()


def dimension_size(op: Operation) -> Values:
    size = emit.size(op.operands[0], op.attributes["dimension"].value)
    narrow = build.convert("arith.index_cast", size, op.result.type.element_type)
    return [emit.as_type(narrow, op.result.type)]


def dynamic_broadcast(op: Operation) -> Values:
    """A dynamic size of 1 that is stretched would need a test for each element. JAX has none."""
    source, sizes = op.operands[0], emit.listed_sizes(op.operands[1])
    loops = []
    for dimension, target in enumerate(op.attributes["broadcast_dimensions"]):
        if source.type.shape[dimension] < 0:
            is_kept = build.compare(Predicate.EQ, emit.size(source, dimension), sizes[target])
            emit.require(is_kept, "costlab cannot broadcast along a dynamic dimension")
        loops.append(None if source.type.shape[dimension] == 1 else target)
    output = emit.empty(op.result.type, sizes)
    return [emit.generic([(source, loops)], output, lambda elements: elements[0])]


def dynamic_reshape(op: Operation) -> Values:
    flat, type = op.operands[0], op.result.type
    sizes = emit.listed_sizes(op.operands[1])
    if not (flat.type.rank and type.rank):
        return [build.create("tensor.reshape", list(op.operands), [type]).result]
    if flat.type.rank > 1:
        groups = _one_group(flat.type)
        collapse = build.create(
            "tensor.collapse_shape", [flat], [_flat(flat.type)], reassociation=groups
        )
        flat = collapse.result
    flat = emit.as_type(flat, _flat(type))
    if type.rank == 1:
        return [flat]
    expand = build.create(
        "tensor.expand_shape",
        [flat, *emit.dynamic(type, sizes)],
        [type],
        reassociation=_one_group(type),
        static_output_shape=ir.DenseI64ArrayAttr.get(type.shape),
    )
    return [expand.result]


def _flat(type: Type) -> Type:
    length = math.prod(type.shape) if type.has_static_shape else ir.ShapedType.get_dynamic_size()
    return ir.RankedTensorType.get([length], type.element_type)


def _one_group(type: Type) -> Attribute:
    return ir.Attribute.parse(f"[{list(range(type.rank))}]")


def _elements(shape: Value, seen: set[Operation]) -> Values:
    source = defining_op(shape)
    name, length = source.name if source else "", shape.type.shape[0]
    if source and name == "stablehlo.concatenate":
        seen.add(source)
        return [element for part in source.operands for element in _elements(part, seen)]
    if source and name in _WRAPPING and not source.operands[0].type.rank:
        seen.add(source)
        return [emit.extract(source.operands[0])] * length
    if source and name == "stablehlo.constant":
        return [build.constant(n, shape.type.element_type) for n in source.attributes["value"]]
    return [emit.extract(shape, [build.constant(at)]) for at in range(length)]
