"""A module as the interpreter sees it. Each question to the bindings is slow, so it is put once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from costlab.cost.amounts import Amount
from costlab.cost.charges import Charge, absorbs_body, charges
from costlab.cost.sites import Sites, site_bytes
from costlab.cost.static.state import Heap, Scope, Stack
from costlab.cost.static.values import unknown
from costlab.cost.uses import Uses, find_uses
from costlab.ir.bindings import Block, Module, Operation, Value
from costlab.ir.walk import children, descendants, functions
from costlab.pipeline.deallocate import frees_itself


@dataclass(frozen=True, slots=True)
class Step:
    op: Operation
    name: str
    operands: list[Value]
    results: list[Value]
    charges: list[Charge]
    number: int | None
    """Among the ops whose shares are kept."""
    site: int | None
    sizes_site: int | None
    """The site to which it adds `site_bytes`."""
    site_bytes: Amount | None
    used_before: Sequence[Value]
    used_after: Sequence[Value]
    enters_regions: bool


class Steps:
    def __init__(self, module: Module, sites: Sites, in_full: bool) -> None:
        ops = descendants(module.operation)
        self.functions = functions(module)
        self.blocks_own_buffers = not frees_itself(ops)
        self.charged: dict[Operation, int] = {}
        """The number of each op whose shares are kept."""
        self._in_full, self._sized_at = in_full, sites.sized_at
        self._site_numbers = {op: number for number, op in enumerate(sites.counted)}
        self._uses = find_uses(module, ops) if in_full else Uses()
        self._steps: dict[Block, list[Step]] = {}

    def of(self, block: Block) -> list[Step]:
        if block not in self._steps:
            self._steps[block] = [self._step(view.operation) for view in block.operations]
        return self._steps[block]

    def give_up(self, op: Operation, heap: Heap) -> Scope:
        """Marks as unknown whatever the op could add to."""
        scope = Scope(heap)
        for inner in self._reached_from(op):
            metrics = [metric for metric, amount in charges(inner) if not amount or amount.factor]
            scope.tally.unknown.update(metrics)
            if metrics and (number := self._number(inner)) is not None:
                scope.shares.unknown.update((number, metric) for metric in metrics)
            if (site := self._site_numbers.get(inner)) is not None:
                scope.tally.unknown |= {("runs", site), ("bytes", site)}
            if inner.name == "memref.alloc":
                scope.heap, scope.used = Heap(None, None), [None]
            elif inner.name == "memref.dealloc":
                scope.heap = scope.heap.free(None)
            elif inner.name == "memref.alloca":
                scope.stack = Stack(None, None)
            if inner in self._uses.before:
                scope.used = [None]
        is_function = op.name == "func.func"
        types = op.attributes["function_type"].value.results if is_function else op.results.types
        scope.values = list(map(unknown, types))
        return scope

    def _step(self, op: Operation) -> Step:
        charged, sizes_site = charges(op), self._sized_at.get(op)
        return Step(
            op,
            op.name,
            list(op.operands),
            list(op.results),
            charged,
            self._number(op) if charged else None,
            self._site_numbers.get(op),
            sizes_site,
            None if sizes_site is None else site_bytes(op),
            self._uses.before.get(op, ()),
            self._uses.after.get(op, ()),
            enters_regions=len(op.regions) > 0 and not absorbs_body(op),
        )

    def _number(self, op: Operation) -> int | None:
        return self.charged.setdefault(op, len(self.charged)) if self._in_full else None

    def _reached_from(self, root: Operation) -> Iterator[Operation]:
        """The ops inside it, and in all that it may call."""
        pending, seen = [root], set()
        while pending:
            op = pending.pop()
            if op != root:
                yield op
            if len(op.regions) and not absorbs_body(op):
                pending += children(op)
            callees = self.functions.keys() if op.name == "func.call_indirect" else ()
            for callee in [op.attributes["callee"].value] if op.name == "func.call" else callees:
                if callee not in seen:
                    seen.add(callee)
                    pending.append(self.functions[callee])
