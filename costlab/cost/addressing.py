"""Telling arithmetic on indices that is addressing from that which computes data."""

import itertools
from collections.abc import Callable

from costlab.ir import vectors
from costlab.ir.bindings import Operation
from costlab.ir.types import scalar_of
from costlab.ir.walk import defining_op
from costlab.mlir import ir

LOADS = frozenset({"memref.load", "affine.load", "affine.vector_load"})
STORES = frozenset({"memref.store", "affine.store", "affine.vector_store"})

_INDEX_CASTS = ("arith.index_cast", "arith.index_castui", "index.casts", "index.castu")
_LONGEST_CHAIN = 32


def computes_data(op: Operation) -> bool:
    """Whether an op on indices takes what was loaded or passed in, and gives what is stored."""
    if op.name in _INDEX_CASTS:
        return False
    return _leads_to(op, _is_given, _producers) and _leads_to(op, _is_kept, _consumers)


def _leads_to(
    op: Operation, is_end: Callable[[Operation], bool], step: Callable[[Operation], list[Operation]]
) -> bool:
    """Through a short chain of ops that make or take indices."""
    pending = [op]
    for each in itertools.islice(pending, _LONGEST_CHAIN):
        if is_end(each):
            return True
        pending += [other for other in step(each) if _is_index_op(other) and other not in pending]
    return False


def _is_index_op(op: Operation) -> bool:
    values = (*op.operands, *op.results) if op.name.startswith(("arith.", "index.")) else ()
    has_index = any(isinstance(scalar_of(value.type), ir.IndexType) for value in values)
    return has_index and not op.name.endswith(("cmp", "cmpi"))


def _producers(op: Operation) -> list[Operation]:
    return list(filter(None, map(defining_op, op.operands)))


def _consumers(op: Operation) -> list[Operation]:
    return [use.owner.operation for result in op.results for use in result.uses]


def _is_given(op: Operation) -> bool:
    for operand in op.operands:
        if maker := defining_op(operand):
            if maker.name in LOADS or maker.name in vectors.READS:
                return True
        elif operand.owner.owner.operation.name.startswith(("linalg.", "func.")):
            return True
    return False


def _is_kept(op: Operation) -> bool:
    uses = ((use.owner.operation.name, use.operand_number) for r in op.results for use in r.uses)
    return any(
        name in ("linalg.yield", "func.return") or (at == 0 and name in STORES | vectors.WRITES)
        for name, at in uses
    )
