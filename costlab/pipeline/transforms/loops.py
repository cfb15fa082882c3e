"""The loops of a structured op, whether it is named or generic."""

from dataclasses import dataclass

from costlab.ir.bindings import Operation
from costlab.ir.structured import indexing_maps
from costlab.ir.types import describe
from costlab.mlir import ir


@dataclass(frozen=True)
class Loop:
    name: str
    """As in the op's maps."""
    extent: int | None
    is_reduction: bool
    is_window: bool
    """Whether it is in a subscript such as `d1 + d4`."""


def loops_of(op: Operation) -> list[Loop]:
    maps = indexing_maps(op)
    extents: dict[str, int | None] = {}
    windows = set[str]()
    for indexing, operand in zip(maps, op.operands, strict=False):
        shape = describe(operand.type).shape or ()
        for subscript, size in zip(indexing.results, shape, strict=False):
            if isinstance(subscript, ir.AffineDimExpr):
                extents[str(subscript)] = extents.get(str(subscript)) or size
            else:
                windows.update(str(subscript).split())
    written = set(map(str, maps[-1].results))
    names = [f"d{number}" for number in range(maps[0].n_dims)]
    return [Loop(name, extents.get(name), name not in written, name in windows) for name in names]
