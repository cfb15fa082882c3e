"""Makes bufferized IR count its own costs as it runs, through calls into the runtime."""

from functools import reduce

from costlab.cost.charges import (
    ActiveLanes,
    Amount,
    Extent,
    Overlap,
    absorbs_body,
    charges,
    site_bytes,
)
from costlab.cost.sites import Sites
from costlab.ir import build
from costlab.ir.bindings import Block, Module, Operation, Value, load_dialects
from costlab.ir.walk import body, descendants, functions
from costlab.mlir import ir
from costlab.results.metrics import CHARGED

_DECLARATIONS = f"""
    func.func private @costlab_work({", ".join("index" for _ in CHARGED)})
    func.func private @costlab_site(index, index)
    func.func private @costlab_claim(index, index)
    func.func private @costlab_scribble(index, index)
"""


def instrument(module: Module, sites: Sites) -> set[str]:
    """Instrument in place, and return the metrics that some op leaves unknown."""
    load_dialects("arith", "func", "memref", "scf", "vector")
    unknown: set[str] = set()
    for function in functions(module).values():
        _instrument_regions(function, unknown)
    for number, op in enumerate(sites.counted):
        with build.after(op):
            size = _emit(site_bytes(op))
            build.call("costlab_site", build.constant(number), size)
            if op.name == "memref.alloc":
                # Passing the address also keeps an unused allocation from being optimised away.
                build.call("costlab_claim", _address(op), size)
    for op in descendants(module.operation):
        if op.name == "memref.alloca":  # Fresh stack gets the same filler as fresh heap.
            with build.after(op):
                build.call("costlab_scribble", _address(op), _emit(site_bytes(op)))
    build.append_text(module, _DECLARATIONS)
    return unknown


def _instrument_regions(op: Operation, unknown: set[str]) -> None:
    if op.name == "scf.forall.in_parallel":
        return
    for region in op.regions:
        for block in region.blocks:
            _instrument_block(block, unknown)


def _instrument_block(block: Block, unknown: set[str]) -> None:
    fixed = dict.fromkeys(CHARGED, 0)
    ops = [view.operation for view in block.operations]
    for op in ops:
        for metric, amount in charges(op):
            if amount is None:
                unknown.add(metric)
            elif amount.extents:
                with ir.InsertionPoint(op), op.location:
                    _report({metric: amount})
            else:
                fixed[metric] += amount.factor
        if len(op.regions) and not absorbs_body(op):
            _instrument_regions(op, unknown)
    # Even a block that costs nothing reports, as each report uses up some of the run's fuel.
    with ir.InsertionPoint.at_block_begin(block), ops[0].location:
        _report({metric: Amount(total) for metric, total in fixed.items()})


def _report(amounts: dict[str, Amount]) -> None:
    build.call("costlab_work", *(_emit(amounts.get(metric, Amount(0))) for metric in CHARGED))


def _emit(amount: Amount) -> Value:
    sizes = map(_emit_extent, amount.extents)
    return reduce(
        lambda a, b: build.index_op("arith.muli", a, b), sizes, build.constant(amount.factor)
    )


def _emit_extent(extent: Extent | Overlap | ActiveLanes) -> Value:
    if isinstance(extent, ActiveLanes):
        wide = build.like(extent.mask.type, ir.IntegerType.get_signless(32))
        ones = build.create("arith.extui", [extent.mask], [wide]).result
        return build.index_op("arith.index_cast", build.reduce_lanes("add", ones))
    if isinstance(extent, Overlap):
        room = build.index_op("arith.subi", _emit_extent(extent.extent), extent.start)
        at_most = build.index_op("arith.minsi", room, build.constant(extent.length))
        return build.index_op("arith.maxsi", at_most, build.constant(0))
    if extent.axis is not None:
        return build.index_op("memref.dim", extent.memref, build.constant(extent.axis))
    index, one = ir.IndexType.get(), build.constant(1)
    bounds = [build.constant(0), build.index_op("memref.rank", extent.memref), one]
    loop = ir.Operation.create("scf.for", [index], [*bounds, one], regions=1)
    axis, elements = loop.regions[0].blocks.append(index, index).arguments
    with ir.InsertionPoint(body(loop)):
        size = build.index_op("memref.dim", extent.memref, axis)
        build.create("scf.yield", [build.index_op("arith.muli", elements, size)])
    return loop.results[0]


def _address(allocation: Operation) -> Value:
    return build.index_op("memref.extract_aligned_pointer_as_index", allocation.result)
