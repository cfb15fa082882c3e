"""The `rewriter` that a Python pattern is given. Its methods are those of C++'s `RewriterBase`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from costlab.ir.bindings import Block, Operation, Value
from costlab.ir.walk import defining_op, has_uses
from costlab.mlir import ir
from costlab.rewrite.rewriter import Firing


class PatternRewriter:
    """MLIR's `PatternRewriter`, with the checks that its release builds leave out.

    The bindings tell the driver only of replaced and erased ops. It sees the other changes in its
    next sweep, and there is always one after a firing.
    """

    def __init__(self, rewriter: Any, root: Operation) -> None:
        self._rewriter = rewriter
        self._root = root
        self.firing: Firing | None = None

    @property
    def ip(self) -> Any:
        return self._rewriter.ip

    def notify_modified(self) -> None:
        """Count this as a match, after changing some op in place."""
        self.firing = self.firing or Firing.at(self._root)

    @contextmanager
    def modify_op_in_place(self, op: Operation) -> Iterator[Operation]:
        self.notify_modified()
        yield op

    def replace_op(self, op: Operation, new: Any) -> None:
        """Replace `op`'s results with those of an op, with a value, or with a list of values."""
        values = _values(new)
        if len(values) != len(op.results):
            raise ValueError(
                f"{op.operation.name} has {len(op.results)} results, "
                f"but {len(values)} values replace them"
            )
        for value in values:
            if _is_within(_holder(value), op):
                where = "its own result" if value in list(op.results) else "a value in it"
                raise ValueError(f"{op.operation.name} cannot be replaced with {where}")
            if (producer := defining_op(value)) is not None:
                producer.verify()  # The driver would crash while folding a malformed op.
        self.notify_modified()
        self._rewriter.replace_op(op, values)

    def erase_op(self, op: Operation) -> None:
        if any(map(has_uses, op.results)):
            raise ValueError(f"{op.operation.name} cannot be erased while its results are used")
        self.notify_modified()
        self._rewriter.erase_op(op)

    def replace_all_uses_with(self, old: Any, new: Any) -> None:
        self.replace_uses_with_if(old, new, lambda _: True)

    def replace_all_uses_except(self, old: Any, new: Any, *kept: Operation) -> None:
        users = [op.operation for op in kept]
        self.replace_uses_with_if(old, new, lambda use: use.owner.operation not in users)

    def replace_uses_with_if(self, old: Any, new: Any, test: Callable[[Any], object]) -> None:
        """`test` is given each use, which has an `owner` and an `operand_number`."""
        olds, news = _values(old), _values(new)
        if len(olds) != len(news):
            raise ValueError(f"{len(news)} values cannot replace {len(olds)}")
        changes = [
            (use.owner, use.operand_number, value)
            for replaced, value in zip(olds, news, strict=True)
            for use in list(replaced.uses)
            if replaced != value and test(use)
        ]
        for user, index, value in changes:
            self.notify_modified()
            user.operands[index] = value

    def move_op_before(self, op: Operation, anchor: Operation) -> None:
        self._before_moving(op, anchor)
        op.operation.move_before(anchor.operation)

    def move_op_after(self, op: Operation, anchor: Operation) -> None:
        self._before_moving(op, anchor)
        op.operation.move_after(anchor.operation)

    def inline_block_before(
        self, block: Block, anchor: Operation, arguments: Sequence[Value] = ()
    ) -> None:
        """Move all its ops there, the terminator too, and erase it."""
        self._dissolve(block, anchor.operation.block, arguments, lambda op: op.move_before(anchor))

    def merge_blocks(self, block: Block, into: Block, arguments: Sequence[Value] = ()) -> None:
        """Move all its ops to the end of `into`, and erase it."""
        self._dissolve(block, into, arguments, into.append)

    def split_block(self, block: Block, anchor: Operation) -> Block:
        """A new block after this one, with `anchor` and all that follows it."""
        ops = [op.operation for op in block.operations]
        if anchor.operation not in ops:
            raise ValueError(f"{anchor.operation.name} is not in the block that is to be split")
        self.notify_modified()
        rest = block.create_after()
        for op in ops[ops.index(anchor.operation) :]:
            rest.append(op)
        return rest

    def move_block_before(self, block: Block, anchor: Block) -> None:
        self._move_blocks([block], anchor)

    def inline_region_before(self, region: Any, anchor: Any) -> None:
        """Move its blocks before a block, or to the end of a region."""
        self._move_blocks(list(region.blocks), anchor)

    def erase_block(self, block: Block) -> None:
        ops = list(block.operations)
        values = [*block.arguments, *(result for op in ops for result in op.results)]
        users = (use.owner for value in values for use in value.uses)
        if len(block.predecessors) or not all(_is_in_block(user, block) for user in users):
            raise ValueError("a block cannot be erased while it or its values are used")
        self.notify_modified()
        for op in reversed(ops):
            self._rewriter.erase_op(op)
        # The bindings erase a block only with the op that holds it.
        holder = ir.Operation.create("builtin.module", regions=1, ip=False)
        block.append_to(holder.regions[0])
        holder.erase()

    def _before_moving(self, op: Operation, anchor: Operation) -> None:
        if _is_within(anchor, op):
            raise ValueError(f"{op.operation.name} cannot be moved next to itself, or into itself")
        self.notify_modified()

    def _dissolve(
        self, block: Block, into: Block, arguments: Any, move: Callable[[Operation], None]
    ) -> None:
        if into == block or _is_in_block(into.owner, block):
            raise ValueError("a block cannot be moved into itself")
        if len(block.predecessors):
            raise ValueError("a block cannot be inlined or merged while a branch leads to it")
        if len(values := _values(arguments)) != len(block.arguments):
            raise ValueError(
                f"the block has {len(block.arguments)} arguments, "
                f"but {len(values)} values replace them"
            )
        self.notify_modified()
        self.replace_all_uses_with(list(block.arguments), values)
        for op in list(block.operations):
            move(op.operation)
        self.erase_block(block)

    def _move_blocks(self, blocks: list[Block], anchor: Any) -> None:
        is_block = isinstance(anchor, ir.Block)
        region = anchor.region if is_block else anchor
        if (is_block and anchor in blocks) or any(_is_in_block(region.owner, b) for b in blocks):
            raise ValueError("a block cannot be moved before itself, or into itself")
        self.notify_modified()
        # The bindings can only append a block, so those that are to follow are appended again.
        others = [block for block in region.blocks if block not in blocks]
        for block in blocks + (others[others.index(anchor) :] if is_block else []):
            block.append_to(region)


def _values(given: Any) -> list[Value]:
    """Of an op, a value, or a list of either."""
    items: Iterable[Any] = (
        [given] if isinstance(given, ir.Value) else getattr(given, "results", given)
    )
    return [item if isinstance(item, ir.Value) else item.result for item in items]


def _holder(value: Value) -> Operation:
    return defining_op(value) or value.owner.owner


def _outwards(op: Operation) -> Iterator[Operation]:
    op = op.operation
    while op is not None:
        yield op
        op = op.parent if op.attached else None


def _is_within(op: Operation, outer: Operation) -> bool:
    return outer.operation in _outwards(op)


def _is_in_block(op: Operation, block: Block) -> bool:
    return any(each.attached and each.parent and each.block == block for each in _outwards(op))
