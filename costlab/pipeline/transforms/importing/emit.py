"""Building loops over tensors at the current insertion point."""

from collections.abc import Callable, Sequence
from functools import partial

from costlab.ir import build
from costlab.ir.bindings import Attribute, Block, Operation, Type, Value
from costlab.ir.types import is_tensor
from costlab.mlir import ir

Values = Sequence[Value]

add, subtract, multiply, least, greatest, both = (
    partial(build.binary, f"arith.{name}")
    for name in ("addi", "subi", "muli", "minsi", "maxsi", "andi")
)


def with_regions(
    name: str, operands: Values, results: Sequence[Type], count: int = 1, **attributes: Attribute
) -> Operation:
    return ir.Operation.create(name, list(results), list(operands), attributes, regions=count)


def fill_region(
    op: Operation,
    arguments: Sequence[Type],
    make: Callable[[Values], Values],
    end: str = "scf.yield",
    region: int = 0,
) -> None:
    block = op.regions[region].blocks.append(*arguments)
    with ir.InsertionPoint(block):
        build.create(end, make(list(block.arguments)))


def types_of(values: Values) -> list[Type]:
    return [value.type for value in values]


def loop(
    start: Value, stop: Value, carried: Values, step: Callable[[Value, Values], Values]
) -> Values:
    """`step` takes the index and the carried values, and returns the next ones."""
    op = with_regions("scf.for", [start, stop, build.constant(1), *carried], types_of(carried))
    fill_region(op, types_of([start, *carried]), lambda given: step(given[0], given[1:]))
    return list(op.results)


def nest(sizes: Values, carried: Values, step: Callable[[Values, Values], Values]) -> Values:
    """A loop for each size. `step` takes all their indices."""
    if not sizes:
        return step([], carried)

    def inner(index: Value, values: Values) -> Values:
        return nest(sizes[1:], values, lambda rest, now: step([index, *rest], now))

    return loop(build.constant(0), sizes[0], carried, inner)


def size(tensor: Value, dimension: int) -> Value:
    if (static := tensor.type.shape[dimension]) >= 0:
        return build.constant(static)
    return build.index_op("tensor.dim", tensor, build.constant(dimension))


def sizes(tensor: Value) -> list[Value]:
    return [size(tensor, dimension) for dimension in range(tensor.type.rank)]


def listed_sizes(shape: Value) -> list[Value]:
    """The elements of a tensor that holds a shape."""
    return [as_index(extract(shape, [build.constant(at)])) for at in range(shape.type.shape[0])]


def dynamic(type: Type, all_sizes: Values) -> list[Value]:
    return [each for each, static in zip(all_sizes, type.shape, strict=True) if static < 0]


def empty(type: Type, all_sizes: Values) -> Value:
    return build.create("tensor.empty", dynamic(type, all_sizes), [type]).result


def extract(tensor: Value, indices: Values = ()) -> Value:
    return build.create("tensor.extract", [tensor, *indices], [tensor.type.element_type]).result


def insert(element: Value, tensor: Value, indices: Values) -> Value:
    return build.create("tensor.insert", [element, tensor, *indices], [tensor.type]).result


def as_index(integer: Value, is_unsigned: bool = False) -> Value:
    if isinstance(integer.type, ir.IndexType):
        return integer
    return build.index_op("arith.index_castui" if is_unsigned else "arith.index_cast", integer)


def as_type(value: Value, type: Type) -> Value:
    """Between a scalar and a tensor of rank 0, or tensors that differ in what is static."""
    if value.type == type:
        return value
    if not is_tensor(type):
        return extract(value)
    name = "tensor.cast" if is_tensor(value.type) else "tensor.from_elements"
    return build.create(name, [value], [type]).result


def generic(
    inputs: Sequence[tuple[Value, Sequence[int | None]]],
    output: Value,
    element: Callable[[Values], Value],
) -> Value:
    """Each input comes with the loop that indexes each of its dimensions, or None for 0."""
    rank = output.type.rank
    operands = [*inputs, (output, range(rank))]

    def indexing(loops: Sequence[int | None]) -> Attribute:
        zero = ir.AffineConstantExpr.get(0)
        results = [zero if at is None else ir.AffineDimExpr.get(at) for at in loops]
        return ir.AffineMapAttr.get(ir.AffineMap.get(rank, 0, results))

    op = with_regions(
        "linalg.generic",
        [tensor for tensor, _ in operands],
        [output.type],
        indexing_maps=ir.ArrayAttr.get([indexing(loops) for _, loops in operands]),
        iterator_types=ir.ArrayAttr.get(
            [ir.Attribute.parse("#linalg.iterator_type<parallel>")] * rank
        ),
        operandSegmentSizes=ir.DenseI32ArrayAttr.get([len(inputs), 1]),
    )
    scalars = [tensor.type.element_type for tensor, _ in operands]
    fill_region(op, scalars, lambda given: [element(given[:-1])], "linalg.yield")
    return op.result


def generate(output: Value, element: Callable[[Values], Value]) -> Value:
    """`element` takes its indices."""

    def index(dimension: int) -> Value:
        number = ir.IntegerAttr.get(ir.IntegerType.get_signless(64), dimension)
        return build.create("linalg.index", [], [ir.IndexType.get()], dim=number).result

    return generic([], output, lambda _: element(list(map(index, range(output.type.rank)))))


def copy(source: Value, target: Value) -> Value:
    return generic([(source, range(source.type.rank))], target, lambda given: given[0])


def require(condition: Value, message: str) -> None:
    build.create("cf.assert", [condition], msg=ir.StringAttr.get(message))


def moved(block: Block, arguments: Values) -> Values:
    """Takes the ops out of a block, to here. Returns what the block yields for these arguments."""
    for parameter, argument in zip(block.arguments, arguments, strict=True):
        parameter.replace_all_uses_with(as_type(argument, parameter.type))
    *ops, terminator = block.operations
    marker = build.constant(0).owner
    for op in ops:
        op.move_before(marker)
    marker.erase()
    return list(terminator.operands)


def on_scalars(block: Block, arguments: Values) -> Values:
    """Like `moved`, for a block that may work on tensors of rank 0."""
    return [extract(each) if is_tensor(each.type) else each for each in moved(block, arguments)]


def with_index(indices: Values, dimension: int, index: Value) -> Values:
    return [*indices[:dimension], index, *indices[dimension:]]


def without(values: Values, dimension: int) -> Values:
    return [*values[:dimension], *values[dimension + 1 :]]
