"""Choosing tile sizes for a `linalg.generic`.

Sizes do not depend on the host, so that counts are the same everywhere; LLVM splits each vector
into the host's registers. Only parallel dimensions become lanes. Every sum therefore keeps its
order, and results are bit for bit those of `plain`.
"""

import math
from dataclasses import dataclass

from costlab.ir.bindings import Operation
from costlab.ir.walk import body, children
from costlab.pipeline.transforms.nests import Nest, has_unit_strides, nest_of
from costlab.pipeline.transforms.overlap import operands_may_overlap

# Four rows of 64 bytes are eight AVX2 registers: enough sums in flight to hide their latency.
_ROWS = 4
_ROW_BYTES = 64
_FEWEST_LANES = 8
_LARGEST_VECTOR = _ROWS * _ROW_BYTES


@dataclass(frozen=True)
class Tiling:
    sizes: tuple[int, ...]
    order: tuple[int, ...]
    """Of the loops, from the outermost."""
    ragged: tuple[int, ...]
    """The loops whose last tile may be partial."""


def for_reduction(op: Operation) -> Tiling | None:
    """A tile of results that stays in registers while the reduction loops run inside."""
    nest = nest_of(op)
    if not nest or all(nest.extents[loop] == 1 for loop in nest.reductions):
        return None
    if not (candidates := nest.lane_candidates()) or operands_may_overlap(op):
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
    return _tiling(nest, sizes, [*outer, *sizes, *nest.reductions])


def for_elementwise(op: Operation) -> Tiling | None:
    """A strip of the innermost dimension, if every operand is contiguous or constant along it."""
    nest = nest_of(op)
    if not nest or nest.reductions or not has_unit_strides(op) or operands_may_overlap(op):
        return None
    lanes = next(iter(nest.lane_candidates()), None)
    if lanes is None or not nest.is_contiguous_along(lanes):
        return None
    if (nest.extents[lanes] or _FEWEST_LANES) < _FEWEST_LANES:
        return None
    outer = [loop for loop in range(len(nest.extents)) if loop != lanes]
    return _tiling(nest, {lanes: _ROW_BYTES // nest.widest_bytes}, [*outer, lanes])


def fits_registers(op: Operation) -> bool:
    """Whether the op is a tile with no sum left in it, and so can be vectorized as it is."""
    nest = nest_of(op)
    if not nest or nest.reductions or None in nest.extents:
        return False
    # LLVM aborts on some other numbers of bf16 lanes, such as 9 and 17.
    values = [*body(op).arguments, *(value for each in children(op) for value in each.results)]
    is_regular = all((size or 0).bit_count() == 1 for size in nest.extents)
    if not is_regular and any(str(value.type) == "bf16" for value in values):
        return False
    return math.prod(size or 0 for size in nest.extents) * nest.widest_bytes <= _LARGEST_VECTOR


def _tiling(nest: Nest, sizes: dict[int, int], order: list[int]) -> Tiling:
    fitted = [min(sizes.get(loop, 1), size or math.inf) for loop, size in enumerate(nest.extents)]
    ragged = [
        loop
        for loop in order
        if fitted[loop] > 1 and ((size := nest.extents[loop]) is None or size % fitted[loop])
    ]
    return Tiling(tuple(map(int, fitted)), tuple(order), tuple(ragged))
