"""Affine maps and sets as expressions over 64-bit integers.

Their syntax is Python's once three operators are respelled, so Python's parser reads them.
"""

import ast
import re
from collections.abc import Sequence
from functools import lru_cache

from costlab.proof.graph import Graph, Node

_OPERATORS: dict[type[ast.operator], str] = {
    ast.Add: "arith.addi",
    ast.Sub: "arith.subi",
    ast.Mult: "arith.muli",
    ast.FloorDiv: "arith.floordivsi",
    ast.MatMult: "arith.ceildivsi",
}
_PARTS = re.compile(r"affine_(?:map|set)<(.*?) (?:->|:) \((.*)\)>")
_OTHER_DIVISOR = re.compile(r"(?:div|mod) [^1-9]")


def is_modelled(attribute: str) -> bool:
    """Division is defined only by a positive number, which a symbol need not be."""
    return _OTHER_DIVISOR.search(attribute) is None


def inputs_and_results(attribute: str) -> tuple[list[str], str]:
    parts = _PARTS.fullmatch(attribute)
    assert parts is not None, attribute
    return re.findall(r"\w+", parts[1]), parts[2]


def apply(graph: Graph, attribute: str, operands: Sequence[Node]) -> list[Node]:
    """The results of a map, or whether each constraint of a set holds."""
    names, results = inputs_and_results(attribute)
    inputs = dict(zip(names, operands, strict=True))
    return [_build(graph, expression, inputs) for expression in _parse(results)]


def extremum(graph: Graph, op: str, nodes: Sequence[Node]) -> Node:
    result, *others = nodes
    for other in others:
        result = graph.binary(op, result, other)
    return result


@lru_cache(maxsize=1024)
def _parse(results: str) -> list[ast.expr]:
    python = results.replace("floordiv", "//").replace("ceildiv", "@").replace("mod", "%")
    parsed = ast.parse(f"[{python}]", mode="eval").body
    assert isinstance(parsed, ast.List)
    return parsed.elts


def _build(graph: Graph, expression: ast.expr, inputs: dict[str, Node]) -> Node:
    def build(operand: ast.expr) -> Node:
        return _build(graph, operand, inputs)

    match expression:
        case ast.Name(name):
            return inputs[name]
        case ast.Constant(int(number)):
            return graph.constant(number)
        case ast.UnaryOp(ast.USub(), operand):
            return graph.binary("arith.subi", graph.constant(0), build(operand))
        case ast.BinOp(left, ast.Mod(), right):
            return graph.binary("modulo", build(left), build(right))
        case ast.BinOp(left, operator, right):
            return graph.binary(_OPERATORS[type(operator)], build(left), build(right))
        case ast.Compare(left, [relation], [right]):
            predicate = "eq" if isinstance(relation, ast.Eq) else "sge"
            return graph.compare(predicate, build(left), build(right))
    raise AssertionError(ast.unparse(expression))
