"""Which ops of a function a cut-out keeps around a change. All are ops of the old version."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from costlab.ir.bindings import Operation, Value
from costlab.ir.symbols import reachable
from costlab.ir.types import is_memref
from costlab.ir.walk import body, children, defining_op, descendants, symbol_of
from costlab.rewrite.parts.difference import Difference
from costlab.rewrite.parts.values import VIEWS, literal, taken_by

_SOURCES = ("tensor.empty", "memref.get_global", "linalg.fill")
_CAN_FAIL = re.compile(r"cf\.assert|tensor\.extract|memref\.load|.*gather|arith\.\w*(div|rem)[su]i")
_ARRAY = re.compile(r"tensor<|memref<|!torch\.vtensor<")
_OF_INTEGERS = re.compile(r"[<x,](index|[su]?i\d+)[>,]")


def is_array(value: Value) -> bool:
    return bool(_ARRAY.match(str(value.type)))


class Reach(NamedTuple):
    """How many of a value's other users are kept before the change, and how many after it."""

    of_tensor: int
    of_empty: int
    """Hundreds of unrelated ops may write into one `tensor.empty`."""


class Neighbourhood:
    def __init__(self, difference: Difference, function: Operation, reach: Reach) -> None:
        self._difference, self._function, self._reach = difference, function, reach
        self.order = {op: number for number, op in enumerate(children(function))}
        self.exit = list(self.order)[-1]
        self.gained = [op for op in difference.gained if self._is_outermost(op)]
        """Of the new version."""
        self.touched: set[Value] = set()
        """The arrays that the change takes or makes, and all that share a buffer with them."""

        changed = set(self._changed())
        rewired = [each for each in difference.rewirings if self._outermost(each.user)]
        new = [*(v for op in self.gained for v in taken_by(op)), *(each.new for each in rewired)]
        values = [value for op in changed for value in (*taken_by(op), *op.results)]
        values += [each.old for each in rewired]
        values += [difference.old_value[each] for each in new if each in difference.old_value]
        values = list(filter(self._is_outside_regions, values))
        self.altered = changed | {self._outermost(each.user) for each in rewired}
        """Their results may have other values in the new version."""
        self.kept = set(self.altered)
        self._middle = max((self.order[op] for op in changed or self.kept), default=0)
        self._keep_other_users(values)
        self.kept.discard(self.exit)
        self._keep_producers([*values, *(value for op in self.kept for value in taken_by(op))])
        self._keep_assertions()

    def users(self, value: Value) -> list[Operation]:
        found = {self._outermost(use.owner.operation) for use in value.uses}
        return sorted(found, key=self.order.__getitem__)

    def _outermost(self, op: Operation) -> Operation:
        """None for an op of another function."""
        while op is not None and op not in self.order:
            op = op.parent
        return op

    def _is_outermost(self, gained: Operation) -> bool:
        return bool(self._difference.old_block[gained.block] == body(self._function))

    def _is_outside_regions(self, value: Value) -> bool:
        op = defining_op(value)
        return op in self.order if op else bool(value.owner == body(self._function))

    def _changed(self) -> Iterator[Operation]:
        """The ops that are lost, or that hold a change, or call a function that does."""
        difference, callees = self._difference, set()
        holders = [difference.old_block[op.block].owner.operation for op in difference.gained]
        holders += [each.user.parent for each in difference.rewirings]
        for op in (*difference.lost, *holders):
            if outermost := self._outermost(op):
                yield outermost
                continue
            while op.parent is not None and not symbol_of(op):
                op = op.parent
            callees.add(symbol_of(op))
        callees -= {symbol_of(self._function), None}
        for op in descendants(self._function) if callees else ():
            callee = op.attributes["callee"].value if op.name == "func.call" else None
            if callee and callees & reachable(difference.before, callee):
                yield self._outermost(op)

    def _keep_other_users(self, values: Iterable[Value]) -> None:
        pending = list(values)
        while pending:
            value = pending.pop()
            if value in self.touched or not is_array(value) or literal(value) is not None:
                continue
            self.touched.add(value)
            if (producer := defining_op(value)) and producer.name in VIEWS:
                pending.append(producer.operands[0])
            elif producer and is_memref(value.type):
                self.kept.add(producer)
            users = self.users(value)
            if not is_memref(value.type):  # Any user of a buffer may decide what it holds.
                others = [op for op in users if op not in self.kept]
                earlier = [op for op in others if self.order[op] < self._middle]
                later = others[len(earlier) :]
                is_empty = producer and producer.name == "tensor.empty"
                room = self._reach.of_empty if is_empty else self._reach.of_tensor
                users = [*earlier[::-1][:room], *later[:room]]
            self.kept.update(users)
            pending += [op.results[0] for op in users if op.name in VIEWS]

    def _keep_producers(self, values: Iterable[Value]) -> None:
        """Those that an argument could not stand for."""
        names = {each.name for op in (*self.kept, *self.gained) for each in (op, *descendants(op))}
        has_indices = any(map(_CAN_FAIL.fullmatch, names))
        pending = list(values)
        while pending:
            if (op := defining_op(value := pending.pop())) is None or op in self.kept:
                continue
            type = str(value.type)
            is_data = is_array(value) and not re.search(r"[?*#]", type)
            may_index = has_indices and _OF_INTEGERS.search(type)
            if literal(value) is None and (not is_data or may_index or _is_free(op)):
                self.kept.add(op)
                pending += taken_by(op)

    def _keep_assertions(self) -> None:
        """Those about the sizes and numbers that the kept ops take."""
        taken = {value for op in self.kept for value in taken_by(op) if literal(value) is None}
        for op in self.order:
            if op.name == "cf.assert" and op not in self.kept and taken & _scalar_sources(op):
                self.kept.add(op)
                self._keep_producers(op.operands)


def _is_free(op: Operation) -> bool:
    """Whether it computes nothing, and so only says where a value lives or what fills it."""
    return op.name in VIEWS or op.name in _SOURCES


def _scalar_sources(op: Operation) -> set[Value]:
    found, pending = set(), list(op.operands)
    while pending:
        if (value := pending.pop()) not in found:
            found.add(value)
            if not is_array(value) and (producer := defining_op(value)):
                pending += producer.operands
    return found
