"""Large constants, kept out of LLVM as data that all builds share, and values for missing ones."""

import ctypes
import hashlib
import math
import mmap
from collections.abc import Callable, Mapping
from typing import Any
from weakref import WeakValueDictionary

import numpy as np

from costlab.ir import blobs
from costlab.ir.bindings import Attribute, Module, Operation
from costlab.ir.symbols import set_visibility
from costlab.ir.types import footprint
from costlab.ir.walk import constant_value, descendants, symbol_name
from costlab.mlir import ir
from costlab.native.abi import CACHE_LINE, PAGE
from costlab.native.loader import protect
from costlab.runtime.elements import Array, element
from costlab.support.notes import note

_LARGEST_SPLAT = 2**20
_PREFIX = "costlab_weight_"
# They are drawn as doubles, and this many stay in the CPU's cache.
_DRAWN_AT_ONCE = 2**13

_by_content: "WeakValueDictionary[str, Weight]" = WeakValueDictionary()
_stand_ins: "WeakValueDictionary[tuple[int, str], Weight]" = WeakValueDictionary()


class Weight:
    """Read-only, so that no side can change what another reads."""

    def __init__(self, content: memoryview, digest: str, line: int) -> None:
        """It starts at this cache line of a page, and has room around it for a small overrun."""
        start = PAGE + CACHE_LINE * (line % (PAGE // CACHE_LINE))
        memory = mmap.mmap(-1, start + len(content) + PAGE, flags=mmap.MAP_PRIVATE)
        memory[start : start + len(content)] = content
        base = ctypes.addressof(ctypes.c_char.from_buffer(memory))
        protect(base, len(memory), mmap.PROT_READ)
        self.content = memoryview(memory)[start : start + len(content)].toreadonly()
        self.address, self.digest = base + start, digest

    @staticmethod
    def of(content: bytes | memoryview) -> "Weight":
        """The one that this process already has, if it has."""
        digest = hashlib.sha256(content).hexdigest()
        if (weight := _by_content.get(digest)) is None:
            weight = _by_content[digest] = Weight(memoryview(content), digest, int(digest[:2], 16))
        return weight

    def moved_to(self, line: int) -> "Weight":
        return Weight(self.content, self.digest, line)

    def __reduce__(self) -> tuple[Callable[..., Any], tuple[bytes]]:
        return Weight.of, (bytes(self.content),)


def take_weights(
    module: Module, held: Mapping[str, bytes], seed: int, visible_bytes: int
) -> dict[str, Weight]:
    """Leaves each constant global that is larger as a declaration, and returns them by name.

    The names go by position, so the module then says nothing of their values. `held` is
    the data that was set aside from it.
    """
    weights: dict[str, Weight] = {}
    names: dict[str, str] = {}
    ops, missing = descendants(module.operation), 0
    for op in ops:
        value = constant_value(op)
        is_resource = blobs.is_resource(value)
        data = (blobs.held_data(value, held) or blobs.resource_data(value)) if is_resource else None
        missing += (is_missing := is_resource and data is None)
        if _is_weight(op, visible_bytes):
            weight = _stand_in(value, seed) if is_missing else _given(op, value, data)
            if weight:
                name = names[symbol_name(op)] = f"{_PREFIX}{len(weights)}"
                weights[name] = weight
                _declare(op, name)
        elif is_missing:
            _fill(op, value, seed)
    for op in ops if names else ():
        if op.name == "memref.get_global" and op.attributes["name"].value in names:
            op.attributes["name"] = ir.FlatSymbolRefAttr.get(names[op.attributes["name"].value])
    if missing:
        subject = "1 dense_resource has" if missing == 1 else f"{missing} dense_resources have"
        note("weights", f"{subject} no data in the file, so seeded values stand in")
    return weights


def fill_missing_weights(module: Module, seed: int) -> None:
    """Those that LLVM may get to see. The others are left for `take_weights`."""
    for op in descendants(module.operation):
        value = constant_value(op)
        is_small = blobs.is_resource(value) and not _is_weight(op, blobs.FOLDABLE_BYTES)
        if is_small and blobs.resource_data(value) is None:
            _fill(op, value, seed)


def is_weight_name(symbol: str) -> bool:
    return symbol.startswith(_PREFIX)


def _is_weight(op: Operation, visible_bytes: int) -> bool:
    limit = _LARGEST_SPLAT if _is_splat(constant_value(op)) else visible_bytes
    return blobs.separable_bytes(op) > limit


def _is_splat(value: Attribute) -> bool:
    return isinstance(value, ir.DenseElementsAttr) and value.is_splat


def _given(op: Operation, value: Attribute, data: memoryview | None) -> Weight | None:
    """None where MLIR does not hold the elements as LLVM lays them out."""
    type = op.attributes["type"].value
    if isinstance(value, ir.DenseElementsAttr):
        data = _repeated(value) if value.is_splat else blobs.dense_data(value)
    return Weight.of(data) if data is not None and len(data) == footprint(type) else None


def _repeated(splat: Attribute) -> memoryview | None:
    one = ir.RankedTensorType.get([1], splat.type.element_type)
    data = blobs.dense_data(ir.DenseElementsAttr.get_splat(one, splat.get_splat_value()))
    return data and memoryview(bytes(data) * math.prod(splat.type.shape))


def _declare(variable: Operation, name: str) -> None:
    del variable.attributes["initial_value"]
    variable.attributes["sym_name"] = ir.StringAttr.get(name)
    set_visibility(variable, "public")  # LLVM has no private declarations.


def _stand_in(resource: Attribute, seed: int) -> Weight:
    if (weight := _stand_ins.get(key := (seed, str(resource)))) is None:
        values = element(str(resource.type.element_type)).to_memory(_plausible(resource, seed))
        weight = _stand_ins[key] = Weight.of(values.ravel().view(np.uint8).data)
    return weight


def _fill(op: Operation, resource: Attribute, seed: int) -> None:
    values = _plausible(resource, seed)
    # The bindings take no bfloat16 buffer, but do take raw bits along with a type.
    bits = values if values.dtype == bool else values.view(f"u{min(values.itemsize, 8)}")
    key = "value" if op.name == "arith.constant" else "initial_value"
    op.attributes[key] = ir.DenseElementsAttr.get(bits, type=resource.type)


def _plausible(resource: Attribute, seed: int) -> Array:
    """Sized like trained weights, so that a deep network neither overflows nor dies out."""
    # Seeded by name and type, so that both sides of a pair get the same values.
    name = int.from_bytes(hashlib.sha256(str(resource).encode()).digest()[:8])
    rng = np.random.default_rng([seed, name])
    scalar, shape = element(str(resource.type.element_type)), resource.type.shape
    sizes = [size for size in shape if size > 1]

    def draw(count: int) -> Array:
        if scalar.kind in ("integer", "bool"):
            return rng.integers(0, 2, count)  # They may be indices.
        if len(sizes) <= 1:
            return rng.uniform(0.5, 1, count)  # They may be variances.
        return rng.uniform(-1, 1, count) * math.sqrt(3 / math.prod(sizes[1:]))

    values = np.empty(math.prod(shape), scalar.dtype)
    for start in range(0, values.size, _DRAWN_AT_ONCE):
        part = values[start : start + _DRAWN_AT_ONCE]
        part[:] = scalar.cast(draw(part.size))
    return np.atleast_1d(values.reshape(shape))
