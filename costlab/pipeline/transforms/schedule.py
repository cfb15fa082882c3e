"""Transform scripts written for the program at hand. An op that does not suit is left alone."""

from collections.abc import Callable

from costlab.ir import build
from costlab.ir.bindings import Attribute, Module, Operation, line_of
from costlab.ir.passes import run_passes, run_transform, sequence
from costlab.ir.walk import descendants
from costlab.mlir import ir
from costlab.pipeline.transforms import tiles
from costlab.pipeline.transforms.scripts import HANDLE, for_each, peel, tag, tagged, untag
from costlab.pipeline.transforms.tiles import Tiling

# Bufferization, and LLVM after it, do better with these as they are.
_KEEP_THEIR_NAME = ("linalg.generic", "linalg.fill", "linalg.copy")
_NOT_STRUCTURED = ("index", "yield", "pack", "unpack", "softmax", "winograd")
_REDUCING = ("matmul", "matvec", "vecmat", "dot", "mmt4d", "contract", "conv_", "pool", "reduce")


def generalize_elementwise(module: Module) -> None:
    _generalize(module, reducing=False)


def generalize_all(module: Module) -> None:
    _generalize(module, reducing=False)
    _generalize(module, reducing=True)


def vectorize_reductions(module: Module) -> None:
    """On tensors, where an accumulator can be hoisted out of its loop without alias analysis."""
    _generalize(module, reducing=True)
    if _tile_and_vectorize(module, tiles.for_reduction):
        hoist = "loop-invariant-code-motion,loop-invariant-subset-hoisting"
        run_passes(module, f"canonicalize,cse,{hoist},{hoist},canonicalize")


def vectorize_elementwise(module: Module) -> None:
    """On buffers, because a tiled op can no longer be bufferized in place of its input."""
    if _tile_and_vectorize(module, tiles.for_elementwise):
        run_passes(module, "canonicalize,cse,loop-invariant-code-motion")


def vectorize_tiles(module: Module) -> None:
    """All on tensors, and with nothing cleaned up afterwards."""
    _generalize(module, reducing=True)
    _tile_and_vectorize(module, tiles.for_reduction)


def _generalize(module: Module, reducing: bool) -> None:
    names = {
        name
        for name in {op.name for op in descendants(module.operation)}
        if name.startswith("linalg.")
        and name not in _KEEP_THEIR_NAME
        and not any(word in name for word in _NOT_STRUCTURED)
        and any(word in name for word in _REDUCING) == reducing
    }
    if names:
        listed = ", ".join(f'"{name}"' for name in sorted(names))
        step = f"%generic = transform.structured.generalize %op : ({HANDLE}) -> {HANDLE}"
        run_transform(module, sequence(for_each(f"ops{{[{listed}]}}", step)), "generalizes ops")


def _tile_and_vectorize(module: Module, choose: Callable[[Operation], Tiling | None]) -> bool:
    """Whether there was anything to tile."""
    tilings: dict[Tiling, int] = {}
    locations = set()
    for op in _generics(module):
        if tiling := choose(op):
            tag(op, tilings.setdefault(tiling, len(tilings)))
            locations.add(op.location.attr)
            _locate_body(op)
    if not tilings:
        return False
    script = "\n".join(
        for_each(tagged(number), _tile(tiling)) for tiling, number in tilings.items()
    )
    run_transform(module, sequence(script), "tiles ops")
    # This gives the tiles of the peeled loops static shapes.
    run_passes(module, "canonicalize")

    untag(module)
    for op in _generics(module):
        if op.location.attr in locations and tiles.fits_registers(op):
            tag(op, 0)
    script = for_each(tagged(0), f"transform.structured.vectorize %op : {HANDLE}")
    run_transform(module, sequence(script), "vectorizes tiles")
    untag(module)
    _pad_with_zeros(module, locations)
    return True


def _pad_with_zeros(module: Module, locations: set[Attribute]) -> None:
    """The vectorizer pads its reads with poison, which a run would take for the program's own."""
    for op in descendants(module.operation):
        if op.name == "ub.poison" and op.location.attr in locations:
            with build.before(op):
                op.result.replace_all_uses_with(build.constant(0, op.result.type))
            op.erase()


def _locate_body(op: Operation) -> None:
    """Vector ops take the locations of the body, which a named op has none of."""
    for part in descendants(op) if ir.Operation.location.fset else ():
        if line_of(part) is None:
            part.location = op.location


def _tile(tiling: Tiling) -> str:
    loops = len(tiling.order)
    steps = [
        f"""%tile, %loops:{loops} = transform.structured.tile_using_for %op
            tile_sizes {list(tiling.sizes)} interchange = {list(tiling.order)}
            : ({HANDLE}) -> ({", ".join([HANDLE] * (loops + 1))})""",
        # With its loops of one iteration gone, a tile of any reduction is an elementwise op.
        f"""transform.apply_patterns to %loops#{loops - 1} {{
              transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices
            }} : {HANDLE}""",
    ]
    for at in (tiling.order.index(loop) for loop in reversed(tiling.ragged)):
        steps.append(peel(f"%loops#{at}", f"%loop{at}"))
    return "\n".join(steps)


def _generics(module: Module) -> list[Operation]:
    return [op for op in descendants(module.operation) if op.name == "linalg.generic"]
