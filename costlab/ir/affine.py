"""Evaluating affine maps and sets. None stands for an unknown value."""

import operator
from collections.abc import Callable, Sequence
from typing import Any

from costlab.ir.bindings import Attribute
from costlab.mlir import ir

_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "AffineAddExpr": operator.add,
    "AffineMulExpr": operator.mul,
    "AffineModExpr": operator.mod,
    "AffineFloorDivExpr": operator.floordiv,
    "AffineCeilDivExpr": lambda left, right: -(-left // right),
}


def apply_map(attribute: Attribute, operands: Sequence[int | None]) -> list[int | None]:
    affine_map = attribute.value
    return [_evaluate(result, affine_map.n_dims, operands) for result in affine_map.results]


def set_holds(attribute: Attribute, operands: Sequence[int | None]) -> bool | None:
    integer_set = getattr(attribute, "value", None)
    if integer_set is None:
        return None
    holds: bool | None = True
    for constraint in integer_set.constraints:
        value = _evaluate(constraint.expr, integer_set.n_dims, operands)
        if value is None:
            holds = None
        elif value < 0 or (constraint.is_eq and value != 0):
            return False
    return holds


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
