"""The match, or its last ops, inside a loop or a branch."""

from costlab.hunting.editor import made, users
from costlab.hunting.mutations.making import is_data
from costlab.hunting.mutations.mutant import Mutant
from costlab.ir import build
from costlab.ir.bindings import Block, Operation, Value
from costlab.ir.walk import children, descendants
from costlab.mlir import ir


def put_in_loop(mutant: Mutant) -> None:
    """What the ops make is carried round, and where types allow is fed back into them."""
    ops, leaving = _stretch(mutant)
    inside = _with_nested(ops)
    used = [v for op in inside for v in op.operands if not any(v in made(o) for o in inside)]
    starts = [
        mutant.pick([mutant.add_argument(value.type), *(v for v in used if v.type == value.type)])
        for value in leaving
    ]
    with ir.InsertionPoint(ops[0]):
        bounds = [build.constant(n) for n in (0, mutant.pick((2, 3, 4)), 1)]
        types = [value.type for value in leaving]
        loop = ir.Operation.create("scf.for", types, [*bounds, *starts], regions=1).operation
    block = loop.regions[0].blocks.append(ir.IndexType.get(), *types)
    _move_into(block, ops, leaving)
    carried = dict(zip(starts, list(block.arguments)[1:], strict=True))
    for op in inside:
        for index, value in enumerate(op.operands):
            op.operands[index] = carried.get(value, value)


def put_in_branch(mutant: Mutant) -> None:
    ops, leaving = _stretch(mutant)
    condition = mutant.add_argument(ir.IntegerType.get_signless(1), mutant.pick((1, 1, 0)))
    types, place = [value.type for value in leaving], ir.InsertionPoint(ops[0])
    branch = ir.Operation.create("scf.if", types, [condition], regions=2, ip=place).operation
    _move_into(branch.regions[0].blocks.append(), ops, leaving)
    with ir.InsertionPoint(branch.regions[1].blocks.append()):
        build.create("scf.yield", [mutant.add_argument(type) for type in types])


def _stretch(mutant: Mutant) -> tuple[list[Operation], list[Value]]:
    """Some ops in a row, and those of their results that are used after them."""
    own = list(children(mutant.function))
    last = own.index(mutant.pick_op(lambda op: op.parent == mutant.function and op != mutant.exit))
    ops = own[max(0, last - mutant.pick((0, 0, 1, 2, 4))) : last + 1]
    inside = _with_nested(ops)
    leaving = [v for op in ops for v in op.results if any(u not in inside for u in users(v))]
    if not all(map(is_data, leaving)) or any(op.name.endswith(".dealloc") for op in inside):
        raise mutant.NothingToPick
    return ops, leaving


def _with_nested(ops: list[Operation]) -> list[Operation]:
    return [inner for op in ops for inner in (op, *descendants(op))]


def _move_into(block: Block, ops: list[Operation], leaving: list[Value]) -> None:
    inside = _with_nested(ops)
    for value, result in zip(leaving, block.owner.results, strict=True):
        for user, index in [(use.owner.operation, use.operand_number) for use in value.uses]:
            if user not in inside:
                user.operands[index] = result
    with ir.InsertionPoint(block):
        end = build.create("scf.yield", leaving)
    for op in ops:
        op.move_before(end)


WEIGHTS = {put_in_loop: 4, put_in_branch: 1}
