"""The condition under which an op goes the way that a goal names."""

from costlab.model.evidence import Goal
from costlab.proof import control, scalars
from costlab.proof.graph import Graph, Node, Scope
from costlab.proof.translate import Step
from costlab.proof.types import BOOL, FLOATS

_COMPARISONS = frozenset({"arith.cmpi", "arith.cmpf", "index.cmp"})
_TAKES_FIRST_IF = {
    "arith.maxsi": "sgt",
    "arith.maxui": "ugt",
    "arith.minsi": "slt",
    "arith.minui": "ult",
    "arith.maximumf": "ogt",
    "arith.maxnumf": "ogt",
    "arith.minimumf": "olt",
    "arith.minnumf": "olt",
}
OPS = frozenset(
    {
        *("scf.if", "affine.if", "cf.cond_br", "scf.condition", "arith.select"),
        *("scf.index_switch", "cf.switch", "scf.for", "affine.for"),
        *_COMPARISONS,
        *_TAKES_FIRST_IF,
    }
)


def condition_for(graph: Graph, goal: Goal, step: Step) -> Node | None:
    """None if the op or the outcome is not modelled."""
    if (loop := control.loop_of(graph, step)) is not None:
        return _trips(graph, loop).get(goal.outcome)
    if goal.outcome == "case":
        return _case(graph, goal, step)
    if (condition := control.condition_of(graph, step)) is not None:
        return {"true": condition, "false": graph.negate(condition)}.get(goal.outcome)
    if not scalars.is_modelled(step.op):
        return None

    left, right = (operand.element for operand in step.operands)
    if goal.outcome == "tie":
        return _compare(graph, "oeq" if left.type in FLOATS else "eq", left, right)
    if step.op.name in _COMPARISONS:
        [holds] = scalars.results(graph, step.op, [left, right], Scope(step.place.block, 0))
        return {"true": holds, "false": graph.negate(holds)}.get(goal.outcome)
    predicate = _TAKES_FIRST_IF[step.op.name]
    return {
        "true": _compare(graph, predicate, left, right),
        "false": _compare(graph, predicate, right, left),
    }.get(goal.outcome)


def _compare(graph: Graph, predicate: str, left: Node, right: Node) -> Node:
    op = "arith.cmpf" if left.type in FLOATS else "arith.cmpi"
    return graph.node(op, BOOL, left, right, detail=predicate)


def _trips(graph: Graph, loop: control.Loop) -> dict[str, Node]:
    runs = graph.compare(loop.less, loop.lower, loop.upper)
    span = graph.binary("arith.subi", loop.upper, loop.lower)
    remainder = graph.binary("arith.remui", span, loop.step)
    has_remainder = graph.compare("ne", remainder, graph.constant(0, span.type))
    return {
        "no trip": graph.negate(runs),
        "one trip": graph.all_of([runs, graph.compare("ule", span, loop.step)]),
        "several trips": graph.all_of([runs, graph.compare("ugt", span, loop.step)]),
        "a remainder": graph.all_of([runs, has_remainder]),
    }


def _case(graph: Graph, goal: Goal, step: Step) -> Node | None:
    cases, ways = control.cases_of(graph, step), control.ways(graph, step)
    if cases is None or ways is None:
        return None
    if goal.case is None:
        return ways[0]
    case = graph.constant(goal.case, step.operands[0].element.type)
    return ways[1 + cases.index(case)] if case in cases else None
