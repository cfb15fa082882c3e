"""Which lanes of a vector op's result are poison, given those of its operands."""

from collections.abc import Mapping
from functools import partial, reduce

from costlab.ir import build
from costlab.ir.bindings import Operation, Type, Value
from costlab.ir.build import Predicate
from costlab.ir.types import is_number
from costlab.mlir import ir
from costlab.native.instruments.flags import breaches

_PICKING = ("vector.extract", "vector.insert")
_MOVING = (
    *("vector.broadcast", "vector.shape_cast", "vector.transpose", "vector.shuffle"),
    *("vector.extract_strided_slice", "vector.insert_strided_slice"),
    *("vector.from_elements", "vector.interleave"),
)
_POISON_INDEX = -1
_either = partial(build.binary, "arith.ori")


def is_modelled(op: Operation) -> bool:
    is_known = op.name in (*_PICKING, *_MOVING, "vector.reduction", "vector.multi_reduction")
    return is_known and op.parent.name != "vector.mask" and is_number(op.result.type)


def can_make_poison(op: Operation) -> bool:
    if op.name in _PICKING:
        return any(position < 0 for position in op.attributes["static_position"])
    return op.name == "vector.shuffle" and _POISON_INDEX in _mask_of(op)


def shadow_of(op: Operation, shadows: Mapping[Value, Value | None], flags: frozenset[str]) -> Value:
    """The same op on the shadows, as far as it moves lanes. It goes after the op."""
    data = len(op.operands) if op.name not in _PICKING else 1 + (op.name == "vector.insert")
    operands = [
        _clear(value.type) if (shadow := shadows[value]) is None else shadow
        for value in list(op.operands)[:data]
    ]
    if op.name == "vector.reduction":
        return reduce(
            _either, (build.reduce_lanes("or", v) for v in (*operands, *breaches(op, flags)))
        )
    twin = op.clone()
    for position, shadow in enumerate(operands):
        twin.operands[position] = shadow
    twin.result.set_type(_booleans(op.result.type))
    if op.name == "vector.multi_reduction":
        twin.attributes["kind"] = ir.Attribute.parse("#vector.kind<or>")
    if not can_make_poison(op):
        return twin.result
    made = _off_the_end(op, data) if op.name in _PICKING else _unpicked(op)
    return build.select(made, build.constant(1, twin.result.type), twin.result)


def _off_the_end(op: Operation, data: int) -> Value:
    dynamic, shape = iter(list(op.operands)[data:]), op.operands[data - 1].type.shape
    static = op.attributes["static_position"]
    positions = (next(dynamic) if n < _POISON_INDEX else build.constant(n) for n in static)
    inside = (
        build.compare(Predicate.ULT, at, size) for at, size in zip(positions, shape, strict=False)
    )
    return reduce(_either, map(build.negation, inside))


def _unpicked(shuffle: Operation) -> Value:
    type = _booleans(shuffle.result.type)
    rows = [str(n == _POISON_INDEX).lower() for n in _mask_of(shuffle)]
    for size in reversed(type.shape[1:]):
        rows = [f"[{', '.join([row] * size)}]" for row in rows]
    lanes = ir.Attribute.parse(f"dense<[{', '.join(rows)}]> : {type}")
    return build.create("arith.constant", [], [type], value=lanes).result


def _mask_of(shuffle: Operation) -> list[int]:
    return [int(getattr(n, "value", n)) for n in shuffle.attributes["mask"]]


def _booleans(type: Type) -> Type:
    return build.like(type, ir.IntegerType.get_signless(1))


def _clear(type: Type) -> Value:
    return build.constant(0, _booleans(type))
