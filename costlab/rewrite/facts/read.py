"""What each step of a path leads to. `model/conditions/facts.py` says what they mean."""

import math
import re
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from costlab.ir.bindings import Operation, Type, Value
from costlab.ir.structured import indexing_maps
from costlab.ir.types import has_identity_layout
from costlab.ir.walk import body, children, defining_op, has_uses, is_constant, number_in
from costlab.mlir import ir
from costlab.model.conditions.facts import FAST_MATH, holder_of
from costlab.model.conditions.tree import Path
from costlab.rewrite.facts import buffers, order
from costlab.rewrite.facts.buffers import uses_of


class Surroundings:
    """Of one op, for as long as the IR does not change. Calling it follows a path."""

    def __init__(self, root: Operation) -> None:
        self._reached: dict[Path, Any] = {(): root.operation}

    def __call__(self, path: Path) -> Any:
        if path not in self._reached:
            start, (name, argument) = path[:-1], path[-1]
            if (found := self(start)) is not None:
                if name in _OF_THE_SUBJECT:
                    given = () if argument is None else (argument,)
                    found = _OF_THE_SUBJECT[name](found, *given)
                else:
                    index = start[-1].argument if start else None
                    found = _IN_CONTEXT[name](found, _Way(self(()), self(holder_of(start)), index))
            self._reached[path] = found
        return self._reached[path]


class _Way(NamedTuple):
    """How an op or a value was reached."""

    root: Operation
    holder: Operation
    position: Any
    """Among the holder's operands."""


def _item(items: Any, index: int) -> Any:
    return items[index] if index < len(items) else None


def _attribute(op: Operation, name: str) -> Any:
    try:
        return op.attributes[name] if name in op.attributes else None  # noqa: SIM401
    except TypeError:  # The bindings cannot hand over dense complex values.
        return None


def _attribute_text(op: Operation, name: str) -> str | None:
    return None if (found := _attribute(op, name)) is None else str(found)


def _only_user(value: Value) -> Operation | None:
    uses = uses_of(value)
    return uses[0][0] if len(uses) == 1 else None


def _is_argument(value: Value) -> bool:
    if defining_op(value) is not None:
        return False
    function = value.owner.owner.operation
    return bool(function.name == "func.func" and value.owner == body(function))


def _is_read_only(value: Value) -> bool:
    if not _is_argument(value) or not (listed := _attribute(value.owner.owner, "arg_attrs")):
        return False
    own, key = listed[ir.BlockArgument(value).arg_number], "bufferization.writable"
    return key in own and not own[key].value


def _is_constant(value: Value) -> bool:
    return (op := defining_op(value)) is not None and is_constant(op)


def _number(value: Value) -> int | float | None:
    if (op := defining_op(value)) is None or not is_constant(op):
        return None
    number = number_in(_attribute(op, "values" if op.name == "tosa.const" else "value"))
    return int(number) if isinstance(number, bool) else number


def _is_power_of_two(value: Value) -> bool:
    number = _number(value) or 0
    return number > 0 and (
        number.bit_count() == 1 if isinstance(number, int) else math.frexp(number)[0] == 0.5
    )


def _element(value: Value) -> Type:
    type = value.type
    return type.element_type if isinstance(type, ir.ShapedType) else type


def _shape(value: Value) -> list[int] | None:
    type = value.type
    return type.shape if isinstance(type, ir.ShapedType) and type.has_rank else None


def _elements(value: Value) -> int | None:
    shape = _shape(value)
    return None if shape is None or min(shape, default=0) < 0 else math.prod(shape)


def _dim(value: Value, index: int) -> int | None:
    size = _item(_shape(value) or (), index)
    return None if size is None or size < 0 else int(size)


def _all_static(name: str, test: Callable[[int], bool], op: Operation) -> bool:
    return (numbers := _attribute(op, name)) is not None and all(map(test, numbers))


def _map_is(test: Callable[[Any], bool], _: Value, way: _Way) -> bool:
    found = _item(indexing_maps(way.holder), way.position)
    return found is not None and test(found)


def _reductions(op: Operation) -> int | None:
    if not (maps := indexing_maps(op)):
        return None
    if (kinds := _attribute(op, "iterator_types")) is not None:
        return sum("reduction" in str(kind) for kind in kinds)
    return int(maps[-1].n_dims) - len(maps[-1].results)


def _body_ops(op: Operation) -> int | None:
    return len(body(op).operations) if len(op.regions) and len(op.regions[0].blocks) else None


def _is_read_by_body(_: Value, way: _Way) -> bool:
    scalar = _item(body(way.holder).arguments, way.position) if indexing_maps(way.holder) else None
    return scalar is not None and has_uses(scalar)


def _has_flag(attribute: str, spellings: set[str], op: Operation) -> bool:
    flags = (_attribute_text(op, attribute) or "").partition("<")[2]
    return not spellings.isdisjoint(re.findall(r"\w+", flags))


_OF_THE_SUBJECT: dict[str, Callable[..., Any]] = {
    "operand": lambda op, index: _item(op.operands, index),
    "result": lambda op, index: _item(op.results, index),
    "def": defining_op,
    "user": _only_user,
    "base": buffers.base_of,
    "uses": lambda value: len(list(value.uses)),
    "is_argument": _is_argument,
    "is_read_only": _is_read_only,
    "is_returned": lambda value: any(op.name == "func.return" for op, _ in uses_of(value)),
    "buffer_is_returned": buffers.is_buffer_returned,
    "is_constant": _is_constant,
    "constant": _number,
    "is_negative": lambda value: (n := _number(value)) is not None and math.copysign(1, n) < 0,
    "is_power_of_two": _is_power_of_two,
    "type": lambda value: str(value.type),
    "element_type": lambda value: str(_element(value)),
    "is_float": lambda value: isinstance(_element(value), ir.FloatType),
    "bits": lambda value: getattr(_element(value), "width", None),
    "rank": lambda value: None if (shape := _shape(value)) is None else len(shape),
    "is_static": lambda value: _elements(value) is not None,
    "elements": _elements,
    "dim": _dim,
    "has_identity_layout": lambda value: (
        isinstance(value.type, ir.MemRefType) and has_identity_layout(value.type)
    ),
    "name": lambda op: op.name,
    "parent_name": lambda op: op.parent and op.parent.name,
    "operands": lambda op: len(op.operands),
    "attr": _attribute_text,
    "loop_depth": lambda op: sum(o.name in order.LOOPS for o in order.ancestry(op) if o != op),
    "has_unit_strides": partial(_all_static, "static_strides", lambda n: n == 1),
    "has_zero_offsets": partial(_all_static, "static_offsets", lambda n: n == 0),
    "has_static_offsets": partial(_all_static, "static_offsets", lambda n: n != -(2**63)),
    "reductions": _reductions,
    "body_ops": _body_ops,
    "uses_index": lambda op: any(inner.name == "linalg.index" for inner in children(op)),
    **{f"has_{flag}": partial(_has_flag, "fastmath", {flag, "fast"}) for flag in FAST_MATH},
    **{f"has_{flag}": partial(_has_flag, "overflowFlags", {flag}) for flag in ("nsw", "nuw")},
}

_IN_CONTEXT: dict[str, Callable[[Any, _Way], Any]] = {
    "is_used_later": lambda value, way: any(
        order.may_follow(way.root, op, order.home_of(value)) for op, _ in uses_of(value)
    ),
    "is_written_later": lambda value, way: buffers.is_written_later(value, way.holder),
    "is_written_before_root": lambda value, way: buffers.is_written_between(
        value, way.holder, way.root
    ),
    "is_destination": lambda _, way: buffers.is_write(way.holder, way.position),
    "in_root_block": lambda op, way: op.block == way.root.block,
    "has_identity_map": partial(_map_is, lambda map: map == ir.AffineMap.get_identity(map.n_dims)),
    "has_permutation_map": partial(_map_is, lambda map: map.is_permutation),
    "is_read_by_body": _is_read_by_body,
}
