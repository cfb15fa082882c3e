"""Changing one size of a program, and all that must change with it.

Dimensions that must be equal form a group. Those that follow from others, such as a padded one,
are worked out again afterwards. Of an unknown op, equal dimensions are assumed to stay equal,
and the verifier has the last word.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from costlab import mlir
from costlab.hunting.bounds import SLICE_NUMBERS, SLICES
from costlab.hunting.editor import Editor, Inapplicable, attribute, made, terminator
from costlab.ir.affine import apply_map, dimension_of
from costlab.ir.bindings import Attribute, Operation, Type, Value
from costlab.mlir import ir

Axis = tuple[Value, int]
_ROUNDS = 6


class Sizes:
    def __init__(self, editor: Editor) -> None:
        if editor.is_rigid:
            raise Inapplicable
        self._ops = editor.ops()
        self._group = {axis: [axis] for value in editor.values() for axis in axes(value)}
        # By their results, as an op's hash changes with its attributes.
        slices = [op for op in self._ops if op.name in SLICES]
        self.windows = {op.result: _window_axes(op) for op in slices}
        self._extents = {op.result: _shape(whole_of(op)) for op in slices}
        self._changed = False
        for op in self._ops:
            for one, other in _ties(op):
                if (kept := self._group[one]) is not (merged := self._group[other]):
                    kept += merged
                    self._group |= dict.fromkeys(merged, kept)

    def groups(self) -> list[list[Axis]]:
        """Those of a static size, in program order."""
        distinct = {id(group): group for group in self._group.values()}
        return [group for group in distinct.values() if size_of(group[0]) >= 0]

    def group_of(self, axis: Axis) -> list[Axis]:
        return self._group[axis]

    def set(self, axis: Axis, size: int) -> None:
        for value, index in self._group[axis]:
            shape = _shape(value)
            if shape[index] >= 0 and shape[index] != size:
                shape[index], self._changed = size, True
                value.set_type(with_shape(value.type, shape))

    def fit(self) -> None:
        """Bring all other sizes, and the attributes that repeat them, into line."""
        for group in self.groups():
            self.set(group[0], size_of(group[0]))
        for _ in range(_ROUNDS):
            self._changed = False
            for op in self._ops:
                if rule := _RULES.get(op.name, _fit_windows if "linalg." in op.name else None):
                    rule(self, op)
            if not self._changed:
                return
        raise Inapplicable

    def _fit_slice(self, op: Operation) -> None:
        offsets, sizes, strides = (integers(op, name) for name in SLICE_NUMBERS)
        extents, part = _shape(whole_of(op)), part_of(op)
        for kept, index in enumerate(self.windows[op.result]):
            if sizes[index] >= 0 and extents[index] >= 0:
                self.set((part, kept), min(size_of((part, kept)), extents[index]))
            sizes[index] = size_of((part, kept))
        for index, (extent, old) in enumerate(zip(extents, self._extents[op.result], strict=True)):
            if min(extent, old - 1, offsets[index], sizes[index], strides[index]) >= 0:
                steps = sizes[index] - 1
                strides[index] = min(strides[index], (extent - 1) // max(steps, 1)) or 1
                # In proportion, so that slices that were apart tend to stay apart.
                offset = offsets[index] * min(extent, old) // old
                offsets[index] = min(offset, extent - 1 - steps * strides[index])
        self._extents[op.result] = extents
        for name, numbers in zip(SLICE_NUMBERS, (offsets, sizes, strides), strict=True):
            set_integers(op, name, numbers)

    def _fit_pad(self, op: Operation) -> None:
        parts = integers(op, "static_low"), _shape(op.operands[0]), integers(op, "static_high")
        for index, terms in enumerate(zip(*parts, strict=True)):
            self._derive((op.result, index), terms, sum)

    def _fit_concat(self, op: Operation) -> None:
        index = op.attributes["dim"].value
        self._derive((op.result, index), [size_of((v, index)) for v in op.operands], sum)

    def _fit_reshape(self, op: Operation) -> None:
        expands = op.name == "tensor.expand_shape"
        fine, coarse = (op.result, op.operands[0]) if expands else (op.operands[0], op.result)
        for index, listed in enumerate(op.attributes["reassociation"]):
            parts = [(fine, number.value) for number in listed]
            if expands and min(whole := size_of((coarse, index)), *map(size_of, parts)) > 0:
                *others, largest = sorted(parts, key=size_of)
                self.set(largest, max(1, whole // math.prod(map(size_of, others))))
            self._derive((coarse, index), list(map(size_of, parts)), math.prod)
        if expands:
            set_integers(op, "static_output_shape", _shape(fine))

    def _fit_pack(self, op: Operation) -> None:
        plain, packed = op.operands[0], op.operands[1]
        if op.name == "linalg.unpack":
            plain, packed = packed, plain
        tiled = integers(op, "inner_dims_pos"), integers(op, "static_inner_tiles")
        tiles, rank = dict(zip(*tiled, strict=False)), len(_shape(plain))
        if len(_shape(packed)) != rank + len(tiles) or not set(tiles) <= set(range(rank)):
            raise Inapplicable
        may_be_partial = op.name == "linalg.unpack" or integers(op, "operandSegmentSizes")[2]
        for outer, index in enumerate(integers(op, "outer_dims_perm") or range(rank)):
            if min(size := size_of((plain, index)), tile := tiles.get(index, 1)) > 0:
                self.set((packed, outer), count := math.ceil(size / tile))
                self.set((plain, index), size if may_be_partial else count * tile)
        for inner, tile in enumerate(tiles.values(), rank):
            self._derive((packed, inner), [tile], sum)

    def _fit_constant(self, op: Operation) -> None:
        value = op.attributes["value"]
        if value.type != op.result.type and getattr(value, "is_splat", False):
            splat = ir.DenseElementsAttr.get_splat(op.result.type, value.get_splat_value())
            op.attributes["value"] = splat

    def _derive(self, axis: Axis, terms: Sequence[int], total: Callable[..., int]) -> None:
        if min(terms) >= 0:
            self.set(axis, total(terms))


def _fit_windows(sizes: Sizes, op: Operation) -> None:
    """A convolution takes as many steps as its input has room for."""
    indexed = list(_indexed(op))
    loops = {loop: axis for axis, _, loop in indexed if loop is not None}
    last = [size_of(loops[loop]) - 1 for loop in sorted(loops)]
    if min(last, default=-1) < 0 or len(loops) != max(loops) + 1:
        return
    for axis, map, _ in (each for each in indexed if each[2] is None and size_of(each[0]) > 0):
        reach = apply_map(map, last)[axis[1]] or 0
        for loop in sorted(loops):
            further = [n + (each == loop) for each, n in enumerate(last)]
            if (step := (apply_map(map, further)[axis[1]] or 0) - reach) > 0:
                spare = (size_of(axis) - 1 - reach) // step
                sizes.set(loops[loop], max(1, last[loop] + 1 + spare))
                break


_RULES: dict[str, Callable[[Sizes, Operation], None]] = {
    "arith.constant": Sizes._fit_constant,
    "tensor.concat": Sizes._fit_concat,
    "tensor.pad": Sizes._fit_pad,
    **dict.fromkeys(SLICES, Sizes._fit_slice),
    **dict.fromkeys(("linalg.pack", "linalg.unpack"), Sizes._fit_pack),
    **dict.fromkeys(("tensor.collapse_shape", "tensor.expand_shape"), Sizes._fit_reshape),
}


def _ties(op: Operation) -> Iterator[tuple[Axis, Axis]]:
    """The pairs of dimensions that this op needs to be equal."""
    name, operands = op.name, list(op.operands)
    if name in ("tensor.insert_slice", "linalg.pack", "linalg.unpack"):
        for result in op.results:
            yield from zip(axes(operands[1]), axes(result), strict=True)
    elif name == "tensor.concat":
        aligned = (pair for v in operands for pair in zip(axes(v), axes(op.result), strict=True))
        yield from (pair for pair in aligned if pair[0][1] != op.attributes["dim"].value)
    elif indexed := list(_indexed(op)):
        by_loop: dict[int, list[Axis]] = defaultdict(list)
        for axis, _, loop in indexed:
            if loop is not None:
                by_loop[loop].append(axis)
        yield from ((group[0], other) for group in by_loop.values() for other in group)
        for destination, result in zip(operands[::-1], list(op.results)[::-1], strict=False):
            yield from zip(axes(destination), axes(result), strict=True)
    elif name not in _RULES and name != "func.return" and not name.endswith("yield"):
        blocks = [block for region in op.regions for block in region.blocks]
        yielded = [value for block in blocks for value in terminator(block).operands]
        for one, other in combinations(filter(None, map(axes, operands + made(op) + yielded)), 2):
            pairs = (
                zip(one, other, strict=True)
                if len(one) == len(other)
                else ((a, b) for a in one for b in other)
            )
            yield from ((a, b) for a, b in pairs if size_of(a) == size_of(b))


def _indexed(op: Operation) -> Iterator[tuple[Axis, Attribute, int | None]]:
    """Each dimension of a structured op's operands, its map, and its loop if it has just one."""
    if not op.name.startswith("linalg.") or not len(op.regions):
        return
    find = getattr(mlir.dialects.linalg, "get_indexing_maps", None)
    maps = find(op) if find else attribute(op, "indexing_maps")
    for operand, map in zip(op.operands, maps or (), strict=False):
        for axis, expression in zip(axes(operand), map.value.results, strict=False):
            yield axis, map, dimension_of(expression)


def _window_axes(slice: Operation) -> list[int]:
    """For each dimension of a slice, the one of the whole that it lies along."""
    wanted, kept = _shape(part_of(slice)), list[int]()
    for index, size in enumerate(integers(slice, "static_sizes")):
        if len(kept) < len(wanted) and wanted[len(kept)] == size:
            kept.append(index)
    return kept


def whole_of(slice: Operation) -> Value:
    return slice.operands[SLICES.index(slice.name)]


def part_of(slice: Operation) -> Value:
    return slice.result if slice.name == "tensor.extract_slice" else slice.operands[0]


def axes(value: Value) -> list[Axis]:
    type = value.type
    rank = type.rank if isinstance(type, ir.RankedTensorType | ir.MemRefType) else 0
    return [(value, index) for index in range(rank)]


def size_of(axis: Axis) -> int:
    """Negative if it is dynamic."""
    return int(axis[0].type.shape[axis[1]])


def _shape(value: Value) -> list[int]:
    return list(value.type.shape)


def with_shape(type: Type, shape: Sequence[int], element: Type | None = None) -> Type:
    element = element or type.element_type
    if isinstance(type, ir.RankedTensorType):
        return ir.RankedTensorType.get(list(shape), element, type.encoding)
    if isinstance(type, ir.MemRefType):
        return ir.MemRefType.get(list(shape), element, type.layout, type.memory_space)
    if isinstance(type, ir.VectorType):
        return ir.VectorType.get(list(shape), element)
    raise Inapplicable


def integers(op: Operation, name: str) -> list[int]:
    return list(attribute(op, name) or ())


def set_integers(op: Operation, name: str, numbers: Sequence[int]) -> None:
    op.attributes[name] = ir.DenseI64ArrayAttr.get(list(numbers))
