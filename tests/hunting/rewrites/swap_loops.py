"""Interchanges the two loops of a linalg.generic that walks its rows, at equal counts."""

from costlab.mlir import ir
from costlab.rewrite.spec.declare import pattern


@pattern("linalg.generic")
def swap_loops(op, rewriter):
    maps = [each.value for each in op.attributes["indexing_maps"]]
    if all(each == ir.AffineMap.get_identity(2) for each in maps):
        swapped = ir.AffineMapAttr.get(ir.AffineMap.get_permutation([1, 0]))
        op.attributes["indexing_maps"] = ir.ArrayAttr.get([swapped] * len(maps))
