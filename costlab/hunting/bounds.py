"""Slices and elements that are out of bounds, though the verifier cannot see it.

This goes by constants and by the inputs that a program is given. A run finds the rest.
"""

from collections.abc import Iterable, Iterator, Mapping

from costlab.ir.bindings import Operation, Value
from costlab.ir.walk import defining_op
from costlab.model.case import InputSpec
from costlab.rewrite.facts.buffers import destinations

SLICES = ("tensor.extract_slice", "tensor.insert_slice")
SLICE_NUMBERS = ("static_offsets", "static_sizes", "static_strides")
_ELEMENT_OF_OPERAND = {"tensor.extract": 0, "tensor.insert": 1}


def is_out_of_bounds(op: Operation, given: Mapping[Value, InputSpec]) -> bool:
    if op.name not in _ELEMENT_OF_OPERAND:
        return op.name in SLICES and overruns(op, given)
    whole, *indices = list(op.operands)[_ELEMENT_OF_OPERAND[op.name] :]
    pairs = zip(_extents(whole, given), indices, strict=True)
    return any(size is not None and size <= (_known(index, given) or 0) for size, index in pairs)


def overruns(slice: Operation, given: Mapping[Value, InputSpec]) -> bool:
    extents = _extents(slice.operands[SLICES.index(slice.name)], given)
    for extent, offset, size, stride in zip(extents, *_numbers(slice, given), strict=True):
        last = (offset or 0) + max((size or 1) - 1, 0) * (stride or 1)
        if size != 0 and extent is not None and extent <= last:
            return True
    return False


def _numbers(slice: Operation, given: Mapping[Value, InputSpec]) -> list[list[int | None]]:
    """Its offsets, sizes and strides."""
    operands = list(slice.operands)[SLICES.index(slice.name) + 1 :]
    dynamic = (_known(value, given) for value in operands)
    return [_filled(slice.attributes[name], dynamic) for name in SLICE_NUMBERS]


def _extents(tensor: Value, given: Mapping[Value, InputSpec]) -> list[int | None]:
    origin, actual = _first_destination(tensor), list[int | None]()
    op = defining_op(origin)
    if origin in given:
        actual += given[origin].shape
    elif op is not None and op.name == "tensor.empty":
        actual = _filled(origin.type.shape, (_known(value, given) for value in op.operands))
    elif op is not None and op.name == "tensor.extract_slice":
        actual = _numbers(op, given)[1]
    elif op is not None and op.name == "tensor.cast" and op.operands[0].type.has_rank:
        actual = _extents(op.operands[0], given)
    declared = tensor.type.shape
    if len(actual) != len(declared):
        return _filled(declared, iter(()))
    return [size if size >= 0 else known for size, known in zip(declared, actual, strict=True)]


def _filled(static: Iterable[int], dynamic: Iterator[int | None]) -> list[int | None]:
    return [number if number >= 0 else next(dynamic, None) for number in static]


def _first_destination(value: Value) -> Value:
    """A result has the sizes of its destination."""
    while (op := defining_op(value)) is not None:
        if len(written := destinations(op)) != len(op.results):
            break
        value = op.operands[written[list(op.results).index(value)]]
    return value


def _known(value: Value, given: Mapping[Value, InputSpec]) -> int | None:
    if (op := defining_op(value)) is not None:
        return int(op.attributes["value"].value) if op.name == "arith.constant" else None
    values = given[value].values if value in given else None
    return values[0] if values and isinstance(values[0], int) else None
