"""Choosing tile sizes for a `linalg.generic`.

Sizes do not depend on the host, so that counts are the same everywhere; LLVM splits each vector
into the host's registers. Only parallel dimensions become lanes. Every sum therefore keeps its
order, and results are bit for bit those of `plain`.
"""

import math
import re
from dataclasses import dataclass

from costlab.ir.bindings import Operation, Type
from costlab.ir.types import describe, is_memref
from costlab.ir.walk import children
from costlab.mlir import ir

# Four rows of 64 bytes are eight AVX2 registers: enough sums in flight to hide their latency.
_ROWS = 4
_ROW_BYTES = 64
_FEWEST_LANES = 8
_LARGEST_VECTOR = _ROWS * _ROW_BYTES
_TERM = re.compile(r"d(\d+)(?: \* (\d+))?")
_IN_A_BODY = ("arith.", "math.", "linalg.index", "linalg.yield", "affine.apply")

_Subscript = dict[int, int]
"""The stride of each loop in one dimension of an operand."""


@dataclass(frozen=True)
class Tiling:
    sizes: tuple[int, ...]
    order: tuple[int, ...]
    """Of the loops, from the outermost."""
    ragged: tuple[int, ...]
    """The loops whose last tile may be partial."""


@dataclass(frozen=True)
class _Nest:
    extents: list[int | None]
    reductions: list[int]
    operands: list[list[_Subscript]]
    """The last is a result."""
    widest_bytes: int

    def tiling(self, sizes: dict[int, int], order: list[int]) -> Tiling:
        fitted = [
            min(sizes.get(loop, 1), size or math.inf) for loop, size in enumerate(self.extents)
        ]
        ragged = [
            loop
            for loop in order
            if fitted[loop] > 1 and ((size := self.extents[loop]) is None or size % fitted[loop])
        ]
        return Tiling(tuple(map(int, fitted)), tuple(order), tuple(ragged))

    def is_contiguous_along(self, loop: int) -> bool:
        """Whether no operand has this loop in a dimension before its last of any size."""
        for subscripts in self.operands:
            varying = [each for each in subscripts if any(self.extents[at] != 1 for at in each)]
            if any(loop in each for each in varying[:-1]):
                return False
        return True

    def lane_candidates(self) -> list[int]:
        """The result's loops that step by one in every operand, from the innermost."""
        strides = [each for subscripts in self.operands for each in subscripts]
        return [
            loop
            for subscript in reversed(self.operands[-1])
            for loop in subscript
            if loop not in self.reductions
            and self.extents[loop] != 1
            and all(each.get(loop, 1) == 1 for each in strides)
        ]


def for_reduction(op: Operation) -> Tiling | None:
    """A tile of results that stays in registers while the reduction loops run inside."""
    nest = _nest_of(op)
    if not nest or all(nest.extents[loop] == 1 for loop in nest.reductions):
        return None
    if not (candidates := nest.lane_candidates()):
        return None
    lanes, *others = candidates
    # Rows pay only if they share what is loaded for the lanes, as a matmul's rows share B.
    loaded = [each for each in nest.operands[:-1] if any(lanes in part for part in each)]
    rows = [loop for loop in others if not any(loop in part for each in loaded for part in each)]
    # Lanes that are gathered one at a time are dear, so they are fewer and shared more widely.
    sharing = 1 if nest.is_contiguous_along(lanes) else 2
    sizes = {lanes: _ROW_BYTES // nest.widest_bytes // sharing}
    sizes |= dict.fromkeys(rows[:1], _ROWS * sharing)
    outer = [loop for loop in range(len(nest.extents)) if loop not in (*sizes, *nest.reductions)]
    return nest.tiling(sizes, [*outer, *sizes, *nest.reductions])


def for_elementwise(op: Operation) -> Tiling | None:
    """A strip of the innermost dimension, if every operand is contiguous or constant along it."""
    nest = _nest_of(op)
    if not nest or nest.reductions or not all(map(_has_unit_stride, _types(op))):
        return None
    lanes = next(iter(nest.lane_candidates()), None)
    if lanes is None or not nest.is_contiguous_along(lanes):
        return None
    if (nest.extents[lanes] or _FEWEST_LANES) < _FEWEST_LANES:
        return None
    outer = [loop for loop in range(len(nest.extents)) if loop != lanes]
    return nest.tiling({lanes: _ROW_BYTES // nest.widest_bytes}, [*outer, lanes])


def fits_registers(op: Operation) -> bool:
    """Whether the op is a tile with no sum left in it, and so can be vectorized as it is."""
    nest = _nest_of(op)
    if not nest or nest.reductions or None in nest.extents:
        return False
    return math.prod(size or 0 for size in nest.extents) * nest.widest_bytes <= _LARGEST_VECTOR


def _nest_of(op: Operation) -> _Nest | None:
    """None if tiling or vectorizing the op could go wrong."""
    elements = [getattr(type, "element_type", type) for type in _types(op)]
    if not all(map(_is_a_lane_type, elements)) or any(describe(t).sparse for t in _types(op)):
        return None
    if not all(child.name.startswith(_IN_A_BODY) for child in children(op)):
        return None
    kinds = [str(kind) for kind in op.attributes["iterator_types"]]
    extents: list[int | None] = [None] * len(kinds)
    operands = []
    for type, indexing in zip(_types(op), op.attributes["indexing_maps"], strict=True):
        subscripts = []
        for expression, size in zip(
            indexing.value.results, describe(type).shape or (), strict=True
        ):
            subscript = _subscript(str(expression), size)
            if subscript is None or size == 0:
                return None
            if list(subscript.values()) == [1] and size is not None:
                extents[next(iter(subscript))] = size
            subscripts.append(subscript)
        operands.append(subscripts)
    reductions = [loop for loop, kind in enumerate(kinds) if "reduction" in kind]
    # A result must be written once by each of the parallel iterations.
    parallel = sorted(set(range(len(kinds))) - set(reductions))
    results = operands[op.attributes["operandSegmentSizes"][0] :]
    for subscripts in results:
        if sorted(loop for each in subscripts for loop in each) != parallel:
            return None
        if any(list(each.values()) not in ([], [1]) for each in subscripts):
            return None
    widest = max((getattr(each, "width", 64) // 8 for each in elements), default=1)
    return _Nest(extents, reductions, operands, widest) if results and kinds else None


def _subscript(expression: str, size: int | None) -> _Subscript | None:
    # Upstream tiles only sums of positive multiples of loops correctly.
    if expression == "0":
        return {} if size == 1 else None
    terms = [_TERM.fullmatch(term) for term in expression.split(" + ")]
    strides = {int(term[1]): int(term[2] or 1) for term in terms if term}
    return strides if len(strides) == len(terms) else None


def _types(op: Operation) -> list[Type]:
    return [operand.type for operand in op.operands]


def _is_a_lane_type(element: Type) -> bool:
    # Vectors of i1 are packed in memory, while buffers of it are not.
    if isinstance(element, ir.IntegerType):
        return element.is_signless and element.width in (8, 16, 32, 64)
    return isinstance(element, ir.FloatType) and element.width in (16, 32, 64)


def _has_unit_stride(type: Type) -> bool:
    if not is_memref(type) or type.rank == 0:
        return True
    strides = describe(type).strides
    return strides[-1] == 1 if strides else type.affine_map == ir.AffineMap.get_identity(type.rank)
