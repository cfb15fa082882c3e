"""One routine for the matmuls and convolutions of a checked build, whatever their shapes.

As plain loops they take nearly all of a model's run. The routine gives the same bits: each element
takes its own products, rounded, in the order of those loops. It only does many elements at once.
"""

import math
import re
from collections.abc import Sequence
from functools import partial, reduce

from costlab.ir import barriers, build
from costlab.ir.affine import apply_map, dimension_of
from costlab.ir.bindings import Operation, Value
from costlab.ir.structured import stated_maps
from costlab.ir.types import describe, is_memref
from costlab.ir.walk import body, children, defining_op
from costlab.mlir import ir
from costlab.native.instruments.flags import flags_of
from costlab.native.kernels.extraction import root_of
from costlab.native.kernels.routine import LANES, Loops, routine_text

# With fewer, most lanes would be idle.
_FEWEST_COLUMNS = 16
# Simpler ops get loops of one turn, so that one routine serves a whole model.
_USUAL_DEPTHS = 1, 2, 3
_add = partial(build.binary, "arith.addi")


def call_routine(op: Operation) -> tuple[Operation, str] | None:
    """Replaces the op if it can. Returns the call, which lacks a callee, and the routine's IR."""
    if not (is_multiply_add(op) and _writes_apart(op) and (maps := _linear_maps(op))):
        return None
    accesses = [_Access(*each) for each in zip(op.operands, maps, strict=True)]
    if not (plan := _plan(accesses)):
        return None
    ordered, loops = plan
    with build.before(op):
        for access in accesses:
            access.read_layout()
        # As in upstream's loops, the first operand that has a loop's size decides it.
        sizes = {n: a.sizes[axis] for a in accesses[::-1] for n, axis in a.axes.items()}
        arguments = [build.constant(1) if n is None else sizes[n] for n in loops.all]
        for access in ordered:
            arguments += [access.base, access.start(), *map(access.step, loops.all)]
        call = build.create("func.call", arguments, [])
    text = routine_text(str(op.operands[0].type.element_type), loops)
    op.erase()
    return call, text


class _Access:
    """Where in an operand each turn of the loops goes."""

    def __init__(self, memref: Value, indexing: Value) -> None:
        self.memref, count = memref, indexing.n_dims
        at = partial(apply_map, ir.AffineMapAttr.get(indexing))
        self._origin = [index or 0 for index in at([0] * count)]
        moved = (at([int(n == loop) for n in range(count)]) for loop in range(count))
        self._moves = [[(i or 0) - o for i, o in zip(m, self._origin, strict=True)] for m in moved]
        self.loops = {loop for loop, move in enumerate(self._moves) if any(move)}
        bare = list(enumerate(map(dimension_of, indexing.results)))
        self.axes = {loop: axis for axis, loop in bare[::-1] if loop is not None}
        """For the loops that run over a whole axis."""

    def read_layout(self) -> None:
        type, index = self.memref.type, ir.IndexType.get()
        results = [ir.MemRefType.get([], type.element_type), *[index] * (1 + 2 * type.rank)]
        layout = build.create("memref.extract_strided_metadata", [self.memref], results)
        self.base, self._offset, *rest = layout.results
        self.sizes, self._strides = rest[: type.rank], rest[type.rank :]

    def start(self) -> Value:
        return reduce(_add, self._terms(self._origin), self._offset)

    def step(self, loop: int | None) -> Value:
        terms = [] if loop is None else self._terms(self._moves[loop])
        return reduce(_add, terms) if terms else build.constant(0)

    def _terms(self, indices: Sequence[int]) -> list[Value]:
        return [
            stride if index == 1 else build.binary("arith.muli", stride, build.constant(index))
            for index, stride in zip(indices, self._strides, strict=True)
            if index
        ]


def _plan(accesses: Sequence[_Access]) -> tuple[list[_Access], Loops] | None:
    """The operands with the one that the lanes run along second, and each loop's part."""
    *inputs, output = accesses
    sizes = {n: a.memref.type.shape[axis] for a in accesses[::-1] for n, axis in a.axes.items()}
    is_one_to_one = len(output.axes) == output.memref.type.rank
    if not is_one_to_one or not all(access.loops <= sizes.keys() for access in accesses):
        return None
    sizes = {loop: size if size >= 0 else LANES for loop, size in sizes.items()}
    turning = sorted(loop for loop, size in sizes.items() if size != 1)
    summed = [loop for loop in turning if loop not in output.loops]
    choices = [
        (rows, columns, loop)
        for rows, columns in (inputs, inputs[::-1])
        for loop in sorted(output.loops & columns.loops - rows.loops)
        if sizes[loop] >= _FEWEST_COLUMNS
    ]
    if not (summed and choices):
        return None

    def cost(choice: tuple[_Access, _Access, int]) -> tuple[float, int]:
        """Idle lanes, and then how seldom a packed panel is used."""
        _, columns, loop = choice
        reuse = math.prod(sizes[n] for n in output.loops - columns.loops)
        return math.ceil(sizes[loop] / LANES) / sizes[loop], -reuse

    rows, columns, across = min(choices, key=cost)
    kept = [loop for loop in turning if loop in output.loops and loop != across]
    groups = [n for n in kept if n in columns.loops], [n for n in kept if n not in columns.loops]
    outer, down, sums = (
        (*[None] * (depth - len(group)), *group)
        for group, depth in zip((*groups, summed), _USUAL_DEPTHS, strict=True)
    )
    return [rows, columns, output], Loops(outer, across, down, sums)


def is_multiply_add(op: Operation) -> bool:
    types = [operand.type for operand in op.operands]
    if not op.name.startswith("linalg.") or len(types) != 3 or len(op.regions) != 1:
        return False
    if not all(is_memref(t) and describe(t).kind == "memref" and not t.memory_space for t in types):
        return False
    ops = [each for each in children(op) if not barriers.is_barrier(each)]
    if [each.name for each in ops] != ["arith.mulf", "arith.addf", "linalg.yield"]:
        return False
    product, total, yielded = ([_behind_barriers(v) for v in each.operands] for each in ops)
    *factors, so_far = body(op).arguments
    return (
        str(so_far.type) in ("f32", "f64")
        and set(product) == set(factors)
        and set(total) == {so_far, ops[0].result}
        and yielded == [ops[1].result]
        and not any(flags_of(each) or "roundingmode" in each.attributes for each in ops)
    )


def _behind_barriers(value: Value) -> Value:
    while (maker := defining_op(value)) and barriers.is_barrier(maker):
        value = maker.operands[0]
    return value


def _writes_apart(op: Operation) -> bool:
    """Whether the output is an allocation that no input can be a view of."""
    *inputs, output = map(root_of, op.operands)
    return output not in inputs and all(map(_is_original, inputs)) and _is_allocation(output)


def _is_allocation(root: Value) -> bool:
    maker = defining_op(root)
    return maker is not None and maker.name in ("memref.alloc", "memref.alloca")


def _is_original(root: Value) -> bool:
    if maker := defining_op(root):
        return _is_allocation(root) or maker.name == "memref.get_global"
    holder = root.owner.owner.operation
    return bool(holder.name == "func.func" and root.owner == body(holder))


def _linear_maps(op: Operation) -> list[Value]:
    maps = stated_maps(op)
    is_linear = not any(each.n_symbols or re.search("mod|div", str(each)) for each in maps)
    return maps if is_linear else []
