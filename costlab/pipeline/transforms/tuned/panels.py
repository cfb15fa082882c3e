"""Blocking contractions for the caches.

The result is computed a panel of columns at a time, with its fill before and its elementwise
consumer after. B's part of a panel is first packed, so that each row of tiles streams through one
contiguous buffer that stays in L2. Nothing is computed twice.
"""

import math
from dataclasses import dataclass, field

from costlab.ir import build
from costlab.ir.bindings import Module, Operation, load_dialects
from costlab.ir.passes import run_passes, run_transform, sequence
from costlab.ir.types import describe
from costlab.ir.walk import defining_op
from costlab.mlir import ir
from costlab.pipeline.transforms.blocking import elementwise_consumer
from costlab.pipeline.transforms.nests import Nest, is_plain, loops_in, nest_of
from costlab.pipeline.transforms.scripts import HANDLE, for_each, peel, tag, tagged, untag
from costlab.pipeline.transforms.tuned import generics
from costlab.pipeline.transforms.tuned.host import registers
from costlab.pipeline.transforms.tuned.parallel import mark_parallel

_PANEL_BYTES = 256 << 10
# With fewer rows to share a panel, packing it costs more than it saves.
_FEWEST_ROWS = 8
# A multiple of every tile's rows.
_BLOCK_ROWS = 1536
# All of a smaller op's operands fit in L1.
_FEWEST_ITERATIONS = 16**3
# Where B is read only once, this many of its rows are read side by side, in pieces of this size.
_STREAMS, _STREAM_BYTES = 8, 16 << 10

_PACK = "costlab.pack"
"""On a contraction: which operand to pack once it is tiled, and which loop runs along a panel."""


@dataclass(frozen=True)
class _Blocks:
    parallel: dict[int, int]
    """Sizes by loop, from the outermost."""
    summed: dict[int, int] = field(default_factory=dict)


def block_contractions(module: Module) -> None:
    load_dialects("arith", "tensor")
    scripts: dict[str, int] = {}
    claimed: set[Operation] = set()
    for op in generics.generics_in(module):
        if len(op.results) != 1 or not (nest := nest_of(op)):
            continue
        if (blocks := _prepare(op, nest)) and (steps := _steps(op, nest, blocks, claimed)):
            tag(op, scripts.setdefault(steps, len(scripts)))
    script = "\n".join(for_each(tagged(number), steps) for steps, number in scripts.items())
    # A tile's temporaries then belong to its iteration. No CSE may follow, as it would share them.
    script += f"""
    transform.apply_patterns to %root {{
      transform.apply_patterns.tensor.fold_tensor_empty
    }} : {HANDLE}"""
    run_transform(module, sequence(script), "blocks contractions")
    run_passes(module, "canonicalize")
    untag(module)
    for op in generics.generics_in(module):
        if _PACK in op.attributes:
            position, columns = op.attributes[_PACK]
            del op.attributes[_PACK]
            _pack(op, position, columns)
    run_passes(module, "canonicalize")


def _prepare(op: Operation, nest: Nest) -> _Blocks | None:
    """Also marks B for packing, and lays A out by rows."""
    columns, inputs = nest.innermost(), nest.operands[:-1]
    if not nest.reductions or columns is None or generics.reads_indices(op):
        return None
    holders = [at for at, subscripts in enumerate(inputs) if columns in loops_in(subscripts)]
    if not holders or nest.iterations(range(len(nest.extents))) < _FEWEST_ITERATIONS:
        return None
    b = max(holders, key=lambda at: nest.iterations(loops_in(inputs[at])))
    *outer, _ = loops_in(nest.operands[-1])
    rows = [loop for loop in outer if loop not in loops_in(inputs[b])]
    batches = {loop: 1 for loop in outer if loop not in rows}
    if not is_plain(inputs[b]):
        return None
    if nest.iterations(rows) < _FEWEST_ROWS:
        return _streamed(nest, columns, batches) if nest.is_unit_stride_along(columns) else None

    width = registers().across * registers().bytes // nest.widest_bytes
    is_a_panel = (nest.extents[columns] or math.inf) <= width and inputs[b][-1] == {columns: 1}
    if not is_a_panel:
        op.attributes[_PACK] = ir.DenseI64ArrayAttr.get([b, columns])
    for a, subscripts in enumerate(inputs if nest.iterations([columns]) > width else ()):
        is_by_columns = is_plain(subscripts) and loops_in(subscripts[-1:]) == rows[-1:]
        if is_by_columns and nest.reductions[-1] in loops_in(subscripts):
            _pack(op, a, nest.reductions[-1])
    tall = {loop: _BLOCK_ROWS for loop in rows if (nest.extents[loop] or 0) > 2 * _BLOCK_ROWS}
    depth = _PANEL_BYTES // (width * nest.widest_bytes)
    return _Blocks(batches | tall | {columns: width}, _depth(nest, depth))


def _streamed(nest: Nest, columns: int, batches: dict[int, int]) -> _Blocks | None:
    """Walking down a few columns at a time would defeat the prefetcher."""
    if nest.iterations([columns, *nest.reductions]) * nest.widest_bytes <= _PANEL_BYTES:
        return None
    width = _STREAM_BYTES // nest.widest_bytes
    return _Blocks(batches | {columns: width}, _depth(nest, _STREAMS))


def _depth(nest: Nest, most: int) -> dict[int, int]:
    """Equal blocks of the outermost sum alone, so that sums keep their order."""
    first, *others = nest.reductions
    size = max(1, int(most // nest.iterations(others)))
    extent = nest.extents[first]
    return {first: math.ceil(extent / math.ceil(extent / size)) if extent else size}


def _steps(op: Operation, nest: Nest, blocks: _Blocks, claimed: set[Operation]) -> str:
    parallel, summed = (
        {loop: size for loop, size in sizes.items() if size < (nest.extents[loop] or math.inf)}
        for sizes in (blocks.parallel, blocks.summed)
    )
    ragged = [
        loop for loop, size in (parallel | summed).items() if (nest.extents[loop] or 1) % size
    ]
    steps, tile = [], "%op"
    consumer = elementwise_consumer(op) if parallel else None
    if consumer and consumer not in claimed and (outer := nest_of(consumer)):
        claimed.add(consumer)
        read_as = outer.operands[next(iter(op.result.uses)).operand_number]
        theirs = dict(zip(map(str, nest.operands[-1]), loops_in(read_as), strict=True))
        sizes = {theirs[str({loop: 1})]: size for loop, size in parallel.items()}
        steps += [
            f"%consumer = transform.get_consumers_of_result %op[0] : ({HANDLE}) -> {HANDLE}",
            _tile("%consumer", "%outer", sizes, len(outer.extents)),
            _fuse("%op", tile := "%fused", f"%outer_loops#{len(parallel) - 1}"),
        ]
        start = defining_op(op.operands[len(op.operands) - 1])
        if start and start.name == "linalg.fill":
            steps += [
                f"""%slice = transform.get_producer_of_operand %fused[{len(op.operands) - 1}]
                    : ({HANDLE}) -> {HANDLE}
                %fill = transform.get_producer_of_operand %slice[0] : ({HANDLE}) -> {HANDLE}""",
                _fuse("%fill", "%filled", f"%outer_loops#{len(parallel) - 1}"),
            ]
    elif parallel:
        steps.append(_tile("%op", tile := "%outer", parallel, len(nest.extents)))
    if summed:
        steps.append(_tile(tile, "%inner", summed, len(nest.extents)))
        steps += [peel("%inner_loops#0", "%inner")] if summed.keys() & ragged else []
    for depth, loop in reversed(list(enumerate(parallel))):
        handle = f"%outer_loops#{depth}"
        if loop in ragged:
            steps.append(peel(handle, f"%outer{depth}"))
            handle = f"%outer{depth}_whole"
        steps.append(mark_parallel(handle))
    return "\n".join(steps)


def _tile(op: str, tile: str, sizes: dict[int, int], loops: int) -> str:
    order = [*sizes, *(loop for loop in range(loops) if loop not in sizes)]
    return f"""{tile}, {tile}_loops:{len(sizes)} = transform.structured.tile_using_for {op}
        tile_sizes {[sizes.get(loop, 0) for loop in range(loops)]} interchange = {order}
        : ({HANDLE}) -> ({", ".join([HANDLE] * (len(sizes) + 1))})"""


def _fuse(producer: str, tile: str, loop: str) -> str:
    return f"""{tile}, {tile}_loop = transform.structured.fuse_into_containing_op {producer}
        into {loop} : ({HANDLE}, {HANDLE}) -> ({HANDLE}, {HANDLE})"""


def _pack(op: Operation, position: int, last: int) -> None:
    """The op then reads a copy of that operand, in which the loop `last` is contiguous."""
    if not (nest := nest_of(op)):
        return
    source, loops = op.operands[position], loops_in(nest.operands[position])
    order = [*(loop for loop in loops if loop != last), last]
    axes, shape = [loops.index(loop) for loop in order], describe(source.type).shape or ()
    with build.before(op):
        type = generics.tensor_type([shape[axis] for axis in axes], source.type.element_type)
        sizes = [generics.size_of(source, axis) for axis in axes if shape[axis] is None]
        buffer = build.create("tensor.empty", sizes, [type]).result
        packed = generics.rearranged(source, [{order.index(loop): 1} for loop in loops], buffer)
    generics.replace_operand(op, position, packed, [{loop: 1} for loop in order])
