"""Giving a `linalg.generic` other operands and loops, around the same body."""

from collections.abc import Sequence

from costlab.ir import build
from costlab.ir.bindings import Attribute, Module, Operation, Type, Value
from costlab.ir.types import is_tensor
from costlab.ir.walk import children, descendants
from costlab.mlir import ir
from costlab.pipeline.transforms.nests import Subscript


def generics_in(module: Module) -> list[Operation]:
    return [op for op in descendants(module.operation) if op.name == "linalg.generic"]


def is_on_tensors(op: Operation) -> bool:
    return len(op.results) > 0


def reads_indices(op: Operation) -> bool:
    return any(child.name == "linalg.index" for child in children(op))


def number_of_inputs(op: Operation) -> int:
    return int(op.attributes["operandSegmentSizes"][0])


def maps_attribute(loops: int, operands: Sequence[Sequence[Subscript]]) -> Attribute:
    def expression(subscript: Subscript) -> str:
        return " + ".join(f"d{loop} * {stride}" for loop, stride in subscript.items()) or "0"

    dimensions = ", ".join(f"d{loop}" for loop in range(loops))
    maps = (
        f"affine_map<({dimensions}) -> ({', '.join(map(expression, each))})>" for each in operands
    )
    return ir.Attribute.parse(f"[{', '.join(maps)}]")


def iterators_attribute(loops: int, reductions: Sequence[int] = ()) -> Attribute:
    kinds = ("reduction" if loop in reductions else "parallel" for loop in range(loops))
    return ir.Attribute.parse(f"[{', '.join(f'#linalg.iterator_type<{k}>' for k in kinds)}]")


def replace_operand(
    op: Operation, position: int, value: Value, subscripts: Sequence[Subscript]
) -> None:
    maps = list(op.attributes["indexing_maps"])
    (maps[position],) = maps_attribute(len(op.attributes["iterator_types"]), [subscripts])
    op.operands[position], op.attributes["indexing_maps"] = value, ir.ArrayAttr.get(maps)


def size_of(shaped: Value, axis: int) -> Value:
    dialect = "tensor" if is_tensor(shaped.type) else "memref"
    return build.index_op(f"{dialect}.dim", shaped, build.constant(axis))


def tensor_type(shape: Sequence[int | None], element: Type) -> Type:
    dynamic = ir.ShapedType.get_dynamic_size()
    return ir.RankedTensorType.get([dynamic if n is None else n for n in shape], element)


def rearranged(source: Value, subscripts: Sequence[Subscript], target: Value) -> Value:
    """`target`, with each element read from `source` at these subscripts of its own indices."""
    rank, element = target.type.rank, target.type.element_type
    in_order = [{axis: 1} for axis in range(rank)]
    attributes = {"operandSegmentSizes": ir.DenseI32ArrayAttr.get([1, 1])}
    # A generic that only copies would be folded away.
    if not (is_copy := list(subscripts) == in_order):
        attributes["indexing_maps"] = maps_attribute(rank, [subscripts, in_order])
        attributes["iterator_types"] = iterators_attribute(rank)
    name = "linalg.copy" if is_copy else "linalg.generic"
    op = ir.Operation.create(name, [target.type], [source, target], attributes, regions=1)
    block = op.regions[0].blocks.append(element, element)
    with ir.InsertionPoint(block):
        build.create("linalg.yield", [block.arguments[0]])
    return op.results[0]
