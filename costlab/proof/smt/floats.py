"""The float ops that compute. Each gives its value, and the conditions under which that is poison.

Bitwuzla has no bf16, so one is held as the f32 of the same value. An f32 has more than twice its
digits, so rounding twice gives the right sum, product, quotient and square root.
"""

from collections.abc import Sequence
from fractions import Fraction

from costlab.proof.graph import Node
from costlab.proof.literals import float_bits
from costlab.proof.smt.solver import Solver, Term
from costlab.proof.types import FLOATS, width

_ROUNDED = {
    "arith.addf": "FP_ADD",
    "arith.subf": "FP_SUB",
    "arith.mulf": "FP_MUL",
    "arith.divf": "FP_DIV",
    "math.sqrt": "FP_SQRT",
    "math.fma": "FP_FMA",
}
_CONVERSIONS = {
    "arith.extf": "FP_TO_FP_FROM_FP",
    "arith.truncf": "FP_TO_FP_FROM_FP",
    "arith.sitofp": "FP_TO_FP_FROM_SBV",
    "arith.uitofp": "FP_TO_FP_FROM_UBV",
}
_TO_INTEGRAL = {
    "math.ceil": "RTP",
    "math.floor": "RTN",
    "math.round": "RNA",
    "math.roundeven": "RNE",
    "math.trunc": "RTZ",
}
_CLASSES = {"math.isnan": "FP_IS_NAN", "math.isinf": "FP_IS_INF", "math.isnormal": "FP_IS_NORMAL"}
_RELATIONS = {"eq": "FP_EQUAL", "gt": "FP_GT", "ge": "FP_GEQ", "lt": "FP_LT", "le": "FP_LEQ"}


def encode(smt: Solver, node: Node, operands: Sequence[Term]) -> tuple[Term, list[Term]]:
    if node.op in ("arith.fptosi", "arith.fptoui"):
        return _to_integer(smt, node, operands[0])
    if node.type in FLOATS:
        return _value(smt, node, operands), []
    return smt.from_bool(_test(smt, node, operands)), []


def from_bits(smt: Solver, bits: Term, type: str) -> Term:
    if type == "bf16":
        bits = smt("BV_CONCAT", bits, smt.bits(0, 16))
    return smt("FP_TO_FP_FROM_BV", bits, indices=_format(type))


def constant(smt: Solver, magnitude: Fraction | int, type: str) -> Term:
    return from_bits(smt, smt.bits(float_bits(Fraction(magnitude), type), width(type)), type)


def is_finite(smt: Solver, value: Term) -> Term:
    return smt("NOT", smt("OR", smt("FP_IS_NAN", value), smt("FP_IS_INF", value)))


def _format(type: str) -> tuple[int, int]:
    exponent, fraction = FLOATS["f32" if type == "bf16" else type]
    return exponent, fraction + 1


def _value(smt: Solver, node: Node, operands: Sequence[Term]) -> Term:
    op, nearest = node.op, smt.rounding("RNE")
    if op in _TO_INTEGRAL:
        return smt("FP_RTI", smt.rounding(_TO_INTEGRAL[op]), *operands)
    if op in _CONVERSIONS:
        value = smt(_CONVERSIONS[op], nearest, *operands, indices=_format(node.type))
    elif op in _ROUNDED:
        if op in ("arith.addf", "arith.mulf", "math.fma"):
            # The solver takes far longer to find out that these commute.
            operands = [*sorted(operands[:2], key=lambda term: term.id()), *operands[2:]]
        value = smt(_ROUNDED[op], nearest, *operands)
    else:
        return _extremum(smt, op, *operands)
    return _round_to_bf16(smt, value) if node.type == "bf16" else value


def _round_to_bf16(smt: Solver, value: Term) -> Term:
    bits = smt.variable(("bits", value.id()), smt.bits_sort(32))
    smt.add(smt("EQUAL", from_bits(smt, bits, "f32"), value))
    is_odd = smt("BV_ZERO_EXTEND", smt.extract(bits, 16, 16), indices=[31])
    rounded = smt.extract(smt("BV_ADD", bits, smt.bits(0x7FFF, 32), is_odd), 31, 16)
    return smt("ITE", smt("FP_IS_NAN", value), value, from_bits(smt, rounded, "bf16"))


def _extremum(smt: Solver, op: str, left: Term, right: Term, choice: Term | None = None) -> Term:
    """`choice` is for maxnumf and minnumf, which may take the other of two zeros."""
    is_maximum = op.startswith("arith.max")
    has_better_sign = smt("FP_IS_POS" if is_maximum else "FP_IS_NEG", left)
    if choice is not None:
        has_better_sign = smt("XOR", has_better_sign, smt.to_bool(choice))
    takes_left = smt.any_of(
        [
            smt("FP_GT" if is_maximum else "FP_LT", left, right),
            smt("AND", smt("FP_EQUAL", left, right), has_better_sign),
            smt("FP_IS_NAN", left if choice is None else right),
        ]
    )
    return smt("ITE", takes_left, left, right)


def _test(smt: Solver, node: Node, operands: Sequence[Term]) -> Term:
    if node.op in _CLASSES:
        return smt(_CLASSES[node.op], *operands)
    if node.op == "math.isfinite":
        return is_finite(smt, *operands)
    predicate = node.detail
    is_unordered = smt.any_of(smt("FP_IS_NAN", operand) for operand in operands)
    special = {
        "false": smt.false,
        "true": smt.true,
        "uno": is_unordered,
        "ord": smt("NOT", is_unordered),
    }
    if predicate in special:
        return special[predicate]
    if predicate[1:] == "ne":
        holds = smt("OR", smt("FP_LT", *operands), smt("FP_GT", *operands))
    else:
        holds = smt(_RELATIONS[predicate[1:]], *operands)
    return smt("OR", holds, is_unordered) if predicate.startswith("u") else holds


def _to_integer(smt: Solver, node: Node, operand: Term) -> tuple[Term, list[Term]]:
    bits, type = width(node.type), node.operands[0].type
    is_signed, toward_zero = node.op == "arith.fptosi", smt.rounding("RTZ")
    whole = smt("FP_RTI", toward_zero, operand)
    in_range = [is_finite(smt, operand)]
    if not is_signed:
        in_range.append(smt("FP_GEQ", whole, constant(smt, 0, type)))
    # A limit beyond the type's largest exponent excludes no finite value.
    exponent = bits - 1 if is_signed else bits
    if exponent < 1 << (FLOATS[type].exponent - 1):
        limit = constant(smt, 1 << exponent, type)
        in_range += [smt("FP_LT", whole, limit), smt("FP_GEQ", whole, smt("FP_NEG", limit))]
    value = smt("FP_TO_SBV" if is_signed else "FP_TO_UBV", toward_zero, operand, indices=[bits])
    return value, [smt("NOT", smt.all_of(in_range))]
