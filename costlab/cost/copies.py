"""Copies that are not spelled `memref.copy`: structured ops and loops that only move elements.

Elements must keep their order. A transpose, a broadcast or a gather is no copy in any spelling,
so lowering an op to loops or vectors changes nothing.
"""

import re
from collections.abc import Sequence

from costlab.ir import vectors
from costlab.ir.affine import dimension_of
from costlab.ir.bindings import Operation, Value
from costlab.ir.structured import stated_maps
from costlab.ir.types import is_memref
from costlab.ir.walk import body, children, constant_number, defining_op, descendants, segments
from costlab.mlir import ir

_LOADS = frozenset(
    {"memref.load", "affine.load", "affine.vector_load", "vector.load", "vector.transfer_read"}
)
STORES = frozenset(
    {"memref.store", "affine.store", "affine.vector_store", "vector.store", "vector.transfer_write"}
)
_LOOPS = frozenset({"scf.for", "scf.forall", "scf.parallel", "affine.for", "affine.parallel"})
_ADDRESSING = frozenset(
    {"affine.apply", "affine.min", "affine.max", "affine.yield", "arith.constant", "ub.poison"}
    | {"memref.cast", "memref.dim", "memref.subview"}
    | {"scf.forall.in_parallel", "scf.reduce", "scf.yield"}
)
_REORDERING = re.compile(r"mod|div|-d|- d|\* -")
_TERM = re.compile(r"([ds])(\d+)(?: \* (\d+))?")

_Order = list[Value] | None
"""Induction variables from the major to the minor. None if the order of elements is not kept."""


def structured_copy(op: Operation) -> list[tuple[Value, Value]]:
    """The source and target of each output, if the linalg op does nothing but copy."""
    if not len(op.regions) or len((block := body(op)).operations) != 1:
        return []
    operands, arguments = list(op.operands), list(block.arguments)
    yielded = list(block.operations[0].operands)
    inputs = arguments[: len(operands) - len(yielded)]
    if not all(
        value in inputs and is_memref(operands[inputs.index(value)].type) for value in yielded
    ):
        return []
    pairs = [(inputs.index(value), len(inputs) + n) for n, value in enumerate(yielded)]
    if not all(_is_indexed_alike(op, *pair) for pair in pairs):
        return []
    return [(operands[source], operands[target]) for source, target in pairs]


def _is_indexed_alike(op: Operation, source: int, target: int) -> bool:
    """Axes of size 1 are in no order."""
    shapes = [op.operands[position].type.shape for position in (source, target)]
    loops: list[list[int | None]]
    if maps := stated_maps(op):
        loops = [list(map(dimension_of, maps[each].results)) for each in (source, target)]
    else:
        loops = [list(range(len(shape))) for shape in shapes]
        if op.name == "linalg.transpose":
            loops[1] = list(op.attributes["permutation"])
        elif op.name == "linalg.broadcast":
            loops[0] = [loop for loop in loops[1] if loop not in op.attributes["dimensions"]]
    read, written = (
        [loop for loop, size in zip(each, shape, strict=True) if size != 1]
        for each, shape in zip(loops, shapes, strict=True)
    )
    is_once_each = None not in written and len(set(written)) == len(written)
    return is_once_each and (loops[0] == loops[1] or read == written)


def copying_op(store: Operation) -> Operation | None:
    """The loop nest that is one copy with this store in it, or the store if it is one alone."""
    if (load := _load_behind(store)) is None:
        return None
    loops: list[Operation] = []
    while (outer := (loops[0] if loops else store).parent).name in _LOOPS and _only_moves(outer):
        loops.insert(0, outer)
    idle = [*_on_unit_axes(load), *_on_unit_axes(store)]
    variables = [each for loop in loops for each in body(loop).arguments if each not in idle]
    order = _order(store, variables)
    if order is None or order != _order(load, variables):
        return None
    # Outer loops that neither access follows just repeat the copy.
    while loops and not any(variable in order for variable in body(loops[0]).arguments):
        del loops[0]
    if loops:
        inner = (each for loop in loops for each in body(loop).arguments)
        return loops[0] if all(each in order or each in idle for each in inner) else None
    is_whole = isinstance(load.result.type, ir.VectorType) or not (_rank(load) or _rank(store))
    return store if is_whole and store.parent.name not in _LOOPS else None


def _load_behind(store: Operation) -> Operation | None:
    load = defining_op(store.operands[0])
    if load is None or load.name not in _LOADS or load.parent != store.parent:
        return None
    is_only_stored = all(use.owner.operation.name in STORES for use in load.result.uses)
    return load if is_only_stored and store.parent.name != "vector.mask" else None


def _only_moves(loop: Operation) -> bool:
    def is_part(op: Operation) -> bool:
        if op.name in STORES:
            return _load_behind(op) is not None
        if op.name in _LOOPS:
            return not len(op.results)
        return op.name in _LOADS or op.name in _ADDRESSING or _is_index_arithmetic(op)

    # Most loops are ruled out by one of their own ops, which is quicker to see.
    return (
        is_part(loop) and all(map(is_part, children(loop))) and all(map(is_part, descendants(loop)))
    )


def _is_index_arithmetic(op: Operation) -> bool:
    return op.name.startswith(("arith.", "index.")) and isinstance(op.results[0].type, ir.IndexType)


def _rank(access: Operation) -> int:
    return int(access.operands[access.name in STORES].type.rank)


def _on_unit_axes(access: Operation) -> list[Value]:
    memref, *indices = list(access.operands)[access.name in STORES :]
    if access.name.startswith("affine."):
        dimensions = map(dimension_of, access.attributes["map"].value.results)
        indices = [None if each is None else indices[each] for each in dimensions]
    axes = zip(indices, memref.type.shape, strict=False)
    return [index for index, size in axes if size == 1 and index is not None]


def _order(access: Operation, variables: Sequence[Value]) -> _Order:
    memref, *indices = list(access.operands)[access.name in STORES :]
    if access.name.startswith("vector."):
        found = vectors.access_of(access)
        axes = [span.axis for span in found.spans]
        if axes != sorted(axes) or len(axes) != found.vector.type.rank:
            return None
        indices = found.indices
    elif access.name.startswith("affine."):
        if (mapped := _inputs_in_order(access.attributes["map"].value, indices)) is None:
            return None
        indices = mapped
    while (view := defining_op(memref)) and view.name in ("memref.subview", "memref.cast"):
        if view.name == "memref.subview":
            indices = [*segments(view, list(view.operands))[1], *indices]
        memref = view.operands[0]
    return _followed(indices, variables)


def _followed(indices: Sequence[Value], variables: Sequence[Value]) -> _Order:
    """The induction variables with which these indices rise."""
    order = []
    for index in indices:
        if index in variables:
            order.append(index)
        elif (op := defining_op(index)) and op.parent.name in _LOOPS and len(op.operands):
            operands: list[Value] | None = list(op.operands)
            if op.name == "affine.apply":
                operands = _inputs_in_order(op.attributes["map"].value, list(op.operands))
            elif op.name == "arith.muli" and any(
                (constant_number(v) or 0) < 0 for v in op.operands
            ):
                operands = None
            elif op.name == "arith.addi":
                operands = sorted(op.operands, key=_is_unscaled)
            inner = None if operands is None else _followed(operands, variables)
            if inner is None or (
                inner and op.name not in ("affine.apply", "arith.addi", "arith.muli")
            ):
                return None
            order += inner
    return list(dict.fromkeys(order))


def _is_unscaled(term: Value) -> bool:
    op = defining_op(term)
    return op is None or op.name != "arith.muli"


def _inputs_in_order(map: Value, operands: Sequence[Value]) -> list[Value] | None:
    text = str(map).partition("->")[2]
    if _REORDERING.search(text):
        return None
    return [
        operands[int(number) + map.n_dims * (kind == "s")]
        for result in text.split(",")
        for kind, number, _ in sorted(_TERM.findall(result), key=lambda term: -int(term[2] or 1))
    ]
