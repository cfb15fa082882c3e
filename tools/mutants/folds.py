"""Algebraic folds that hold only under a flag, or for some operands.

Where its condition is met, a fold is a sound edit. Elsewhere it is a suspect.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from costlab.mlir import ir

from . import building as b
from .edits import Edit

# An op that undoes another, and the flag on that other which says that no bits were lost.
_INVERSES = {
    "arith.divsi": ("arith.muli", "nsw"),
    "arith.divui": ("arith.muli", "nuw"),
    "arith.shrsi": ("arith.shli", "nsw"),
    "arith.shrui": ("arith.shli", "nuw"),
}


@dataclass(frozen=True)
class _Fold:
    description: str
    holds: bool
    build: Callable[[], ir.Value]


def allowed(op: ir.Operation) -> Iterator[Edit]:
    for fold in _folds(op):
        if fold.holds:
            yield Edit("allowed-fold", fold.description, partial(_apply, op, fold))


def forbidden(op: ir.Operation) -> Iterator[Edit]:
    for fold in _folds(op):
        if not fold.holds:
            yield Edit("forbidden-fold", fold.description, partial(_apply, op, fold))


def _apply(op: ir.Operation, fold: _Fold) -> None:
    with ir.InsertionPoint(op):
        b.replace(op, fold.build())


def _folds(op: ir.Operation) -> Iterator[_Fold]:
    if op.name.startswith("arith.") and len(op.operands) == 2 and len(op.results) == 1:
        left, right = op.operands
        yield from (_float_folds if b.is_float(left.type) else _integer_folds)(op, left, right)


def _integer_folds(op: ir.Operation, left: ir.Value, right: ir.Value) -> Iterator[_Fold]:
    type, known = left.type, b.number(right)

    def with_constant(name: str, value: int) -> ir.Value:
        return b.create(name, left, b.constant(type, value))

    if op.name in _INVERSES:
        name, flag = _INVERSES[op.name]
        if (inner := b.producer(left, name)) and inner.operands[1] == right:
            yield _Fold(f"cancels {name}", flag in b.flags(inner), lambda: inner.operands[0])

    total = b.producer(left, "arith.addi")
    if op.name == "arith.cmpi" and total and total.operands[0] == right:
        name = b.predicate(op)
        if name.startswith(("s", "u")):
            yield _Fold(
                "compares y with 0, not x + y with x",
                f"n{name[0]}w" in b.flags(total),
                lambda: b.compare(name, total.operands[1], b.constant(type, 0)),
            )

    if op.name in ("arith.shli", "arith.shrsi", "arith.shrui") and known is None:
        # Larger amounts give poison, which any value refines.
        def masked() -> ir.Value:
            amount = b.create("arith.andi", right, b.constant(type, b.width(type) - 1))
            return b.create(op.name, left, amount)

        yield _Fold("amount taken modulo the width", True, masked)

    if isinstance(known, int) and known > 1 and known.bit_count() == 1:
        if op.name == "arith.divsi":
            shift = partial(with_constant, "arith.shrsi", known.bit_length() - 1)
            yield _Fold("becomes a shift", False, shift)
        if op.name == "arith.remsi":
            yield _Fold("becomes a mask", False, partial(with_constant, "arith.andi", known - 1))


def _float_folds(op: ir.Operation, left: ir.Value, right: ir.Value) -> Iterator[_Fold]:
    flags, known = b.flags(op), b.number(right)
    zero = partial(b.constant, left.type, 0.0)
    if op.name == "arith.addf" and known == 0:
        yield _Fold("x + 0 is x", "nsz" in flags or math.copysign(1, known) < 0, lambda: left)
    if op.name == "arith.mulf" and known == 0:
        yield _Fold("x * 0 is 0", {"nnan", "nsz"} <= flags, zero)
    if op.name == "arith.subf" and left == right:
        yield _Fold("x - x is 0", "nnan" in flags, zero)
    if op.name == "arith.divf" and left == right:
        yield _Fold("x / x is 1", "nnan" in flags, partial(b.constant, left.type, 1.0))
    if op.name == "arith.subf" and b.number(left) == 0:
        yield _Fold("0 - x is -x", "nsz" in flags, partial(b.create, "arith.negf", right))
    if op.name == "arith.cmpf" and (name := b.predicate(op)) in ("ogt", "oge", "olt", "ole"):
        unordered = partial(b.compare, f"u{name[1:]}", left, right)
        yield _Fold("true of NaN", "nnan" in flags, unordered)
    if op.name in ("arith.maximumf", "arith.minimumf"):
        order = "ogt" if op.name == "arith.maximumf" else "olt"
        yield _Fold(
            "becomes a comparison and a select",
            {"nnan", "nsz"} <= flags,
            lambda: b.create("arith.select", b.compare(order, left, right), left, right),
        )
