"""Dropping a tile's loops of one turn, which upstream does on tensors only.

What is left of a matmul's or a convolution's tile is elementwise, and upstream can vectorize that.
"""

from costlab.ir import build
from costlab.ir.bindings import Operation, Value
from costlab.ir.types import is_memref
from costlab.ir.walk import children
from costlab.mlir import ir
from costlab.pipeline.transforms.nests import Nest, Subscript
from costlab.pipeline.transforms.tuned import generics


def squeeze(op: Operation, nest: Nest, kept: list[int]) -> None:
    """`kept` has the loops that turn, in their new order. No dimension may have two of them."""
    turning = [
        [{loop: n for loop, n in each.items() if loop in kept} for each in subscripts]
        for subscripts in nest.operands
    ]
    with build.before(op):
        sizes = {loop: nest.extents[loop] or _extent_of(op, nest, loop) for loop in kept}
        for position, (operand, subscripts) in enumerate(zip(op.operands, turning, strict=True)):
            if is_memref(operand.type):
                op.operands[position] = _view(operand, subscripts, sizes)
    maps = [[{kept.index(loop): 1} for each in operand for loop in each] for operand in turning]
    reductions = [kept.index(loop) for loop in nest.reductions if loop in kept]
    op.attributes["indexing_maps"] = generics.maps_attribute(len(kept), maps)
    op.attributes["iterator_types"] = generics.iterators_attribute(len(kept), reductions)
    for index in [each for each in children(op) if each.name == "linalg.index"]:
        if (loop := index.attributes["dim"]).value in kept:
            index.attributes["dim"] = ir.IntegerAttr.get(loop.type, kept.index(loop.value))
            continue
        with build.before(op):
            index.result.replace_all_uses_with(build.constant(0))
        index.erase()


def _extent_of(op: Operation, nest: Nest, loop: int) -> Value:
    operands = zip(op.operands, nest.operands, strict=True)
    holder, subscripts = next(each for each in operands if {loop: 1} in each[1])
    return generics.size_of(holder, subscripts.index({loop: 1}))


def _view(memref: Value, subscripts: list[Subscript], extents: dict[int, int | Value]) -> Value:
    """With a dimension for each loop that turns, along which that loop steps by one."""
    dynamic, (strides, offset) = (
        ir.ShapedType.get_dynamic_size(),
        memref.type.get_strides_and_offset(),
    )
    given = [extents[next(iter(each))] if each else 1 for each in subscripts]
    sizes = [size if isinstance(size, int) else dynamic for size in given]
    steps = [next(iter(each.values()), 1) for each in subscripts]
    axes = [axis for axis, each in enumerate(subscripts) if each]
    layout = ir.StridedLayoutAttr.get(
        offset, [dynamic if strides[n] == dynamic else strides[n] * steps[n] for n in axes]
    )
    shape, type = [sizes[axis] for axis in axes], memref.type
    values = [size for size in given if not isinstance(size, int)]
    return build.create(
        "memref.subview",
        [memref, *values],
        [ir.MemRefType.get(shape, type.element_type, layout, type.memory_space)],
        operandSegmentSizes=ir.DenseI32ArrayAttr.get([1, 0, len(values), 0]),
        static_offsets=ir.DenseI64ArrayAttr.get([0] * type.rank),
        static_sizes=ir.DenseI64ArrayAttr.get(sizes),
        static_strides=ir.DenseI64ArrayAttr.get(steps),
    ).result
