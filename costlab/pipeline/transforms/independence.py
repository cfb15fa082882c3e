"""Whether the trips of a loop that a linalg op became may run at once."""

import itertools
from typing import NamedTuple

from costlab.ir.affine import dimension_of
from costlab.ir.bindings import Module, Operation, Value
from costlab.ir.features import OpIndex
from costlab.ir.types import has_identity_layout, is_memref
from costlab.ir.walk import body, defining_op, descendants, symbol_name
from costlab.mlir import ir

_VIEWS = tuple(
    f"memref.{name}"
    for name in (
        *("subview", "view", "cast", "reinterpret_cast", "reshape", "transpose"),
        *("expand_shape", "collapse_shape", "assume_alignment", "extract_strided_metadata"),
    )
)


class _Access(NamedTuple):
    root: Value
    memref: Value
    indices: tuple[object, ...]

    @classmethod
    def of(cls, memref: Value, *indices: Value) -> "_Access":
        return cls(_views(memref)[-1], memref, tuple(map(_index, indices)))


class Independence:
    def __init__(self, module: Module) -> None:
        index = OpIndex(module)
        callers = index.matching(["func.call", "func.constant"])
        self._called = {
            op.attributes["callee" if op.name == "func.call" else "value"].value for op in callers
        }
        # After these, neither a buffer's pointer nor its type shows what it overlaps.
        self._has_odd_views = index.has(["memref.view"]) or any(
            _may_overlap_itself(op.result) for op in index.matching(["memref.reinterpret_cast"])
        )

    def of_trips(self, loop: Operation, nest: Operation) -> list[tuple[Value, Value]] | None:
        """The memrefs from outside the nest that must be two buffers, which only a call can tell.

        Given that, each trip writes elements of its own, and reads none that another writes.
        None if it is not so even then.
        """
        loads, stores = [], []
        for op in descendants(loop):
            if op.name == "memref.load":
                loads.append(_Access.of(*op.operands))
            elif op.name == "memref.store":
                stores.append(_Access.of(*list(op.operands)[1:]))
            elif "call" in op.name or any(is_memref(each.type) for each in op.operands):
                return None
        if not all(self._writes_its_own(store, loop) for store in stores):
            return None
        apart, made_inside = [], {each for op in descendants(nest) for each in op.results}
        for store, other in itertools.product(stores, loads + stores):
            owners = self._owner(store.root), self._owner(other.root)
            if other == store or (all(owners) and owners[0] != owners[1]):
                continue
            is_inside = not made_inside.isdisjoint((store.memref, other.memref))
            if store.root == other.root or self._has_odd_views or is_inside:
                return None
            if not _are_in_step(store, other):
                apart.append((store.memref, other.memref))
        return apart

    def _writes_its_own(self, store: _Access, loop: Operation) -> bool:
        if self._has_odd_views and not self._owner(store.root):
            return False
        is_indexed = body(loop).arguments[0] in store.indices
        return is_indexed and not any(map(_may_overlap_itself, _views(store.memref)))

    def _owner(self, root: Value) -> tuple[object, ...]:
        """Differs for roots that never share memory. Empty if that one might be any other."""
        if (maker := defining_op(root)) is None:
            holder = root.owner.owner.operation
            is_argument = holder.name == "func.func" and root.owner == body(holder)
            is_entry = is_argument and symbol_name(holder) not in self._called
            return ("value", root) if is_entry else ()
        if maker.name == "memref.get_global":
            return "global", maker.attributes["name"].value
        return ("value", root) if maker.name in ("memref.alloc", "memref.alloca") else ()


def _are_in_step(one: _Access, other: _Access) -> bool:
    """Were they one buffer, it would be the same element."""
    type = one.memref.type
    is_alike = type == other.memref.type and one.indices == other.indices
    return is_alike and type.has_static_shape and has_identity_layout(type)


def _may_overlap_itself(memref: Value) -> bool:
    """Unknown strides come from those of another view, unless an op has set them at will."""
    type, maker = memref.type, defining_op(memref)
    if not type.has_rank or has_identity_layout(type):
        return False
    if not isinstance(type.layout, ir.StridedLayoutAttr):
        return True
    axes = [axis for axis in zip(type.layout.strides, type.shape, strict=True) if axis[1] != 1]
    if ir.ShapedType.get_dynamic_size() in itertools.chain(*axes):
        is_set = maker is not None and maker.name == "memref.reinterpret_cast"
        return is_set or any(stride == 0 for stride, _ in axes)
    span = 1
    for stride, size in sorted((abs(stride), size) for stride, size in axes):
        if stride < span:
            return True
        span += stride * (size - 1)
    return False


def _views(memref: Value) -> list[Value]:
    """From this one back to the first that is no view of another."""
    maker = defining_op(memref)
    return [memref, *_views(maker.operands[0])] if maker and maker.name in _VIEWS else [memref]


def _index(value: Value) -> object:
    """The same for two that are equal. Each access to an operand has its own `affine.apply`."""
    if (maker := defining_op(value)) is None or maker.name != "affine.apply":
        return value
    indexing = ir.AffineMapAttr(maker.attributes["map"]).value
    loop = dimension_of(indexing.results[0])
    return (str(indexing), *maker.operands) if loop is None else maker.operands[loop]
