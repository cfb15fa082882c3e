"""A stable merge sort. It selects and never branches, so its work follows from the shapes."""

from collections.abc import Callable
from itertools import chain

from costlab.ir import build
from costlab.ir.bindings import Operation, Value
from costlab.ir.build import Predicate
from costlab.ir.walk import body
from costlab.mlir import ir
from costlab.pipeline.transforms.importing import emit
from costlab.pipeline.transforms.importing.emit import Values

_InOrder = Callable[[Values, Values], Value]
"""Whether an element of the left run goes before one of the right run."""


def stablehlo_sort(op: Operation) -> Values:
    """Its comparator is a strict order, so only a right element that is less goes first."""
    dimension = op.attributes["dimension"].value if "dimension" in op.attributes else -1
    return _sorted(
        list(op.operands),
        dimension % op.operands[0].type.rank,
        lambda left, right: build.negation(_compared(op, right, left)),
    )


def tm_tensor_sort(op: Operation) -> Values:
    """Its comparator says whether two elements may stay as they are."""
    dimension = op.attributes["dimension"].value
    return _sorted(list(op.operands), dimension, lambda left, right: _compared(op, left, right))


def _compared(op: Operation, first: Values, second: Values) -> Value:
    return emit.on_scalars(body(op), list(chain(*zip(first, second, strict=True))))[0]


def _sorted(tensors: Values, dimension: int, in_order: _InOrder) -> Values:
    sizes, count = emit.sizes(tensors[0]), len(tensors)

    def merge_runs(round: Value, carried: Values) -> Values:
        sources, width = carried[:count], build.binary("arith.shli", build.constant(1), round)

        def merge_row(row: Values, targets: Values) -> Values:
            return _merged(sources, targets, row, dimension, sizes[dimension], width, in_order)

        merged = emit.nest(emit.without(sizes, dimension), carried[count:], merge_row)
        # Swapping the two would make bufferization allocate in every round.
        return [*map(emit.copy, merged, sources), *merged]

    scratch = [emit.empty(tensor.type, sizes) for tensor in tensors]
    rounds = _rounds(tensors[0].type.shape[dimension], sizes[dimension])
    return emit.loop(build.constant(0), rounds, [*tensors, *scratch], merge_runs)[:count]


def _rounds(static: int, length: Value) -> Value:
    if static >= 0:
        return build.constant(max(static - 1, 0).bit_length())
    last = emit.greatest(emit.subtract(length, build.constant(1)), build.constant(0))
    wide = build.convert("arith.index_cast", last, ir.IntegerType.get_signless(64))
    zeros = build.create("math.ctlz", [wide], [wide.type]).result
    return emit.subtract(build.constant(64), emit.as_index(zeros))


def _merged(
    sources: Values,
    targets: Values,
    row: Values,
    dimension: int,
    length: Value,
    width: Value,
    in_order: _InOrder,
) -> Values:
    """One row, with each two neighbouring runs of `width` elements made one."""
    zero, one = build.constant(0), build.constant(1)
    last, span = emit.subtract(length, one), emit.add(width, width)

    def elements(index: Value) -> Values:
        at = emit.with_index(row, dimension, emit.least(index, last))
        return [emit.extract(source, at) for source in sources]

    def step(index: Value, carried: Values) -> Values:
        within = emit.both(index, emit.subtract(span, one))
        start = emit.subtract(index, within)
        taken = build.select(build.compare(Predicate.EQ, within, 0), zero, carried[0])
        left = emit.add(start, taken)
        right = emit.add(emit.add(start, width), emit.subtract(within, taken))
        lefts, rights = elements(left), elements(right)
        has_left = build.compare(Predicate.SLT, taken, width)
        lacks_right = build.compare(Predicate.SGE, right, emit.least(emit.add(start, span), length))
        is_left = emit.both(
            has_left, build.binary("arith.ori", lacks_right, in_order(lefts, rights))
        )
        at = emit.with_index(row, dimension, index)
        return [
            build.select(is_left, emit.add(taken, one), taken),
            *(
                emit.insert(build.select(is_left, from_left, from_right), target, at)
                for from_left, from_right, target in zip(lefts, rights, carried[1:], strict=True)
            ),
        ]

    return emit.loop(zero, length, [zero, *targets], step)[1:]
