"""New ops for mutations, at the current insertion point."""

from collections.abc import Sequence
from random import Random

from costlab.hunting.editor import Inapplicable
from costlab.hunting.sizes import with_shape
from costlab.ir import build
from costlab.ir.bindings import Attribute, Operation, Type, Value
from costlab.ir.edit import inline
from costlab.ir.types import scalar_of
from costlab.ir.walk import defining_op
from costlab.mlir import ir

_FLOATS = (
    0.0,
    -0.0,
    1.0,
    -1.0,
    2.0,
    -2.0,
    3.0,
    0.5,
    0.1,
    -7.5,
    1000.0,
    float("inf"),
    -float("inf"),
)
_INTEGERS = (0, 1, -1, 2, -2, 3, -3, 4, -4, 5, 6, 7, 8, -8, 12, 16, 100)


def from_text(text: str, operands: Sequence[Value], type: Type) -> Value:
    """The `%result` of ops that use `%in0`, `%in1`..."""
    stand_in = build.create("builtin.unrealized_conversion_cast", operands, [type])
    anchor = build.create("builtin.unrealized_conversion_cast", [stand_in.result], [type])
    inline(stand_in, text)
    result = anchor.operands[0]
    anchor.erase()
    return result


def remake(op: Operation, name: str, operands: Sequence[Value], **changed: Attribute) -> Operation:
    """Put another op in its place, with its result types, its regions and most attributes."""
    kept = {
        each.name: each.attr for each in map(op.attributes.__getitem__, range(len(op.attributes)))
    }
    attributes = {key: value for key, value in (kept | changed).items() if value is not None}
    types, place = [result.type for result in op.results], ir.InsertionPoint(op)
    new = ir.Operation.create(
        name, types, list(operands), attributes, None, len(op.regions), op.location, place
    ).operation
    for old_region, region in zip(op.regions, new.regions, strict=True):
        for block in list(old_region.blocks):
            block.append_to(region)
    for old, result in zip(op.results, new.results, strict=True):
        old.replace_all_uses_with(result)
    op.erase()
    return new


def is_number(type: Type) -> bool:
    is_integer = isinstance(type, ir.IntegerType) and type.is_signless
    return is_integer or isinstance(type, ir.FloatType | ir.IndexType)


def is_data(value: Value) -> bool:
    """A number, or a ranked tensor of them."""
    return is_array(value) or is_number(value.type)


def is_array(value: Value) -> bool:
    return isinstance(value.type, ir.RankedTensorType) and is_number(value.type.element_type)


def is_static(value: Value) -> bool:
    return is_array(value) and value.type.has_static_shape and min(value.type.shape, default=0) > 0


def value_of(constant: Value) -> float | None:
    op = defining_op(constant)
    if op is None or op.name != "arith.constant":
        return None
    value = op.attributes["value"]
    value = value.get_splat_value() if getattr(value, "is_splat", False) else value
    return getattr(value, "value", None)


def literal(type: Type, number: float) -> Attribute:
    element = scalar_of(type)
    if isinstance(element, ir.FloatType):
        scalar = ir.FloatAttr.get(element, float(number))
    else:
        half = 1 << min(getattr(element, "width", 64), 64) - 1
        scalar = ir.IntegerAttr.get(element, int(max(-half, min(number, half - 1))))
    if type == element:
        return scalar
    if not type.has_static_shape:
        raise Inapplicable
    return ir.DenseElementsAttr.get_splat(type, scalar)


def constant(type: Type, number: float) -> Value:
    return build.create("arith.constant", [], [type], value=literal(type, number)).result


def any_number(type: Type, rng: Random, old: float | None = None) -> float:
    """One of those that rewrites treat specially, or a neighbour of the old one."""
    element = scalar_of(type)
    nearby = [] if old is None or old != old else [old + 1, old - 1, 2 * old]
    if isinstance(element, ir.IndexType):
        return max(0, rng.choice([0, 1, 2, 3, *nearby]))
    nearby += [-old] if old else []
    if isinstance(element, ir.FloatType):
        return rng.choice([*_FLOATS, *nearby])
    half = 1 << element.width - 1
    return rng.choice([*_INTEGERS, *nearby, -half, half - 1, half // 2, element.width - 1])


def arithmetic(type: Type, rng: Random) -> str:
    suffix = "f" if isinstance(scalar_of(type), ir.FloatType) else "i"
    return f"arith.{rng.choice(('add', 'add', 'mul', 'sub'))}{suffix}"


def empty(like: Value, order: Sequence[int] | None = None, leading: Sequence[int] = ()) -> Value:
    """With these dimensions of `like`, after some new ones."""
    shape = like.type.shape
    order = range(len(shape)) if order is None else order
    dynamic = [dimension(like, index) for index in order if shape[index] < 0]
    type = with_shape(like.type, [*leading, *(shape[index] for index in order)])
    return build.create("tensor.empty", dynamic, [type]).result


def dimension(tensor: Value, index: int) -> Value:
    return build.create("tensor.dim", [tensor, build.constant(index)], [ir.IndexType.get()]).result


def fill(scalar: Value, destination: Value) -> Value:
    type = destination.type
    text = f"%result = linalg.fill ins(%in0 : {scalar.type}) outs(%in1 : {type}) -> {type}"
    return from_text(text, [scalar, destination], type)


def generic(
    source: Value, destination: Value, loops: tuple[Sequence[int], Sequence[int]], scalars: str
) -> Value:
    """`loops` index the two. `scalars` computes `%c` from their elements, `%a` and `%b`."""
    count, element = len({*loops[0], *loops[1]}), source.type.element_type
    every, *used = (", ".join(f"d{n}" for n in each) for each in (range(count), *loops))
    maps = ", ".join(f"affine_map<({every}) -> ({each})>" for each in used)
    kinds = ", ".join('"parallel"' if n in loops[1] else '"reduction"' for n in range(count))
    text = f"""
        %result = linalg.generic {{indexing_maps = [{maps}], iterator_types = [{kinds}]}}
            ins(%in0 : {source.type}) outs(%in1 : {destination.type}) {{
        ^bb0(%a: {element}, %b: {element}):
          %c = {scalars} : {element}
          linalg.yield %c : {element}
        }} -> {destination.type}"""
    return from_text(text, [source, destination], destination.type)


def any_window(type: Type, rng: Random) -> tuple[str, Type]:
    """The offsets, sizes and strides of a slice that is in bounds, and its type."""
    offsets, sizes, strides = [], [], []
    for extent in type.shape:
        strides.append(stride := rng.choice((1, 1, 1, 2)))
        most = (extent - 1) // stride + 1
        sizes.append(size := rng.choice((most, rng.randint(1, most))))
        offsets.append(rng.randint(0, extent - 1 - (size - 1) * stride))
    return f"{offsets} {sizes} {strides}", with_shape(type, sizes)


def any_element(type: Type, rng: Random) -> list[Value]:
    """The indices of an element that is there, unless a dynamic size is 0."""
    return [build.constant(rng.randrange(max(size, 1))) for size in type.shape]
