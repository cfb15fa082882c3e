"""Local edits that keep a program's meaning, by construction."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from costlab.mlir import ir

from . import building as b
from . import folds
from .edits import Edit, Mutator
from .wrong_values import is_commutative, swap_operands

ROUNDING = "rounding"
"""The kind of edit that is exact in real arithmetic, and rounds differently."""

_MIRRORED = {"lt": "gt", "le": "ge", "gt": "lt", "ge": "le"}
_INVERTED = {"lt": "ge", "le": "gt", "gt": "le", "ge": "lt", "eq": "ne", "ne": "eq"}
_EXTREMA = {"arith.minsi": "slt", "arith.maxsi": "sgt", "arith.minui": "ult", "arith.maxui": "ugt"}
_ASSOCIATIVE = {"arith.addi", "arith.muli", "arith.andi", "arith.ori", "arith.xori"}
# These can turn a last bit into a whole step, which is no longer rounding.
_DISCONTINUOUS = ("arith.cmpf", "arith.fpto", "math.floor", "math.ceil", "math.round", "math.trunc")


def commuted(op: ir.Operation) -> Iterator[Edit]:
    if is_commutative(op) or op.name in ("linalg.add", "linalg.mul", "tosa.add"):
        yield Edit("commuted", "operands swapped", partial(swap_operands, op, 0, 1))


def predicates(op: ir.Operation) -> Iterator[Edit]:
    if op.name in b.PREDICATES:
        yield Edit("mirrored-predicate", "operands swapped", partial(_mirror, op))
    has_two_arms = op.name == "arith.select" or (op.name == "scf.if" and op.regions[1].blocks)
    if has_two_arms:
        yield Edit("inverted-condition", "arms swapped", partial(_invert, op))


def _mirror(op: ir.Operation) -> None:
    name = b.predicate(op)
    b.set_predicate(op, name[:-2] + _MIRRORED.get(name[-2:], name[-2:]))
    swap_operands(op, 0, 1)


def _invert(op: ir.Operation) -> None:
    with ir.InsertionPoint(op):
        op.operands[0] = _negation(op.operands[0])
    if op.name == "arith.select":
        swap_operands(op, 1, 2)
    else:
        then, otherwise = (region.blocks[0] for region in op.regions)
        then.append_to(op.regions[1])
        otherwise.append_to(op.regions[0])


def _negation(condition: ir.Value) -> ir.Value:
    test = b.producer(condition, "arith.cmpi") or b.producer(condition, "arith.cmpf")
    if not test or (name := b.predicate(test))[-2:] not in _INVERTED:
        return b.create("arith.xori", condition, b.constant(condition.type, 1))
    prefix = {"o": "u", "u": "o"}[name[0]] if test.name == "arith.cmpf" else name[:-2]
    return b.compare(prefix + _INVERTED[name[-2:]], *test.operands)


def strength_reductions(op: ir.Operation) -> Iterator[Edit]:
    if op.name.startswith("arith.") and len(op.operands) == 2:
        for description, build in _equivalents(op.name, *op.operands):
            yield Edit("strength-reduction", description, partial(_rebuild, op, build))


def _equivalents(name: str, x: ir.Value, y: ir.Value) -> Iterator[tuple[str, Callable[[], object]]]:
    def with_constant(name: str, value: int | float) -> Callable[[], object]:
        return lambda: b.create(name, x, b.constant(x.type, value))

    known = b.number(y)
    if isinstance(known, int) and known > 1 and known.bit_count() == 1:
        if name in ("arith.muli", "arith.divui"):
            shift = "arith.shli" if name == "arith.muli" else "arith.shrui"
            yield "becomes a shift", with_constant(shift, known.bit_length() - 1)
        if name == "arith.remui":
            yield "becomes a mask", with_constant("arith.andi", known - 1)
    if name == "arith.shli" and isinstance(known, int):
        yield "becomes a product", with_constant("arith.muli", 1 << known)
    if name in ("arith.addi", "arith.subi") and known is not None:
        opposite = "arith.subi" if name == "arith.addi" else "arith.addi"
        yield "by the negated constant", with_constant(opposite, -known)
    if name == "arith.mulf" and known == 2:
        yield "becomes x + x", partial(b.create, "arith.addf", x, x)
    if name == "arith.divf" and known and _is_power_of_two(known):
        yield "by the exact reciprocal", with_constant("arith.mulf", 1 / known)
    if name == "arith.subf":
        yield "adds the negation", lambda: b.create("arith.addf", x, b.create("arith.negf", y))
    if name in _EXTREMA:
        order = _EXTREMA[name]
        yield "becomes a select", lambda: b.create("arith.select", b.compare(order, x, y), x, y)


def _is_power_of_two(value: float) -> bool:
    return abs(math.frexp(value)[0]) == 0.5


def _rebuild(op: ir.Operation, build: Callable[[], object]) -> None:
    with ir.InsertionPoint(op):
        b.replace(op, build())


def reordered(op: ir.Operation) -> Iterator[Edit]:
    """Moves an op that touches no memory above its neighbour, if it does not use that."""
    if not op.name.startswith(("arith.", "math.", "tensor.")) or op.name == "arith.constant":
        return
    block = b.siblings(op)
    if op.regions or not op.results or op == block[0]:
        return
    previous = block[block.index(op) - 1]
    if not any(result in list(op.operands) for result in previous.results):
        yield Edit("reordered", f"above {previous.name}", partial(op.move_before, previous))


def reassociated(op: ir.Operation) -> Iterator[Edit]:
    is_sum = op.name == "arith.addf" and is_continuous(op)
    if not (is_sum or op.name in _ASSOCIATIVE):
        return
    if inner := b.producer(op.operands[0], op.name):
        (x, y), z = inner.operands, op.operands[1]
        change = partial(_rebuild, op, lambda: b.create(op.name, x, b.create(op.name, y, z)))
        yield Edit(ROUNDING if is_sum else "reassociated", "grouped to the right", change)


def reciprocals(op: ir.Operation) -> Iterator[Edit]:
    if op.name != "arith.divf" or not is_continuous(op):
        return
    x, known = op.operands[0], b.number(op.operands[1])
    if known and not _is_power_of_two(known):
        yield Edit(
            ROUNDING,
            "by the rounded reciprocal",
            partial(_rebuild, op, lambda: b.create("arith.mulf", x, b.constant(x.type, 1 / known))),
        )


def reversed_sums(op: ir.Operation) -> Iterator[Edit]:
    if op.name != "scf.for" or len(op.results) != 1 or b.number(op.operands[2]) != 1:
        return
    body = op.regions[0].blocks[0]
    users = [use.owner.operation for use in body.arguments[1].uses]
    *work, terminator = b.walk(op)
    only_reads = all(each.name.startswith(("arith.", "math.", "memref.load")) for each in work)
    if not only_reads or len(users) != 1 or list(users[0].results) != list(terminator.operands):
        return
    if len(list(users[0].result.uses)) != 1:
        return
    if users[0].name == "arith.addf" and is_continuous(op):
        yield Edit(ROUNDING, "sums backwards", partial(_reverse, op))
    elif users[0].name == "arith.addi" and not b.flags(users[0]):
        yield Edit("reassociated", "sums backwards", partial(_reverse, op))


def _reverse(loop: ir.Operation) -> None:
    body = loop.regions[0].blocks[0]
    index = body.arguments[0]
    uses = [(use.owner, use.operand_number) for use in index.uses]
    with ir.InsertionPoint.at_block_begin(body):
        last = b.create("arith.subi", loop.operands[1], b.constant(index.type, 1))
        mirrored = b.create("arith.subi", last, b.create("arith.subi", index, loop.operands[0]))
    for user, position in uses:
        user.operands[position] = mirrored


def is_continuous(op: ir.Operation) -> bool:
    """Whether the function that `op` is or is in has no step that rounding could cross."""
    while op.name != "func.func":
        op = op.parent
    return not any(each.name.startswith(_DISCONTINUOUS) for each in b.walk(op))


def dropped_flags(op: ir.Operation) -> Iterator[Edit]:
    for flag in sorted(b.flags(op)):
        yield Edit("dropped-flag", f"loses {flag}", partial(b.set_flags, op, b.flags(op) - {flag}))


MUTATORS: list[Mutator] = [
    commuted,
    predicates,
    strength_reductions,
    reordered,
    reassociated,
    reciprocals,
    reversed_sums,
    dropped_flags,
    folds.allowed,
]
