"""Other sizes, and sizes and offsets that are known only at run time."""

from dataclasses import replace

from costlab.hunting.bounds import SLICE_NUMBERS, SLICES
from costlab.hunting.mutations import making
from costlab.hunting.mutations.mutant import Mutant
from costlab.hunting.sizes import (
    Axis,
    Sizes,
    axes,
    integers,
    part_of,
    set_integers,
    size_of,
    with_shape,
)
from costlab.ir.bindings import Operation, Value
from costlab.mlir import ir
from costlab.model.case import InputSpec

# Mostly small. Unit sizes, remainders and the odd threshold are what rewrites overlook.
_SIZES = (1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 9, 12, 16, 17, 33, 64, 130, 1025)
_DYNAMIC = -(2**63)


def resize(mutant: Mutant) -> None:
    axis = _pick_axis(mutant)
    sizes = Sizes(mutant)
    # Equal sizes matter too: only a square matrix can be mistaken for its transpose.
    others = [size_of(group[0]) for group in sizes.groups()]
    sizes.set(axis, mutant.pick(others if others and mutant.chance(0.25) else _SIZES))
    sizes.fit()


def make_all_sizes_equal(mutant: Mutant) -> None:
    _pick_axis(mutant)
    sizes, size = Sizes(mutant), mutant.pick((2, 3, 4))
    for group in sizes.groups():
        sizes.set(group[0], size)
    sizes.fit()


def make_size_dynamic(mutant: Mutant) -> None:
    axis = _pick_axis(mutant)
    sizes, size = Sizes(mutant), size_of(axis)
    group = sorted(sizes.group_of(axis), key=lambda each: each[1])
    arguments = [each for each in group if each[0] in list(mutant.block.arguments)]
    for argument, _ in arguments:
        spec = InputSpec(mutant.shape_of(argument), str(argument.type.element_type))
        mutant.given[argument] = replace(mutant.given.get(argument, spec), shape=spec.shape)
    with ir.InsertionPoint.at_block_begin(mutant.block):
        if arguments and making.is_array(arguments[0][0]):
            extent = making.dimension(*arguments[0])
        else:
            extent = mutant.add_argument(ir.IndexType.get(), size)
    group = [each for each in group if size_of(each) >= 0]
    for value, index in group:
        shape = list(value.type.shape)
        value.set_type(with_shape(value.type, [*shape[:index], _DYNAMIC, *shape[index + 1 :]]))
    for op in mutant.ops():
        if op.name == "tensor.empty" and any(each in group for each in axes(op.result)):
            old = iter(op.operands)
            dynamic = (each for each in axes(op.result) if size_of(each) < 0)
            making.remake(op, op.name, [extent if a in group else next(old) for a in dynamic])
        elif op.name in SLICES:
            along = zip(axes(part_of(op)), sizes.windows[op.result], strict=False)
            for index in [index for each, index in along if each in group]:
                op = _with_operand(op, "static_sizes", index, extent)


def make_offset_dynamic(mutant: Mutant) -> None:
    op = mutant.pick_op(lambda op: op.name in SLICES)
    name = mutant.pick(("static_offsets", "static_offsets", "static_strides"))
    index, number = mutant.pick(each for each in enumerate(integers(op, name)) if each[1] >= 0)
    _with_operand(op, name, index, mutant.add_argument(ir.IndexType.get(), number))


def change_input(mutant: Mutant) -> None:
    """A dynamic size, wherever arguments have it, or an integer that an argument is given."""
    given = {} if mutant.is_rigid else mutant.given
    argument = mutant.pick(a for a, spec in given.items() if spec.values or _is_dynamic(a))
    spec = given[argument]
    if spec.values:
        number = making.any_number(argument.type, mutant.rng) if spec.element != "i1" else 0
        given[argument] = replace(spec, values=(number,))
        return
    old, new = mutant.pick(spec.shape), mutant.pick(_SIZES)
    for other, spec in given.items():
        given[other] = replace(spec, shape=tuple(new if n == old else n for n in spec.shape))


def _is_dynamic(value: Value) -> bool:
    return any(size_of(axis) < 0 for axis in axes(value))


def _pick_axis(mutant: Mutant) -> Axis:
    values = (
        [] if mutant.is_rigid else [v for op in mutant.near() for v in (*op.operands, *op.results)]
    )
    return mutant.pick(axis for value in values for axis in axes(value) if size_of(axis) >= 0)


def _with_operand(slice: Operation, name: str, index: int, value: Value) -> Operation:
    """A slice that takes one of its static numbers from an operand."""
    numbers, segments = integers(slice, name), integers(slice, "operandSegmentSizes")
    segment = SLICE_NUMBERS.index(name) - len(SLICE_NUMBERS)
    operands = list(slice.operands)
    operands.insert(sum(segments[:segment]) + sum(n < 0 for n in numbers[:index]), value)
    numbers[index] = _DYNAMIC
    segments[segment] += 1
    set_integers(slice, name, numbers)
    counts = ir.DenseI32ArrayAttr.get(segments)
    return making.remake(slice, slice.name, operands, operandSegmentSizes=counts)


WEIGHTS = {
    resize: 10,
    make_all_sizes_equal: 1,
    make_size_dynamic: 2,
    make_offset_dynamic: 2,
    change_input: 3,
}
