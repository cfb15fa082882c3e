"""Counting ops the way that reviewers do."""

from collections import Counter
from collections.abc import Iterator

from costlab.ir.bindings import Module, Operation
from costlab.ir.walk import children, functions, is_constant

# Besides linalg's, these regions say how to compute one element.
_SCALAR_BODIES = frozenset(
    {"memref.generic_atomic_rmw", "scf.reduce", "tensor.generate", "tensor.pad"}
)


def histogram(module: Module) -> dict[str, int]:
    """How many of each op, the most frequent first."""
    names = Counter(name for op in functions(module).values() for name in _counted_names(op))
    return dict(sorted(names.items(), key=lambda item: (-item[1], item[0])))


def _counted_names(parent: Operation) -> Iterator[str]:
    for region in parent.regions:
        for block in region.blocks:
            ops = [op.operation for op in block.operations]
            for op in ops[:-1]:
                yield from _names_from(op)
            # Every block ends in a terminator, but that of scf.forall holds ops that do count.
            if ops and ops[-1].name == "scf.forall.in_parallel":
                yield from (child.name for child in children(ops[-1]))


def _names_from(op: Operation) -> Iterator[str]:
    name = op.name
    # A tensor constant bufferizes to memref.get_global.
    if not is_constant(op) and name != "memref.get_global":
        yield name
    if not has_scalar_body(name):
        yield from _counted_names(op)


def has_scalar_body(name: str) -> bool:
    return name.startswith("linalg.") or name in _SCALAR_BODIES
