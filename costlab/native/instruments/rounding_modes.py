"""Makes an `arith.truncf` round as its mode says. Upstream's lowering always rounds to nearest."""

from collections.abc import Sequence

from costlab.ir import build
from costlab.ir.bindings import Operation, Value
from costlab.ir.build import FloatPredicate, Predicate
from costlab.ir.types import bits_of, scalar_of
from costlab.mlir import ir

_MODE = "roundingmode"
_DOWNWARD, _UPWARD, _TOWARD_ZERO, _TIES_AWAY = 1, 2, 3, 4


def obey(ops: Sequence[Operation]) -> None:
    for op in ops:
        # The emulation of small floats obeys it already.
        if op.name == "arith.truncf" and _MODE in op.attributes and bits_of(op.result.type) > 8:
            mode = op.attributes[_MODE].value
            del op.attributes[_MODE]
            with build.replacing(op.result) as replace_by:
                replace_by(_rounded(op.operands[0], op.result, mode))


def _rounded(exact: Value, nearest: Value, mode: int) -> Value:
    """A float's neighbours in size are one up and one down in its bits."""

    def size_of(value: Value) -> Value:
        if value.type != exact.type:
            value = build.convert("arith.extf", value, scalar_of(exact.type))
        return build.convert("math.absf", value, scalar_of(exact.type))

    def neighbour(step: int) -> Value:
        moved = build.binary("arith.addi", bits, build.constant(step, bits.type))
        return build.convert("arith.bitcast", moved, scalar_of(nearest.type))

    word = ir.IntegerType.get_signless(bits_of(nearest.type))
    bits, size, got = (
        build.convert("arith.bitcast", nearest, word),
        size_of(exact),
        size_of(nearest),
    )
    inward = build.select(build.compare(FloatPredicate.OGT, got, size), neighbour(-1), nearest)
    outward = build.select(build.compare(FloatPredicate.OLT, got, size), neighbour(1), nearest)
    if mode == _TOWARD_ZERO:
        return inward
    if mode == _TIES_AWAY:
        below = build.binary("arith.subf", size, size_of(inward))
        above = build.binary("arith.subf", size_of(outward), size)
        return build.select(build.compare(FloatPredicate.OEQ, below, above), outward, nearest)
    if mode in (_DOWNWARD, _UPWARD):
        arms = (outward, inward) if mode == _DOWNWARD else (inward, outward)
        return build.select(build.compare(Predicate.SLT, bits, 0), *arms)
    return nearest
