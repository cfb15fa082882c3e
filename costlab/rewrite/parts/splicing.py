"""The places in which two versions differ, each put into the old version alone.

This is all that can be done for a rewrite that cannot be told to fire only once. Changes are one
place if they share a new op or a buffer. That is a guess at which of them need each other, so
whoever measures the outcome must not blame the rewrite for a place that is wrong only alone.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial

from costlab.ir.bindings import Module, Operation, Value, clone
from costlab.ir.types import is_memref
from costlab.ir.walk import defining_op, descendants, has_uses, is_constant, symbol_of
from costlab.mlir import ir
from costlab.rewrite.parts.difference import Difference, Rewiring
from costlab.rewrite.parts.values import defined_by, literal, taken_by, transplant, viewed
from costlab.rewrite.rewriter import Firing
from costlab.support.steps import Phase, announce


@dataclass
class _Change:
    rewirings: list[Rewiring] = field(default_factory=list)
    lost: set[Operation] = field(default_factory=set)
    gained: set[Operation] = field(default_factory=set)
    ties: set[Hashable] = field(default_factory=set)
    """What makes one place of it and any other change that has it."""

    def absorb(self, other: "_Change") -> None:
        self.rewirings += other.rewirings
        self.lost |= other.lost
        self.gained |= other.gained
        self.ties |= other.ties


def each_place(before: Module, after: Module) -> list[tuple[Firing, Module]]:
    """In the order of the program. Empty if the places cannot be told apart."""
    difference = Difference(before, after)
    changed = (*difference.lost, *difference.gained)
    names = [symbol for op in changed if (symbol := symbol_of(op))]
    if len(set(names)) < len(names) or any(len(op.successors) for op in changed):
        return []
    for stand_ins in (_replacements(difference), {}):
        splicer = _Splicer(difference, stand_ins)
        try:
            return [(Firing.at(root), splicer.apply(place)) for root, place in splicer.places()]
        except ir.MLIRError:
            continue
    return []


def _replacements(difference: Difference) -> dict[Value, Value]:
    """The lost value that each gained one took over from. A chain of changes comes apart there."""
    alike: dict[Hashable, tuple[list[Operation], list[Operation]]] = defaultdict(lambda: ([], []))
    for side, ops in enumerate((difference.lost, difference.gained)):
        for op in ops:
            alike[op.name, op.location.attr, *(each.type for each in op.results)][side].append(op)
    pairs = [
        pair
        for old, new in alike.values()
        if len(old) == len(new) == 1
        for pair in zip(old[0].results, new[0].results, strict=True)
    ]
    pairs += [(each.old, each.new) for each in difference.rewirings]
    lost, gained = set(difference.lost), set(difference.gained)
    return {
        new: old
        for old, new in pairs
        if (was := defining_op(old)) in lost and (now := defining_op(new)) in gained
        if was and now and difference.old_block[now.block] == was.block
        if not is_memref(old.type) and "tensor.empty" not in (was.name, now.name)
    }


class _Splicer:
    def __init__(self, difference: Difference, stand_ins: dict[Value, Value]) -> None:
        self._difference, self._stand_ins = difference, stand_ins
        self._old_value = difference.old_value | stand_ins
        self._replaced = set(stand_ins.values())
        self._lost, self._gained = set(difference.lost), set(difference.gained)
        self._order = {op: n for n, op in enumerate(descendants(difference.before.operation))}

    def places(self) -> list[tuple[Operation, _Change]]:
        """Each with the op at which a pattern would have fired."""
        places: list[_Change] = []
        for change in self._changes():
            for other in [each for each in places if each.ties & change.ties]:
                change.absorb(other)
                places = [each for each in places if each is not other]
            places.append(change)
        rooted = [(self._root(place), place) for place in places]
        return sorted(rooted, key=lambda each: self._order[each[0]])

    def _root(self, place: _Change) -> Operation:
        ops = place.lost or [each.user for each in place.rewirings]
        return max(ops or map(self._next_twin, place.gained), key=self._order.__getitem__)

    def _changes(self) -> Iterator[_Change]:
        # Where the old value lives on, one change may make up for another at either end of it.
        unsettled = {
            op
            for each in self._difference.rewirings
            if (producer := defining_op(each.old)) not in self._lost and literal(each.old) is None
            for op in (producer, each.user)
            if op is not None and op.name != "func.return"
        }
        for rewiring in self._difference.rewirings:
            change = self._replacing(rewiring.old, rewiring.new, [rewiring])
            if rewiring.user in unsettled:
                change.ties.add(("twin", rewiring.user))
            if (producer := defining_op(rewiring.old)) in unsettled:
                change.ties.add(("twin", producer))
            yield change
        for new, old in self._stand_ins.items():
            users = [(use.owner.operation, use.operand_number) for use in old.uses]
            rewirings = [Rewiring(*use, old, new) for use in users if self._is_in_lost(use[0])]
            yield self._replacing(old, new, rewirings)
        for op in (*self._difference.lost, *self._difference.gained):
            if not symbol_of(op) and not any(map(has_uses, op.results)):
                change = _Change()
                self._gather(op, change)
                if not (len(op.results) or any(is_memref(each.type) for each in taken_by(op))):
                    change.ties.add(self._difference.old_block.get(op.block, op.block))
                yield change

    def _is_in_lost(self, op: Operation) -> bool:
        return op is not None and (op in self._lost or self._is_in_lost(op.parent))

    def _replacing(self, old: Value, new: Value, rewirings: list[Rewiring]) -> _Change:
        change = _Change(rewirings, ties={("value", old)} if literal(old) is None else set())
        for value in (old, new):
            change.ties.update(self._buffers([value]))
            self._gather(defining_op(value), change)
        if (producer := defining_op(old)) in self._lost:
            change.ties.add(producer)
        return change

    def _gather(self, root: Operation, change: _Change) -> None:
        """Adds the op if it is lost or gained, with those of its kind that feed it."""
        pending = [root]
        while pending:
            if (op := pending.pop()) in self._lost and op not in change.lost:
                change.lost.add(op)
            elif op in self._gained and op not in change.gained:
                change.gained.add(op)
                change.ties |= set() if op.name == "tensor.empty" else {op}
            else:
                continue
            change.ties.update(self._buffers([*(taken := taken_by(op)), *op.results]))
            own = (v for v in taken if v not in self._stand_ins and v not in self._replaced)
            pending += map(defining_op, own)

    def _buffers(self, values: Iterable[Value]) -> Iterator[Hashable]:
        for value in (viewed(each) for each in values if is_memref(each.type)):
            yield "buffer", self._difference.old_value.get(value, value)

    def _next_twin(self, gained: Operation) -> Operation:
        """In the old version. Failing one, the end of the block there."""
        ops, twins = [op.operation for op in gained.block.operations], self._difference.old_op
        end = list(self._difference.old_block[gained.block].operations)[-1].operation
        return next((twins[op] for op in ops[ops.index(gained) :] if op in twins), end)

    def apply(self, place: _Change) -> Module:
        """Raises `MLIRError` if the outcome does not verify."""
        announce(Phase.REWRITE, "one changed place")
        difference, module = self._difference, clone(self._difference.before)
        ops = dict(zip(self._order, descendants(module.operation), strict=True))
        originals = defined_by(difference.before.operation)
        values = dict(zip(originals, defined_by(module.operation), strict=True))

        def find(new: Value, user: Operation) -> Value:
            if literal(new) is not None:
                return new.owner.operation.clone(ir.InsertionPoint(user)).result
            return values[new if new in values else self._old_value[new]]

        made = []
        for op in difference.gained:
            if symbol_of(op):
                op.clone(ir.InsertionPoint(module.body))
            elif op in place.gained:
                anchor = ops[self._next_twin(op)]
                made.append(copy := transplant(op, anchor, partial(find, user=anchor)))
                values.update(zip(op.results, copy.results, strict=True))
        for each in place.rewirings:
            ops[each.user].operands[each.operand] = find(each.new, ops[each.user])
        for copy in reversed(made):
            _move_before_its_users(copy)
        for op in sorted(place.lost, key=self._order.__getitem__, reverse=True):
            if not any(map(has_uses, ops[op].results)):
                _erase_with_its_constants(ops[op])
        module.operation.verify()
        return module


def _move_before_its_users(op: Operation) -> None:
    """With its constants. A user may be an op that another place is to replace."""
    for use in (use for result in op.results for use in result.uses):
        user = use.owner.operation
        while user.parent is not None and user.block != op.block:
            user = user.parent
        if user.parent is not None and user.is_before_in_block(op):
            for constant in _constants_of(op):
                constant.move_before(user)
            op.move_before(user)


def _erase_with_its_constants(op: Operation) -> None:
    constants = _constants_of(op)
    op.erase()
    for constant in constants:
        if not has_uses(constant.result):
            constant.erase()


def _constants_of(op: Operation) -> set[Operation]:
    return {each for each in map(defining_op, taken_by(op)) if each and is_constant(each)}
