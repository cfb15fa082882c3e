"""Stops a run at a use after free, a double free, or a view of more than a buffer holds."""

from collections.abc import Sequence
from functools import partial, reduce

from costlab.ir import build
from costlab.ir.bindings import Operation, Value
from costlab.ir.build import Predicate
from costlab.ir.types import byte_size, is_memref
from costlab.ir.walk import segments, symbol_of
from costlab.mlir import ir
from costlab.native.instruments import hooks
from costlab.native.instruments.hooks import address_of, require

_TOUCHING = (
    *("linalg.", "vector.", "affine.load", "affine.store", "affine.vector_"),
    *("memref.load", "memref.store", "memref.copy", "memref.atomic", "memref.generic_atomic"),
)
# Below this, no product of a size and a stride overflows.
_LARGEST_TERM = 2**28


def assert_lifetimes(ops: Sequence[Operation], entry: str) -> None:
    if not any(op.name == "memref.dealloc" for op in ops):
        return
    for op in ops:
        is_result = op.name == "func.return" and symbol_of(op.parent) == entry
        if op.name == "memref.dealloc":
            with build.before(op):
                address = address_of(op.operands[0])
                require(hooks.ask("costlab_is_unfreed", address), "double free")
                require(hooks.ask("costlab_retire", address), "it frees what is not on the heap")
        elif is_result or op.name.startswith(_TOUCHING):
            message = "it returns a buffer that is freed" if is_result else "use after free"
            for memref in (operand for operand in op.operands if is_memref(operand.type)):
                with build.before(op):
                    require(hooks.ask("costlab_is_unfreed", address_of(memref)), message)


def assert_views(ops: Sequence[Operation]) -> None:
    for op in ops:
        if op.name == "memref.reinterpret_cast":
            with build.before(op):
                _assert_view(op)


def _assert_view(cast: Operation) -> None:
    add, multiply = (partial(build.binary, name) for name in ("arith.addi", "arith.muli"))
    least, most = (partial(build.binary, name) for name in ("arith.minsi", "arith.maxsi"))
    [offset], sizes, strides = _parameters(cast)
    zero, one, minus_one, bound = map(build.constant, (0, 1, -1, _LARGEST_TERM))
    for term in (offset, *sizes, *strides):
        is_sane = build.compare(Predicate.ULT, add(term, bound), 2 * _LARGEST_TERM)
        require(is_sane, "a view is far too large")
    lowest = highest = offset
    for size, stride in zip(sizes, strides, strict=True):
        reach = multiply(add(size, minus_one), stride)
        lowest, highest = add(lowest, least(reach, zero)), add(highest, most(reach, zero))

    # 0 for an empty view, which reaches nothing, and otherwise 1.
    has_elements = reduce(least, sizes, one)
    require(build.compare(Predicate.SGE, has_elements, 0), "a size is negative")
    width = build.constant(byte_size(cast.result.type.element_type))
    end = multiply(multiply(add(highest, one), has_elements), width)
    message = "a view reaches outside its buffer"
    require(build.compare(Predicate.SGE, multiply(lowest, has_elements), 0), message)
    require(hooks.ask("costlab_holds", address_of(cast.operands[0]), end), message)


def _parameters(cast: Operation) -> list[list[Value]]:
    """Its offset, sizes and strides, static ones included."""
    dynamic, groups = ir.ShapedType.get_dynamic_size(), segments(cast, list(cast.operands))[1:]
    parameters = []
    for key, operands in zip(("offsets", "sizes", "strides"), map(iter, groups), strict=True):
        static = cast.attributes[f"static_{key}"]
        parameters.append([next(operands) if n == dynamic else build.constant(n) for n in static])
    return parameters
