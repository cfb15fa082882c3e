"""Cutting contractions and convolutions into blocks, as a compiler's first schedule would."""

from collections.abc import Callable

from costlab.ir.bindings import Module, Operation
from costlab.ir.passes import run_transform, sequence
from costlab.ir.structured import indexing_maps
from costlab.ir.walk import descendants, share_a_block
from costlab.mlir import dialects
from costlab.pipeline.transforms.loops import Loop, loops_of
from costlab.pipeline.transforms.scripts import HANDLE, for_each, tag, tagged, untag

_TILE, _REDUCTION_TILE, _PACK = 32, 64, 16
# A tile may shrink to this share of its size in order to divide its loop.
_SMALLEST_SHARE = 4


def tile_and_fuse(module: Module) -> None:
    """Each is computed tile by tile inside the loop of the elementwise op that consumes it."""
    claimed: set[Operation] = set()

    def steps(op: Operation, loops: list[Loop]) -> str:
        consumer = elementwise_consumer(op)
        outer = _parallel_tiles(loops_of(consumer)) if consumer and consumer not in claimed else []
        if consumer and any(outer):
            claimed.add(consumer)
            return _into_consumer(outer) + _tile_reductions("%tile", loops)
        if any(outer := _parallel_tiles(loops)):
            return _forall("%op", "%tile", outer) + _tile_reductions("%tile", loops)
        return _tile_reductions("%op", loops)

    _apply(module, steps, "tiles and fuses contractions")


def pack(module: Module) -> None:
    def steps(_op: Operation, loops: list[Loop]) -> str:
        sizes = [
            _PACK if not loop.is_window and (loop.extent or _PACK) >= _PACK else 0 for loop in loops
        ]
        step = f"transform.structured.pack %op packed_sizes = {sizes} : ({HANDLE}) -> {HANDLE}"
        return f"%packed = {step}" if any(sizes) else ""

    _apply(module, steps, "packs contractions")


def _apply(module: Module, steps: Callable[[Operation, list[Loop]], str], purpose: str) -> None:
    """Ops that take the same steps share them, so the script stays short."""
    numbers: dict[str, int] = {}
    for op in filter(_is_contraction, descendants(module.operation)):
        if text := steps(op, loops_of(op)):
            tag(op, numbers.setdefault(text, len(numbers)))
    script = "\n".join(for_each(tagged(number), text) for text, number in numbers.items())
    # Fusion leaves the untiled op behind.
    run_transform(module, sequence(f"{script}\ntransform.apply_dce to %root : {HANDLE}"), purpose)
    untag(module)


def _is_contraction(op: Operation) -> bool:
    if len(op.results) != 1 or len(indexing_maps(op)) < 3:
        return False
    return bool(dialects.linalg.isa_contraction_op(op) or dialects.linalg.isa_convolution_op(op))


def elementwise_consumer(op: Operation) -> Operation | None:
    """The only user, if a tile of it needs no element of `op` that another tile needs."""
    uses = list(op.result.uses)
    if len(uses) != 1 or (user := uses[0].owner.operation).name != "linalg.generic":
        return None
    maps = indexing_maps(user)
    is_input = uses[0].operand_number < len(maps) - 1 and len(user.results) == 1
    is_one_to_one = maps[uses[0].operand_number].is_permutation and maps[-1].is_permutation
    # Upstream tiles only plain subscripts correctly whatever their signs.
    is_plain = all(each.is_projected_permutation for each in maps)
    return user if is_input and is_one_to_one and is_plain and share_a_block(user, op) else None


def _parallel_tiles(loops: list[Loop]) -> list[int]:
    return [0 if loop.is_reduction else _tile_size(loop.extent, _TILE) for loop in loops]


def _tile_size(extent: int | None, largest: int) -> int:
    """0 leaves the loop whole."""
    if extent is None:
        return largest
    divisors = (n for n in range(largest, largest // _SMALLEST_SHARE - 1, -1) if extent % n == 0)
    return next(divisors, largest) if extent > largest else 0


def _forall(op: str, tile: str, sizes: list[int]) -> str:
    return f"""
    {tile}, %loop = transform.structured.tile_using_forall {op} tile_sizes {sizes}
        : ({HANDLE}) -> ({HANDLE}, {HANDLE})"""


def _into_consumer(sizes: list[int]) -> str:
    return f"""
    %consumer = transform.get_consumers_of_result %op[0] : ({HANDLE}) -> {HANDLE}
    {_forall("%consumer", "%consumer_tile", sizes)}
    %tile, %fused_loop = transform.structured.fuse_into_containing_op %op into %loop
        : ({HANDLE}, {HANDLE}) -> ({HANDLE}, {HANDLE})"""


def _tile_reductions(op: str, loops: list[Loop]) -> str:
    """Only the outermost, so that each sum keeps its order."""
    sizes = [0] * len(loops)
    first = next(
        (n for n, loop in enumerate(loops) if loop.is_reduction and loop.extent != 1), None
    )
    if first is None or not (size := _tile_size(loops[first].extent, _REDUCTION_TILE)):
        return ""
    sizes[first] = size
    return f"""
    %part, %steps = transform.structured.tile_using_for {op} tile_sizes {sizes}
        : ({HANDLE}) -> ({HANDLE}, {HANDLE})"""
