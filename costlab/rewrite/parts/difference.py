"""Two versions of a module, op against op."""

from collections.abc import Hashable
from difflib import SequenceMatcher
from typing import NamedTuple

from costlab.ir.bindings import Block, Module, Operation, Value
from costlab.ir.histogram import has_scalar_body
from costlab.ir.walk import descendants, is_constant
from costlab.rewrite.parts.values import attributes_of, blocks_of, defined_by, literal


class Rewiring(NamedTuple):
    """An op that both versions have takes another value."""

    user: Operation
    """In the old version."""
    operand: int
    old: Value
    new: Value


class Difference:
    """Twins keep their order, so an op that moved is lost in one place and gained in another.

    Constants are in none of its lists: they are the same if their values are.
    """

    def __init__(self, before: Module, after: Module) -> None:
        self.before, self.after = before, after
        self.old_op: dict[Operation, Operation] = {}
        self.old_block: dict[Block, Block] = {}
        self.old_value: dict[Value, Value] = {}
        self.lost: list[Operation] = []
        self.gained: list[Operation] = []
        self._inside_bodies: list[tuple[Operation, Operation]] = []
        self._align(before.body, after.body)
        pairs = [*((old, new) for new, old in self.old_op.items()), *self._inside_bodies]
        self.rewirings = [
            Rewiring(old, index, was, now)
            for old, new in pairs
            for index, (was, now) in enumerate(zip(old.operands, new.operands, strict=True))
            if not self._is_same(was, now)
        ]

    def _is_same(self, old: Value, new: Value) -> bool:
        if new in self.old_value:
            return bool(self.old_value[new] == old)
        return (constant := literal(new)) is not None and constant == literal(old)

    def _align(self, before: Block, after: Block) -> None:
        self.old_block[after] = before
        self.old_value.update(zip(after.arguments, before.arguments, strict=True))
        old, new = _ops_of(before), _ops_of(after)
        matcher = SequenceMatcher(None, _identities(old), _identities(new), autojunk=False)
        for tag, old_start, old_end, new_start, new_end in matcher.get_opcodes():
            were, are = old[old_start:old_end], new[new_start:new_end]
            if tag == "equal":
                for pair in zip(were, are, strict=True):
                    self._pair(*pair)
            else:
                self.lost += were
                self.gained += are

    def _pair(self, old: Operation, new: Operation) -> None:
        self.old_op[new] = old
        if has_scalar_body(old.name):
            self.old_value.update(zip(defined_by(new), defined_by(old), strict=True))
            self._inside_bodies += zip(descendants(old), descendants(new), strict=True)
            return
        self.old_value.update(zip(new.results, old.results, strict=True))
        for blocks in zip(blocks_of(old), blocks_of(new), strict=True):
            self._align(*blocks)


def _ops_of(block: Block) -> list[Operation]:
    return [op for each in block.operations if not is_constant(op := each.operation)]


def _identities(ops: list[Operation]) -> list[Hashable]:
    """A terminator is known by its place in the block, and a symbol by its name."""
    return [
        (_identity(op), None if op is ops[-1] or "sym_name" in op.attributes else op.location.attr)
        for op in ops
    ]


def _identity(op: Operation) -> Hashable:
    types = tuple(value.type for value in (*op.operands, *op.results))
    if not len(op.regions):
        return op.name, attributes_of(op), types
    if has_scalar_body(op.name):
        return op.name, attributes_of(op), types, _scalar_body(op)
    arguments = tuple(tuple(value.type for value in block.arguments) for block in blocks_of(op))
    # A loop with other bounds is another loop: its body makes no sense under the old ones.
    return op.name, attributes_of(op), types, arguments, tuple(map(literal, op.operands))


def _scalar_body(op: Operation) -> Hashable:
    numbers = {value: number for number, value in enumerate(defined_by(op))}
    return len(numbers), *(
        (each.name, attributes_of(each), *(numbers.get(value) for value in each.operands))
        for each in descendants(op)
    )
