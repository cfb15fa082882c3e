"""Makes bufferized IR count its own costs as it runs, through calls into the runtime."""

from functools import partial, reduce

from costlab.cost.amounts import ActiveLanes, Amount, Extent, Overlap, allocated_bytes
from costlab.cost.charges import absorbs_body, charges
from costlab.cost.ledger import Entry, Ledger, charged_op
from costlab.cost.sites import Sites, site_bytes
from costlab.cost.uses import Uses, find_uses
from costlab.ir import build
from costlab.ir.bindings import Block, Module, Operation, Value, line_of, load_dialects
from costlab.ir.walk import body, children, descendants, functions
from costlab.mlir import ir
from costlab.results.metrics import CHARGED
from costlab.support.errors import Failure
from costlab.support.positions import place

_DECLARATIONS = f"""
    func.func private @costlab_work(index, {", ".join("index" for _ in CHARGED)})
    func.func private @costlab_site(index, index, index)
    func.func private @costlab_claim(index, index, index)
    func.func private @costlab_use(index)
    func.func private @costlab_push(index) -> index
    func.func private @costlab_pop(index)
    func.func private @costlab_scribble(index, index)
"""
# LLVM's stack is given back only where one of these ends, and not after each iteration.
_STACK_SCOPES = ("func.func", "memref.alloca_scope")


def instrument(module: Module, sites: Sites) -> Ledger:
    """Instrument in place."""
    load_dialects("arith", "func", "memref", "scf", "vector")
    ops = descendants(module.operation)
    uses, ledger = find_uses(module, ops), Ledger(len(sites.counted), len(sites.counted))
    for function in functions(module).values():
        _instrument_regions(function, ledger)
    _count_sites(sites)
    _count_uses(uses)
    _count_stack([op for op in ops if op.name == "memref.alloca"])
    build.append_text(module, _DECLARATIONS)
    return ledger


def _count_sites(sites: Sites) -> None:
    for op, number in sites.sized_at.items():
        with build.after(op):
            site, size = build.constant(number), _emit_size(site_bytes(op), op)
            if op.name == "memref.alloc":
                # Passing the address also keeps an unused allocation from being optimised away.
                build.call("costlab_claim", site, _address(op.result), size)
            else:
                runs = build.constant(int(op == sites.counted[number]))
                build.call("costlab_site", site, runs, size)
    for number, op in enumerate(sites.counted):
        if op not in sites.sized_at:
            with build.after(op):
                build.call("costlab_site", *map(build.constant, (number, 1, 0)))


def _count_uses(uses: Uses) -> None:
    for beside, buffers_at in ((build.before, uses.before), (build.after, uses.after)):
        for op, buffers in buffers_at.items():
            with beside(op):
                for buffer in buffers:
                    build.call("costlab_use", _address(buffer))


def _count_stack(allocas: list[Operation]) -> None:
    scopes: dict[Operation, None] = {}
    for op in allocas:
        with build.after(op):
            size = _emit_size(allocated_bytes(op), op)
            build.call_for(size.type, "costlab_push", size)
            # Fresh stack gets the same filler as fresh heap.
            build.call("costlab_scribble", _address(op.result), size)
        scope = op.parent
        while scope.name not in _STACK_SCOPES:
            scope = scope.parent
        scopes[scope] = None
    for scope in scopes:
        with ir.InsertionPoint.at_block_begin(body(scope)), scope.location:
            held = build.call_for(ir.IndexType.get(), "costlab_push", build.constant(0))
        for end in [op for op in children(scope) if op.name.endswith(".return")]:
            with build.before(end):
                build.call("costlab_pop", held)


def _instrument_regions(op: Operation, ledger: Ledger) -> None:
    if op.name == "scf.forall.in_parallel":
        return
    for region in op.regions:
        for block in region.blocks:
            _instrument_block(block, ledger)


def _instrument_block(block: Block, ledger: Ledger) -> None:
    row, fixed = ledger.new_row(), dict.fromkeys(CHARGED, 0)
    ops = [view.operation for view in block.operations]
    for op in ops:
        if entry := _entry(op, row, ledger):
            ledger.entries.append(entry)
            for metric, amount in zip(CHARGED, entry.each_run, strict=True):
                fixed[metric] += amount or 0
        if len(op.regions) and not absorbs_body(op):
            _instrument_regions(op, ledger)
    # Even a block that costs nothing reports, as each report uses up some of the run's fuel.
    with ir.InsertionPoint.at_block_begin(block), ops[0].location:
        _report(row, {metric: [Amount(total)] for metric, total in fixed.items()})


def _entry(op: Operation, row: int, ledger: Ledger) -> Entry | None:
    """The op reports by itself whatever only the run knows."""
    if not (charged := charges(op)):
        return None
    fixed, unknown = dict.fromkeys(CHARGED, 0), set()
    varying: dict[str, list[Amount]] = {}
    for metric, amount in charged:
        if amount is None:
            unknown.add(metric)
        elif amount.extents:
            varying.setdefault(metric, []).append(amount)
        else:
            fixed[metric] += amount.factor
    each_run = tuple(None if metric in unknown else fixed[metric] for metric in CHARGED)
    entry = Entry(charged_op(op), row, each_run, ledger.new_row() if varying else None)
    if entry.own_row is not None:
        with ir.InsertionPoint(op), op.location:
            _report(entry.own_row, varying)
    return entry


def _report(row: int, amounts: dict[str, list[Amount]]) -> None:
    sums = (
        reduce(partial(build.binary, "arith.addi"), map(_emit, amounts.get(metric, [Amount(0)])))
        for metric in CHARGED
    )
    build.call("costlab_work", build.constant(row), *sums)


def _emit_size(size: Amount | None, op: Operation) -> Value:
    if size is None:
        raise Failure("unsupported", f"{place(line_of(op))}: the size of {op.name} is not known")
    return _emit(size)


def _emit(amount: Amount) -> Value:
    if amount.factor >= 2**63:
        raise Failure("unsupported", "the work of one op overflows 64 bits; use smaller shapes")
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


def _address(buffer: Value) -> Value:
    return build.index_op("memref.extract_aligned_pointer_as_index", buffer)
