"""Which ops may run after which."""

from collections.abc import Iterator

from costlab.ir.bindings import Block, Operation, Value
from costlab.ir.walk import defining_op

LOOPS = frozenset(
    {"affine.for", "affine.parallel", "scf.for", "scf.forall", "scf.parallel", "scf.while"}
)


def may_follow(first: Operation, second: Operation, home: Block) -> bool:
    """A later trip of a loop counts, unless it enters `home` again, whose values are then new.

    An op does not follow one that holds it, or one that it holds.
    """
    around_second = list(ancestry(second))
    for one in ancestry(first):
        for other in (each for each in around_second if each.block.region == one.block.region):
            if one.block == other.block and one != other and one.is_before_in_block(other):
                return True
            if _leads_to(one.block, other.block, home):
                return True
            is_shared_loop = one == other and one.name in LOOPS and one not in (first, second)
            if is_shared_loop and one not in ancestry(home.owner.operation):
                return True
    return False


def ancestry(op: Operation) -> Iterator[Operation]:
    """The op and those around it, short of the module."""
    while (parent := op.parent) is not None:
        yield op
        op = parent


def holds(outer: Operation, inner: Operation) -> bool:
    return outer in ancestry(inner)


def home_of(value: Value) -> Block:
    return value.owner if (op := defining_op(value)) is None else op.block


def _leads_to(start: Block, goal: Block, avoided: Block) -> bool:
    reached, waiting = list[Block](), [start]
    while waiting:
        new = [each for each in waiting.pop().successors if each not in (avoided, *reached)]
        reached += new
        waiting += new
    return goal in reached
