"""Poison, as MLIR defines it, in code that runs.

Each value that may be poison gets a shadow that says where. Arithmetic and vector ops pass it on.
Where a value is stored, yielded or returned, its poison becomes the filler of fresh memory, which
varies between runs. To branch on poison, or to address or divide by it, fails an assertion.
"""

from collections.abc import Sequence
from functools import partial, reduce

from costlab.ir import build
from costlab.ir.bindings import Operation, Type, Value
from costlab.ir.build import FloatPredicate, Predicate
from costlab.ir.types import bits_of, is_float, is_number, scalar_of
from costlab.ir.walk import defining_op, is_constant
from costlab.mlir import ir
from costlab.native.instruments import hooks, lanes
from costlab.native.instruments.assertions import DIVISIONS
from costlab.native.instruments.flags import breaches, can_make_poison, drop_flags, flags_of

EITHER_ZERO = ("arith.maxnumf", "arith.minnumf")
"""Given zeros of both signs, these may return either."""

# How many of its first operands decide where an op goes.
_CONDITIONS = {"scf.for": 3} | dict.fromkeys(
    ("scf.if", "scf.condition", "scf.index_switch", "cf.cond_br", "cf.switch", "cf.assert"), 1
)
_either = partial(build.binary, "arith.ori")


def model(ops: Sequence[Operation]) -> None:
    """`ops` are in program order."""
    flagged = [(op, flags_of(op)) for op in ops]
    if any(can_make_poison(op, flags) or lanes.can_make_poison(op) for op, flags in flagged):
        shadows = _Shadows()
        for op, flags in flagged:
            shadows.visit(op, flags)
    for op, flags in flagged:
        if ("nsz" in flags or op.name in EITHER_ZERO) and _is_elementwise(op):
            _let_zeros_vary(op, "nsz" in flags)
        if flags:
            drop_flags(op)


def _is_elementwise(op: Operation) -> bool:
    if not op.name.startswith(("arith.", "math.", "index.", "vector.fma")) or is_constant(op):
        return False
    return op.parent.name != "vector.mask" and all(
        is_number(value.type) for value in (*op.operands, *op.results)
    )


class _Shadows:
    def __init__(self) -> None:
        self._shadows: dict[Value, Value] = {}

    def visit(self, op: Operation, flags: frozenset[str]) -> None:
        if op.name == "ub.poison" and is_number(op.result.type):
            with build.after(op):
                boolean = build.like(op.result.type, ir.IntegerType.get_signless(1))
                self._shadows[op.result] = build.constant(1, boolean)
        elif _is_elementwise(op):
            self._pass_on(op, flags)
        elif lanes.is_modelled(op):
            self._through_lanes(op, flags)
        elif not self._shadows.keys().isdisjoint(op.operands):
            with build.before(op):
                self._consume(op)

    def _pass_on(self, op: Operation, flags: frozenset[str]) -> None:
        with build.before(op):
            shadows = list(map(self._shadow_of, op.operands))
            if op.name in DIVISIONS and op.operands[1] in self._shadows:
                hooks.require(build.negation(shadows[1]), "division by poison")
        with build.after(op):
            if op.name == "arith.select" and any(each is not None for each in shadows[1:]):
                shadows[1:] = [_of_chosen_arm(op, shadows[1:])]
            causes = [each for each in shadows if each is not None]
            causes += breaches(op, flags) if can_make_poison(op, flags) else []
            if causes:
                model = op.results[0].type
                shadow = reduce(_either, (build.broadcast(cause, model) for cause in causes))
                self._shadows.update(dict.fromkeys(op.results, shadow))

    def _through_lanes(self, op: Operation, flags: frozenset[str]) -> None:
        shadows = {value: self._shadows.get(value) for value in op.operands}
        is_tainted = any(shadow is not None for shadow in shadows.values())
        if is_tainted or can_make_poison(op, flags) or lanes.can_make_poison(op):
            with build.after(op):
                self._shadows[op.result] = lanes.shadow_of(op, shadows, flags)

    def _shadow_of(self, value: Value) -> Value | None:
        if value in self._shadows:
            return self._shadows[value]
        maker = defining_op(value)
        if (maker and (is_constant(maker) or _is_elementwise(maker))) or not _can_be_traced(value):
            return None
        # It may be poison that went through memory, or round a loop.
        bits = _bits(value)
        is_filler = build.compare(Predicate.EQ, bits, _filler(bits.type))
        is_tracing = build.broadcast(hooks.ask("costlab_is_tracing"), value.type)
        return build.binary("arith.andi", is_filler, is_tracing)

    def _consume(self, op: Operation) -> None:
        for position, value in enumerate(op.operands):
            if (shadow := self._shadows.get(value)) is None:
                continue
            if position < _CONDITIONS.get(op.name, 0):
                hooks.require(build.negation(shadow), "it branches on poison")
            elif _is_address(op, position):
                hooks.require(build.negation(shadow), "an index is poison")
            else:
                build.call("costlab_escape", build.reduce_lanes("or", shadow))
                op.operands[position] = build.select(shadow, _filler(value.type), value)


def _of_chosen_arm(select: Operation, shadows: Sequence[Value | None]) -> Value:
    clear = build.constant(0, build.like(select.result.type, ir.IntegerType.get_signless(1)))
    arms = (clear if shadow is None else shadow for shadow in shadows)
    return build.select(select.operands[0], *arms)


def _can_be_traced(value: Value) -> bool:
    """Half of all booleans look like the filler."""
    return bits_of(value.type) >= 8 and not isinstance(scalar_of(value.type), ir.IndexType)


def _is_address(op: Operation, position: int) -> bool:
    is_stored = position == 0 and op.name.endswith(".store")
    takes_addresses = op.name.startswith(("memref.", "affine.")) and op.name != "affine.yield"
    return takes_addresses and not is_stored and op.operands[position].type == ir.IndexType.get()


def _filler(type: Type) -> Value:
    filler, scalar = hooks.ask("costlab_filler"), scalar_of(type)
    if (bits := bits_of(type)) != 64:
        resize = "arith.trunci" if bits < 64 else "arith.extsi"
        filler = build.convert(resize, filler, ir.IntegerType.get_signless(bits))
    if filler.type != scalar:
        cast = "arith.bitcast" if is_float(scalar) else "arith.index_cast"
        filler = build.convert(cast, filler, scalar)
    return build.broadcast(filler, type)


def _let_zeros_vary(op: Operation, is_nsz: bool) -> None:
    """The run chooses the sign of each zero that the op may take or give with either."""
    with build.before(op):
        for position, operand in enumerate(op.operands):
            if is_nsz and is_float(operand.type):
                op.operands[position] = _with_chosen_sign(operand, _is_zero(operand))
    if not is_float((result := op.results[0]).type):
        return
    with build.replacing(result) as replace_by:
        if is_nsz:
            is_open = _is_zero(result)
        else:
            is_mixed = build.compare(Predicate.NE, *map(_bits, op.operands))
            are_zeros = build.binary("arith.andi", *map(_is_zero, op.operands))
            is_open = build.binary("arith.andi", are_zeros, is_mixed)
        replace_by(_with_chosen_sign(result, is_open))


def _is_zero(value: Value) -> Value:
    return build.compare(FloatPredicate.OEQ, value, 0.0)


def _bits(value: Value) -> Value:
    word = ir.IntegerType.get_signless(bits_of(value.type))
    return build.convert("arith.bitcast", value, word) if is_float(value.type) else value


def _with_chosen_sign(value: Value, is_open: Value) -> Value:
    sign = hooks.ask("costlab_zero_sign")
    zeros = (build.constant(zero, value.type) for zero in (-0.0, 0.0))
    zero = build.select(build.compare(Predicate.SLT, sign, 0), *zeros)
    chosen = build.select(is_open, zero, value)
    return build.select(build.compare(Predicate.EQ, sign, 0), value, chosen)
