"""The integers and views that ops without regions produce."""

import math
import operator
from collections.abc import Callable, Sequence

from costlab.cost.static.state import Buffer, Known, Shape, View, join
from costlab.ir.affine import apply_map
from costlab.ir.bindings import Operation, Type
from costlab.ir.types import is_memref, shape_of
from costlab.ir.walk import segments
from costlab.mlir import ir

_INDEX_BITS = 64


def _toward_zero(left: int, right: int) -> int:
    return abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)


def _ceil_div(left: int, right: int) -> int:
    return -(-left // right)


def _spellings(table: dict[str, Callable[..., int]]) -> dict[str, Callable[..., int]]:
    """`addi` is `arith.addi` and `index.add`."""
    return {f"arith.{name}": function for name, function in table.items()} | {
        f"index.{name.removesuffix('i')}": function for name, function in table.items()
    }


_SIGNED = _spellings(
    {
        "addi": operator.add,
        "subi": operator.sub,
        "muli": operator.mul,
        "andi": operator.and_,
        "ori": operator.or_,
        "xori": operator.xor,
        "divsi": _toward_zero,
        "remsi": lambda left, right: left - right * _toward_zero(left, right),
        "floordivsi": operator.floordiv,
        "ceildivsi": _ceil_div,
        "minsi": min,
        "maxsi": max,
        "shli": lambda left, right: left << (right % 128),
        "shrsi": lambda left, right: left >> (right % 128),
        **dict.fromkeys(("index_cast", "casts", "extsi", "trunci"), int),
    }
)
_UNSIGNED = _spellings(
    {
        "divui": operator.floordiv,
        "remui": operator.mod,
        "ceildivui": _ceil_div,
        "minui": min,
        "maxui": max,
        "shrui": operator.rshift,
        **dict.fromkeys(("index_castui", "castu", "extui"), int),
    }
)
# In the order of arith.cmpi's predicates; the last four are unsigned.
_COMPARISONS = (operator.eq, operator.ne) + (operator.lt, operator.le, operator.gt, operator.ge) * 2
_FIRST_UNSIGNED_COMPARISON = 6


def results_of(op: Operation, operands: Sequence[Known]) -> Sequence[Known]:
    name = op.name
    if name == "arith.select" and not isinstance(op.operands[0].type, ir.VectorType):
        condition, if_true, if_false = operands
        return [
            join(if_true, if_false) if condition is None else if_true if condition else if_false
        ]
    source = operands[0] if operands else None
    if name == "memref.extract_strided_metadata" and isinstance(source, View):
        sizes = source.shape or ()
        return [View(source.buffer, ()), None, *sizes, *[None] * len(sizes)]
    if len(op.results) != 1:
        return [unknown(result.type) for result in op.results]
    type = op.results[0].type
    if is_memref(type):
        return [_view(op, operands)]
    if isinstance(type, ir.VectorType):
        return [_active_lanes(op, operands)]
    if not isinstance(type, ir.IntegerType | ir.IndexType):
        return [None]
    value = (
        _about_view(op, source, operands) if isinstance(source, View) else _integer(op, operands)
    )
    return [None if value is None else _signed(value, type)]


def unknown(type: Type) -> Known:
    return View(None, shape_of(type)) if is_memref(type) else None


def integers(values: Sequence[Known]) -> list[int | None]:
    return [value if isinstance(value, int) else None for value in values]


def product(sizes: Sequence[int | None]) -> int | None:
    if 0 in sizes:
        return 0
    return None if None in sizes else math.prod(filter(None, sizes))


def _integer(op: Operation, operands: Sequence[Known]) -> int | None:
    name = op.name
    if name in ("arith.constant", "index.constant", "index.bool.constant"):
        return int(op.attributes["value"].value)
    if name in ("affine.apply", "affine.min", "affine.max"):
        return extreme(apply_map(op.attributes["map"], integers(operands)), name == "affine.max")
    signed = [value for value in operands if isinstance(value, int)]
    if len(signed) != len(operands) or not signed:
        return None
    unsigned = [value % (1 << _bits(op.operands[0].type)) for value in signed]
    if name == "arith.cmpi":
        predicate = op.attributes["predicate"].value
        compared = unsigned if predicate >= _FIRST_UNSIGNED_COMPARISON else signed
        return int(_COMPARISONS[predicate](*compared))
    try:
        if name in _SIGNED:
            return _SIGNED[name](*signed)
        return _UNSIGNED[name](*unsigned) if name in _UNSIGNED else None
    except ZeroDivisionError:
        return None


def extreme(values: Sequence[int | None], largest: bool) -> int | None:
    known = [value for value in values if value is not None]
    return (max if largest else min)(known) if len(known) == len(values) else None


def _active_lanes(op: Operation, operands: Sequence[Known]) -> int | None:
    """A mask is known by how many of its lanes are set."""
    type = op.results[0].type
    if op.name == "vector.create_mask":
        ends = integers(operands)
    elif op.name == "vector.constant_mask":
        ends = [getattr(end, "value", end) for end in op.attributes["mask_dim_sizes"]]
    elif op.name == "arith.constant" and str(type.element_type) == "i1":
        return sum(map(bool, op.attributes["value"]))
    else:
        return None
    return product(
        [end and max(0, min(end, n)) for end, n in zip(ends, type.shape or [1], strict=True)]
    )


def _about_view(op: Operation, view: View, operands: Sequence[Known]) -> int | None:
    if op.name == "memref.extract_aligned_pointer_as_index" and view.buffer:
        return id(view.buffer)
    if view.shape is None:
        return None
    if op.name == "memref.dim" and isinstance(axis := operands[1], int):
        return view.shape[axis] if 0 <= axis < len(view.shape) else None
    return len(view.shape) if op.name == "memref.rank" else None


def _view(op: Operation, operands: Sequence[Known]) -> View:
    declared = shape_of(op.results[0].type)
    source = operands[0] if operands else None
    if op.name in ("memref.alloc", "memref.alloca"):
        return View(Buffer(), _filled(declared, segments(op, operands)[0]))
    if not isinstance(source, View) or op.name == "memref.load":
        return View(None, declared)
    if declared is not None and None not in declared:
        return View(source.buffer, declared)
    return View(source.buffer, _dynamic_shape(op, operands, source.shape, declared))


def _dynamic_shape(
    op: Operation, operands: Sequence[Known], source: Shape, declared: Shape
) -> Shape:
    match op.name:
        case "memref.subview" | "memref.reinterpret_cast":
            return _filled(declared, segments(op, operands)[2])
        case "memref.expand_shape":
            return _filled(declared, operands[1:])
        case "memref.view":
            return _filled(declared, operands[2:])
    if source is None:
        return declared
    match op.name:
        case "memref.cast" | "memref.memory_space_cast" | "memref.assume_alignment":
            return source
        case "memref.collapse_shape":
            groups = op.attributes["reassociation"]
            return tuple(product([source[axis.value] for axis in group]) for group in groups)
        case "memref.transpose":
            return tuple(apply_map(op.attributes["permutation"], source))
    return declared


def _filled(declared: Shape, dynamic_sizes: Sequence[Known]) -> Shape:
    if declared is None or declared.count(None) != len(dynamic_sizes):
        return declared
    remaining = iter(integers(dynamic_sizes))
    return tuple(next(remaining) if size is None else size for size in declared)


def _bits(type: Type) -> int:
    return int(type.width) if isinstance(type, ir.IntegerType) else _INDEX_BITS


def _signed(value: int, type: Type) -> int:
    half = 1 << (_bits(type) - 1)
    return (value + half) % (2 * half) - half
