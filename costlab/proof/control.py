"""What is known about the ways that control ops go."""

from collections.abc import Sequence
from typing import NamedTuple

from costlab.proof import affine
from costlab.proof.graph import Graph, Node, Symbolic
from costlab.proof.literals import parse_elements
from costlab.proof.syntax import integer, integers
from costlab.proof.translate import Step
from costlab.proof.types import is_number


class Loop(NamedTuple):
    lower: Node
    upper: Node
    step: Node
    less: str
    """The predicate that compares its bounds."""


def loop_of(graph: Graph, step: Step) -> Loop | None:
    op, operands = step.op, [operand.element for operand in step.operands]
    if op.name == "scf.for" and is_number(operands[0].type):
        lower, upper, stride = operands[:3]
        return Loop(lower, upper, stride, "ult" if "unsignedCmp" in op.attributes else "slt")
    if op.name != "affine.for":
        return None
    lower_map, upper_map = op.attributes["lowerBoundMap"], op.attributes["upperBoundMap"]
    if not affine.is_modelled(lower_map + upper_map):
        return None
    lowers, uppers, _ = integers(op.attributes["operandSegmentSizes"])
    lower_bounds = affine.apply(graph, lower_map, operands[:lowers])
    upper_bounds = affine.apply(graph, upper_map, operands[lowers : lowers + uppers])
    return Loop(
        affine.extremum(graph, "arith.maxsi", lower_bounds),
        affine.extremum(graph, "arith.minsi", upper_bounds),
        graph.constant(integer(op.attributes["step"])),
        "slt",
    )


def condition_of(graph: Graph, step: Step) -> Node | None:
    """Of an op that goes one of two ways."""
    op, operands = step.op, [operand.element for operand in step.operands]
    if op.name in ("scf.if", "scf.condition", "cf.cond_br", "arith.select"):
        return operands[0] if is_number(operands[0].type) else None
    if op.name == "affine.if" and affine.is_modelled(op.attributes["condition"]):
        return graph.all_of(affine.apply(graph, op.attributes["condition"], operands))
    return None


def cases_of(graph: Graph, step: Step) -> list[Node] | None:
    """The values that a switch lists."""
    op = step.op
    if op.name == "scf.index_switch":
        return [graph.constant(case) for case in integers(op.attributes["cases"])]
    if op.name == "cf.switch" and is_number(type := step.operands[0].element.type):
        cases = parse_elements(op.attributes.get("case_values", ""), type) or []
        is_complete = len(cases) == len(op.successors) - 1
        return [graph.constant(case, type) for case in cases] if is_complete else None
    return None


def ways(graph: Graph, step: Step) -> list[Node] | None:
    """When a branch or switch takes each of its regions or successors."""
    if (condition := condition_of(graph, step)) is not None:
        return [condition, graph.negate(condition)]
    if (cases := cases_of(graph, step)) is not None:
        matches = [graph.compare("eq", step.operands[0].element, case) for case in cases]
        return [graph.all_of(map(graph.negate, matches)), *matches]
    return None


def on_entry(graph: Graph, step: Step, region: int, arguments: Sequence[Symbolic]) -> list[Node]:
    """What is true whenever a region of this op runs with these arguments."""
    if (taken := ways(graph, step)) is not None:
        return [taken[region]]
    if (loop := loop_of(graph, step)) is None:
        return []
    induction = arguments[0].element
    travelled = graph.binary("arith.subi", induction, loop.lower)
    remainder = graph.binary("arith.remui", travelled, loop.step)
    return [
        graph.negate(graph.compare(loop.less, induction, loop.lower)),
        graph.compare(loop.less, induction, loop.upper),
        graph.compare("eq", remainder, graph.constant(0, induction.type)),
    ]
