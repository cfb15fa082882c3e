"""Evaluating affine maps and sets. None stands for an unknown value."""

import operator
import re
from collections.abc import Callable, Sequence
from typing import Any

from costlab.ir.bindings import Attribute, per_context
from costlab.mlir import ir

_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "AffineAddExpr": operator.add,
    "AffineMulExpr": operator.mul,
    "AffineModExpr": operator.mod,
    "AffineFloorDivExpr": operator.floordiv,
    "AffineCeilDivExpr": lambda left, right: -(-left // right),
}
_RELATION = re.compile(r" ([>=]=) 0")


def apply_map(attribute: Attribute, operands: Sequence[int | None]) -> list[int | None]:
    affine_map = attribute.value
    return [_evaluate(result, affine_map.n_dims, operands) for result in affine_map.results]


def set_holds(attribute: Attribute, operands: Sequence[int | None]) -> bool | None:
    left_sides, relations = _constraints(attribute)
    holds: bool | None = True
    for value, relation in zip(apply_map(left_sides, operands), relations, strict=True):
        if value is None:
            holds = None
        elif value < 0 or (relation == "==" and value != 0):
            return False
    return holds


@per_context
def _constraints(attribute: Attribute) -> tuple[Attribute, list[str]]:
    """The bindings cannot open a set's attribute, so its text is read again as a map."""
    text = str(attribute).replace("affine_set", "affine_map").replace(" : ", " -> ")
    return ir.Attribute.parse(_RELATION.sub("", text)), _RELATION.findall(text)


def dimension_of(expression: Any) -> int | None:
    """Which dimension the expression is, if it is a bare one."""
    dimension = _cast("AffineDimExpr", expression)
    return None if dimension is None else int(dimension.position)


def _evaluate(expression: Any, dimensions: int, operands: Sequence[int | None]) -> int | None:
    if (position := dimension_of(expression)) is not None:
        return operands[position]
    if (constant := _cast("AffineConstantExpr", expression)) is not None:
        return int(constant.value)
    if (symbol := _cast("AffineSymbolExpr", expression)) is not None:
        return operands[dimensions + int(symbol.position)]
    for kind, operation in _OPERATORS.items():
        if (binary := _cast(kind, expression)) is not None:
            left = _evaluate(binary.lhs, dimensions, operands)
            right = _evaluate(binary.rhs, dimensions, operands)
            try:
                return None if left is None or right is None else operation(left, right)
            except ZeroDivisionError:
                return None
    return None


def _cast(kind: str, expression: Any) -> Any:
    target = getattr(ir, kind)
    if hasattr(target, "isinstance"):  # Older bindings do not downcast expressions.
        return target(expression) if target.isinstance(expression) else None
    return expression if isinstance(expression, target) else None
