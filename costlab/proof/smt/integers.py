"""The integer ops. Each gives its value, and the conditions under which that is poison."""

from collections.abc import Sequence

from costlab.proof.graph import Node
from costlab.proof.smt.solver import Solver, Term
from costlab.proof.types import width

_DIRECT = {
    "arith.addi": "BV_ADD",
    "arith.subi": "BV_SUB",
    "arith.muli": "BV_MUL",
    "arith.andi": "BV_AND",
    "arith.ori": "BV_OR",
    "arith.xori": "BV_XOR",
    "arith.shli": "BV_SHL",
    "arith.shrsi": "BV_ASHR",
    "arith.shrui": "BV_SHR",
    "arith.divsi": "BV_SDIV",
    "arith.divui": "BV_UDIV",
    "arith.remsi": "BV_SREM",
    "arith.remui": "BV_UREM",
    "modulo": "BV_SMOD",
}
_TAKES_FIRST_IF = {
    "arith.maxsi": "BV_SGT",
    "arith.maxui": "BV_UGT",
    "arith.minsi": "BV_SLT",
    "arith.minui": "BV_ULT",
}
_EXTENSIONS = {
    "arith.extsi": "BV_SIGN_EXTEND",
    "arith.index_cast": "BV_SIGN_EXTEND",
    "arith.extui": "BV_ZERO_EXTEND",
    "arith.index_castui": "BV_ZERO_EXTEND",
    "arith.trunci": "BV_ZERO_EXTEND",
}
_SHIFTS = ("arith.shli", "arith.shrsi", "arith.shrui")


def encode(smt: Solver, node: Node, operands: Sequence[Term]) -> tuple[Term, list[Term]]:
    value = _value(smt, node, operands)
    flags = [flag for flag in ("nsw", "nuw", "exact") if flag in node.flags]
    poison = [_breaks(smt, node.op, flag, operands, value) for flag in flags]
    if node.op in _SHIFTS:
        bits = width(node.type)
        poison.append(smt("BV_UGE", operands[1], smt.bits(bits, bits)))
    return value, poison


def _value(smt: Solver, node: Node, operands: Sequence[Term]) -> Term:
    op, first = node.op, operands[0]
    if op in _DIRECT:
        return smt(_DIRECT[op], *operands)
    if op in _TAKES_FIRST_IF:
        return smt("ITE", smt(_TAKES_FIRST_IF[op], *operands), *operands)
    if op in _EXTENSIONS:
        return _resize(smt, first, width(node.type), _EXTENSIONS[op])
    if op == "arith.cmpi":
        kind = {"eq": "EQUAL", "ne": "DISTINCT"}.get(node.detail, f"BV_{node.detail.upper()}")
        return smt.from_bool(smt(kind, *operands))
    if op == "math.absi":
        return smt("ITE", is_negative(smt, first), smt("BV_NEG", first), first)
    if op in ("math.ctlz", "math.cttz", "math.ctpop"):
        return _count(smt, op, first)
    return _rounded_quotient(smt, op, *operands)


def _rounded_quotient(smt: Solver, op: str, dividend: Term, divisor: Term) -> Term:
    if op == "arith.ceildivui":
        quotient = smt("BV_UDIV", dividend, divisor)
        is_inexact = _is_nonzero(smt, smt("BV_UREM", dividend, divisor))
        return smt("ITE", is_inexact, smt("BV_INC", quotient), quotient)
    quotient = smt("BV_SDIV", dividend, divisor)
    is_inexact = _is_nonzero(smt, smt("BV_SREM", dividend, divisor))
    signs_differ = is_negative(smt, smt("BV_XOR", dividend, divisor))
    if op == "arith.floordivsi":
        return smt("ITE", smt("AND", is_inexact, signs_differ), smt("BV_DEC", quotient), quotient)
    assert op == "arith.ceildivsi", op
    rounds_up = smt("AND", is_inexact, smt("NOT", signs_differ))
    return smt("ITE", rounds_up, smt("BV_INC", quotient), quotient)


def _count(smt: Solver, op: str, operand: Term) -> Term:
    size = _width(operand)
    bits = [smt.extract(operand, position, position) for position in range(size)]
    if op == "math.ctpop":
        ones = (_resize(smt, bit, size, "BV_ZERO_EXTEND") for bit in bits)
        return smt("BV_ADD", smt.bits(0, size), *ones)
    count = smt.bits(size, size)
    from_the_end = bits if op == "math.cttz" else bits[::-1]
    for zeros, bit in reversed(list(enumerate(from_the_end))):
        count = smt("ITE", smt.to_bool(bit), smt.bits(zeros, size), count)
    return count


def _breaks(smt: Solver, op: str, flag: str, operands: Sequence[Term], value: Term) -> Term:
    """Whether the operands break the promise that a flag makes."""
    first = operands[0]
    if op in _EXTENSIONS:
        is_signed = flag == "nsw" or op == "arith.index_cast"
        extension = "BV_SIGN_EXTEND" if is_signed else "BV_ZERO_EXTEND"
        return smt("DISTINCT", _resize(smt, value, _width(first), extension), first)
    if op in _SHIFTS:
        back = {"nsw": "BV_ASHR", "nuw": "BV_SHR", "exact": "BV_SHL"}[flag]
        return smt("DISTINCT", smt(back, value, operands[1]), first)
    if flag == "exact":
        return _is_nonzero(smt, smt("BV_SREM" if op == "arith.divsi" else "BV_UREM", *operands))
    signedness = {"nsw": "S", "nuw": "U"}[flag]
    return smt(f"BV_{signedness}{_DIRECT[op].removeprefix('BV_')}_OVERFLOW", *operands)


def _resize(smt: Solver, term: Term, bits: int, extension: str) -> Term:
    if bits <= _width(term):
        return smt.extract(term, bits - 1, 0)
    return smt(extension, term, indices=[bits - _width(term)])


def is_negative(smt: Solver, term: Term) -> Term:
    return smt("BV_SLT", term, smt.bits(0, _width(term)))


def _is_nonzero(smt: Solver, term: Term) -> Term:
    return smt("DISTINCT", term, smt.bits(0, _width(term)))


def _width(term: Term) -> int:
    return int(term.sort().bv_size())
