"""What happens between a producer and its consumer, which a rewrite that joins them overlooks."""

from costlab.hunting.editor import users
from costlab.hunting.mutations import uses
from costlab.hunting.mutations.making import is_array, is_number
from costlab.hunting.mutations.mutant import Mutant
from costlab.hunting.mutations.operands import is_static_argument, slice_of_larger
from costlab.ir.bindings import Operation, Value
from costlab.ir.types import is_memref
from costlab.ir.walk import children, defining_op, descendants
from costlab.mlir import dialects, ir
from costlab.rewrite.facts.buffers import base_of


def use_again_meanwhile(mutant: Mutant) -> None:
    """What an op took is overwritten or read, after that op and before its result is used.

    Now and then that is through an alias: what the operand is a view of, or was computed in.
    """
    own = list(children(mutant.function))
    producer = mutant.pick_op(lambda op: op in own and _takes_and_gives_arrays(op))
    value = mutant.pick(filter(is_array, producer.operands))
    place = mutant.pick(own[own.index(producer) + 1 : _first_use(producer, own) + 1])
    if mutant.chance(0.3):
        value = slice_of_larger(mutant, value) if is_static_argument(value) else base_of(value)
    if not is_array(value):
        raise mutant.NothingToPick
    with ir.InsertionPoint(place):
        result = mutant.pick((uses.overwrite, uses.overwrite, uses.read))(mutant, value)
    mutant.add_result(result)


def overwrite_a_buffer_meanwhile(mutant: Mutant) -> None:
    """All that an op has read or written changes, right after it."""
    op = mutant.pick_op(lambda op: any(_is_buffer_of_numbers(each) for each in op.operands))
    buffer = mutant.pick(
        v for v in op.operands if _is_buffer_of_numbers(v) and mutant.may_change(v)
    )
    block = [each.operation for each in op.block.operations]
    place = mutant.pick(block[block.index(op) + 1 :][:1])
    scalar = mutant.add_argument(buffer.type.element_type)
    with ir.InsertionPoint(place):
        dialects.linalg.fill(scalar, outs=[buffer])


def reschedule(mutant: Mutant) -> None:
    """An op moves to another place between its operands and its uses."""
    own = list(children(mutant.function))
    op = mutant.pick(each for each in own if _takes_and_gives_arrays(each))
    taken = [value for inner in (op, *descendants(op)) for value in inner.operands]
    if any(is_memref(value.type) for value in taken):
        raise mutant.NothingToPick
    producers = filter(None, map(defining_op, taken))
    first = max((own.index(each) + 1 for each in producers if each in own), default=0)
    places = set(range(first, _first_use(op, own) + 1)) - {own.index(op), own.index(op) + 1}
    op.move_before(own[mutant.pick(sorted(places))])


def _is_buffer_of_numbers(value: Value) -> bool:
    return isinstance(value.type, ir.MemRefType) and is_number(value.type.element_type)


def _takes_and_gives_arrays(op: Operation) -> bool:
    return any(map(is_array, op.operands)) and any(map(is_array, op.results))


def _first_use(op: Operation, own: list[Operation]) -> int:
    """The position of the first of these ops that uses its results, or holds such a use."""
    found = [len(own) - 1]
    for user in (user for result in op.results for user in users(result)):
        while user not in own:
            user = user.parent
        found.append(own.index(user))
    return min(found)


WEIGHTS = {use_again_meanwhile: 8, overwrite_a_buffer_meanwhile: 5, reschedule: 3}
