"""Turning each structured op on buffers into loops over vector code.

An op is scheduled in a module of its own. So one that fails is left as it was, and a model's many
alike ops are done once.
"""

from collections.abc import Iterator

from costlab.ir.bindings import Module, Operation, Value, line_of, load_dialects
from costlab.ir.edit import splice
from costlab.ir.passes import run_passes, run_transform, sequence
from costlab.ir.walk import body, children, defining_op, is_constant
from costlab.mlir import ir
from costlab.pipeline.transforms.nests import Nest, nest_of
from costlab.pipeline.transforms.scripts import HANDLE, for_each, peel, tag, tagged, untag
from costlab.pipeline.transforms.tuned import generics, polish
from costlab.pipeline.transforms.tuned.parallel import mark_parallel, raise_to_forall
from costlab.pipeline.transforms.tuned.registers import Cut, Tile, tile_for
from costlab.pipeline.transforms.tuned.squeeze import squeeze
from costlab.support.errors import Failure
from costlab.support.notes import note
from costlab.support.positions import place

# Starting threads takes about as long as this many.
_ITERATIONS_WORTH_SHARING = 1 << 15
_GENERIC = 'ops{["linalg.generic"]}'
_TIDY = "canonicalize,cse,loop-invariant-code-motion"


def vectorize(module: Module) -> None:
    load_dialects("arith", "func", "math", "memref", "scf", "vector")
    done: dict[str, Module | None] = {}
    for op in generics.generics_in(module):
        if generics.is_on_tensors(op) or not (tile := tile_for(op)):
            continue
        kernel, arguments = _isolated(op)
        if (text := str(kernel)) not in done:
            try:
                done[text] = _scheduled(kernel, tile)
            except Failure as failure:
                done[text] = None
                note("pipeline", f"{place(line_of(op))}: left scalar, because {failure}")
        if scheduled := done[text]:
            splice(op, next(children(scheduled.operation)), arguments)
    raise_to_forall(module)
    run_passes(module, "canonicalize")


def _isolated(op: Operation) -> tuple[Module, list[Value]]:
    """A function that holds a copy of the op, and what to call it with."""
    own = {*body(op).arguments, *(value for each in children(op) for value in each.results)}
    used = dict.fromkeys(v for each in (op, *children(op)) for v in each.operands if v not in own)
    constants = {v: maker for v in used if (maker := defining_op(v)) and is_constant(maker)}
    arguments = [value for value in used if value not in constants]
    parameters = ", ".join(f"%in{at}: {value.type}" for at, value in enumerate(arguments))
    kernel = ir.Module.parse(f"func.func @kernel({parameters}) {{ return }}")
    block = body(next(children(kernel.operation)))
    with ir.InsertionPoint.at_block_terminator(block):
        inside = {value: maker.clone().result for value, maker in constants.items()}
        inside |= zip(arguments, block.arguments, strict=True)
        copy = op.clone().operation
    for each in (copy, *children(copy)):
        for position, value in enumerate(each.operands):
            each.operands[position] = inside.get(value, value)
    return kernel, arguments


def _scheduled(kernel: Module, tile: Tile) -> Module:
    run_transform(kernel, sequence("\n".join(_tiling(tile))), "tiles for registers")
    # This gives the tiles of the peeled loops static shapes.
    run_passes(kernel, "canonicalize")
    steps = []
    for number, op in enumerate(generics.generics_in(kernel)):
        if (nest := nest_of(op)) is None:
            raise Failure("unsupported", "tiling gave it subscripts that cannot be vectorized")
        sizes = _vector_sizes(nest, tile)
        if not sizes:
            continue
        squeeze(op, nest, list(sizes))
        tag(op, number)
        steps.append(
            f"""%op{number} = transform.structured.match {tagged(number)} in %root
                : ({HANDLE}) -> {HANDLE}
            transform.structured.vectorize %op{number} vector_sizes {list(sizes.values())}
                : {HANDLE}"""
        )
    run_transform(kernel, sequence("\n".join(steps)), "vectorizes tiles")
    untag(kernel)
    run_passes(kernel, f"func.func(lower-vector-mask),{_TIDY}")
    polish.polish(kernel)
    run_passes(kernel, _TIDY)
    return kernel


def _tiling(tile: Tile) -> Iterator[str]:
    """One loop at a time, in each of the tiles that peeling has made so far."""
    nest = tile.nest
    is_shared = nest.iterations(range(len(nest.extents))) >= _ITERATIONS_WORTH_SHARING
    for cut in tile.cuts:
        extent = nest.extents[cut.loop]
        if extent is not None and extent <= cut.size:
            continue
        steps, loop = [_cut("%op", "%tile", cut)], "%tile_loop"
        if (extent or 1) % cut.size:
            steps.append(peel(loop, "%peeled"))
            loop = "%peeled_whole"
            if extent is None and not cut.is_lanes:
                match = f"transform.structured.match {_GENERIC} in %peeled_rest"
                steps.append(f"%last = {match} : ({HANDLE}) -> {HANDLE}")
                steps.append(_cut("%last", "%row", Cut(cut.loop, 1)))
        if is_shared and cut.loop not in nest.reductions:
            steps.append(mark_parallel(loop))
        is_shared = False
        yield for_each(_GENERIC, "\n".join(steps))


def _cut(op: str, tile: str, cut: Cut) -> str:
    return f"""{tile}, {tile}_loop = transform.structured.tile_using_for {op}
        tile_sizes {[*[0] * cut.loop, cut.size]} : ({HANDLE}) -> ({HANDLE}, {HANDLE})"""


def _vector_sizes(nest: Nest, tile: Tile) -> dict[int, int]:
    """By the loops that turn, lanes last. LLVM keeps only a power of two of those in registers."""
    sizes = {}
    for cut in sorted(tile.cuts, key=lambda cut: (cut.is_lanes, cut.loop == tile.nest.innermost())):
        extent = nest.extents[cut.loop] or cut.size
        if extent > 1:
            sizes[cut.loop] = 1 << (extent - 1).bit_length() if cut.is_lanes else extent
    return sizes
