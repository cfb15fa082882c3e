"""What a module holds, as far as steps need to know whether to run."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from costlab.ir.bindings import Module, Operation
from costlab.ir.quantized import is_quantized
from costlab.ir.scalable import depends_on_vscale
from costlab.ir.types import is_tensor
from costlab.ir.walk import descendants
from costlab.model.pipeline import ELEMENTWISE_ON_TENSORS, QUANTIZED, SCALABLE, TENSORS

_MAKE_VECTORS = ("vector", "arith", "func", "memref", "affine", "ub")


class OpIndex:
    """The ops of a module at one moment, from a single walk."""

    def __init__(self, module: Module) -> None:
        self.by_name: defaultdict[str, list[Operation]] = defaultdict(list)
        for op in descendants(module.operation):
            self.by_name[op.name].append(op)
        self._names = {*self.by_name, *(name.partition(".")[0] for name in self.by_name)}
        # A function that only returns its argument has no op to tell its dialect by.
        if any("!torch." in str(op.attributes["function_type"]) for op in self._functions()):
            self._names.add("torch")

    def _functions(self) -> list[Operation]:
        return self.by_name.get("func.func", [])

    def has(self, features: Collection[str]) -> bool:
        if {TENSORS, ELEMENTWISE_ON_TENSORS, QUANTIZED, SCALABLE}.isdisjoint(features):
            return not self._names.isdisjoint(features)
        return next(self.matching(features), None) is not None

    def matching(self, features: Iterable[str]) -> Iterator[Operation]:
        """The ops that have one of these names, dialects or features."""
        wanted = set(features)
        for name, ops in self.by_name.items():
            dialect = name.partition(".")[0]
            if name in wanted or dialect in wanted:
                yield from ops
            elif TENSORS in wanted:
                yield from filter(_works_on_tensors, ops)
            elif ELEMENTWISE_ON_TENSORS in wanted and dialect in ("arith", "math"):
                yield from filter(_is_elementwise_on_tensors, ops)
            elif QUANTIZED in wanted:
                yield from filter(is_quantized, ops)
            elif SCALABLE in wanted and dialect in _MAKE_VECTORS:
                yield from filter(depends_on_vscale, ops)


def _works_on_tensors(op: Operation) -> bool:
    return any(is_tensor(value.type) for value in (*op.results, *op.operands))


def _is_elementwise_on_tensors(op: Operation) -> bool:
    # The first operand decides, because a select between whole tensors bufferizes as it is.
    return len(op.operands) > 0 and is_tensor(op.operands[0].type)
