"""From scalable vectors to those of one fixed size, which any CPU can run."""

from costlab.ir import build
from costlab.ir.bindings import Attribute, Module, Operation, Type, Value
from costlab.ir.retype import retype
from costlab.ir.scalable import VSCALE, fixed_shape, holds_scalable, scales
from costlab.ir.walk import descendants
from costlab.mlir import ir
from costlab.support.notes import note


def fix_vscale(module: Module) -> None:
    fix_vscale_at(module, VSCALE)
    note(
        "vscale",
        f"scalable vectors are given the fixed vscale {VSCALE}: counts and times hold for that "
        "one, and the code is not what SVE or RVV would run",
    )


def fix_vscale_at(module: Module, vscale: int) -> None:
    ops = descendants(module.operation)
    for op in ops:
        _scale_attributes(op, vscale)
    retype(module, lambda type: _fixed(type, vscale))
    replacements = {
        "vector.vscale": lambda _: build.constant(vscale),
        "vector.scalable.extract": _extract,
        "vector.scalable.insert": _insert,
    }
    for op in ops:
        if op.name in replacements:
            with build.before(op):
                op.result.replace_all_uses_with(replacements[op.name](op))
            op.erase()


def _fixed(type: Type, vscale: int) -> Type:
    if not holds_scalable(type):
        return type
    if isinstance(type, ir.VectorType):
        return ir.VectorType.get(fixed_shape(type, vscale), type.element_type)
    element = type.element_type
    return ir.Type.parse(str(type).replace(str(element), str(_fixed(element, vscale))))


def _scale_attributes(op: Operation, vscale: int) -> None:
    """While the types still say which dimensions are scalable."""
    if not any(holds_scalable(result.type) for result in op.results):
        return
    attributes, type = op.attributes, op.results[0].type
    match op.name:
        case "arith.constant":  # Only a splat can be scalable.
            splat = ir.DenseElementsAttr(attributes["value"]).get_splat_value()
            attributes["value"] = ir.DenseElementsAttr.get_splat(_fixed(type, vscale), splat)
        case "vector.constant_mask":
            sizes = zip(attributes["mask_dim_sizes"], scales(type, vscale), strict=True)
            attributes["mask_dim_sizes"] = ir.DenseI64ArrayAttr.get([n * by for n, by in sizes])
        case "vector.extract_strided_slice":
            sizes = zip(attributes["sizes"], scales(type, vscale), strict=False)
            attributes["sizes"] = _integers(*(size.value * by for size, by in sizes))
        case "vector.scalable.extract" | "vector.scalable.insert":
            part = type if op.name.endswith("extract") else op.operands[0].type
            [attributes["pos"]] = _integers(attributes["pos"].value * scales(part, vscale)[0])


def _extract(op: Operation) -> Value:
    type, start = op.result.type, op.attributes["pos"].value
    place = {"offsets": _integers(start), "sizes": _integers(*type.shape), "strides": _integers(1)}
    return build.create("vector.extract_strided_slice", [*op.operands], [type], **place).result


def _insert(op: Operation) -> Value:
    place = {"offsets": _integers(op.attributes["pos"].value), "strides": _integers(1)}
    name = "vector.insert_strided_slice"
    return build.create(name, [*op.operands], [op.result.type], **place).result


def _integers(*values: int) -> Attribute:
    i64 = ir.IntegerType.get_signless(64)
    return ir.ArrayAttr.get([ir.IntegerAttr.get(i64, value) for value in values])
