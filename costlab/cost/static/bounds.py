"""The index ranges of counted loops."""

from collections.abc import Sequence

from costlab.cost.static.state import Known
from costlab.cost.static.values import extreme, integers
from costlab.ir.affine import apply_map
from costlab.ir.bindings import Operation
from costlab.ir.walk import segments
from costlab.mlir import ir

COUNTED_LOOPS = frozenset(
    {"scf.for", "scf.forall", "scf.parallel", "affine.for", "affine.parallel"}
)

_Bounds = Sequence[int | None]


def ranges_of(loop: Operation, operands: Sequence[Known]) -> list[range] | None:
    """A range for each induction variable, or None if any is unknown."""
    ranges = []
    for start, stop, step in zip(*_bounds(loop, operands), strict=True):
        if start is None or stop is None or step is None or step <= 0:
            return None
        if "unsignedCmp" in loop.attributes and min(start, stop) < 0:
            return None
        ranges.append(range(start, stop, step))
    return ranges


def _bounds(loop: Operation, operands: Sequence[Known]) -> Sequence[_Bounds]:
    attributes = loop.attributes
    if loop.name == "scf.for":
        return [[bound] for bound in integers(operands[:3])]
    if loop.name == "affine.parallel":
        split = attributes["lowerBoundsMap"].value.n_inputs
        return [
            _grouped(loop, "lower", operands[:split]),
            _grouped(loop, "upper", operands[split:]),
            [step.value for step in attributes["steps"]],
        ]
    groups = [integers(group) for group in segments(loop, operands)[:3]]
    if loop.name == "scf.parallel":
        return groups
    if loop.name == "scf.forall":
        keys = ("staticLowerBound", "staticUpperBound", "staticStep")
        return [_mixed(attributes[key], group) for key, group in zip(keys, groups, strict=True)]
    return [
        [extreme(apply_map(attributes["lowerBoundMap"], groups[0]), largest=True)],
        [extreme(apply_map(attributes["upperBoundMap"], groups[1]), largest=False)],
        [attributes["step"].value],
    ]


def _mixed(static: Sequence[int], dynamic: _Bounds) -> _Bounds:
    remaining = iter(dynamic)
    placeholder = ir.ShapedType.get_dynamic_size()
    return [next(remaining) if bound == placeholder else bound for bound in static]


def _grouped(loop: Operation, end: str, operands: Sequence[Known]) -> _Bounds:
    results = iter(apply_map(loop.attributes[f"{end}BoundsMap"], integers(operands)))
    return [
        extreme([next(results) for _ in range(size)], largest=end == "lower")
        for size in loop.attributes[f"{end}BoundsGroups"]
    ]
