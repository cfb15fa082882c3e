"""Counting ops the way that reviewers do."""

from collections import Counter
from collections.abc import Iterator

from costlab.ir.bindings import Module, Operation
from costlab.ir.walk import children, functions, is_constant

# Besides linalg's, these regions say how to compute one element.
_SCALAR_BODIES = frozenset(
    {
        *("memref.generic_atomic_rmw", "scf.reduce", "tensor.generate", "tensor.pad"),
        *("stablehlo.map", "stablehlo.reduce", "stablehlo.reduce_window", "stablehlo.scatter"),
        *("stablehlo.select_and_scatter", "stablehlo.sort"),
        *("tm_tensor.scan", "tm_tensor.scatter", "tm_tensor.sort"),
    }
)
# A tensor constant bufferizes to memref.get_global. The torch dialect's lists and symbols are what
# other dialects write as attributes and types.
_NOT_COUNTED = frozenset(
    {
        *("memref.get_global", "onnx.Constant", "torch.prim.ListConstruct"),
        *("torch.bind_symbolic_shape", "torch.symbolic_int"),
    }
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
    name = name_of(op)
    if not is_constant(op) and name not in _NOT_COUNTED:
        yield name
    if not has_scalar_body(name):
        yield from _counted_names(op)


def name_of(op: Operation) -> str:
    """An imported operator goes by its own name, such as `onnx.Add`."""
    name: str = op.name
    return str(op.attributes["name"].value) if name == "torch.operator" else name


def has_scalar_body(name: str) -> bool:
    return name.startswith("linalg.") or name in _SCALAR_BODIES
