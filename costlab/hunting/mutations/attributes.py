"""Other attribute values: offsets, strides, paddings, permutations, predicates and flags."""

from collections.abc import Iterator

from costlab.hunting.bounds import SLICE_NUMBERS, SLICES
from costlab.hunting.editor import attribute
from costlab.hunting.mutations.mutant import Mutant
from costlab.hunting.sizes import Sizes, axes, integers, part_of, set_integers, whole_of
from costlab.ir.bindings import Operation
from costlab.mlir import ir

_ORDERS = ("permutation", "perms", "inner_dims_pos", "outer_dims_perm")
# A constant's value has a mutation of its own. The others are bookkeeping, or promises.
_LEFT_ALONE = ("value", "alignment", "static_output_shape", "static_sizes", "operandSegmentSizes")
_FLAGS = {"fastmath": "#arith.fastmath<none>", "overflowFlags": "#arith.overflow<none>"}
_SOME_FLAGS = {
    "fastmath": ("fast", "nnan", "ninf", "nsz", "nnan,ninf", "nnan,ninf,nsz", "reassoc", "arcp"),
    "overflowFlags": ("nsw", "nuw", "nsw,nuw"),
}
# What an op may have, but mostly goes without.
_OPTIONAL = {
    "tensor.pad": ("nofold", "unit"),
    "linalg.matmul": ("cast", "#linalg.type_fn<cast_unsigned>"),
    "linalg.batch_matmul": ("cast", "#linalg.type_fn<cast_unsigned>"),
}


def vary_attribute(mutant: Mutant) -> None:
    vary(mutant, mutant.pick_op(lambda op: any(_variable(op))))


def drop_flags(mutant: Mutant) -> None:
    """A rewrite that fast-math or overflow flags make sound must check for them."""
    flagged = (
        (op, name)
        for op in mutant.near()
        for name, none in _FLAGS.items()
        if _has_flags(op, name) and str(op.attributes[name]) != none
    )
    op, name = mutant.pick(flagged)
    op.attributes[name] = ir.Attribute.parse(_FLAGS[name])


def set_flags(mutant: Mutant) -> None:
    """A rewrite must not carry flags over to ops for which they promise too much."""
    flagged = [(op, name) for op in mutant.near() for name in _FLAGS if _has_flags(op, name)]
    name = mutant.pick(flagged)[1]
    flags = ir.Attribute.parse(_FLAGS[name].replace("none", mutant.pick(_SOME_FLAGS[name])))
    ops = [op for op, other in flagged if other == name]
    for op in ops if mutant.chance(0.5) else [mutant.pick(ops)]:
        op.attributes[name] = flags


def _has_flags(op: Operation, name: str) -> bool:
    return op.name.startswith(("arith.", "math.")) and name in op.attributes


def add_optional(mutant: Mutant) -> None:
    op = mutant.pick_op(lambda op: op.name in _OPTIONAL)
    name, text = _OPTIONAL[op.name]
    op.attributes[name] = ir.Attribute.parse(text)


def vary(mutant: Mutant, op: Operation) -> None:
    name = mutant.pick(_variable(op))
    if name == "predicate":
        op.attributes[name] = ir.IntegerAttr.get(op.attributes[name].type, mutant.rng.randrange(14))
    elif mutant.is_rigid:
        raise mutant.NothingToPick
    elif op.name in SLICES:
        _move_window(mutant, op)
    else:
        _change(mutant, op, name)
        Sizes(mutant).fit()


def _variable(op: Operation) -> Iterator[str]:
    if op.name in ("linalg.pack", "linalg.unpack"):
        yield "outer_dims_perm"
    for named in map(op.attributes.__getitem__, range(len(op.attributes))):
        value = named.attr
        if named.name not in _LEFT_ALONE and (
            isinstance(value, ir.IntegerAttr)
            or (isinstance(value, ir.DenseI64ArrayAttr | ir.DenseIntElementsAttr) and len(value))
            or named.name == "indexing_maps"
        ):
            yield named.name


def _change(mutant: Mutant, op: Operation, name: str) -> None:
    value, rng = attribute(op, name), mutant.rng
    if name == "indexing_maps":
        maps = [each.value for each in op.attributes[name]]
        index = mutant.pick(n for n, map in enumerate(maps) if len(map.results) > 1)
        shuffled = rng.sample(list(maps[index].results), len(maps[index].results))
        maps[index] = ir.AffineMap.get(maps[index].n_dims, maps[index].n_symbols, shuffled)
        op.attributes[name] = ir.ArrayAttr.get([ir.AffineMapAttr.get(map) for map in maps])
    elif isinstance(value, ir.IntegerAttr):
        number = rng.randrange(len(axes(op.result))) if op.name == "tensor.concat" else None
        number = _nearby(mutant, value.value) if number is None else number
        op.attributes[name] = ir.IntegerAttr.get(value.type, number)
    elif isinstance(value, ir.DenseIntElementsAttr):
        numbers = [rng.randint(1, 3) for _ in range(len(value))]
        op.attributes[name] = ir.Attribute.parse(f"dense<{numbers}> : {value.type}")
        if "linalg.memoized_indexing_maps" in op.attributes:
            del op.attributes["linalg.memoized_indexing_maps"]
    elif name in _ORDERS:
        numbers = integers(op, name) or list(range(min(len(axes(v)) for v in op.operands[:2])))
        set_integers(op, name, rng.sample(numbers, len(numbers)))
    else:
        numbers = integers(op, name)
        index = mutant.pick(n for n, number in enumerate(numbers) if number >= 0)
        if name == "dimensions":
            rank = max(len(axes(value)) for value in op.operands)
            numbers = sorted(rng.sample(range(rank), len(numbers)))
        else:
            numbers[index] = _nearby(mutant, numbers[index])
        set_integers(op, name, numbers)


def _nearby(mutant: Mutant, number: int) -> int:
    return mutant.pick(n for n in (0, 1, 2, 3, number - 1, number + 1, 2 * number) if n >= 0)


def _move_window(mutant: Mutant, slice: Operation) -> None:
    """Along one dimension, anywhere that is in bounds."""
    offsets, sizes, strides = (integers(slice, name) for name in SLICE_NUMBERS)
    fitting, extents = Sizes(mutant), mutant.shape_of(whole_of(slice))
    index = mutant.pick(n for n, extent in enumerate(extents) if extent > 0)
    extent, size = extents[index], max(sizes[index], 1)
    if strides[index] > 0 and mutant.chance(0.4):
        strides[index] = mutant.pick(n for n in (1, 2, 3) if n != strides[index])
    stride, kept = max(strides[index], 1), fitting.windows[slice.result]
    most = (extent - 1) // stride + 1
    if index in kept and sizes[index] > 0 and (size >= most or mutant.chance(0.3)):
        fitting.set((part_of(slice), kept.index(index)), size := mutant.rng.randint(1, most))
    if offsets[index] >= 0:
        offsets[index] = mutant.rng.randint(0, max(0, extent - 1 - (size - 1) * stride))
    set_integers(slice, "static_offsets", offsets)
    set_integers(slice, "static_strides", strides)
    fitting.fit()


WEIGHTS = {vary_attribute: 16, drop_flags: 4, set_flags: 3, add_optional: 1}
