"""A candidate that is being mutated, and the choices that mutations make in it."""

from collections.abc import Callable, Iterable
from random import Random
from typing import TypeVar

from costlab.hunting.editor import Editor, Inapplicable, users, with_producers
from costlab.ir.bindings import Operation, Value, load_dialects, parse_module
from costlab.ir.types import is_memref
from costlab.ir.walk import children
from costlab.mlir import ir
from costlab.model.candidate import Candidate

T = TypeVar("T")

_SHARE_NEAR_THE_MATCH = 0.85


class Mutant(Editor):
    class NothingToPick(Inapplicable):
        """Another mutation may be tried in place of this one."""

    def __init__(self, parent: Candidate, rng: Random) -> None:
        load_dialects("arith", "linalg", "math", "memref", "scf", "tensor")
        super().__init__(parse_module(parent.text), parent.entry, parent.inputs)
        self.rng = rng
        # Locations outlive ops: what replaces or copies a matched op is near the match too.
        self._matched = [op.location for op in self.ops_at(parent.matched)]

    def pick(self, options: Iterable[T]) -> T:
        if not (listed := list(options)):
            raise self.NothingToPick
        return self.rng.choice(listed)

    def chance(self, share: float) -> bool:
        return self.rng.random() < share

    def near(self) -> list[Operation]:
        """Mostly the ops in and around the match, and now and then all of them."""
        ops = self.ops()
        roots = [op for op in ops if op.location in self._matched]
        if not roots or not self.chance(_SHARE_NEAR_THE_MATCH):
            return ops
        found = set(with_producers(roots, self.rng.choice((1, 1, 2))))
        # What makes a buffer's contents is among its users.
        buffers = [value for op in roots for value in op.operands if is_memref(value.type)]
        found |= {user for buffer in buffers for user in users(buffer)}
        if self.chance(0.3):
            found |= {user for op in roots for result in op.results for user in users(result)}
            found |= {op.parent for op in roots}
        found |= {inner for op in found if op != self.function for inner in children(op)}
        return [op for op in ops if op in found]

    def pick_op(self, suits: Callable[[Operation], object]) -> Operation:
        return self.pick(filter(suits, self.near()))

    def pick_operand(self, suits: Callable[[Value], object]) -> tuple[Operation, int]:
        return self.pick(
            (op, index)
            for op in self.near()
            if not op.name.endswith(".dealloc")
            for index, value in enumerate(op.operands)
            if suits(value) and self.may_change(value)
        )

    def pick_value(self, suits: Callable[[Value], object]) -> Value:
        """One that the function's own block can use."""
        touched = dict.fromkeys(v for op in self.near() for v in (*op.operands, *op.results))
        visible = set(self.visible_at(self.exit))
        return self.pick(value for value in touched if value in visible and suits(value))

    def may_change(self, value: Value) -> bool:
        if isinstance(value.type, ir.MemRefType | ir.UnrankedMemRefType):
            return not any(op.name.endswith(".dealloc") for op in self.ops())
        return not (self.is_rigid and isinstance(value.type, ir.IndexType))

    def somewhere_after(self, value: Value) -> ir.InsertionPoint:
        """In the function's own block, so as to come before some of its uses or after them all."""
        ops = list(children(self.function))
        first = next((n + 1 for n, op in enumerate(ops) if value in list(op.results)), 0)
        return ir.InsertionPoint(self.pick([*ops[first:], ops[first], ops[-1]]))
