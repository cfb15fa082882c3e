"""Follows a call through loops, branches and callees, and adds up what each op is charged.

A loop whose iterations all cost the same is visited once or twice and multiplied. Others are
stepped through, within a budget. Whatever remains open is reported as unknown.
"""

import itertools
import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

from costlab.cost.amounts import ActiveLanes, Amount, Extent, Overlap, allocated_bytes, iterations
from costlab.cost.ledger import charged_op
from costlab.cost.sites import Sites
from costlab.cost.static.bounds import COUNTED_LOOPS, ranges_of
from costlab.cost.static.state import Buffer, Heap, Known, Scope, Shape, Stack, View, join
from costlab.cost.static.steps import Step, Steps
from costlab.cost.static.values import integers, product, results_of, unknown
from costlab.ir.affine import set_holds
from costlab.ir.bindings import Block, Module, Operation, Value
from costlab.ir.types import is_memref, shape_of
from costlab.ir.walk import body, is_declaration
from costlab.mlir import ir
from costlab.model.stages import PerCall
from costlab.pipeline.deallocate import MANUAL
from costlab.results.metrics import CHARGED

# Ops visited while stepping through loops: a few seconds' worth.
_STEP_BUDGET = 300_000
_ROUNDS_TO_SETTLE = 5
_CALL_DEPTH = 32


def derive(
    module: Module, entry: str, sites: Sites, given: Sequence[int | Shape], in_full: bool = True
) -> PerCall:
    """`given` has, for each argument, its value or shape if the user chose one. No self copies.

    Only `in_full` are there the figures that have no vote, and those of each op.
    """
    interpreter = _Interpreter(Steps(module, sites, in_full))
    function = interpreter.steps.functions[entry]
    arguments: list[Known] = []
    for argument, known in itertools.zip_longest(body(function).arguments, given):
        if argument is not None and is_memref(argument.type):
            shape = known if isinstance(known, tuple) else shape_of(argument.type)
            arguments.append(View(Buffer(), shape))
        elif argument is not None:
            arguments.append(known if isinstance(known, int) else None)
    nothing: dict[int, int] | None = {} if in_full else None
    call = interpreter.run_region(function, arguments, Heap(held=nothing, at_peak=nothing))
    tally, held, numbers = call.tally, call.heap.at_peak, range(len(sites.counted))
    shares = (
        (op, tuple(call.shares[number, key] for key in CHARGED))
        for op, number in interpreter.steps.charged.items()
    )
    return PerCall(
        sites=tuple((tally["runs", n], tally["bytes", n]) for n in numbers),
        totals={
            "peak_bytes": call.heap.peak,
            "min_peak_bytes": call.least_peak() if in_full else None,
            "stack_bytes": call.stack.peak,
            **{key: tally[key] for key in CHARGED},
        },
        at_peak=None if held is None else tuple(held.get(n, 0) for n in numbers),
        work=tuple((charged_op(op), each) for op, each in shares if set(each) != {0}),
    )


class _Interpreter:
    def __init__(self, steps: Steps) -> None:
        self.steps = steps
        self._values: dict[Value, Known] = {}
        self._globals: dict[str, Buffer] = defaultdict(Buffer)
        self._budget = _STEP_BUDGET
        self._depth = 0

    def run_region(self, op: Operation, arguments: Sequence[Known], heap: Heap) -> Scope:
        if len(op.regions[0].blocks) == 1:
            scope = self._run_block(body(op), arguments, Scope(heap))
        else:
            scope = self._follow_branches(op, arguments, heap) or self.steps.give_up(op, heap)
        return scope if op.name == "scf.execute_region" else scope.pop_stack()

    def _run_block(self, block: Block, arguments: Sequence[Known], scope: Scope) -> Scope:
        self._values.update(zip(block.arguments, arguments, strict=False))
        operands: list[Known] = []
        for step in self.steps.of(block):
            self._budget -= 1
            operands = [self._values.get(operand) for operand in step.operands]
            if step.used_before:
                self._use(step.used_before, scope)
            results = self._run_op(step, operands, scope)
            self._values.update(zip(step.results, results, strict=True))
            for metric, amount in step.charges:
                scope.tally.add(metric, size := self._evaluate(amount))
                if step.number is not None:
                    scope.shares.add((step.number, metric), size)
            if step.site is not None:
                scope.tally.add(("runs", step.site), 1)
            if step.sizes_site is not None:
                self._count_bytes(step, scope)
            elif step.name == "memref.alloca":
                size = self._evaluate(allocated_bytes(step.op))
                scope.stack = scope.stack.then(Stack(size, size))
            if step.used_after:
                self._use(step.used_after, scope)
        scope.close(operands)
        return scope

    def _run_op(self, step: Step, operands: list[Known], scope: Scope) -> Sequence[Known]:
        op = step.op
        if step.enters_regions:
            return scope.adopt(self._enter(op, operands, scope.heap))
        if step.name in ("func.call", "func.call_indirect"):
            return scope.adopt(self._call(op, operands, scope.heap))
        if step.name == "memref.get_global":
            return [View(self._globals[op.attributes["name"].value], shape_of(op.result.type))]
        if step.name == "memref.dealloc":
            buffer = operands[0].buffer if isinstance(operands[0], View) else None
            scope.heap = scope.heap.free(buffer)
        return results_of(op, operands) if step.results else ()

    def _use(self, buffers: Sequence[Value], scope: Scope) -> None:
        for view in map(self._values.get, buffers):
            buffer = view.buffer if isinstance(view, View) else None
            if buffer is None or buffer.heap_bytes != 0:
                scope.used.append(buffer)

    def _count_bytes(self, step: Step, scope: Scope) -> None:
        size = self._evaluate(step.site_bytes)
        scope.tally.add(("bytes", step.sizes_site), size)
        view = self._values[step.results[0]] if step.results else None
        if isinstance(view, View) and view.buffer:
            view.buffer.heap_bytes, view.buffer.site = size, step.sizes_site
            scope.heap = scope.heap.allocate(view.buffer)
            if self.steps.blocks_own_buffers and MANUAL not in step.op.attributes:
                scope.owned.append(view.buffer)

    def _evaluate(self, amount: Amount | None) -> int | None:
        if amount is None:
            return None
        return product([amount.factor, *map(self._size, amount.extents)])

    def _size(self, extent: Extent | Overlap | ActiveLanes) -> int | None:
        if isinstance(extent, ActiveLanes):
            return integers([self._values.get(extent.mask)])[0]
        if isinstance(extent, Overlap):
            size, start = self._size(extent.extent), self._values.get(extent.start)
            if size is None or not isinstance(start, int):
                return None
            return max(0, min(size - start, extent.length))
        view = self._values.get(extent.memref)
        if not isinstance(view, View) or view.shape is None:
            return None
        return product(view.shape) if extent.axis is None else view.shape[extent.axis]

    def _call(self, op: Operation, arguments: list[Known], heap: Heap) -> Scope:
        if op.name != "func.call" or self._depth >= _CALL_DEPTH or self._budget < 0:
            return self.steps.give_up(op, heap)
        callee = self.steps.functions[op.attributes["callee"].value]
        if is_declaration(callee):
            return Scope(heap, values=[unknown(result.type) for result in op.results])
        # A fresh frame, because a recursive call visits the same values again.
        caller_values, self._values = self._values, {}
        self._depth += 1
        called = self.run_region(callee, arguments, heap)
        self._depth -= 1
        self._values = caller_values
        return called

    def _enter(self, op: Operation, operands: list[Known], heap: Heap) -> Scope:
        name = op.name
        entered: Scope | None = None
        if name in COUNTED_LOOPS:
            if (ranges := ranges_of(op, operands)) is not None:
                carried = (
                    operands[len(operands) - len(op.results) :] if name.endswith("for") else []
                )
                entered = self._counted_loop(op, ranges, carried, heap)
        elif name.startswith("linalg."):
            if (trips := self._evaluate(iterations(op))) is not None:
                entered = self._repeat(op, trips, [], heap)
        elif name in ("scf.if", "affine.if", "scf.index_switch"):
            entered = self._branch(op, operands, heap)
        elif name in ("scf.execute_region", "memref.alloca_scope"):
            entered = self.run_region(op, [], heap)
        elif name == "scf.while":
            entered = self._while(op, operands, heap)
        elif name == "scf.reduce":
            entered = Scope(heap)
            for region in op.regions:
                entered.adopt(self._run_block(region.blocks[0], [], Scope(entered.heap)))
        if entered is None:
            return self.steps.give_up(op, heap)
        if len(entered.values) != len(op.results):
            entered.values = [unknown(result.type) for result in op.results]
        return entered

    def _branch(self, op: Operation, operands: list[Known], heap: Heap) -> Scope:
        regions = list(op.regions)
        if op.name == "affine.if":
            choice = set_holds(op.attributes["condition"], integers(operands))
            regions = regions if choice is None else [regions[0 if choice else 1]]
        elif operands[0] is not None and op.name == "scf.if":
            regions = [regions[0 if operands[0] else 1]]
        elif operands[0] is not None:
            cases = dict(zip(op.attributes["cases"], regions[1:], strict=True))
            regions = [cases.get(operands[0], regions[0])]
        first, *others = (
            self._run_block(region.blocks[0], [], Scope(heap))
            if len(region.blocks)
            else Scope(heap)
            for region in regions
        )
        for other in others:
            first = first.either(other)
        return first

    def _counted_loop(
        self, op: Operation, ranges: list[range], carried: Sequence[Known], heap: Heap
    ) -> Scope | None:
        def is_exact(scope: Scope) -> bool:
            lost_index = any(
                start is not None and end is None and isinstance(result.type, ir.IndexType)
                for start, end, result in zip(carried, scope.values, op.results, strict=False)
            )
            lost_heap = heap.live is not None and None in (scope.heap.live, scope.heap.peak)
            return not (scope.tally.unknown or lost_index or lost_heap or scope.stack.peak is None)

        trips = math.prod(map(len, ranges))
        summary = self._repeat(op, trips, carried, heap)
        if (summary and is_exact(summary)) or trips > self._budget:
            return summary
        total, budget = Scope(heap, values=carried), self._budget
        for done, indices in enumerate(itertools.product(*ranges), start=1):
            self._iterate(op, indices, total)
            too_long = (budget - self._budget) * trips > budget * done
            if total.tally.unknown or too_long:
                return summary
        return total

    def _repeat(
        self, op: Operation, trips: int, carried: Sequence[Known], heap: Heap
    ) -> Scope | None:
        """Runs the body without knowing the indices, until an iteration leaves all as it was."""
        arguments = list(body(op).arguments)
        indices = [
            unknown(argument.type) for argument in arguments[: len(arguments) - len(carried)]
        ]
        total = Scope(heap, values=carried)
        for done in range(1, min(trips, _ROUNDS_TO_SETTLE) + 1):
            previous, outline, live = total.values, total.outline(), total.heap.live
            last = self._iterate(op, indices, total)
            if done == trips or (total.outline() == outline and total.heap.live == live):
                total.repeat(last, trips - done)
                return total
            if done > 1:
                total.values = [
                    now if isinstance(now, View) else join(now, before)
                    for now, before in zip(total.values, previous, strict=True)
                ]
        return None if trips else total

    def _iterate(self, op: Operation, indices: Iterable[Known], total: Scope) -> Scope:
        scope = self._hand_over(body(op), [*indices, *total.values], total)
        total.values = scope.values[: len(total.values)]
        return scope

    def _hand_over(self, block: Block, arguments: Sequence[Known], total: Scope) -> Scope:
        """Runs a block of a loop, which takes over the buffers that the previous one yielded."""
        scope = self._run_block(block, arguments, Scope(total.heap, total.owned))
        total.owned = []
        total.adopt(scope)
        return scope

    def _while(self, op: Operation, carried: Sequence[Known], heap: Heap) -> Scope | None:
        total, previous = Scope(heap), None
        while self._budget > 0:
            proceed, *total.values = self._hand_over(body(op, 0), carried, total).values
            if proceed == 0:
                return total
            if proceed is None or total.outline() == previous:  # It depends on data, or never ends.
                return None
            previous = total.outline()
            carried = self._hand_over(body(op, 1), total.values, total).values
        return None

    def _follow_branches(
        self, op: Operation, arguments: Sequence[Known], heap: Heap
    ) -> Scope | None:
        total, block = Scope(heap), body(op)
        while self._budget > 0:
            arguments = total.adopt(self._run_block(block, arguments, Scope(total.heap)))
            if total.heap != heap and self.steps.blocks_own_buffers:
                total.heap = Heap(None, None)  # Lifetimes across blocks are not modelled.
            last = self.steps.of(block)[-1]
            if last.name == "cf.br":
                block = last.op.successors[0]
            elif last.name == "cf.cond_br" and arguments[0] is not None:
                block = last.op.successors[0 if arguments[0] else 1]
                start = 1 if arguments[0] else len(arguments) - len(block.arguments)
                arguments = arguments[start:]
            elif len(last.op.successors):
                return None
            else:
                total.values = arguments
                return total
        return None
