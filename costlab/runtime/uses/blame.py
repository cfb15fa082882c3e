"""The arguments that decide whether an assertion holds."""

from collections.abc import Sequence
from typing import NamedTuple

from costlab.ir.bindings import Module, line_of
from costlab.model.program import ValueType
from costlab.runtime.uses.graph import Graph
from costlab.runtime.uses.nodes import SIZE, Node, reachable


class Culprits(NamedTuple):
    """Positions, with the nearest to the assertion first."""

    by_value: list[int]
    by_shape: list[int]


def culprits(module: Module, entry: str, types: Sequence[ValueType], line: int) -> Culprits:
    """For the checks on that line, be they the program's own or those that costlab adds."""
    graph = Graph(module, entry)
    positions = {node: position for position, node in enumerate(graph.arguments)}
    checks = [node for op, node in graph.checks if line_of(op) == line]
    deciding = list(reachable(checks, lambda node: () if node.kind == SIZE else node.operands))
    by_shape = [node.dimension[0] for node in checks if node.dimension]

    sized: list[Node] = [node for node in deciding if node.kind == SIZE]
    if not by_shape and not any(node in positions or node.kind == SIZE for node in deciding):
        on_line = (operands for op, operands in graph.visited if line_of(op) == line)
        sized = [graph.read(each) for operands in on_line for each in operands]
    sources = (node for node in reachable(sized, lambda node: node.operands) if node in positions)
    by_shape += [positions[node] for node in sources if not types[positions[node]].is_static]
    by_value = [positions[node] for node in deciding if node in positions]
    return Culprits(by_value, sorted(set(by_shape)))
