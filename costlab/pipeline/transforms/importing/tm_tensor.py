"""torch-mlir's `tm_tensor` ops, as loops on tensors. Upstream's lowering needs buffers first."""

from costlab.ir import build
from costlab.ir.bindings import Module, Operation, Value
from costlab.ir.build import Predicate
from costlab.ir.features import OpIndex
from costlab.ir.walk import body, has_uses
from costlab.pipeline.transforms.importing import emit
from costlab.pipeline.transforms.importing.emit import Values
from costlab.pipeline.transforms.importing.lowering import Lowering
from costlab.pipeline.transforms.importing.sorting import tm_tensor_sort

COUNTS_FROM_END = "costlab.counts_from_end"
"""Marks a scatter whose indices may be negative, as those of `index_put` may."""


def lower(module: Module) -> None:
    lowering = Lowering(module)
    if any(op.results for op in OpIndex(module).matching(["tm_tensor"])):
        lowering.expand(
            {
                "tm_tensor.scan": _scan,
                "tm_tensor.scatter": _scatter,
                "tm_tensor.sort": tm_tensor_sort,
            }
        )
    else:
        lowering.run("func.func(tm-tensor-to-loops)")  # They are on buffers already.
    lowering.finish("tm_tensor")


def _scan(op: Operation) -> Values | None:
    if not op.attributes["inclusive"].value:
        return None
    source, output, total = op.operands
    dimension, sizes = op.attributes["dimension"].value, emit.sizes(source)
    one = build.constant(1)

    def scan_row(row: Values, carried: Values) -> Values:
        def at(index: Value) -> Values:
            return emit.with_index(row, dimension, index)

        def step(index: Value, now: Values) -> Values:
            pair = [emit.extract(now[0], at(each)) for each in (emit.subtract(index, one), index)]
            return [emit.insert(emit.moved(body(op), pair)[0], now[0], at(index))]

        return emit.loop(one, sizes[dimension], carried, step)

    [scanned] = emit.nest(emit.without(sizes, dimension), [emit.copy(source, output)], scan_row)
    if has_uses(op.results[1]):
        last = emit.subtract(sizes[dimension], one)
        total = emit.generate(
            total, lambda row: emit.extract(scanned, emit.with_index(row, dimension, last))
        )
    return [scanned, total]


def _scatter(op: Operation) -> Values:
    updates, indices, original = op.operands

    def update(at: Values, carried: Values) -> Values:
        row, *window = at
        target = [build.constant(0)] * (original.type.rank - len(window)) + window
        for column, dimension in enumerate(op.attributes["dimension_map"]):
            start = emit.as_index(emit.extract(indices, [row, build.constant(column)]))
            if COUNTS_FROM_END in op.attributes:
                wrapped = emit.add(start, emit.size(original, dimension))
                start = build.select(build.compare(Predicate.SLT, start, 0), wrapped, start)
            target[dimension] = emit.add(start, target[dimension])
        pair = [emit.extract(updates, at), emit.extract(carried[0], target)]
        return [emit.insert(emit.moved(body(op), pair)[0], carried[0], target)]

    return emit.nest(emit.sizes(updates), [original], update)
