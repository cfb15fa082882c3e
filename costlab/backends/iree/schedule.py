"""The costs of one call, read from the `stream` ops in which IREE schedules it.

IREE's own statistics count each op once, even in a loop or in a module's initializer. So this
follows the entry's branches, as far as constants decide them.
"""

import operator
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from costlab.ir.build import Predicate
from costlab.model.iree import ENTRY
from costlab.results.records import Costs

_MOST_STEPS = 300_000
_DISPATCH, _COPY = "stream.cmd.dispatch", "stream.cmd.copy"
_ALLOCATIONS = ("stream.resource.alloca", "stream.resource.alloc")
_SCOPES = ("stream.cmd.execute", "stream.cmd.concurrent", "stream.cmd.serial")
_ARITHMETIC: dict[str, Callable[..., int]] = {
    "arith.addi": operator.add,
    "arith.subi": operator.sub,
    "arith.muli": operator.mul,
    "arith.minsi": min,
    "arith.maxsi": max,
}
_COMPARISONS: dict[int, Callable[..., int]] = {
    Predicate.EQ: operator.eq,
    Predicate.NE: operator.ne,
    **dict.fromkeys((Predicate.SLT, Predicate.ULT), operator.lt),
    **dict.fromkeys((Predicate.SLE, Predicate.ULE), operator.le),
    Predicate.SGT: operator.gt,
    Predicate.SGE: operator.ge,
}
# Within this, no type overflows, and signed and unsigned agree.
_SAFE = range(2**31)


class _Lost(Exception):
    """What runs next depends on the arguments, or is too long to follow."""


def costs_of(module: Any) -> Costs:
    """A count is None if it depends on the arguments."""
    functions = (op.operation for op in module.body.operations if op.operation.name == "util.func")
    [entry] = (each for each in functions if each.attributes["sym_name"].value == ENTRY)
    call = _Call()
    try:
        call.follow(entry.regions[0].blocks[0])
    except _Lost:
        return Costs()
    allocated = None if None in call.allocated else sum(filter(None, call.allocated))
    return Costs(
        dispatches=call.counts[_DISPATCH],
        allocs=sum(call.counts[name] for name in _ALLOCATIONS),
        alloc_bytes=allocated,
        peak_bytes=allocated if call.holds_all_at_once else None,
        copies=call.counts[_COPY],
        copy_bytes=None if None in call.copied else sum(filter(None, call.copied)),
    )


def bytes_made_at_loading(module: Any) -> int | None:
    """What initializers compute from constants and keep, such as packed weights.

    IREE's statistics leave that out, so work that is moved there would seem to cost nothing.
    """
    ops = (op.operation for op in module.body.operations)
    sizes = [
        op.operands[0].owner
        for initializer in (op for op in ops if op.name == "util.initializer")
        for op in _inside(initializer)
        if op.name == "stream.resource.alloca" and _is_kept(op.results[0])
    ]
    if any(getattr(each, "name", None) != "arith.constant" for each in sizes):
        return None
    return sum(each.attributes["value"].value for each in sizes)


def _is_kept(resource: Any) -> bool:
    is_freed = any(use.owner.name == "stream.resource.dealloca" for use in resource.uses)
    return not is_freed and str(resource.type) == "!stream.resource<constant>"


class _Call:
    def __init__(self) -> None:
        self.counts = Counter[str]()
        self.allocated: list[int | None] = []
        self.copied: list[int | None] = []
        self.holds_all_at_once = True
        """Whether it allocates only before any command runs, and so before it can free."""
        self._known: dict[Any, int | None] = {}
        self._steps = 0

    def follow(self, block: Any) -> None:
        while block is not None:
            self._steps += len(block.operations)
            if self._steps > _MOST_STEPS:
                raise _Lost
            *ops, last = (op.operation for op in block.operations)
            for op in ops:
                self._run(op)
            block = self._successor(last)

    def _run(self, op: Any) -> None:
        self.counts[op.name] += 1
        if op.name == "util.call":
            raise _Lost
        if op.name in _ALLOCATIONS:
            self.allocated.append(self._known.get(op.operands[0]))
            self.holds_all_at_once &= not any(self.counts[scope] for scope in _SCOPES)
        elif op.name == _COPY:
            self.copied.append(self._known.get(op.operands[len(op.operands) - 1]))
        elif op.name in _SCOPES:
            self.follow(op.regions[0].blocks[0])
        elif any(each.name in (_DISPATCH, _COPY, *_ALLOCATIONS) for each in _inside(op)):
            raise _Lost
        elif op.name.startswith("arith.") and len(op.results) == 1:
            self._known[op.result] = self._value(op)

    def _value(self, op: Any) -> int | None:
        if op.name == "arith.constant":
            number = op.attributes["value"].value
            return number if isinstance(number, int) else None
        is_comparison = op.name == "arith.cmpi"
        compute = (
            _COMPARISONS.get(op.attributes["predicate"].value)
            if is_comparison
            else _ARITHMETIC.get(op.name)
        )
        numbers = [self._known.get(each) for each in op.operands]
        is_wide = all(str(each.type) in ("index", "i32", "i64") for each in op.operands)
        if compute and is_wide and all(each is not None and each in _SAFE for each in numbers):
            return int(compute(*numbers))
        return None

    def _successor(self, last: Any) -> Any:
        """With its arguments set. None at the end of the function or scope."""
        if not (blocks := list(last.successors)):
            return None
        numbers = [self._known.get(each) for each in last.operands]
        if last.name == "cf.br":
            block = blocks[0]
        elif last.name == "cf.cond_br" and numbers[0] is not None:
            block = blocks[0 if numbers[0] else 1]
            numbers = numbers[1 if numbers[0] else 1 + len(blocks[0].arguments) :]
        else:
            raise _Lost
        self._known.update(zip(block.arguments, numbers, strict=False))
        return block


def _inside(holder: Any) -> Iterator[Any]:
    for op in (op.operation for region in holder.regions for block in region for op in block):
        yield op
        yield from _inside(op)
