"""Slices and elements that are out of bounds, though the verifier cannot see it.

This goes by constants and by the inputs that a program is given. A run finds the rest.
"""

from collections.abc import Mapping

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
    pairs = zip(whole.type.shape, indices, strict=True)
    return any(0 <= extent <= (_known(index, given) or 0) for extent, index in pairs)


def overruns(slice: Operation, given: Mapping[Value, InputSpec]) -> bool:
    position = SLICES.index(slice.name)
    whole, *numbers = list(slice.operands)[position:]
    dynamic = (_known(value, given) for value in numbers)
    offsets, sizes, strides = (
        [number if number >= 0 else next(dynamic, None) for number in slice.attributes[name]]
        for name in SLICE_NUMBERS
    )
    shape, spec = whole.type.shape, given.get(_first_destination(whole))
    for extent, actual, offset, size, stride in zip(
        shape, spec.shape if spec else shape, offsets, sizes, strides, strict=True
    ):
        last = (offset or 0) + max((size or 1) - 1, 0) * (stride or 1)
        if size != 0 and 0 <= (extent if extent >= 0 else actual) <= last:
            return True
    return False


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
