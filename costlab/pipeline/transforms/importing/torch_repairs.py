"""Where torch-mlir's lowering departs from PyTorch: it drops NaNs, and negative indices.

What an op was lowered to is found by its location.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from costlab.ir import build
from costlab.ir.bindings import Attribute, Module, Operation, Value
from costlab.ir.build import FloatPredicate
from costlab.ir.walk import defining_op, descendants, has_uses
from costlab.mlir import ir
from costlab.pipeline.transforms.importing import emit
from costlab.pipeline.transforms.importing.tm_tensor import COUNTS_FROM_END

_GREATER = (2, 3, 9, 10)  # ogt, oge, ugt and uge

_Repair = tuple[str, Callable[[Operation], None]]
"""The name of the op to mend in what a torch op becomes, and how."""


@contextmanager
def repairing(module: Module) -> Iterator[None]:
    """Around the passes that take the backend contract to linalg."""
    places: dict[_Repair, set[Attribute]] = defaultdict(set)
    for op in descendants(module.operation):
        if op.name in _REPAIRS:
            places[_REPAIRS[op.name]].add(op.location.attr)
    yield
    for (name, mend), locations in places.items():
        for op in descendants(module.operation):
            if op.name == name and op.location.attr in locations:
                mend(op)


def _propagate_nan(select: Operation) -> None:
    condition, *choices = select.operands
    test = defining_op(condition)
    if not (test and test.name == "arith.cmpf" and set(test.operands) == set(choices)):
        return
    is_greatest = _is_greater(test) == (choices[0] == test.operands[0])
    with build.before(select):
        extreme = build.binary("arith.maximumf" if is_greatest else "arith.minimumf", *choices)
    select.result.replace_all_uses_with(extreme)
    select.erase()
    if not has_uses(condition):
        test.erase()


def _sort_nan_as_greatest(test: Operation) -> None:
    if test.parent.name == "tm_tensor.sort":
        with build.replacing(test.result) as replace_by:
            greater = test.operands[0 if _is_greater(test) else 1]
            replace_by(build.binary("arith.ori", test.result, _is_nan(greater)))


def _find_first_nan(test: Operation) -> None:
    indices = list(test.parent.results)[1:]
    if test.parent.name == "linalg.generic" and any(map(has_uses, indices)):
        new, best = test.operands
        with build.replacing(test.result) as replace_by:
            is_first = emit.both(_is_nan(new), build.negation(_is_nan(best)))
            replace_by(build.binary("arith.ori", test.result, is_first))


def _count_from_end(scatter: Operation) -> None:
    scatter.attributes[COUNTS_FROM_END] = ir.UnitAttr.get()


def _is_greater(test: Operation) -> bool:
    return test.attributes["predicate"].value in _GREATER


def _is_nan(number: Value) -> Value:
    return build.compare(FloatPredicate.UNO, number, number)


_EXTREMES = ("maximum", "minimum", "clamp", "clamp.Tensor")
_REPAIRS: dict[str, _Repair] = {
    **{f"torch.aten.{name}": ("arith.select", _propagate_nan) for name in _EXTREMES},
    "torch.aten.sort": ("arith.cmpf", _sort_nan_as_greatest),
    "torch.aten.max.dim": ("arith.cmpf", _find_first_nan),
    "torch.aten.min.dim": ("arith.cmpf", _find_first_nan),
    "torch.aten.index_put.hacked_twin": ("tm_tensor.scatter", _count_from_end),
}
