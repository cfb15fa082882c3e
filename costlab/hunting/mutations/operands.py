"""Other sources for the operands of a match: arguments, fresh tensors, constants, each other."""

from costlab.hunting.editor import terminator
from costlab.hunting.mutations import making, uses
from costlab.hunting.mutations.making import is_array, is_data, is_number, is_static
from costlab.hunting.mutations.mutant import Mutant
from costlab.hunting.sizes import with_shape
from costlab.ir import build
from costlab.ir.bindings import Operation, Value
from costlab.ir.types import is_memref
from costlab.ir.walk import body, defining_op
from costlab.mlir import ir

_BODIES_WITH_INDICES = ("linalg.generic", "tensor.pad", "tensor.generate")


def to_argument(mutant: Mutant) -> None:
    op, index = mutant.pick_operand(lambda value: is_data(value) and _name(value) is not None)
    old = op.operands[index]
    number = making.value_of(old) if isinstance(old.type, ir.IndexType) else None
    _replace(
        mutant, op, index, mutant.add_argument(old.type, None if number is None else int(number))
    )


def destination_to_empty(mutant: Mutant) -> None:
    """If the destination turns out to be read, it becomes an argument of its own."""
    op = mutant.pick_op(_has_destination)
    index = len(op.operands) - 1
    with ir.InsertionPoint(op):
        op.operands[index] = making.empty(op.operands[index])


def to_computed(mutant: Mutant) -> None:
    """An op comes between a value and one of its uses."""
    op, index = mutant.pick_operand(is_array)
    old = op.operands[index]
    with ir.InsertionPoint(op):
        if mutant.chance(0.6):
            op.operands[index] = uses.overwrite(mutant, old)
        else:
            loops, scalars = range(old.type.rank), making.arithmetic(old.type, mutant.rng)
            new = making.generic(old, making.empty(old), (loops, loops), f"{scalars} %a, %a")
            op.operands[index] = new


def to_view(mutant: Mutant) -> None:
    """An argument becomes a slice of a larger one."""
    slice_of_larger(mutant, mutant.pick_value(is_static_argument))


def is_static_argument(value: Value) -> bool:
    return is_static(value) and _name(value) is None


def slice_of_larger(mutant: Mutant, old: Value) -> Value:
    """Returns the new argument, a slice of which takes the place of the old."""
    shape, stride = list(old.type.shape), mutant.pick((1, 1, 2))
    whole = mutant.add_argument(with_shape(old.type, [stride * size + 1 for size in shape]))
    window = f"{[mutant.rng.randrange(2) for _ in shape]} {shape} {[stride] * len(shape)}"
    text = f"%result = tensor.extract_slice %in0{window} : {whole.type} to {old.type}"
    with ir.InsertionPoint.at_block_begin(mutant.block):
        old.replace_all_uses_with(making.from_text(text, [whole], old.type))
    return whole


def to_read_only(mutant: Mutant) -> None:
    argument = mutant.pick_value(lambda value: is_array(value) and _name(value) is None)
    read_only = {"bufferization.writable": ir.BoolAttr.get(False)}
    mutant.argument_attributes[argument] = ir.DictAttr.get(read_only)


def to_constant(mutant: Mutant) -> None:
    _renumber(mutant, *mutant.pick_operand(lambda v: is_number(v.type) or is_static(v)))


def change_constant(mutant: Mutant) -> None:
    _renumber(mutant, *mutant.pick_operand(lambda value: making.value_of(value) is not None))


def to_another_value(mutant: Mutant) -> None:
    op, index = mutant.pick_operand(lambda _: True)
    old = op.operands[index]
    # One op that reads and writes the same buffer may race with itself.
    taken = list(op.operands) if is_memref(old.type) else [old]
    visible = mutant.visible_at(op)
    op.operands[index] = mutant.pick(v for v in visible if v.type == old.type and v not in taken)


def swap(mutant: Mutant) -> None:
    op, index = mutant.pick_operand(lambda _: True)
    old, operands = op.operands[index], enumerate(op.operands)
    other = mutant.pick(n for n, value in operands if value.type == old.type and value != old)
    op.operands[index], op.operands[other] = op.operands[other], old


def depend_on_destination(mutant: Mutant) -> None:
    """A generic accumulates, where it only wrote."""
    op = mutant.pick_op(lambda op: op.name == "linalg.generic")
    _add_to_yielded(mutant, op, list(body(op).arguments)[-1])


def depend_on_position(mutant: Mutant) -> None:
    op = mutant.pick_op(lambda op: op.name in _BODIES_WITH_INDICES)
    word = ir.IntegerType.get_signless(64)
    element = mutant.pick(v.type for v in list(_end(op).operands)[-1:] if is_number(v.type))
    with ir.InsertionPoint(_end(op)):
        if op.name == "linalg.generic":
            loop = ir.IntegerAttr.get(
                word, mutant.pick(range(len(op.attributes["iterator_types"])))
            )
            place = build.create("linalg.index", [], [ir.IndexType.get()], dim=loop).result
        else:
            place = mutant.pick(body(op).arguments)
        if isinstance(element, ir.FloatType):
            place = build.create("arith.index_cast", [place], [word]).result
            place = build.create("arith.sitofp", [place], [element]).result
        elif place.type != element:
            place = build.create("arith.index_cast", [place], [element]).result
    _add_to_yielded(mutant, op, place)


def _add_to_yielded(mutant: Mutant, op: Operation, value: Value) -> None:
    end, name = _end(op), making.arithmetic(value.type, mutant.rng)
    last = len(end.operands) - 1
    with ir.InsertionPoint(end):
        end.operands[last] = build.create(name, [end.operands[last], value], [value.type]).result


def _renumber(mutant: Mutant, op: Operation, index: int) -> None:
    old = op.operands[index]
    number = making.any_number(old.type, mutant.rng, making.value_of(old))
    with ir.InsertionPoint.at_block_begin(mutant.block):
        _replace(mutant, op, index, making.constant(old.type, number))


def _replace(mutant: Mutant, op: Operation, index: int, new: Value) -> None:
    """In this use alone, or in all of them."""
    if mutant.chance(0.5):
        op.operands[index] = new
    else:
        op.operands[index].replace_all_uses_with(new)


def _has_destination(op: Operation) -> bool:
    return op.name.startswith("linalg.") and len(op.operands) > 1 and is_array(op.operands[-1])


def _name(value: Value) -> str | None:
    op = defining_op(value)
    return None if op is None else op.name


def _end(op: Operation) -> Operation:
    return terminator(body(op))


WEIGHTS = {
    to_argument: 7,
    destination_to_empty: 3,
    to_computed: 4,
    to_view: 1,
    to_read_only: 1,
    to_constant: 3,
    change_constant: 10,
    to_another_value: 6,
    swap: 3,
    depend_on_destination: 3,
    depend_on_position: 2,
}
