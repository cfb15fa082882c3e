"""Where, and in which ops, two versions of a module differ."""

from collections import Counter, defaultdict
from collections.abc import Hashable

from costlab.ir.bindings import Module, Operation, Value, position
from costlab.ir.walk import children, defining_op, descendants, has_uses, is_constant
from costlab.mlir import ir
from costlab.rewrite.rewriter import Firing

_STRUCTURED = ("linalg.generic", "linalg.map", "linalg.reduce")


def op_names(module: Module) -> list[str]:
    return [op.name for op in descendants(module.operation)]


def op_changes(old: list[str], new: list[str]) -> str:
    """The kinds of op lost and gained, as ` [-a.b +c.d]`, or else nothing."""
    before, after = Counter(old), Counter(new)
    changes = [*(f"-{op}" for op in before - after), *(f"+{op}" for op in after - before)]
    return f" [{' '.join(changes)}]" if changes else ""


def changed_places(before: Module, after: Module) -> list[Firing]:
    """The last op of each connected group that was replaced, erased or changed in place.

    Passes and scripts do not report their firings, but this is where a pattern's root would be.
    """
    old, new = _identities(before), _identities(after)
    candidates: dict[Hashable, list[Operation]] = defaultdict(list)
    for op, identity in reversed(new.items()):
        candidates[identity].append(op)
    twins = {op: candidates[identity].pop() for op, identity in old.items() if candidates[identity]}

    def is_inside_a_lost_op(op: Operation) -> bool:
        return op.parent in old and (op.parent not in twins or is_inside_a_lost_op(op.parent))

    roots: set[Operation] = set()
    for op in reversed(old):
        if op in roots or is_inside_a_lost_op(op):
            continue
        if op not in twins:
            if not any(map(has_uses, op.results)):
                roots.add(op)
            continue
        was = [_origin(value, old) for value in op.operands]
        now = [_origin(value, new) for value in twins[op].operands]
        for value, old_origin, new_origin in zip(op.operands, was, now, strict=True):
            if old_origin != new_origin:
                producer = defining_op(value)
                roots.add(producer if producer in old and old_origin not in now else op)
    return [Firing.at(op) for op in old if op in roots]


def _identities(module: Module) -> dict[Operation, Hashable]:
    """For each op, what survives a copy, a round trip through text and changes to its producers."""
    found: dict[Operation, Hashable] = {}
    for op in descendants(module.operation):
        if is_constant(op):
            continue
        where, parent = position(op.location), position(op.parent.location)
        types = tuple(value.type for value in (*op.operands, *op.results))
        scalars = tuple(inner.name for inner in children(op)) if op.name in _STRUCTURED else ()
        # The parent tells apart the implicit bodies of named ops, which have no location.
        place = (where and where[0], parent and parent[0] if op.parent in found else None)
        found[op] = (op.name, place, _attributes(op), types, scalars)
    return found


def _origin(value: Value, identities: dict[Operation, Hashable]) -> Hashable:
    if (producer := defining_op(value)) is None:
        return int(ir.BlockArgument(value).arg_number)
    return identities.get(producer) or _attributes(producer)


def _attributes(op: Operation) -> Hashable:
    named = (op.attributes[index] for index in range(len(op.attributes)))
    return frozenset((each.name, each.attr) for each in named)
