"""StableHLO's `scatter`, and the forms of its other ops on windows that upstream leaves."""

import re
from collections import defaultdict
from functools import partial, reduce

from costlab.ir import build
from costlab.ir.bindings import Attribute, Operation, Value
from costlab.ir.build import Predicate
from costlab.ir.walk import body
from costlab.mlir import ir
from costlab.pipeline.transforms.importing import emit
from costlab.pipeline.transforms.importing.emit import Values

_UNSIGNED = "costlab.unsigned_indices"


def mark_unsigned_indices(op: Operation) -> None:
    """While types still have signs."""
    indices = op.operands[len(op.results)].type.element_type
    if getattr(indices, "is_unsigned", False):
        op.attributes[_UNSIGNED] = ir.UnitAttr.get()


class _Windows:
    """How a scatter's updates, or a gather's result, lie in the indexed tensor."""

    def __init__(self, op: Operation, numbers: Attribute, *names: str) -> None:
        found: dict[str, list[int]] = defaultdict(list)
        for name, listed in re.findall(r"(\w+) = (\[[^\]]*\]|\d+)", str(numbers)):
            found[name] = list(map(int, re.findall(r"\d+", listed)))
        self.dimensions, dropped, self._batches, self._index_batches, self._starts = (
            found[name] for name in names
        )
        self.vector = (found["index_vector_dim"] or [0])[0]
        self.indices, self._is_unsigned = op.operands[len(op.results)], _UNSIGNED in op.attributes
        self._rank = op.operands[0].type.rank
        self.spanned = [d for d in range(self._rank) if d not in dropped + self._batches]
        """The dimensions of the indexed tensor that the window's run along."""

    def locate(self, at: Values, room: Values) -> tuple[Values, Value]:
        """Where an element lies once its window is moved into bounds, and whether it was there.

        `room` is the greatest start in each dimension.
        """
        zero, fits = build.constant(0), build.constant(1, ir.IntegerType.get_signless(1))
        batch = [index for d, index in enumerate(at) if d not in self.dimensions]
        target = [zero] * self._rank
        for column, dimension in enumerate(self._starts):
            where = batch
            if self.vector < self.indices.type.rank:
                where = list(emit.with_index(batch, self.vector, build.constant(column)))
            start = emit.as_index(emit.extract(self.indices, where), self._is_unsigned)
            if self._is_unsigned:
                target[dimension] = build.binary("arith.minui", start, room[dimension])
            else:
                target[dimension] = emit.least(emit.greatest(start, zero), room[dimension])
            fits = emit.both(fits, build.compare(Predicate.EQ, start, target[dimension]))
        for dimension, source in zip(self._batches, self._index_batches, strict=True):
            target[dimension] = batch[source - (source > self.vector)]
        for dimension, source in zip(self.spanned, self.dimensions, strict=True):
            target[dimension] = emit.add(target[dimension], at[source])
        return target, fits


def scatter(op: Operation) -> Values | None:
    """As in XLA, a window that is partly out of bounds is skipped whole."""
    count, operands = len(op.results), list(op.operands)
    tensors, updates = operands[:count], operands[count + 1 :]
    if emit.types_of(tensors) != emit.types_of(op.results):
        return None
    if 0 in tensors[0].type.shape:
        return tensors
    windows = _Windows(
        op,
        op.attributes["scatter_dimension_numbers"],
        *("update_window_dims", "inserted_window_dims", "input_batching_dims"),
        *("scatter_indices_batching_dims", "scatter_dims_to_operand_dims"),
    )
    sizes, extents = emit.sizes(updates[0]), [build.constant(1)] * tensors[0].type.rank
    for dimension, source in zip(windows.spanned, windows.dimensions, strict=True):
        extents[dimension] = sizes[source]
    room = list(map(emit.subtract, emit.sizes(tensors[0]), extents))

    def update(at: Values, carried: Values) -> Values:
        target, fits = windows.locate(at, room)
        olds = [emit.extract(tensor, target) for tensor in carried]
        news = emit.on_scalars(body(op), [*olds, *(emit.extract(each, at) for each in updates)])
        return [
            emit.insert(build.select(fits, new, old), tensor, target)
            for new, old, tensor in zip(news, olds, carried, strict=True)
        ]

    return emit.nest(sizes, tensors, update)


def dynamic_gather(op: Operation) -> Values:
    source, _, slice_sizes = op.operands
    windows = _Windows(
        op,
        op.attributes["dimension_numbers"],
        *("offset_dims", "collapsed_slice_dims", "operand_batching_dims"),
        *("start_indices_batching_dims", "start_index_map"),
    )
    extents = emit.listed_sizes(slice_sizes)
    room = list(map(emit.subtract, emit.sizes(source), extents))
    sizes = emit.without(emit.sizes(windows.indices), windows.vector)
    for dimension, spanned in zip(windows.dimensions, windows.spanned, strict=True):
        sizes = emit.with_index(sizes, dimension, extents[spanned])
    output = emit.empty(op.result.type, sizes)
    return [emit.generate(output, lambda at: emit.extract(source, windows.locate(at, room)[0]))]


def reduce_window(op: Operation) -> Values | None:
    count, operands = len(op.results), list(op.operands)
    tensors, rank = operands[:count], operands[0].type.rank
    window, strides, dilations, base_dilations = (
        list(op.attributes[name]) if name in op.attributes else [1] * rank
        for name in ("window_dimensions", "window_strides", "window_dilations", "base_dilations")
    )
    is_widening = emit.types_of(operands[count:]) != emit.types_of(body(op).arguments)[:count]
    if is_widening or set(base_dilations) - {1}:
        return None
    padding = list(op.attributes["padding"]) if "padding" in op.attributes else [0, 0] * rank
    zero, lengths, sizes = build.constant(0), emit.sizes(tensors[0]), []
    for d, length in enumerate(lengths):
        spare = padding[2 * d] + padding[2 * d + 1] - (window[d] - 1) * dilations[d] - 1
        reach = emit.greatest(emit.add(length, build.constant(spare + strides[d])), zero)
        is_plain = strides[d] == 1 and spare == -1
        sizes.append(
            length if is_plain else build.binary("arith.divui", reach, build.constant(strides[d]))
        )
    initial = [emit.extract(each) for each in operands[count:]]

    def reduced(at: Values, outputs: Values) -> Values:
        def step(offsets: Values, totals: Values) -> Values:
            where, inside = [], []
            for d, length in enumerate(lengths):
                start = emit.multiply(at[d], build.constant(strides[d]))
                offset = emit.multiply(offsets[d], build.constant(dilations[d]))
                index = emit.subtract(emit.add(start, offset), build.constant(padding[2 * d]))
                inside.append(build.compare(Predicate.ULT, index, length))
                where.append(build.select(inside[-1], index, zero))
            is_inside = reduce(emit.both, inside)
            elements = (
                build.select(is_inside, emit.extract(tensor, where), filler)
                for tensor, filler in zip(tensors, initial, strict=True)
            )
            return emit.on_scalars(body(op), [*totals, *elements])

        totals = emit.nest(list(map(build.constant, window)), initial, step)
        return [emit.insert(*pair, at) for pair in zip(totals, outputs, strict=True)]

    return emit.nest(sizes, [emit.empty(each.type, sizes) for each in op.results], reduced)


def select_and_scatter(op: Operation) -> Values | None:
    """The gradient of a max pool. Upstream lowers it only where no two windows overlap."""
    tensor, source, initial = op.operands
    if tensor.type != op.result.type:
        return None
    rank, lengths = tensor.type.rank, emit.sizes(tensor)
    window, strides = (
        list(op.attributes[name]) if name in op.attributes else [1] * rank
        for name in ("window_dimensions", "window_strides")
    )
    padding = list(op.attributes["padding"]) if "padding" in op.attributes else [0, 0] * rank
    zero, filler = build.constant(0), emit.extract(initial)
    false = build.constant(0, ir.IntegerType.get_signless(1))

    def update(at: Values, outputs: Values) -> Values:
        def choose(offsets: Values, best: Values) -> Values:
            is_found, *held = best
            where, inside = [], []
            for d, length in enumerate(lengths):
                start = emit.multiply(at[d], build.constant(strides[d]))
                index = emit.subtract(emit.add(start, offsets[d]), build.constant(padding[2 * d]))
                inside.append(build.compare(Predicate.ULT, index, length))
                where.append(build.select(inside[-1], index, zero))
            is_inside, element = reduce(emit.both, inside), emit.extract(tensor, where)
            [stays] = emit.on_scalars(body(op, 0), [held[0], element])
            is_taken = emit.both(is_inside, build.negation(emit.both(is_found, stays)))
            return [
                build.binary("arith.ori", is_found, is_inside),
                *map(partial(build.select, is_taken), [element, *where], held),
            ]

        none = [false, filler, *[zero] * rank]
        is_found, _, *target = emit.nest(list(map(build.constant, window)), none, choose)
        old = emit.extract(outputs[0], target)
        [new] = emit.on_scalars(body(op, 1), [old, emit.extract(source, at)])
        return [emit.insert(build.select(is_found, new, old), outputs[0], target)]

    filled = emit.generic([], emit.empty(tensor.type, lengths), lambda _: filler)
    return emit.nest(emit.sizes(source), [filled], update)
