"""Edits to loops, indices and effects. Each is only a suspect until a witness is found for it."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import combinations

from costlab.mlir import ir

from . import building as b
from .edits import Edit, Mutator

_INDEXED = {
    "memref.load",
    "memref.store",
    "memref.subview",
    "tensor.extract_slice",
    "tensor.insert_slice",
    "tensor.pad",
    "vector.create_mask",
    "vector.load",
    "vector.maskedload",
    "vector.maskedstore",
    "vector.store",
    "vector.transfer_read",
    "vector.transfer_write",
}
_POSITIONS = ["static_offsets", "static_strides", "static_position", "mask", "dimensions"]
_MAPS = {"map": "index", "lowerBoundMap": "bound", "upperBoundMap": "bound"}
_WRITES = {
    "affine.store",
    "linalg.copy",
    "linalg.fill",
    "linalg.generic",
    "linalg.matmul",
    "memref.copy",
    "memref.store",
    "vector.maskedstore",
    "vector.store",
    "vector.transfer_write",
}
_LOOPS_AND_BRANCHES = {"affine.for", "scf.for", "scf.if"}
_DYNAMIC = -(2**63)


def bounds(op: ir.Operation) -> Iterator[Edit]:
    if op.name != "scf.for":
        return
    for position, name in enumerate(["lower bound", "upper bound", "step"]):
        for delta in (1, -1):
            if name != "step" or b.number(op.operands[position]) != -delta:
                yield Edit("bound", f"{name} {delta:+}", partial(_shift, op, position, delta))
    for limit in (1, 32, 100):
        yield Edit("bound", f"at most {limit} trips", partial(_limit_trips, op, limit))
    yield Edit("bound", "at least one trip", partial(_force_trip, op))
    for multiple in (2, 8):
        description = f"upper bound rounded down to a multiple of {multiple}"
        yield Edit("bound", description, partial(_drop_remainder, op, multiple))


def _shift(op: ir.Operation, position: int, delta: int) -> None:
    old = op.operands[position]
    with ir.InsertionPoint(op):
        if (known := b.number(old)) is None:
            op.operands[position] = b.create("arith.addi", old, b.constant(old.type, delta))
        else:
            op.operands[position] = b.constant(old.type, known + delta)


def _limit_trips(loop: ir.Operation, limit: int) -> None:
    lower, upper, step = list(loop.operands)[:3]
    with ir.InsertionPoint(loop):
        span = b.create("arith.muli", step, b.constant(step.type, limit))
        loop.operands[1] = b.create("arith.minsi", upper, b.create("arith.addi", lower, span))


def _force_trip(loop: ir.Operation) -> None:
    lower, upper = list(loop.operands)[:2]
    with ir.InsertionPoint(loop):
        next = b.create("arith.addi", lower, b.constant(lower.type, 1))
        loop.operands[1] = b.create("arith.maxsi", upper, next)


def _drop_remainder(loop: ir.Operation, multiple: int) -> None:
    upper = loop.operands[1]
    with ir.InsertionPoint(loop):
        loop.operands[1] = b.create("arith.andi", upper, b.constant(upper.type, -multiple))


def indices(op: ir.Operation) -> Iterator[Edit]:
    if op.name not in _INDEXED:
        return
    for position, operand in enumerate(op.operands):
        if isinstance(operand.type, ir.IndexType):
            for delta in (1, -1):
                description = f"operand {position} {delta:+}"
                yield Edit("index", description, partial(_shift, op, position, delta))


def static_positions(op: ir.Operation) -> Iterator[Edit]:
    """Moves a slice, a lane or a border."""
    for name in _POSITIONS:
        if name not in op.attributes:
            continue
        for axis, old in enumerate(op.attributes[name]):
            for delta in (1, -1) if old != _DYNAMIC else ():
                # A lane of -1 is poison, and a stride of 0 is not allowed.
                if old + delta >= (name == "static_strides"):
                    description = f"{name}[{axis}] {delta:+}"
                    yield Edit("index", description, partial(_bump, op, axis, {name: delta}))
    if op.name == "tensor.pad":
        for axis, high in enumerate(op.attributes["static_high"]):
            if high > 0:
                moves = {"static_low": 1, "static_high": -1}
                yield Edit("index", f"border {axis} moved", partial(_bump, op, axis, moves))


def _bump(op: ir.Operation, axis: int, deltas: dict[str, int]) -> None:
    for name, delta in deltas.items():
        values = list(op.attributes[name])
        values[axis] += delta
        op.attributes[name] = ir.DenseI64ArrayAttr.get(values)


def affine_maps(op: ir.Operation) -> Iterator[Edit]:
    for name, kind in _MAPS.items():
        if name in op.attributes:
            for new in _other_maps(str(op.attributes[name])):
                yield Edit(kind, f"{name} is {new}", partial(_set_attribute, op, name, new))
    if op.name in ("linalg.generic", "linalg.matmul") and "indexing_maps" in op.attributes:
        maps = [str(each) for each in op.attributes["indexing_maps"]]
        for position, old in enumerate(maps):
            for new in _other_maps(old):
                listed = f"[{', '.join([*maps[:position], new, *maps[position + 1 :]])}]"
                change = partial(_set_attribute, op, "indexing_maps", listed)
                yield Edit("indexing-map", f"map {position} is {new}", change)
    if op.name == "linalg.transpose":
        identity = ", ".join(map(str, range(len(op.attributes["permutation"]))))
        change = partial(_set_attribute, op, "permutation", f"array<i64: {identity}>")
        yield Edit("indexing-map", "does not permute", change)


def _other_maps(text: str) -> Iterator[str]:
    domain, _, image = text.partition(" -> (")
    results = image.removesuffix(")>").split(", ")

    def having(changes: dict[int, str]) -> str:
        listed = ", ".join(changes.get(axis, old) for axis, old in enumerate(results))
        return f"{domain} -> ({listed})>"

    for first, second in combinations(range(len(results)), 2):
        yield having({first: results[second], second: results[first]})
    for axis, old in enumerate(results):
        others = re.findall(r"d\d+", domain)
        for new in ["0", f"{old} + 1", f"{old} - 1", f"({old}) floordiv 2", *others]:
            yield having({axis: new})


def _set_attribute(op: ir.Operation, name: str, text: str) -> None:
    op.attributes[name] = ir.Attribute.parse(text)


def effects(op: ir.Operation) -> Iterator[Edit]:
    if op.name in _WRITES | _LOOPS_AND_BRANCHES and not op.results:
        kind = "global-store" if _writes_global(op) else "dropped-effect"
        yield Edit(kind, "erased", op.erase)
    elif op.name == "tensor.insert_slice":
        yield Edit("dropped-effect", "skipped", partial(b.replace, op, op.operands[1]))
    elif op.name.startswith("linalg.") and len(op.results) == 1 and op.operands:
        for position, operand in enumerate(op.operands):
            if operand.type == op.result.type:
                description = f"replaced by operand {position}"
                yield Edit("dropped-effect", description, partial(b.replace, op, operand))


def _writes_global(op: ir.Operation) -> bool:
    return any(b.producer(operand, "memref.get_global") for operand in op.operands)


def effect_order(op: ir.Operation) -> Iterator[Edit]:
    """Moves an access above the last write before it."""
    movable = _WRITES | _LOOPS_AND_BRANCHES
    if op.name not in movable | {"memref.load", "affine.load"}:
        return
    block = b.siblings(op)
    writes = [each for each in block[: block.index(op)] if each.name in movable]
    if writes and not writes[-1].results:
        yield Edit("effect-order", f"above {writes[-1].name}", partial(op.move_before, writes[-1]))


def frees(op: ir.Operation) -> Iterator[Edit]:
    if op.name != "memref.dealloc":
        return
    block = b.siblings(op)
    position = block.index(op)
    for later in block[position + 1 :]:
        yield Edit("free", f"again before {later.name}", partial(_free_before, later, op))
    for earlier in block[:position]:
        if earlier.regions or op.operands[0] in list(earlier.operands):
            yield Edit("free", f"moved above {earlier.name}", partial(op.move_before, earlier))
        if earlier.name in ("scf.for", "scf.if"):
            last = list(earlier.regions[0].blocks[0].operations)[-1]
            yield Edit("free", f"also inside {earlier.name}", partial(_free_before, last, op))


def _free_before(place: ir.Operation, dealloc: ir.Operation) -> None:
    dealloc.clone(ir.InsertionPoint(place))


MUTATORS: list[Mutator] = [
    bounds,
    indices,
    static_positions,
    affine_maps,
    effects,
    effect_order,
    frees,
]
