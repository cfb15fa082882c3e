"""StableHLO's `while`, `if` and `case`, as `scf`."""

from collections.abc import Callable
from functools import partial

from costlab.ir import build
from costlab.ir.bindings import Operation, Type, Value
from costlab.ir.build import Predicate
from costlab.ir.walk import body, defining_op, number_in
from costlab.mlir import ir
from costlab.pipeline.transforms.importing import emit
from costlab.pipeline.transforms.importing.emit import Values

_TRIPS = "costlab.trips"


def count_trips(op: Operation) -> None:
    """Marks a `while` that counts up by one between constants, as JAX's `scan` does.

    It becomes an `scf.for`, whose costs are known without running it.
    """
    condition, step = body(op, 0), body(op, 1)
    test = defining_op(list(condition.operations)[-1].operands[0])
    is_pure = all(
        each.name in ("stablehlo.constant", "stablehlo.compare", "stablehlo.return")
        for each in (view.operation for view in condition.operations)
    )
    if not (is_pure and test and test.name == "stablehlo.compare"):
        return
    counter, limit = test.operands
    is_less = " LT>" in str(test.attributes["comparison_direction"])
    if not is_less or counter not in list(condition.arguments):
        return
    at = list(condition.arguments).index(counter)
    following = defining_op(list(step.operations)[-1].operands[at])
    if not following or following.name != "stablehlo.add":
        return
    first, stop, stride = map(_signed_constant, (op.operands[at], limit, following.operands[1]))
    if following.operands[0] == step.arguments[at] and stride == 1 and None not in (first, stop):
        trips = max((stop or 0) - (first or 0), 0)
        if trips < 1 << 63:
            op.attributes[_TRIPS] = ir.IntegerAttr.get(ir.IndexType.get(), trips)


def stablehlo_while(op: Operation) -> Values | None:
    if not all(isinstance(value.type, ir.RankedTensorType) for value in op.operands):
        return None
    types = [_carried_as(value.type) for value in op.operands]

    def carried(values: Values) -> Values:
        return list(map(emit.as_type, values, types))

    def step(values: Values) -> Values:
        return carried(emit.moved(body(op, 1), values))

    def test(values: Values) -> Values:
        return [*emit.on_scalars(body(op, 0), values), *values]

    first = carried(op.operands)
    if _TRIPS in op.attributes:
        bounds = build.constant(0), build.constant(op.attributes[_TRIPS].value)
        last = emit.loop(*bounds, first, lambda _, values: step(values))
    else:
        loop = emit.with_regions("scf.while", first, types, count=2)
        emit.fill_region(loop, types, test, "scf.condition")
        emit.fill_region(loop, types, step, region=1)
        last = loop.results
    return list(map(emit.as_type, last, emit.types_of(op.results)))


def stablehlo_if(op: Operation) -> Values:
    return _branch(op, 0, emit.extract(op.operands[0]), partial(_results, op, 1))


def stablehlo_case(op: Operation, first: int = 0) -> Values:
    """An index that is out of range takes the last branch."""
    if first == len(op.regions) - 1:
        return _results(op, first)
    is_chosen = build.compare(Predicate.EQ, emit.extract(op.operands[0]), first)
    return _branch(op, first, is_chosen, partial(stablehlo_case, op, first + 1))


def _branch(
    op: Operation, region: int, condition: Value, otherwise: Callable[[], Values]
) -> Values:
    branch = emit.with_regions("scf.if", [condition], emit.types_of(op.results), count=2)
    emit.fill_region(branch, [], lambda _: _results(op, region))
    emit.fill_region(branch, [], lambda _: otherwise(), region=1)
    return list(branch.results)


def _results(op: Operation, region: int) -> Values:
    return list(map(emit.as_type, emit.moved(body(op, region), []), emit.types_of(op.results)))


def _carried_as(type: Type) -> Type:
    return type if type.rank else type.element_type


def _signed_constant(value: Value) -> int | None:
    op, scalar = defining_op(value), value.type.element_type
    is_signed = isinstance(scalar, ir.IntegerType) and scalar.is_signless and scalar.width > 1
    if not (op and op.name == "stablehlo.constant" and is_signed):
        return None
    number = number_in(op.attributes["value"])
    return number if isinstance(number, int) else None
