"""Choosing the tile of a `linalg.generic` on buffers that fits the host's vector registers."""

import itertools
import math
import re
from dataclasses import dataclass
from typing import NamedTuple

from costlab.ir.bindings import Operation
from costlab.ir.walk import body, children, defining_op, has_uses
from costlab.pipeline.transforms.nests import (
    Nest,
    has_unit_strides,
    loaded_values,
    loops_in,
    nest_of,
)
from costlab.pipeline.transforms.overlap import operands_may_overlap
from costlab.pipeline.transforms.tuned import generics
from costlab.pipeline.transforms.tuned.host import registers

_FEWEST_LANES = 4
_MOST_ROWS = 8
_ROWS_OF_DOTS = 4
# A lane that is masked off would still divide, perhaps by zero.
_TRAPPING = (
    "arith.divs",
    "arith.divu",
    "arith.rems",
    "arith.remu",
    "arith.ceildiv",
    "arith.floordiv",
    "math.ipowi",
)
_VARIABLE_DIVISOR = re.compile(r"(floordiv|ceildiv|mod) (?!\d)")
_ASSOCIATIVE = frozenset(
    f"arith.{op}"
    for op in (
        *("addf", "maximumf", "minimumf", "maxnumf", "minnumf"),
        *("addi", "maxsi", "minsi", "maxui", "minui", "andi", "ori", "xori"),
    )
)
REGROUPED_FLOATS = ("f32", "f64")
"""Narrower sums change too much when they are rounded in another way."""


class Cut(NamedTuple):
    loop: int
    size: int
    is_lanes: bool = False
    """If so a partial tile is masked, and otherwise it is shorter."""


@dataclass(frozen=True)
class Tile:
    nest: Nest
    cuts: tuple[Cut, ...]
    """One for each loop, from the outermost."""


def tile_for(op: Operation) -> Tile | None:
    """None leaves the op to LLVM."""
    nest = nest_of(op)
    if not nest or not has_unit_strides(op) or operands_may_overlap(op):
        return None
    if any(map(_may_trap, children(op))):
        return None
    lanes = registers().bytes // nest.widest_bytes
    if any(nest.extents[loop] != 1 for loop in nest.reductions):
        dots = _dot_products(nest, lanes) if _can_regroup(op) else []
        is_narrow = nest.iterations(loops_in(nest.operands[-1])[-1:]) < _FEWEST_LANES
        cuts = (is_narrow and dots) or _outer_product(nest, lanes) or dots
    else:
        cuts = _elementwise(nest, lanes)
    if not cuts:
        return None
    chosen = [cut.loop for cut in cuts]
    # Two loops of one window would have several lanes read one element.
    wide = {cut.loop for cut in cuts if cut.size > 1}
    if any(len(wide & each.keys()) > 1 for each in itertools.chain(*nest.operands)):
        return None
    # A diagonal is no row of lanes.
    if any(loops_in(each).count(loop) > 1 for each in nest.operands for loop in wide):
        return None
    written = loops_in(nest.operands[-1])
    before = [Cut(loop, 1) for loop in written if loop not in chosen]
    sums = [Cut(loop, 1) for loop in nest.reductions if loop not in chosen]
    parallel = [cut for cut in cuts if cut.loop in written]
    return Tile(nest, (*before, *parallel, *sums, *cuts[len(parallel) :]))


def _may_trap(op: Operation) -> bool:
    if op.name == "affine.apply":
        return bool(_VARIABLE_DIVISOR.search(str(op.attributes["map"])))
    return bool(op.name.startswith(_TRAPPING))


def _can_be_lanes(nest: Nest, loop: int) -> bool:
    """With a stride of 2, a known number of lanes can still be loaded at once."""
    strides = {each.get(loop, 1) for each in itertools.chain(*nest.operands)}
    is_dense = strides <= {1, 2} and nest.extents[loop] is not None
    return nest.is_unit_stride_along(loop) or (is_dense and nest.is_contiguous_along(loop))


def _elementwise(nest: Nest, lanes: int) -> list[Cut]:
    """A strip, or a square if an operand is transposed."""
    inner = nest.innermost()
    if inner is None or nest.iterations([inner]) < _FEWEST_LANES:
        return []
    if _can_be_lanes(nest, inner):
        return [Cut(inner, 2 * lanes, is_lanes=True)]
    crossed = {
        nest.innermost(at)
        for at, subscripts in enumerate(nest.operands)
        if inner in loops_in(subscripts)
    }
    others = [loop for loop in crossed if loop is not None and loop != inner]
    if len(others) != 1 or not (nest.steps_by_one(inner) and nest.steps_by_one(others[0])):
        return []
    side = min(lanes, 16)
    if nest.iterations(others) < _FEWEST_LANES:
        return []
    return [Cut(inner, side, is_lanes=True), Cut(others[0], side, is_lanes=True)]


def _outer_product(nest: Nest, lanes: int) -> list[Cut]:
    """Results in the lanes. The rows share what is loaded for those, as a matmul's share B."""
    inner = nest.innermost()
    if inner is None or not _can_be_lanes(nest, inner):
        return []
    loaded = [loops_in(each) for each in nest.operands[:-1] if inner in loops_in(each)]
    rows = [
        loop
        for loop in loops_in(nest.operands[-1])
        if nest.extents[loop] != 1 and loop != inner and not any(loop in each for each in loaded)
    ][-1:]
    host = registers()
    most = host.across if rows else 2 * host.across
    needed = math.ceil((nest.extents[inner] or most * lanes) / lanes)
    across = min(most, 1 << needed.bit_length() - 1)
    down = min(_MOST_ROWS, host.for_sums // across)
    return [Cut(inner, across * lanes, is_lanes=True), *(Cut(loop, down) for loop in rows)]


def _dot_products(nest: Nest, lanes: int) -> list[Cut]:
    """Partial sums in the lanes, for a few results at once."""
    inputs = nest.operands[:-1]
    along = [loop for loop in nest.reductions if nest.extents[loop] != 1][-1]
    if not nest.is_unit_stride_along(along) or nest.iterations([along]) < 2 * _FEWEST_LANES:
        return []
    # The largest operand is read once, and any other from the cache.
    largest = max(map(loops_in, inputs), key=nest.iterations, default=[])
    written = [loop for loop in loops_in(nest.operands[-1]) if nest.extents[loop] != 1]
    rows = [loop for loop in written if loop in largest][-1:]
    return [
        *(Cut(loop, _ROWS_OF_DOTS) for loop in rows),
        *(Cut(loop, 1) for loop in written if loop not in largest),
        Cut(along, lanes * (2 if rows else 4), is_lanes=True),
    ]


def _can_regroup(op: Operation) -> bool:
    """Whether its one result is combined with each new term by an associative op alone."""
    *_, so_far = body(op).arguments
    *_, end = children(op)
    if len(op.operands) != generics.number_of_inputs(op) + 1 or not has_uses(so_far):
        return False
    combiner, users = defining_op(end.operands[0]), [use.owner.operation for use in so_far.uses]
    is_exact_enough = str(so_far.type) in REGROUPED_FLOATS or str(so_far.type).startswith("i")
    if not combiner or users != [combiner] or combiner.name not in _ASSOCIATIVE:
        return False
    # Upstream would combine a term that comes from no buffer once for a tile, not for each lane.
    return is_exact_enough and end.operands[0] in loaded_values(op)
